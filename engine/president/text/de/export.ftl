export-rules = Regeln: { $rules }.
export-rules-renamed = Regeln: { $rules }, also dieselben wie „{ $preset }“.
export-rules-changed = Regeln: { $preset }, mit diesen Änderungen:
export-rules-named = Regeln: { $rules }. Das ist „{ $preset }“ mit diesen Änderungen:

export-picture = Ein Bild der Karten und Spieler, die unten aufgezählt sind.
export-pile = { $label }: { $cards }
export-pile-noted = { $label } ({ $notes }): { $cards }
export-notes = { $label }: { $notes }
export-laid-by = von { FORM($player, case: "dat") } gelegt
export-owned-by =
    { $player ->
        [you] du liegst vorn
       *[other] { $player } liegt vorn
    }
export-last-title = in der vorigen Runde { $title }
export-out = fertig als { $title }
export-you-are = Du spielst als { FORM($player, case: "nom") }.
export-opening = Das ist das erste Ausspiel der ersten Runde
export-until-trick-ends = Am Ende dieses Stichs dreht sich die Rangfolge wieder um
export-started-on = Vor diesen Zügen auf dem Tisch: { $cards }, { export-laid-by }
export-moves = Die Züge bis hierher:
export-to-order = Karten zum Ordnen

export-none = Keine der anderen Antworten
export-none-wrong = Alle anderen Antworten sind richtig.
export-move-verdict =
    { $right ->
        [yes] ✓ So klappt es
       *[no] ✗ So nicht
    }
export-order-task = Welche Liste geht von schwach nach stark?
export-order-right = Jeder Wert ist hier stärker als der davor.
export-order-wrong = { CAPITAL($first) } ist hier stärker als { $second } und kommt deshalb später.
export-puzzle-task = Welcher erste Zug gewinnt sicher, wenn du gut weiterspielst?
export-puzzle-reason =
    { $right ->
        [yes] Nach diesem Zug kannst du gewinnen, egal was die anderen tun.
       *[no] Nach diesem Zug können dich die anderen aufhalten, egal wie du weiterspielst.
    }
