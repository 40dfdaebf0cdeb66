did-you-mean = Meinst du „{ $word }“?
choose-from =
    { $more ->
        [yes] Zur Wahl stehen: { $choices }, …
       *[no] Zur Wahl stehen: { $choices }.
    }
no-choices = Es steht nichts zur Wahl.

## The examples are notation, which is the same in every language.

not-a-rank = „{ $word }“ ist kein Wert. Schreib Werte so: 7 10 J A 2.
cards-too-long = Karten dürfen höchstens { $limit } Zeichen lang sein.
how-many = Wie viele „{ $word }“? Schreib die Anzahl dazu, etwa „two { $word }“.
not-a-card =
    „{ $word }“ ist keine Karte. Schreib einen Wert und eine Farbe (C, D, H oder S), etwa 9H oder 10S,
    oder englische Wörter wie „two nines“.
two-readings = „{ $words }“ ist zweideutig. Schreib „{ $one }“ oder „{ $other }“.
no-ranges = „{ $words }“ könnte ein Bereich sein. Schreib alles einzeln aus, etwa „{ $each }“.
no-counting = „{ $words }“ zählt Karten, doch hier werden sie nur genannt. Schreib jede einmal, ohne Anzahl.
unclear-order = Diese Reihenfolge ist zweideutig. Nimm nur Leerzeichen oder überall dasselbe Zeichen, < oder >.
not-a-said-rank = „{ $word }“ nennt keinen Wert. Wofür ein Joker steht, schreibst du so: JK=7.
no-move-written = Schreib Karten, etwa 9H 9S, oder „pass“.

no-such-preset = Es gibt keine Spielart namens „{ $name }“.
no-such-option = Es gibt keine Option namens „{ $name }“.
no-such-value = „{ $value }“ ist für { $option } nicht möglich.
rank-listed-twice = Ein Wert steht doppelt in der Liste. Nenn jeden nur einmal.
too-few-ranks = Das Deck braucht mindestens { $count } Werte, Joker nicht mitgezählt.
option-names-missing =
    „{ $option }“ nennt { FORM($what, article: "the", case: "acc") }, aber dieses Deck hat keine solche Karte. Wähl eine andere oder
    nimm sie ins Deck auf.
skips-and-clears =
    { CAPITAL(FORM($rank, article: "the")) } kann nicht zugleich aussetzen lassen und abräumen: Nach dem Abräumen kann niemand mehr
    aussetzen. Wähl zwei verschiedene Werte.
no-card-to-open-with =
    Der erste Zug lässt sich nur an eine Karte binden, wenn eine Karte bestimmt, wer ausspielt. Wähl
    eine unter „{ rule-first-lead }“.
clash-lock-and-mixed-runs =
    Farbzwang geht nicht, wenn Straßen die Farben mischen dürfen. Erlaub nur einfarbige Straßen oder
    spiel ohne Farbzwang.
clash-lock-and-larger-answers =
    Der Farbzwang nennt für jede Karte eine Farbe. Das geht nicht, wenn man mit mehr Karten überbieten
    darf. Wähl eins von beiden.
clash-must-play-and-leader-passes =
    Wenn legen muss, wer kann, darf beim Ausspiel niemand passen. Wähl eins von beiden.
clash-one-turn-and-return =
    Ist jeder nur einmal dran, kann nach dem Passen niemand wieder einsteigen. Wähl eins von beiden.
clash-one-turn-and-owner =
    Ist jeder nur einmal dran, kann sich niemand selbst überbieten. Wähl eins von beiden.
not-a-suit-order = Nenn alle vier Farben je einmal, die schwächste zuerst, etwa C D H S.
five-titles = Eigene Titel sind fünf Namen: Erster, Zweiter, Mitte, Vorletzter und Letzter.
not-points =
    Punkte sind bis zu { $places } ganze Zahlen von 0 bis { $most }, der beste Platz zuerst, etwa
    30 20 10. Mindestens eine muss größer als 0 sein, und keine darf ein Komma enthalten.
too-many-notes = Es ist Platz für { $most } Notizen. Fass einige zusammen oder lass welche weg.
not-text = Hier muss einfacher Text stehen. Enthält er einen Doppelpunkt, setz ihn in Anführungszeichen.
wrong-text-length =
    { $option ->
        [titles] Jeder Titel
       *[notes] Jede Notiz
    } muss 1 bis { $most } Zeichen lang sein.

too-many-powers = Es ist Platz für { $most } Sonderkarten. Eine davon kann mehrere Werte zugleich nennen.
power-not-a-mapping = Schreib jede Sonderwirkung so: {"{"}cards: 8, does: clears{"}"}.
power-no-such-key = Eine Sonderwirkung hat keinen Schlüssel namens „{ $key }“.
power-one-value = „{ $key }“ nimmt nur eine Angabe.
power-without-cards = Gib an, welche Karten diese Sonderwirkung haben.
power-does-nothing =
    Die Sonderkarte „{ $cards }“ bewirkt nichts. Lass sie mehr schlagen als sonst oder gib ihr eine
    Wirkung.
power-needs-joker =
    Die Sonderkarte „{ $cards }“ kann nie auf einem Joker landen, denn dieses Deck hat keinen. Nimm einen
    Joker dazu oder ändere die Sonderwirkung.

wrong-player-count = Präsident spielt man mit { $least } bis { $most } Spielern, nicht mit { $players }.
no-such-seat = Die Sitzplätze gehen hier von 0 bis { $last }.
incomplete-last-places = In der Platzierung der vorigen Runde muss jeder Spieler genau einmal stehen.
too-few-holders = Mindestens zwei Spieler müssen Karten haben, sonst ist die Runde vorbei.
impossible-turn = Wer gepasst hat oder fertig ist, kann nicht dran sein.
impossible-pass = Vor dem Ausspiel kann niemand gepasst haben.
impossible-owner = Wer vorn liegt, kann weder gepasst haben noch dran sein.
impossible-reversal =
    Nichts in diesen Regeln kann hier die Rangfolge umgedreht haben. Nimm Regeln mit Revolution oder
    lass „reversed“ weg.
impossible-turning = Nach diesen Regeln ändert keine Karte die Spielrichtung, also geht es im Uhrzeigersinn.
impossible-table =
    { $rule ->
        [runs] Auf dem Tisch muss ein Satz oder eine Straße liegen, aber { $cards } sind keins von beiden.
        [jokers-wild] Joker ersetzen hier keine Karte, also können { $cards } nicht auf dem Tisch liegen.
       *[other] Die Karten auf dem Tisch müssen denselben Wert haben. Bei { FORM($cards, case: "dat") } ist das nicht so.
    }
impossible-pile =
    Diese Züge können nicht aufeinander liegen, denn { FORM($cards, case: "acc") } darf man hier nicht legen. { $why }
    Nenn jeden Zug einzeln, den ältesten zuerst, etwa [4H, 5H].
pile-with-pass = Wer passt, legt keine Karten auf den Tisch. Nenn nur die gelegten Karten.
pile-in-other-order =
    { $reversed ->
        [yes] Diese Züge können nur aufeinander liegen, wenn die Rangfolge jetzt umgedreht ist. Ergänz
            „reversed: true“.
       *[no] Diese Züge können nur aufeinander liegen, wenn die Rangfolge jetzt normal ist. Schreib
            „reversed: false“.
    }
pile-needs-players =
    Nach diesen Regeln kommt es darauf an, wer was gelegt hat. Beginn früher und spiel die Züge einzeln
    durch.
or-strongest = Für den jeweils höchsten Wert schreib „strongest“.
rank-not-in-deck = { CAPITAL(FORM($rank, article: "the")) } fehlt in diesem Deck ({ $ranks }). Ändere die Karte oder die Regeln.
too-many-of-rank = Dieses Deck hat nur { number } { $ranks }. Nimm weniger.
too-many-of-card =
    { CAPITAL(FORM($card, article: "the")) } ({ $code }) ist nur { $count ->
        [1] einmal
        [2] zweimal
       *[other] { $count }-mal
    } in diesem Deck. Nimm eine andere Karte.
empty-hand-dealt = Beim Geben bekommt jeder Spieler Karten.
target-without-score = Nach diesen Regeln gibt es keine Wertung, also auch kein Punkteziel.
length-too-short = „{ $part }“ muss mindestens 1 sein.
no-gift-due = Niemand muss Karten zurückgeben.
gift-due = Ausgespielt wird erst nach dem Tausch.
gift-not-weakest = Nach diesen Regeln gehen die schwächsten Karten der ausgeteilten Hand zurück.
no-ask-due = Niemand darf gerade eine Karte verlangen.
ask-refused =
    { $again ->
        [yes] Du weißt schon, dass dort keine { $ranks } sind. Nenn einen anderen Wert.
       *[no] Dieses Deck hat keine { $ranks }. Nenn einen anderen Wert.
    }
gift-not-held = Du kannst nur Karten abgeben, die du auf der Hand hast.
gift-wrong-count = Gib genau { card-count } ab.
no-next-round =
    { $over ->
        [yes] Die Partie ist vorbei.
       *[no] Diese Runde ist noch nicht vorbei.
    }
too-hard = Diese Stellung hat zu viele Möglichkeiten, um sie zu lösen. Nimm weniger Karten.

flaw-too-many = Dafür braucht es mehr { $ranks }, als dieses Deck hat.
flaw-big-hand = Aus { $deck } Karten bekommen { $players } Spieler keine so großen Hände.
flaw-spare-card = Die übrigen Karten gehen an die letzten Plätze, also bliebe keine für { FORM($player, case: "acc") }.
flaw-seating = Nach diesen Regeln sitzen alle im Uhrzeigersinn so, wie sie in der vorigen Runde platziert waren.
flaw-fallen = Der Präsident ({ FORM($player, case: "nom") }) wäre gestürzt, denn der erste Platz ging an { FORM($first, case: "acc") }.
flaw-just-dealt = Es wurde gerade erst gegeben, also kann noch nichts gelegt worden sein.
flaw-leader = Das erste Ausspiel dieser Runde steht { FORM($player, case: "dat") } zu.
flaw-cleared = Mit { FORM($table, case: "dat") } wäre der Tisch sofort abgeräumt worden.
flaw-skipped = Hätte der Spieler davor { FORM($table, case: "acc") } gelegt, hätte das { FORM($player, case: "acc") } aussetzen lassen.
flaw-reversed = Mit { FORM($table, case: "dat") } hätte sich die Rangfolge umgedreht.
flaw-not-reversed = Bei diesen sichtbaren Karten kann kein früherer Zug die Rangfolge umgedreht haben.

## Warum genannte Züge oder eine Richtung nicht zustande gekommen sein können

flaw-pile-order = Kein früherer Zug kann die Reihenfolge so hinterlassen haben, dass diese Züge aufeinander passen.
flaw-pile-seats = So wie es reihum geht, können diese Züge nicht alle in einem Stich liegen.
flaw-direction = Bei diesen offenen Karten kann kein früherer Zug zu dieser Spielrichtung geführt haben.

unreadable-thing =
    { $what ->
        [match] Diese gespeicherte Partie
        [rules] Dieses Regelwerk
        [ruling] Dieses Urteil
       *[link] Dieser Link
    }
unreadable-newer =
    { unreadable-thing } stammt von einer neueren Version der Website. Lade neu und versuch es noch einmal.
unreadable-damaged = { unreadable-thing } ist beschädigt oder unvollständig und lässt sich nicht öffnen.
unreadable-because = { unreadable-thing } lässt sich nicht öffnen. { $reason }
unreadable-long-link = Dieser Link ist zu lang, um von uns zu sein.
unreadable-large-link = Dieser Link enthält zu viel, um von uns zu sein.
unreadable-long-name = Ein Name hat höchstens { $most } Zeichen.
unreadable-long-ruling = Der Schiedsrichter verfolgt höchstens { $most } Züge.
