title: Die Spielarten
items:
  rule-two-low:
    prompt: Auf dem Tisch liegt ein König. Was darf darauf?

  rule-hearts-seven:
    prompt: Es ist die erste Runde, und du siehst aus jeder Hand ein paar Karten. Wer spielt aus?

  rule-eight-skips:
    prompt: Ann spielt eine einzelne Acht aus. Wer ist dran?

  rule-equal-skip:
    prompt: Ben legt eine Sechs auf Anns Sechs. Was passiert?

  rule-party:
    prompt: Auf dem Tisch liegen zwei Könige. Was darf darauf?

  rule-tycoon:
    prompt: Auf dem Tisch liegen zwei Zweien. Lassen sie sich schlagen?
