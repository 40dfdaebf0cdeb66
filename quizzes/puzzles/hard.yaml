# Found with `president-site puzzles`: two-deck, 15 from seed 1; classic, 9 from seed 2.
title: Hard puzzles
rules: two-deck
questions:
  - id: puzzle-685734ff
    ask: puzzle
    grade: hard
    prompt: Go out first, whatever they do.
    hands:
      You: 8S QC QC KD 2C
      Ben: 7S 10C 10S 2D 2D
      Cat: 8C 8S 9H QH KH
    solutions: [KD]
    hint: Your weakest play can wait, and so can your strongest.

  - id: puzzle-e9206856
    ask: puzzle
    grade: hard
    prompt: Go out first, whatever they do.
    hands:
      You: 7C 7D JH KC KD KH
      Ben: 8D QD KS
      Cat: 8C 8S QS AC
    solutions: [KC]
    hint: Cards of one rank don't have to stay together.

  - id: puzzle-dd49fcd0
    ask: puzzle
    grade: hard
    prompt: Go out first, whatever they do.
    hands:
      You: 8D 10D KH AD AS
      Ben: 10H KD KS 2S
      Cat: 8H QC
    solutions: [10D]
    hint: Your weakest play can wait, and so can your strongest.

  - id: puzzle-1b3a1b82
    ask: puzzle
    grade: hard
    prompt: Go out first, whatever they do.
    hands:
      You: JS AC AD AS 2C 2H
      Ben: QD 2D
      Cat: QH AC 2H
      Dan: 8H QS
    table: JC
    solutions: [2C]
    hint: Cards of one rank don't have to stay together.

  - id: puzzle-cebf4c97
    ask: puzzle
    grade: hard
    prompt: Go out first, whatever they do.
    hands:
      You: 9D QC QC KC KH KS KS
      Ben: 8H 9D
      Cat: 7C 7C 7D
      Dan: 8C KC
    table: 9C
    solutions: [KC]
    hint: Cards of one rank don't have to stay together.

  - id: puzzle-73befbc5
    ask: puzzle
    rules: classic
    grade: hard
    prompt: Go out first, whatever they do.
    hands:
      You: 3D 7D QC QS KD KH
      Ben: 3C 10H KC
      Cat: 7C 7S 10C 10D QH
    table: 10S
    solutions: [KD]
    hint: Cards of one rank don't have to stay together.

  - id: puzzle-28b11d56
    ask: puzzle
    rules: classic
    grade: hard
    prompt: Go out first, whatever they do.
    hands:
      You: 7D JC JD KC KD 2D
      Ben: 7C 2H
      Cat: 6C KH 2S
      Dan: 6H JH
    table: 6S
    solutions: [2D]
    hint: Don't save your best for last.

  - id: puzzle-5440c594
    ask: puzzle
    rules: classic
    grade: hard
    prompt: Go out first, whatever they do.
    hands:
      You: 4C 4D 10C 10D 10H AH 2C
      Ben: 4S 8D 8H 2D 2H
      Cat: 8C 10S
    solutions: [AH]
    hint: Your weakest play can wait, and so can your strongest.
