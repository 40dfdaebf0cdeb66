frame-loading = Das Spiel lädt …
frame-loading-bar = Das Spiel lädt
frame-retry = Noch einmal
frame-needs-scripts = Das braucht JavaScript.
frame-close = Schließen
frame-backup = Sicherung anlegen
frame-export = Exportieren
frame-import = Importieren
frame-changed-option = { $option }: { $value }
frame-own-titles = Eigene Titel
menu-rules = Regeln
menu-players = Spieler

course-mixed-test = Gemischter Test
course-review = Wiederholen
course-review-note =
    Eine Frage bleibt hier, bis du sie zweimal hintereinander richtig hast, mit mindestens zehn
    Minuten Pause dazwischen.
course-needs-scripts = Das braucht JavaScript. Alle Lektionen und Quizze gehen auch ohne.
course-progress = Dein Fortschritt, Regel für Regel
course-progress-needs-scripts = Der Fortschritt braucht JavaScript.
course-reset = Zurücksetzen
course-lesson-size =
    { $count ->
        [one] { $count } Frage
       *[other] { $count } Fragen
    }

practice-title = Übungstisch
practice-waiting = Deine Karten sind unterwegs.
practice-hint = Tipp
practice-undo = Zug zurück
practice-moves = Züge
practice-scores = Stand
practice-share = Teilen
practice-settings = Optionen
practice-review = Deine Runde
practice-new = Neue Partie
practice-trick-over = Der Stich ist vorbei
practice-reversed = Umgedreht:{ $br }niedrig schlägt hoch
practice-best-left = Beste ungesehene: { $cards }

new-match-everywhere = Diese Regeln auf der ganzen Website nutzen
new-match-rivals = Gegner
new-match-length = Dauer
new-match-open = Offenes Ende
new-match-rounds = Feste Rundenzahl
new-match-target = Bis zu einer Summe
new-match-limit = Wie viele
new-match-deal = Geben
rivals =
    { $level ->
        [easy] Leicht
        [rash] Hitzig
        [steady] Solide
        [hoarder] Geizig
        [eager] Eifrig
        [tidy] Ordentlich
       *[expert] Profi
    }

setting-pace = Tempo
setting-slow = Langsam
setting-normal = Normal
setting-fast = Schnell
setting-instant = Ohne Warten
setting-sound = Leise Töne abspielen
setting-four-colours = Vier Farben: Karo blau, Kreuz grün
setting-one-tap = Einmal tippen wählt den ganzen Satz
setting-dim = Karten abdunkeln, die ich nicht legen kann
setting-auto-pass = Für mich passen, wenn ich nichts legen kann
setting-tracker = Hohe Karten zeigen, die noch im Spiel sind

sharing-link-note = Schick einen Link, mit dem jemand deinen Sitzplatz und deine Karten bekommt.
sharing-link = Diese Karten teilen
sharing-download-note = Oder speichere eine Runde als Beispiel für eine Quizdatei. Sie zeigt alle Hände.
sharing-download =
    { $round ->
        [0] Herunterladen: { round-later }
       *[other] Runde { $round } herunterladen
    }

scores-round = Runde
scores-total = Summe
scores-player = Spieler
scores-places = Plätze
scores-match-over = Die Partie ist vorbei
scores-none-yet = Noch ist keine Runde beendet.
scores-open-ended = Die Partie hat ein offenes Ende.
scores-lasts =
    { $count ->
        [one] Die Partie dauert eine Runde.
       *[other] Die Partie dauert { number } Runden.
    }
scores-target = Die Partie endet, sobald jemand in der Summe { $total } erreicht.
scores-after = { pad-after } an diesem Tisch
scores-unit =
    { $scoring ->
        [penalties] Strafpunkte
        [presidencies] Amtszeiten
       *[points] Punkte
    }
    .before-columns = { scores-unit }:
scores-lowest-wins = Die niedrigste Summe gewinnt.
scores-highest-wins = Die höchste Summe gewinnt.
scores-won =
    { $player ->
        [you] Du gewinnst die Partie
       *[other] { $player } gewinnt die Partie
    }
scores-shared = Geteilter Sieg für { FORM($players, case: "acc") }
scores-place = { $place }.

facts-rule = Regel
facts-players = Spieler
facts-cards = Karten
facts-glance = Auf einen Blick
facts-differences = Was anders ist
facts-hands = Karten je Spieler, links vom Geber beginnend
facts-swap = Der Kartentausch
facts-swap-who = Wer
facts-swap-gives =
    { $asked ->
        [yes] Gibt, was verlangt wird
       *[no] Gibt die stärksten
    }
facts-swap-when = Wann
facts-swap-always = Immer
facts-titles = Titel
facts-titles-order = Vom Ersten zum Letzten
facts-place = Platz
facts-scores = Wertung
facts-player-range = { $min } bis { $max }
facts-dealing = { $count } Karten verteilen
facts-even-hands = je { $size }
facts-spare-dealt =
    { $count ->
        [one] je { $size }, und eine mehr für den ersten Spieler
       *[other] je { $size }, und eine mehr für die ersten { number } Spieler
    }
facts-spare-set-aside = je { $size }, und { number } beiseite
facts-spare-to-lowest =
    { $count ->
        [one] { facts-spare-dealt }; ab der zweiten Runde für den Letzten
       *[other] { facts-spare-dealt }; ab der zweiten Runde für die letzten { number } Plätze
    }
facts-swap-gift =
    { CAPITAL(card-count) }, an { $title ->
        [title] den { FORM($title, case: "acc") }
        [tycoon-title] den { FORM($title, case: "acc") }
       *[other] { $title }
    }
facts-swap-from = Ab { $count } Spielern
facts-swap-between =
    { $one ->
        [yes] Bei { $min } Spielern
       *[no] Bei { $min } bis { $max } Spielern
    }
facts-third-last = Drittletzter
facts-swap-third = { CAPITAL(card-count) }, an den Dritten
facts-several = { $title } × { $count }
facts-moot = Entfällt
facts-who-plays = Wer wie spielt
facts-played-by = { $value }: { $tables }
facts-tables = { $first } · { $second }
facts-the-rest = alle übrigen
facts-nth-place = { $place }.
facts-table-size = Bei { $count }

book-print = Dieses Blatt drucken
book-whole = Regelheft
book-sheet = Regelblatt
book-heading = Präsident: { $rules }

drill-title = Übungen
comparing-title = Vergleichen
comparing-first = Diese Regeln
comparing-second = Mit diesen
comparing-same = Das sind dieselben Regeln.

ask-quick = Was schlägt was?
ask-moves = Züge verfolgen
ask-table = Auf dem Tisch
ask-play = Der Zug
ask-move = Nächster Zug
ask-reversed = Die Rangfolge ist umgedreht
ask-last-cards = Die letzten Karten
ask-joker = Eine ist ein Joker
ask-undo = Rückgängig
ask-pass = Passen
ask-add = Legen
ask-share = Urteil senden
ask-clear = Von vorn
ask-keys =
    { $keys ->
        [rank] { $picker }: Wert
       *[size] { $picker }: Anzahl
    }

answer-presets-agree = Das gilt in jeder Spielart mit diesen Karten.
answer-under = Bei „{ $rules }“:
answer-undo = Nimm den Zug zurück, um weiterzumachen.
answer-elsewhere = Anders läuft es bei: { $presets }
answer-presets = { $first }; { $second }
answer-preset = { $preset }:
