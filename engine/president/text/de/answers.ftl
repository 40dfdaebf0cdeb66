## Außer der Reihe, wo Passen heißt, nicht einzuwerfen

no-jump-to-make = Mit dieser Hand kannst du nichts einwerfen. Also wartest du, bis du dran bist.
jump-let-go = Du darfst warten, aber du hast Karten, die du einwerfen kannst.
