title: Das klassische Spiel und die Punkte
original: grbb
items:
  classic-cheapest:
    original: czrt-jvhf
    prompt: Schlag die Vier mit der schwächsten Karte, die dafür reicht.
    hint: Die Drei steht ganz unten, die Zwei ganz oben. Gleich hoch reicht auch hier nicht.

  classic-first-lead:
    original: gqzc-kvxx
    prompt: Es ist die erste Runde, und du siehst von allen die niedrigsten Karten. Wer spielt aus?

  classic-four-on-four:
    original: fqzb-kzgr
    prompt: Vier Sechsen wurden ausgespielt. Womit überbietest du?
    hint: Im klassischen Spiel überbietest du einen Vierling wie jeden anderen Satz.

  classic-four-titles:
    original: fnnr-pfpc
    prompt: Eine klassische Runde zu viert ist vorbei. Welche Titel stimmen?
    hint: Ab wie vielen Spielern gibt es im klassischen Spiel einen Vize-Bettler?

  classic-new-seats:
    original: ttbq-clks
    prompt: Die Runde ist vorbei. Wie sitzen alle in der nächsten?

  classic-add-it-up:
    original: tnvq-lfkz
    prompt: Eine Partie über zwei Runden ist vorbei. Zähl die Strafpunkte zusammen. Was stimmt?

  classic-opening:
    original: hsvd-pmwq
    title: Ein klassischer Anfang
    say: Es ist die erste Runde. Ben hat die :cards[3C], also spielt er aus.
    steps:
      1:
        for: Ben 5C 5D 5H 5S
        say: Ben behält die Drei und spielt vier Fünfen aus. In dieser Spielart bleiben sie auf dem Tisch.
      2:
        for: Cat JC JD JH JS
        say: Deshalb kann Cat mit vier Buben überbieten.
