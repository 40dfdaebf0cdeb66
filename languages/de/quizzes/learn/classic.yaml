title: Das klassische Spiel und die Punkte
items:
  classic-cheapest:
    prompt: Schlag die Vier mit der schwächsten Karte, die dafür reicht.
    hint: Die Drei steht ganz unten, die Zwei ganz oben. Gleich hoch reicht auch hier nicht.

  classic-first-lead:
    prompt: Es ist die erste Runde, und du siehst von allen die niedrigsten Karten. Wer spielt aus?

  classic-four-on-four:
    prompt: Vier Sechsen wurden ausgespielt. Womit überbietest du?
    hint: Im klassischen Spiel überbietest du einen Vierling wie jeden anderen Satz.

  classic-four-titles:
    prompt: Eine klassische Runde zu viert ist vorbei. Welche Titel stimmen?
    hint: Ab wie vielen Spielern gibt es im klassischen Spiel einen Vize-Bettler?

  classic-new-seats:
    prompt: Die Runde ist vorbei. Wie sitzen alle in der nächsten?

  classic-add-it-up:
    prompt: Eine Partie über zwei Runden ist vorbei. Zähl die Strafpunkte zusammen. Was stimmt?

  classic-opening:
    title: Ein klassischer Anfang
    say: Es ist die erste Runde. Ben hat die :cards[3C], also spielt er aus.
    steps:
      1:
        say: Ben behält die Drei und spielt vier Fünfen aus. In dieser Spielart bleiben sie auf dem Tisch.
      2:
        say: Deshalb kann Cat mit vier Buben überbieten.
