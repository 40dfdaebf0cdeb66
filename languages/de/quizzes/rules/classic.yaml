title: Die klassischen Regeln
items:
  rule-classic-first-lead:
    prompt: Es ist die erste Runde, und du siehst aus jeder Hand ein paar Karten. Wer spielt aus?

  rule-classic-answer:
    prompt: Auf dem Tisch liegen zwei Fünfen. Was darf darauf?

  rule-classic-four:
    prompt: Ann spielt vier Fünfen aus. Ist der Stich vorbei?

  rule-classic-swap:
    prompt: Es spielen vier, und Dan ist Bettler. Wer tauscht?

  rule-classic-seats:
    prompt: Cat hat in dieser Runde gegeben und gewonnen. Ben ist Letzter geworden. Wie geht es weiter?

  rule-classic-scores:
    prompt: Zwei Runden sind gespielt. Wie steht die Partie?

  rule-classic-trick:
    title: Ein klassischer Stich
