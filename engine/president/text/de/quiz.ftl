rule-link = Zur Regel

question-check = Prüfen
question-again = Noch einmal
question-hint = Tipp
question-reveal = Lösung zeigen
question-what-if = Nur mal angenommen: In einem echten Spiel käme es nicht dazu.
question-answer = Die Lösung: { $moves }

question-choose-one = Wähl eine Antwort.
question-choose-all = Wähl alles, was zutrifft.
question-unproved = Diese Antwort stammt vom Autor. Das Regelprogramm kann sie nicht prüfen.
question-text-verdict =
    { $right ->
        [yes] ✓ Richtig
       *[no] ✗ Falsch
    }
question-play-verdict =
    { $right ->
        [yes] ✓ Erlaubt
       *[no] ✗ Nicht erlaubt
    }
question-claim-verdict =
    { $right ->
        [yes] ✓ Stimmt
       *[no] ✗ Stimmt nicht
    }

question-tap-to-pick = Tippe Karten an, um sie zu wählen.
question-grade =
    { $grade ->
        [easy] Leicht.
        [medium] Mittel.
       *[hard] Schwer.
    }
question-open-hands = Alle sehen alle Karten.

question-order-how = Tippe die Karten von schwach nach stark an. Ein zweites Tippen nimmt eine Karte zurück.
question-order-reversed = Die Rangfolge ist umgedreht
question-order-line = Deine Reihenfolge, von schwach nach stark
question-order-pool = Karten zum Ordnen
question-order-hint = Die Rangfolge richtet sich nicht einfach nach den Zahlen auf den Karten.
question-order-answer = Von schwach nach stark: { $cards }

example-label = Beispiel: { $title }
example-back = ‹{ "\u00A0" }Zurück
example-next = Weiter{ "\u00A0" }›
example-auto = Auto
example-play-on = Ab hier spielen
example-moves = Züge
example-start = Anfang
example-swap-first = Zuerst wird getauscht.
example-moves-first =
    { $player ->
        [you] Du bist zuerst dran.
       *[other] { $player } ist zuerst dran.
    }
example-step-through = Geh Zug für Zug durch, was passiert.
example-gives =
    { $player ->
        [you] Du gibst { FORM($cards, case: "acc") } ab
       *[other] { $player } gibt { FORM($cards, case: "acc") } ab
    }
example-what-now = Was passiert jetzt?

script-answer-right = ✓ Richtig.
script-answer-wrong = ✗ Nicht ganz.
script-choice-right = ✓ Richtig
script-choice-the-one = Das wäre richtig
script-choice-missed = Das hast du übersehen
script-choice-left-out = Zu Recht weggelassen
script-order-so-far = Deine Reihenfolge: { $ranks }
script-order-slip = { $weaker } ist hier schwächer als { $stronger }.
script-example-pause = Pause

script-score = { $right } von { $asked } richtig
script-quiz-place = { $number } von { $count }
script-quiz-next = Nächste Frage
script-quiz-finish = Abschließen
script-quiz-skip = Überspringen
script-quiz-results = Ergebnis
script-quiz-skipped = Übersprungen:
script-quiz-mended = (nach einem Fehler)
script-quiz-restart = Von vorn
script-quiz-retry = Diese noch einmal
script-quiz-next-page = Nächste Seite
script-quiz-review = Alle Fehler wiederholen
script-review-empty = Nichts zu wiederholen. Fragen, die du falsch beantwortest, landen hier.

script-path-done = ✓ Geschafft
script-path-start = Hier anfangen
script-path-continue = Hier weiter
script-progress-topic = { $right } von { $asked }
script-progress-untried = noch offen
script-progress-total = { $right } von { $asked } richtig, { $review } zu wiederholen.
script-progress-left = Noch zu schaffen: { $count }
script-progress-confirm-reset = Alle deine Antworten vergessen? Deine Regeln und Partien bleiben.
script-progress-reset = Dein Fortschritt wurde zurückgesetzt.

script-offer-answered =
    Dieses Quiz wurde auf diesem Gerät schon bearbeitet: { $answered } von { $asked } beantwortet. Warst du das?
script-offer-handed-in = { $name } hat dieses Quiz von diesem Gerät aus abgegeben. Bist du das?
script-offer-go-on = Weitermachen
script-offer-results = Ergebnis ansehen
script-offer-afresh = Neu anfangen
script-offer-older = Ältere Versuche auf diesem Gerät
script-offer-older-named = { $name }, { $when }
script-offer-older-answered = { $when }: { $answered } von { $asked } beantwortet

script-quiz-at-first = Im ersten Versuch: { script-score }.
script-quiz-other-questions = Andere Fragen
script-review-cleared =
    { $count ->
        [one] Eine Frage musst du nicht mehr wiederholen. Gut gemacht!
       *[other] { $count } Fragen musst du nicht mehr wiederholen. Gut gemacht!
    }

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
