title: Die Regeln mit zwei Decks
items:
  rule-lead:
    prompt: Der Tisch ist leer, und du spielst aus. Was darfst du tun?

  rule-count:
    prompt: Auf dem Tisch liegen zwei Neunen. Was darf darauf?

  rule-higher:
    prompt: Auf dem Tisch liegt eine Dame. Was darf darauf?

  rule-four-clears:
    prompt: Ann spielt vier Achten aus. Kann Ben mit seinen Königen überbieten?

  rule-titles:
    prompt: Vier Spieler sind fertig. Wer ist was?

  rule-trick:
    title: Ein Stich von Anfang bis Ende
    steps:
      2:
        say: Ben könnte seine Damen legen, hebt sie aber auf. Für diesen Stich ist er raus.
      4:
        say: Ann geht höher. Ben hat gepasst, also ist gleich Cat dran.

  rule-swap:
    title: Der Kartentausch
    say: Ann ist Präsident, Cat ist Tellerwäscher. Wir zeigen aus jeder Hand nur ein paar Karten.
    steps:
      3:
        say: Cat ist Letzte geworden, also spielt sie aus.
