guide-answer = Schlag { FORM($cards, case: "acc") }.
    .words =
        { $count ->
            [one] Leg eine höhere Karte. Tippe auf eine helle Karte und dann auf „{ label-play }“.
           *[other] Leg { number } gleiche Karten mit höherem Wert. Tippe auf eine helle Karte und dann
                auf „{ label-play }“.
        }
guide-again = Du bist wieder dran.
    .words = Es geht reihum, bis niemand die obersten Karten schlägt. Kannst du { FORM($cards, case: "acc") } schlagen?
guide-lead = Der Stich ist deiner, also spielst du aus.
    .words = Leg eine beliebige Karte oder mehrere gleiche. Die anderen müssen genauso viele legen.
guide-inherit = Du spielst aus.
    .words = Wer den Stich gewonnen hat, hat keine Karten mehr. Also geht das Ausspiel an dich.
guide-low-first = Spiel deine niedrigen Karten aus.
    .words = Die wirst du am schwersten los. Mit den hohen holst du später Stiche.
guide-stuck = Du kannst { FORM($cards, case: "acc") } nicht schlagen.
    .words = Tippe auf „{ label-pass }“. Dann bist du raus, bis der Tisch abgeräumt wird.
guide-two = Die Zwei ist die höchste Karte.
    .words = Sie schlägt sogar ein Ass und holt so den Stich. Leg sie, wenn du ausspielen willst.
guide-may-pass = Du könntest auch passen.
    .words = Das spart deine hohen Karten, aber für den Rest des Stichs bist du raus.
guide-back-in = Neuer Stich, du bist wieder dabei.
    .words = Passen gilt nur für einen Stich. In diesem hat { FORM($player, case: "nom") } ausgespielt.
guide-rival-out = { $player } ist Präsident.
    .words = Wer zuerst die letzte Karte legt, gewinnt. Die anderen spielen weiter, und niemand will Letzter werden.
guide-last = Du kannst fertig werden!
    .words = Leg alles, was du noch hast, und deine Runde ist geschafft.
guide-out = Du wirst { $title }.
    .words = Die anderen spielen um die übrigen Plätze.
guide-over = Das war eine Runde, und du bist { $title }.
    .words = In der nächsten werden alle Karten verteilt, und die Verlierer geben den Gewinnern ihre besten.
guide-swap = Der Kartentausch.
    .words = Die Verlierer geben ihre besten Karten ab, und die Gewinner geben zurück, was sie wollen.
guide-lessons = Oder mach die Lektionen.
guide-play-on = Runde zu Ende spielen

script-guide-won = Der Stich ist deiner!
script-guide-won-words = Ein Stich endet, wenn niemand die obersten Karten schlägt. Jetzt werde den Rest los.
script-guide-lost = Du hast gepasst, also ging der Stich an jemand anderen.
script-guide-lost-words = Versuch es noch einmal und überbiete weiter.
script-guide-again = Noch einmal
script-guide-round = Das Spiel mit Anleitung.
