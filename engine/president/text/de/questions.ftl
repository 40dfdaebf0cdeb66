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
