find-title = Unsere Regeln finden
find-number = Frage { $count }
find-what-happens = Was passiert an deinem Tisch?
find-tick-all =
    { $form ->
        [cards] Tippe jede Karte an, für die das gilt.
       *[other] Wähl alles, was zutrifft.
    }
find-none =
    { $form ->
        [happens] Nichts Besonderes
        [plays] Nichts ist erlaubt
       *[other] Nichts davon
    }
find-never = Machen wir nie
find-other = Etwas anderes
find-unsure = Weiß nicht
find-every = Alle vier
find-next = Weiter
find-back = Zurück
find-finish = Jetzt beenden
find-restart = Von vorn
find-you-hold = Du hast

find-ask-lead = { $first } spielt { FORM($play, case: "acc") } aus. { find-what-happens }
find-ask-answer = { $second } legt { FORM($play, case: "acc") } auf { FORM($table, case: "acc") }. { find-what-happens }
find-ask-leads = Der Tisch ist leer, und du spielst aus. Was davon ist erlaubt?
find-pass-lead = Passen, sodass der Nächste ausspielt
find-ask-on = { $first } spielt { FORM($table, case: "acc") } aus. Was davon darf man darauflegen?
find-jump = Von { $third }, ohne dran zu sein
find-ask-one-suit = Zweimal Herz hintereinander, und du bist dran. Was davon ist erlaubt?
find-pass-able = Passen, obwohl du legen könntest
find-ask-on-run = { $first } spielt eine Straße aus. Was davon darf man darauflegen?
find-ask-long-runs = Welche dieser Straßen lösen eine Revolution aus, sodass niedrige Karten hohe schlagen?
find-ask-another-turn =
    Niemand schlägt die Karte von { $third }. Wer kommt noch einmal dran, bevor abgeräumt wird?
find-fact-turn-0 = { $first }, die schon einmal gelegt hat
find-fact-turn-1 = { $second }, der gepasst hat
find-fact-turn-2 = { $third }, die auf ihre eigene Karte legen darf
find-ask-going-out =
    { $first } wird zuerst fertig, mit einer Karte, die niemand schlägt. { $fourth } hat die vorige Runde
    gewonnen. { find-what-happens }
find-ask-finishes = Mit welchen Karten darfst du nicht fertig werden, weil du sonst Letzter wirst?
find-ask-reversed-finishes =
    Die Rangfolge ist umgedreht, also sind { $best } hoch. Mit welcher Karte darfst du jetzt nicht fertig
    werden?
find-ask-in-run = { $first } spielt eine Straße aus, in der { FORM($special, article: "the") } steckt. { find-what-happens }
find-ask-goes-on = Worauf dürftest du { FORM($play, case: "acc") } legen?
find-fact-cleared = Der Tisch wird sofort abgeräumt
find-fact-skipped = Der Nächste setzt aus
find-fact-bound = Der Nächste muss denselben Wert legen oder aussetzen
find-fact-kept = Schlägt das niemand, gewinnt trotzdem { $first } den Stich
find-fact-flipped = Niedrig schlägt hoch, bis abgeräumt wird
find-fact-revolution = Revolution: Niedrig schlägt hoch, für den Rest der Runde
find-fact-turned = Die Spielrichtung wechselt
find-fact-covered = Der Zug ist durchsichtig: Für den Nächsten zählt, was darunter liegt
find-fact-fell = { $fourth } stürzt sofort auf den letzten Platz
find-fact-leads-2 = Statt des Nächsten spielt der Schlechteste der vorigen Runde aus
find-fact-leads-3 = Statt des Nächsten spielt der Beste der vorigen Runde aus

find-ask-ranks = Mit welchen Karten spielt ihr, von schwach nach stark?
find-ask-extras = Was mischt ihr außer einem solchen Deck noch dazu?
find-tick-second-deck = Ein zweites Deck
find-tick-jokers = Einen oder mehrere Joker
find-ask-jokers = Mit wie vielen Jokern spielt ihr?
find-ask-special = Welche Karten haben eine Sonderwirkung?
    .note =
        Tippe jeden Wert an, der abräumt, aussetzen lässt, einen Joker schlägt oder Ähnliches, auch wenn
        das nur für eine Farbe gilt. Nur hoch zu sein oder andere Karten zu ersetzen zählt nicht.
find-ask-suits = Welche { $ranks } sind Sonderkarten?
find-ask-first-lead = Wer beginnt die allererste Runde?
find-value-first-lead =
    { $value ->
        [first-seat] Wer links vom Geber sitzt
        [lowest-club] Wer die niedrigste Kreuzkarte hat
       *[named] Wer { FORM($card, article: "the", case: "acc") } hat
    }
find-ask-opening = Eine Karte bestimmt, wer beginnt. Gilt an deinem Tisch auch das?
find-tick-must-open = Im ersten Zug muss diese Karte dabei sein
find-ask-swap = Wie viele Karten gibt der Letzte vor einer neuen Runde dem Gewinner?
find-value-swap =
    { $value ->
        [sum-2-1] Zwei, und der Vorletzte gibt dem Zweiten eine
        [sum-3-2-1] Drei an einem großen Tisch, die nächsten Plätze zwei und eine
        [2] Zwei, und sonst tauscht niemand
        [1] Eine
       *[none] Keine: Wir tauschen nicht
    }
find-ask-trade = Falls ihr vor einer neuen Runde Karten tauscht: Was davon stimmt?
find-tick-asks = Der Gewinner verlangt die Werte, die er haben will
find-tick-returns-weakest = Der Gewinner muss seine schlechtesten Karten zurückgeben
find-tick-four-have-vices = Schon zu viert hat der Vorletzte einen eigenen Titel
find-ask-between = Eine Runde ist vorbei. Was gilt für die nächste?
find-tick-reseat = Wir setzen uns nach Platzierung um
find-tick-last-deals = Der Letzte gibt
find-tick-last-leads = Der Letzte beginnt
find-tick-president-leads = Der Gewinner beginnt
find-ask-spare-cards = Die Karten gehen beim Geben nicht auf. Was passiert mit den übrigen?
find-ask-scoring = Wie wertet ihr?
find-value-scoring =
    { $value ->
        [none] Gar nicht
        [penalties] Mit Strafpunkten, und die niedrigste Summe gewinnt
        [points] Mit Punkten, und die höchste Summe gewinnt
       *[presidencies] Wir zählen, wer die meisten Runden gewinnt
    }
find-ask-points = Wie viele Punkte bekommt jeder Platz?
find-value-points =
    { $value ->
        [none] Pro Platz einen weniger, etwa 4, 3, 2, und der Letzte keinen
       *[named] { $numbers }, vom ersten Platz abwärts
    }
find-ask-titles = Wie nennt ihr den Gewinner und den Verlierer?
find-value-titles =
    { $value ->
        [own] { $first } und { $last }
        [dishwasher] Präsident und Tellerwäscher
       *[scum] Präsident und Bettler
    }

find-again = Diese Frage noch einmal, nur zur Sicherheit.
find-ask-confirm = Nur zur Sicherheit: Was davon gilt an deinem Tisch?
find-not-special = { CAPITAL($ranks) } sind keine Sonderkarten.
find-summary = Spielt ihr so?
find-exactly = Deine Antworten entsprechen der Spielart „{ $preset }“.
find-nearest = Eure Regeln ähneln am meisten der Spielart „{ $preset }“.
find-some-assumed = Wo „{ find-assumed }“ steht, haben wir geraten, so gut es ging.
find-special =
    { $count ->
        [0] Keine Karte hat eine Sonderwirkung.
       *[other] Die einzigen Sonderkarten: { $ranks }.
    }
find-assumed = Vermutet
find-change = Ändern
find-change-line = Ändern: { $line }
find-without = Regeln, ohne die ihr spielt
    .assumed = { find-without } ({ $count } vermutet)
find-more = Frag mich mehr
find-name = Ein Name für eure Regeln
    .example = Freitagabend
find-save = Regeln speichern
find-share = Link kopieren
find-edit = Im Editor öffnen
script-find-confirm-restart = Diese Antworten vergessen und von vorn anfangen?
script-find-lost = Deine früheren Antworten waren nicht lesbar, also geht es von vorn los.
