# Found with `president-site puzzles`: two-deck, 15 from seed 1; classic, 9 from seed 2.
title: Easy puzzles
rules: two-deck
questions:
  - id: puzzle-aa8c82ad
    ask: puzzle
    grade: easy
    prompt: Go out first, whatever they do.
    hands:
      You: 7D 7S JC JD JH JS
      Ben: 7C JD QD AD AS
      Cat: 10D QC KC AC
      Dan: 7D 9S
    solutions: [JC JD JH JS]
    hint: Look for a play that clears the table.

  - id: puzzle-43fbde0a
    ask: puzzle
    grade: easy
    prompt: Go out first, whatever they do.
    hands:
      You: 8H JH JS
      Ben: 7D 7H 10D KS
      Cat: 7D 7S 8H AC
      Dan: 7H 10D JD
    solutions: [JH JS]
    hint: Lay as many cards as you can.

  - id: puzzle-e8cbba71
    ask: puzzle
    grade: easy
    prompt: Go out first, whatever they do.
    hands:
      You: 9C 9S 2D
      Ben: 8D 8H 9S 2C 2S
      Cat: 9D 10C 10D
      Dan: 9C 9H JD QS KC
    solutions: [2D]
    hint: Don't save your best for last.

  - id: puzzle-9b2b2419
    ask: puzzle
    grade: easy
    prompt: Go out first, whatever they do.
    hands:
      You: 7H 7S 2H
      Ben: AD 2D
      Cat: 7C AC AH
    solutions: [2H]
    hint: Don't save your best for last.

  - id: puzzle-cac987a0
    ask: puzzle
    grade: easy
    prompt: Go out first, whatever they do.
    hands:
      You: 9S JC JS
      Ben: 10C 10C 10H 2D
      Cat: QC 2S
      Dan: 7S QS
    solutions: [JC JS]
    hint: Lay as many cards as you can.

  - id: puzzle-ecae39b5
    ask: puzzle
    rules: classic
    grade: easy
    prompt: Go out first, whatever they do.
    hands:
      You: 4C 4D 4S 6D QS
      Ben: 4H QD
      Cat: 5C 5H 6H 9D 9S
      Dan: 6S 9C 9H QC QH
    table: 5D
    solutions: [QS]
    hint: Don't save your best for last.

  - id: puzzle-c2fea9b8
    ask: puzzle
    rules: classic
    grade: easy
    prompt: Go out first, whatever they do.
    hands:
      You: 8C 8H 9C 9S 10D QC 2S
      Ben: 9H 10H QS 2C 2H
      Cat: 10C QH
    table: 9D
    solutions: [QC]
    hint: Your weakest play can wait, and so can your strongest.

  - id: puzzle-44674b0a
    ask: puzzle
    rules: classic
    grade: easy
    prompt: Go out first, whatever they do.
    hands:
      You: 9C QD QS
      Ben: 8C KH AH 2C
      Cat: 3C 9D AS
      Dan: 9H KC 2S
    solutions: [QD QS]
    hint: Lay as many cards as you can.
