title: Straßen bei Daifugō
original: qfgq
items:
  daifugo-which-are-runs:
    original: jhqn-vhwm
    prompt: Du spielst aus. Was davon darfst du legen?

  daifugo-answer-a-run:
    original: sjcl-zfxr
    prompt: Überbiete diese Straße.
    hint: Deine niedrigste Karte muss höher sein als die höchste auf dem Tisch.

  daifugo-set-on-a-run:
    original: mkks-jrxt
    prompt: Warum dürfen drei Asse nicht auf diese Straße?

  daifugo-long-run:
    original: spjs-nbjh
    prompt: Ann spielt eine Straße aus fünf Karten aus. Was gilt jetzt?
    explain: Fünf Karten lösen eine Revolution aus, und die Acht darin räumt den Tisch ab.

  daifugo-a-run:
    original: vcjm-vpwm
    title: Stufe um Stufe
    steps:
      1:
        for: Ann 4S 5S 6S
        say: "Ann spielt eine Straße aus: drei Karten in Pik."
      2:
        for: Ben try 5H 6H 7H
        say: Bens Straße endet höher, aber sie muss über Anns Sechs anfangen.
      4:
        for: Cat 7D 8D 9D
        say: >-
          Cats Straße beginnt mit der Sieben. Auch eine Acht ist dabei, also wird abgeräumt, und Cat
          spielt aus.
