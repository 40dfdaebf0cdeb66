# Found with `president-site puzzles`: two-deck, 15 from seed 1; classic, 9 from seed 2.
title: Medium puzzles
rules: two-deck
questions:
  - id: puzzle-51676ead
    ask: puzzle
    grade: medium
    prompt: Go out first, whatever they do.
    hands:
      You: 10C 10S KC KD 2D
      Ben: 7D KD KH 2S
      Cat: 7H 2H
      Dan: 7C 8H QC KS
    table: 8D 8H
    solutions: [KC KD]
    hint: Don't save your best for last.

  - id: puzzle-0f67f97f
    ask: puzzle
    grade: medium
    prompt: Go out first, whatever they do.
    hands:
      You: 7C 8C 8H JC JH
      Ben: 8D 9H 9S 10H KS
      Cat: 9D 9S JS QH
      Dan: 7D 9H 10D
    solutions: [8C 8H]
    hint: Lay as many cards as you can.

  - id: puzzle-e8d51829
    ask: puzzle
    grade: medium
    prompt: Go out first, whatever they do.
    hands:
      You: 7S KD KH AD AS
      Ben: 7H 7S 8D
      Cat: 7C AH
      Dan: 7C JD JH AC AH
    solutions: [KD KH]
    hint: Lay as many cards as you can.

  - id: puzzle-c5fb0e2b
    ask: puzzle
    grade: medium
    prompt: Go out first, whatever they do.
    hands:
      You: 8D 8S 10C QD QS AS
      Ben: 8H 9C AD
      Cat: 9H AS
      Dan: 8C 8D 10C 10S
    table: 8C
    solutions: [AS]
    hint: Don't save your best for last.

  - id: puzzle-cba36a85
    ask: puzzle
    grade: medium
    prompt: Go out first, whatever they do.
    hands:
      You: 8D 8S 10H AH
      Ben: 7D 10H 10S QD QS
      Cat: 8H 9H 10D KC
    solutions: [10H]
    hint: Your weakest play can wait, and so can your strongest.

  - id: puzzle-d1318108
    ask: puzzle
    rules: classic
    grade: medium
    prompt: Go out first, whatever they do.
    hands:
      You: 7C JD JH AD AS
      Ben: 7S 9S JC
      Cat: 7D 9D 9H JS KS
      Dan: QH QS AC
    solutions: [JD JH]
    hint: Lay as many cards as you can.

  - id: puzzle-2f0cedf0
    ask: puzzle
    rules: classic
    grade: medium
    prompt: Go out first, whatever they do.
    hands:
      You: 3C 3D QC KC KH
      Ben: 3S 7H KS
      Cat: 9C QD QH QS KD
      Dan: 3H 7C 7S 9S
    table: 9D
    solutions: [KC]
    hint: Cards of one rank don't have to stay together.

  - id: puzzle-ad8376ca
    ask: puzzle
    rules: classic
    grade: medium
    prompt: Go out first, whatever they do.
    hands:
      You: 5S 6D 6H QC QH
      Ben: 9C 9S QS AH
      Cat: 5C 5H 9H
      Dan: 6C QD AC
    solutions: [6D 6H]
    hint: Lay as many cards as you can.
