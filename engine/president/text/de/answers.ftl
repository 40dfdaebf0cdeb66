## Außer der Reihe, wo Passen heißt, nicht einzuwerfen

no-jump-to-make = Mit dieser Hand kannst du nichts einwerfen. Also wartest du, bis du dran bist.
jump-let-go = Du darfst warten, aber du hast Karten, die du einwerfen kannst.

## „Was würdest du spielen?“, wo die Antwort bewiesen ist

best-proved = Bewiesen: Das gilt, egal wie die verdeckten Karten liegen und was die anderen spielen.
best-is-sure = Spielst du gut weiter, ist dir Platz { $place } sicher.
best-is-not-sure = Die anderen können dir Platz { $place } vielleicht noch nehmen.

## Warum genannte Züge oder eine Richtung nicht zustande gekommen sein können

flaw-pile-order = Kein früherer Zug kann die Reihenfolge so hinterlassen haben, dass diese Züge aufeinander passen.
flaw-pile-seats = So wie es reihum geht, können diese Züge nicht alle in einem Stich liegen.
flaw-direction = Bei diesen offenen Karten kann kein früherer Zug zu dieser Spielrichtung geführt haben.
