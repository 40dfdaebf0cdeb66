record-daily = Die Runde des Tages
record-play-daily = Runde des Tages spielen
script-record-resume-daily = Runde des Tages weiterspielen
record-share-daily = Ergebnis teilen
script-daily-intro = Eine Runde, mit denselben Karten für alle.
script-daily-result =
    { $helped ->
        [yes] Du kamst auf Platz { $place } von { $players }, mit Hilfe. Der Coach hatte { $dealt } erwartet.
       *[no] Du kamst auf Platz { $place } von { $players }. Der Coach hatte { $dealt } erwartet.
    }
script-daily-first-try = Nur der erste Versuch zählt.
record-squares =
    Ein geteiltes Ergebnis zeigt für jede Wahl ein Quadrat: Grün ist gut, Gelb etwas schlechter und Rot ein
    Fehler.
script-daily-streak =
    { $count ->
        [0] Spiel sie, um eine Serie zu starten.
        [one] Serie: ein Tag.
       *[other] Serie: { $count } Tage.
    }
script-daily-keep-streak = Spiel heute, damit sie nicht abreißt.
script-daily-late = Zu spät für deine Serie.
script-daily-shared =
    { $helped ->
        [yes] Präsident, { $day }: Platz { $place } von { $players }, mit Hilfe.
       *[no] Präsident, { $day }: Platz { $place } von { $players }.
    }

record-rating = Deine Spielstärke
record-mistakes = Deine typischen Fehler
record-matches = Frühere Partien
record-kind =
    { $lesson ->
        [lead] Was ausspielen
        [counting] Karten zählen
        [passing] Wann passen
        [splitting] Sätze aufteilen
        [swap] Der Kartentausch
       *[endgame] Das Endspiel
    }
record-lesson = Lektion
record-train = An meinen Fehlern üben
record-forget = Meine Bilanz löschen
script-record-confirm-forget =
    Spielstärke, frühere Partien, Fehler und Serie löschen? Deine laufende Partie bleibt.
script-record-unrated =
    Spiel am Tisch eine Runde ohne Tipp und ohne Zurücknehmen zu Ende, dann bekommst du eine Spielstärke.
script-record-rated =
    { $count ->
        [one] Nach einer gewerteten Runde.
       *[other] Nach { $count } gewerteten Runden.
    } Das Kartenglück ist herausgerechnet. Runden mit Tipp oder Zurücknehmen zählen nicht.
script-record-settling = Die Zahl schwankt stark, bis du { $count } Runden gespielt hast.
script-record-chart = Deine Spielstärke ging von { $first } auf { $last }.
script-record-no-mistakes = Bisher keine. Der Coach geht jede Runde durch, die du zu Ende spielst.
script-record-mistakes =
    { $count ->
        [one] In deiner letzten Runde:
       *[other] In deinen letzten { $count } Runden:
    }
script-record-daily = Runde des Tages: { $rules }
script-record-no-matches = Eine Partie erscheint hier, sobald du eine Runde davon beendet hast.
script-record-match = { $date }, Gegner: { rivals }. Platzierung: { $places }
script-table-daily = Die Runde des Tages.
script-table-daily-of = Die Runde vom { $date }.
script-table-past = Eine frühere Partie. Was du hier spielst, wird nicht gespeichert.
script-table-past-shortened =
    { $count ->
        [one] Der Platz reichte nur für ihre erste Runde.
       *[other] Der Platz reichte nur für ihre ersten { $count } Runden.
    }
script-table-past-gone = Diese Partie steht nicht mehr in deiner Bilanz.
script-table-to-record = Meine Bilanz

next-title = Schön, dass du wieder da bist
next-match = Spiel deine Partie weiter
next-lesson = Nächste Lektion: { $title }
next-daily = Spiel die Runde des Tages
next-mistakes = Bügle deine Fehler aus
next-review = Wiederhol die Fragen, die falsch waren
next-record = Sieh dir deine Bilanz an
script-next-waiting = Für dich bereit: { $count }
script-next-rating = Deine Spielstärke: { $rating }
