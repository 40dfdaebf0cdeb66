decimal = { $whole },{ $fraction }
signed =
    { $sign ->
        [up] +{ $number }
        [down] −{ $number }
       *[none] { $number }
    }
cards-unseen = Ungesehene Karten
cards-unseen-aloud = Ungesehene Karten: { $cards }

practice-review-rounds = Eine beendete Runde analysieren
look-back-round = Runde
look-back-nothing = Du hast in dieser Runde keinen Zug gemacht, also gibt es nichts zu beurteilen.
look-back-dealt = Nach dem Geben
look-back-choices = Durch Züge verloren
look-back-luck = Glück im Spiel
look-back-finish = Dein Platz
look-back-title = Dein erwarteter Platz. Ein Plus bedeutet: Du rutschst nach hinten.
look-back-chart = Erwarteter Platz nach jedem deiner Züge: { $places }
look-back-own-back = Deine vorige Wahl
look-back-back = Voriger Zug
look-back-on = Nächster Zug
look-back-own-on = Deine nächste Wahl
look-back-hands = Alle Hände
look-back-moments = Wichtige Momente
look-back-no-mistake = Keiner deiner Züge war klar schlechter als der beste.
look-back-basis = Der Coach urteilt nach dem, was du sehen konntest, und rechnet mit gemischten Gegnern.
look-back-mistake =
    { $move ->
        [0] Der Tausch:
       *[other] Zug { $move }:
    } Es war ein Fehler, { FORM($made, clause: "to") }.
look-back-repeated = Du hast { number }mal dasselbe übersehen. Es zählt einmal, die Kosten sind addiert.
look-back-counted-with = Das ist derselbe Fehler wie in Zug { $move } und zählt nur einmal.
look-back-swing =
    { $good ->
        [yes] Glück gehabt.
       *[no] Pech gehabt.
    }
look-back-swing-at =
    { $good ->
        [yes] Vor Zug { $move }: Glück gehabt.
       *[no] Vor Zug { $move }: Pech gehabt.
    }
look-back-before = Kurz davor: { $story }
look-back-chose =
    { $player ->
        [you] Deine Wahl: { $made }.
       *[other] Die Wahl von { FORM($player, case: "dat") }: { $made }.
    }
look-back-grade =
    { $grade ->
        [forced] Es gab keinen anderen Zug.
        [best] Der Coach findet nichts Besseres.
        [close] Es ist knapp: Etwa genauso gut ist es, { FORM($best, clause: "to") }.
        [loose] Etwas besser ist es, { FORM($best, clause: "to") }.
       *[mistake] Ein Fehler, der im Schnitt { $cost } Plätze kostet. Besser ist es,
            { FORM($best, clause: "to") }.
    }
look-back-lesson = Zur Lektion
look-back-choice = Wahl
look-back-expected = Erwarteter Platz
look-back-played = gewählt
look-back-sure = sicher
look-back-try = Testen
look-back-try-this = Testen: { $choice }
look-back-retry = Noch einmal

training-title = Was würdest du legen?
best-prompt =
    { $own ->
        [yes]
            { $swap ->
                [yes] Aus einer deiner Partien: Was gibst du am besten zurück?
               *[no] Aus einer deiner Partien: Was ist der beste Zug?
            }
       *[no]
            { $swap ->
                [yes] Du bist Präsident. Was gibst du am besten zurück?
               *[no] Was ist der beste Zug?
            }
    }
question-best-verdict =
    { $right ->
        [yes] ✓ Am besten
       *[no] ✗ Schlechter
    }
best-average = Platz im Schnitt: { $place }.
best-measured =
    Gemessen, nicht bewiesen: Bots haben jede Antwort { $deals }-mal zu Ende gespielt, mit jeweils neu
    verteilten verdeckten Karten.
best-judged = Vom Coach allein nach dieser Stellung beurteilt, nicht bewiesen.
puzzles-title = Ein neues Rätsel
puzzles-how-hard = Wie schwer
puzzles-grade =
    { $grade ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
puzzle-prompt = Werde zuerst fertig, egal was die anderen tun.
course-picker = Wähl ein Rätsel
script-picker-key =
    { $state ->
        [right] Rätsel { $number }, gelöst
        [wrong] Rätsel { $number }, nicht gelöst
       *[new] Rätsel { $number }
    }
script-endless-looking = Suche etwas Gutes …
script-endless-none = Mit diesen Regeln fand sich nichts, was eindeutig genug ist.
script-training-comes-back =
    { $days ->
        [0] Diese Aufgabe kommt in ein paar Minuten wieder.
        [1] Diese Aufgabe kommt morgen wieder.
       *[other] Diese Aufgabe kommt in { $days } Tagen wieder.
    }
script-training-learned = Dreimal hintereinander richtig. Diese Aufgabe kommt nicht wieder.

script-rivals-style =
    { $level ->
        [easy] Anfänger, die oft legen, was ihnen gerade ins Auge fällt.
        [rash] Sie hauen ihre besten Karten früh raus und haben am Ende wenig übrig.
        [steady] Sie legen immer den niedrigsten Satz, der reicht.
        [hoarder] Sie sitzen auf ihren hohen Karten und teilen nie einen niedrigen Satz auf.
        [eager] Gute Spieler, die einfach nicht passen mögen.
        [tidy] Gute Spieler, die nie einen Satz aufteilen.
       *[expert] Sie spielen wie der Coach.
    }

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
