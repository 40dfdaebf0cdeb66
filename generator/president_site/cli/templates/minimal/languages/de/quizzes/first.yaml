title: Ein erstes Quiz
original: vngn
items:
  two-nines:
    original: csfg-jtrr
    prompt: Zwei Neunen liegen auf dem Tisch. Welche Züge sind erlaubt?
  beat-a-king:
    original: jkdq-tnqd
    prompt: Ein König liegt auf dem Tisch. Schlag ihn.
