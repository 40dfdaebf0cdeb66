title: Die Regeln mit zwei Decks
original: qlms
items:
  rule-lead:
    original: sflq-vlcj
    prompt: Der Tisch ist leer, und du spielst aus. Was darfst du tun?

  rule-count:
    original: tsrm-hsmq
    prompt: Auf dem Tisch liegen zwei Neunen. Was darf darauf?

  rule-higher:
    original: smml-pjtv
    prompt: Auf dem Tisch liegt eine Dame. Was darf darauf?

  rule-four-clears:
    original: zmzt-lkwr
    prompt: Ann spielt vier Achten aus. Kann Ben mit seinen Königen überbieten?

  rule-titles:
    original: vnqn-qmbt
    prompt: Vier Spieler sind fertig. Wer ist was?

  rule-trick:
    original: mqkv-rqds
    title: Ein Stich von Anfang bis Ende
    steps:
      2:
        for: Ben pass
        say: Ben könnte seine Damen legen, hebt sie aber auf. Für diesen Stich ist er raus.
      4:
        for: Ann KC KD
        say: Ann geht höher. Ben hat gepasst, also ist gleich Cat dran.

  rule-swap:
    original: tqkv-ptpw
    title: Der Kartentausch
    say: Ann ist Präsident, Cat ist Tellerwäscher. Wir zeigen aus jeder Hand nur ein paar Karten.
    steps:
      3:
        for: Cat 7C
        say: Cat ist Letzte geworden, also spielt sie aus.
