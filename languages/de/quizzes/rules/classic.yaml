title: Die klassischen Regeln
original: lfhl
items:
  rule-classic-first-lead:
    original: dcvr-vrkh
    prompt: Es ist die erste Runde, und du siehst aus jeder Hand ein paar Karten. Wer spielt aus?

  rule-classic-answer:
    original: jrhd-lnlq
    prompt: Auf dem Tisch liegen zwei Fünfen. Was darf darauf?

  rule-classic-four:
    original: mmqg-kpkn
    prompt: Ann spielt vier Fünfen aus. Ist der Stich vorbei?

  rule-classic-swap:
    original: bxph-bbrt
    prompt: Es spielen vier, und Dan ist Bettler. Wer tauscht?

  rule-classic-seats:
    original: kzfb-pkfd
    prompt: Cat hat in dieser Runde gegeben und gewonnen. Ben ist Letzter geworden. Wie geht es weiter?

  rule-classic-scores:
    original: rrfv-rqpp
    prompt: Zwei Runden sind gespielt. Wie steht die Partie?

  rule-classic-trick:
    original: scsv-lsnb
    title: Ein klassischer Stich
