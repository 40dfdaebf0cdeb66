comparing-title = Vergleichen
comparing-first = Diese Regeln
comparing-second = Mit diesen
comparing-same = Das sind dieselben Regeln.

script-compare-working = Suche Stellungen, die den Unterschied zeigen …
script-compare-found = Unterschiede: { $count }

usual-players =
    In den Beispielen spielen { $players } in dieser Reihenfolge, wenn nicht mehr Spieler genannt sind.
are-playing = Es spielen { $players }.
goes-next = { $player } ist dran.
finished-last-round = Die Platzierung der vorigen Runde: { $order }.
stops-early = So weit käme es hier nicht.
no-runs-here = Hier gibt es keine Straßen.
other-rules-decide = Das entscheidet hier eine andere Regel.
# Always the object of event-played.
twins = zweimal { FORM($card, article: "the", case: "acc") }
first-deal = Es ist die erste Runde. { $player } sitzt links vom Geber. { $held }.
holds = { $player } hat { FORM($card, article: "the", case: "acc") }
is-leader = { $player } spielt aus.
opens-without = { $player } beginnt die erste Runde. Sie hat { FORM($card, article: "the", case: "acc") }, spielt aber { FORM($play, case: "acc") } aus.
round-finished =
    { $seated } sitzen in dieser Reihenfolge, und { $dealer } hat gegeben. Die Platzierung: { $order }.
nobody-swaps = Niemand tauscht.
next-seats = Die Sitzordnung der nächsten Runde: { $order }.
deals-next = { $player } gibt als Nächstes.
no-score = Es wird nichts aufgeschrieben.
one-score = { $player } { $score }
the-score = Der Stand: { $scores }.
holder-leads = Wer nach dem Tausch { FORM($card, article: "the", case: "acc") } hat, spielt aus.
next-hands =
    Beim nächsten Geben bekommen { $counts } Karten.{ $spare ->
        [0] { "" }
        [one] { " " }Eine bleibt verdeckt liegen.
       *[other] { " " }Die übrigen { $spare } bleiben verdeckt liegen.
    }
swap-takes =
    { $how ->
        [asked] { $high } nennt Werte und bekommt so { card-count } von { $low }.
       *[strongest] { $high } hat keine Wahl und bekommt das Beste, was { $low } hat.
    }
swap-returns =
    { $how ->
        [weakest] { $high } hat keine Wahl und gibt { $low } das Schlechteste der ausgeteilten Hand.
       *[any] { $high } gibt { $low } { any-cards } zurück.
    }
special-cards = Sonderkarte: { $cards }
no-such-power = Keine solche Regel
written-otherwise = Anders notiert
plays-alike =
    { $why ->
        [titles] Nur die Namen sind anders. Titel ändern nichts am Spiel.
        [notes] Das sind Bräuche, keine Regeln. Sie ändern nichts am Spiel.
        [idle] Das macht keinen Unterschied, denn es greift an keinem der beiden Tische.
        [same-power] Das macht keinen Unterschied. Beide Tische haben diese Regel, nur anders notiert.
       *[none] Solange die übrigen Regeln so bleiben, macht das im Spiel keinen Unterschied.
    }
all-play-alike = Diese beiden Tische spielen genau dasselbe Spiel.
