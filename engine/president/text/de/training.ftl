script-drill-another = Noch eine

drill-title = Übungen

puzzle-win-gone = Nach diesem Zug ist der Sieg dahin. So kann es ausgehen:
puzzle-missed-lead = Bis dahin war alles richtig. Die Lösung bei deinem Ausspiel: { $moves }
puzzle-missed-answer = Bis dahin war alles richtig. Die Antwort auf { FORM($table, case: "acc") }: { $moves }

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
