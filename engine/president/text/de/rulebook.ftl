book-aim =
    Präsident ist ein Spiel für { $least } bis { $most } Personen. Werde deine Karten möglichst zuerst
    los, auf keinen Fall aber als Letzter.
book-take-out = Nimm die { $ranks } heraus.
book-rank = { rank.plural }
book-deck-size = Das ergibt { $deck } Karten.
book-suits =
    { $matter ->
        [no] Farben spielen keine Rolle.
        [ordered] Bei gleichem Wert entscheidet die Farbe: siehe „{ section-runs }“.
       *[yes] Keine Farbe ist stärker als eine andere.
    }
book-deal =
    { $spare_cards ->
        [set-aside] Gib allen gleich viele Karten, und zwar so viele wie möglich. Zeig deine Hand
            niemandem.
       *[other] Verteil alle Karten einzeln und beginn links vom Geber. Zeig deine Hand niemandem.
    }
book-lots = Haben zwei Spieler diese Karte, wird gelost.
book-free-opening = Im ersten Ausspiel muss diese Karte nicht dabei sein.

book-lead =
    { $runs ->
        [yes] Wer ausspielt, legt einen Satz, also eine Karte oder mehrere gleiche, oder eine Straße.
            Beides darfst du aufteilen.
       *[no] Wer ausspielt, legt eine Karte oder mehrere vom selben Wert, einen Satz. Du darfst einen
            Satz aufteilen.
    }
book-answer =
    { $equal ->
        [yes] Im Uhrzeigersinn legt jeder genauso viele Karten des gleichen oder eines stärkeren Werts
            oder passt.
       *[no] Im Uhrzeigersinn legt jeder genauso viele Karten eines stärkeren Werts oder passt.
    }
book-turns =
    { $turns ->
        [yes] Anfangs geht es im Uhrzeigersinn, und wer dran ist, legt oder passt.
       *[no] Es geht im Uhrzeigersinn, und wer dran ist, legt oder passt.
    }
book-answer-a-set =
    { $equal ->
        [yes] Auf einen Satz darfst du genauso viele Karten des gleichen oder eines stärkeren Werts legen.
       *[no] Auf einen Satz darfst du genauso viele Karten eines stärkeren Werts legen.
    }
book-free-pass = Du darfst auch passen, wenn du legen könntest.
book-exceptions =
    { $where ->
        [both] Die Ausnahmen stehen unter „{ section-special }“ und „{ section-runs }“.
        [runs] Die Ausnahmen stehen unter „{ section-runs }“.
       *[special] Die Ausnahmen stehen unter „{ section-special }“.
    }
book-equal-by-suit = Zwei Sätze gelten nur als gleich, wenn auch ihre beste Farbe dieselbe ist.
book-owner-out = Ist er schon fertig, endet der Stich, sobald er wieder dran wäre.
book-trick-end = Ein Stich endet, sobald die Reihe wieder an den kommt, der vorn liegt.
book-next-leader =
    { $by_title ->
        [yes] Der Gewinner eines Stichs spielt als Nächstes aus. Ist er schon fertig, tut es in der
            ersten Runde der Nächste, der noch Karten hat.
       *[no] Der Gewinner eines Stichs spielt als Nächstes aus. Ist er schon fertig, tut es der Nächste,
            der noch Karten hat.
    }

book-skips =
    { $once ->
        [yes] Wer vorn liegt, setzt nie aus.
       *[no] Aussetzen ist kein Passen: Kommst du wieder dran, darfst du legen. Wer vorn liegt, setzt
            nie aus.
    }
book-direction = Die neue Spielrichtung gilt, bis sie wieder wechselt oder die Runde endet.
book-run-ends = Eine Straße geht nie um die Ecke, von { $last } zu { $first }.
book-run-jokers = Ein Joker darf jede Karte einer Straße ersetzen.
book-run-ranks = Das betrifft hier: { $ranks }.
book-unlocks = Ein Zug, der unabhängig von seinem Wert gelegt werden darf, bricht den Farbzwang und hebt ihn auf.

book-small-swap = Niemand tauscht mehr Karten, als die kleinste Hand beim Geben bekommt.
book-length = Einigt euch auf eine Rundenzahl oder ein Punkteziel. Bei Gleichstand wird der Sieg geteilt.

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
