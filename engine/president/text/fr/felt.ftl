cards-weakest = faible
cards-strongest = forte
cards-hand = Ta main
cards-pass = Passer
cards-ladder = De la plus faible à la plus forte : { $ranks }

felt-empty = Table vide
felt-on-table = Sur la table
felt-laid = Posé dessus
felt-refused = ✗ Interdit
felt-reversed = Ordre inversé : les petites gagnent
felt-beneath = Joué avant
felt-joker-as = Joker valant { rank.one }
felt-counts-as = Vaut { $counted }
felt-series = { CAPITAL($series) } d’affilée
felt-must-match = Égaler, ou sauter son tour
felt-not-your-turn = Ce n’est pas ton tour
felt-locked = Couleur imposée : { $suits }
felt-before =
    { $moves ->
        [1] Avant ce coup : { $fact }
       *[other] Avant ces coups : { $fact }
    }
felt-backwards = Sens antihoraire
felt-swap = L’échange
felt-trick-over = Pli terminé.

# These stand under "Toi" too, so none has a verb that agrees.
seat-no-cards = sans cartes
seat-to-play = à jouer
seat-passed = passe
seat-skipped = tour sauté
seat-missed = tour sauté
seat-had-turn = tour joué
seat-run = suite { $first }–{ $last }
seat-single = { $play }
seat-set =
    { number } { $rank ->
        [J] { rank.several }
        [Q] { rank.several }
        [K] { rank.several }
        [A] { rank.several }
        [JK] { rank.several }
       *[other] { rank-letter }
    }
seat-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }

scene-moves = Les coups
scene-earlier = Avant : { $play }
scene-came = { ordinal } place
scene-dealer = à la donne
scene-dealt-last = dernière donne
scene-seating = Dans le sens horaire : { FORM($players, case: "object") }
scene-after-deal =
    { $count ->
        [1] Un joueur, après la donne
       *[other] { CAPITAL(number) } joueurs, après la donne
    }
scene-order = Ordre d’arrivée
scene-placed = { $place }. { $player }
