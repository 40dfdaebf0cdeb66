title: Die Spielarten
original: xzpq
items:
  rule-two-low:
    original: mrsp-mmhn
    prompt: Auf dem Tisch liegt ein König. Was darf darauf?

  rule-hearts-seven:
    original: qxcw-vrkh
    prompt: Es ist die erste Runde, und du siehst aus jeder Hand ein paar Karten. Wer spielt aus?

  rule-eight-skips:
    original: zcqv-phzw
    prompt: Ann spielt eine einzelne Acht aus. Wer ist dran?

  rule-equal-skip:
    original: blnb-lqsk
    prompt: Ben legt eine Sechs auf Anns Sechs. Was passiert?

  rule-party:
    original: bjqd-vnlt
    prompt: Auf dem Tisch liegen zwei Könige. Was darf darauf?

  rule-tycoon:
    original: xzfc-mmvl
    prompt: Auf dem Tisch liegen zwei Zweien. Lassen sie sich schlagen?
