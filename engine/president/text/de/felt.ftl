cards-weakest = schwach
cards-strongest = stark
cards-hand = Deine Hand
cards-pass = Passen
cards-ladder = Von schwach nach stark: { $ranks }

felt-empty = Leerer Tisch
felt-on-table = Auf dem Tisch
felt-laid = Daraufgelegt
felt-refused = ✗ Nicht erlaubt
felt-reversed = Umgedreht: niedrig schlägt hoch
felt-beneath = Davor gelegt
felt-joker-as = Joker als { rank }
felt-counts-as = Zählt als { FORM($counted, article: "none") }
felt-series = { CAPITAL($series) } in Folge
felt-must-match = Gleichziehen oder aussetzen
felt-not-your-turn = Du bist nicht dran
felt-locked = Farbzwang: { $suits }
felt-before =
    { $moves ->
        [1] Vor diesem Zug: { $fact }
       *[other] Vor diesen Zügen: { $fact }
    }
felt-backwards = Es geht gegen den Uhrzeigersinn
felt-swap = Der Kartentausch
felt-trick-over = Stich vorbei.

seat-no-cards = keine Karten
seat-to-play = ist dran
seat-passed = gepasst
seat-skipped = setzt aus
seat-missed = ausgesetzt
seat-had-turn = war dran
seat-run = Straße { $first }–{ $last }
seat-single = { rank }
seat-set = { $count } × { rank-letter }
seat-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }

scene-moves = Die Züge
scene-earlier = Davor: { $play }
scene-came = Platz { $place }
scene-dealer = Geber
scene-dealt-last = gab zuletzt
scene-seating = Sitzordnung im Uhrzeigersinn: { FORM($players, case: "nom") }
scene-after-deal =
    { $count ->
        [one] Ein Spieler, nach dem Geben
       *[other] { CAPITAL(number) } Spieler, nach dem Geben
    }
scene-order = Platzierung
scene-placed = { $place }. { $player }
