title: Ein erstes Quiz
items:
  two-nines:
    prompt: Zwei Neunen liegen auf dem Tisch. Welche Züge sind erlaubt?
  beat-a-king:
    prompt: Ein König liegt auf dem Tisch. Schlag ihn.
