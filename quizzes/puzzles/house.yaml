# Found with `president-site puzzles`: picked from six each, with seeds 3 to 6.
title: Puzzles with a twist
rules: two-deck
questions:
  - id: puzzle-d46ac435
    ask: puzzle
    rules: eight-skips
    grade: easy
    prompt: Go out first, whatever they do. A lone eight skips a player.
    hands:
      You: JC JS AC
      Ben: 7D 8H QC QH AD
      Cat: 7H 7S 8C JD QS
    solutions: [AC]
    hint: Don't save your best for last.

  - id: puzzle-51b37b61
    ask: puzzle
    rules: revolution
    grade: easy
    prompt: Go out first, whatever they do. Four of a kind clears and reverses the order.
    hands:
      You: 8C 9C 9H
      Ben: 5S 8S 2S
      Cat: 5C 5D 10C AS 2D
      Dan: 9D JS
    solutions: [9C 9H]
    hint: Lay as many cards as you can.

  - id: puzzle-502917ae
    ask: puzzle
    rules: party
    grade: easy
    prompt: Go out first, whatever they do. Equal cards skip, a lone 2 clears, and you may not finish on a 2.
    hands:
      You: 8D 8H 9S AD AH
      Ben: 6C KH AS
      Cat: 3D 3S 8C 9H JD
    table: 8S
    solutions: [AD]
    hint: Cards of one rank don't have to stay together.

  - id: puzzle-a90b538a
    ask: puzzle
    rules: tycoon
    grade: easy
    prompt: Go out first, whatever they do. Jokers are wild, eights clear, and four of a kind reverses the order.
    hands:
      You: 3D 2S JK
      Ben: 2C 2D JK
      Cat: 9D 9S 10C 10H
    solutions: [2S JK]
    hint: Don't wait to use a joker.

  - id: puzzle-5a95afab
    ask: puzzle
    rules: eight-skips
    grade: medium
    prompt: Go out first, whatever they do. A lone eight skips a player.
    hands:
      You: 7H JC JS AC AS
      Ben: QC QH KC
      Cat: 9H QD AH
    table: 7S
    solutions: [AC]
    hint: Cards of one rank don't have to stay together.

  - id: puzzle-37950977
    ask: puzzle
    rules: revolution
    grade: medium
    prompt: Go out first, whatever they do. Four of a kind clears and reverses the order.
    hands:
      You: 4S 6S 9D JC
      Ben: 3C 3D 6C 9S
      Cat: 3H 3S 4C 6D JS
    solutions: [6S]
    hint: Your weakest play can wait, and so can your strongest.

  - id: puzzle-9d5a2bcf
    ask: puzzle
    rules: party
    grade: medium
    prompt: Go out first, whatever they do. Equal cards skip, a lone 2 clears, and you may not finish on a 2.
    hands:
      You: 3H QC QH AC AS
      Ben: 8H 9C 9D QS
      Cat: 7D 8C QD KS
      Dan: 3C 3D 3S KD KH
    solutions: [QC QH]
    hint: Lay as many cards as you can.

  - id: puzzle-c8a87e4d
    ask: puzzle
    rules: tycoon
    grade: medium
    prompt: Go out first, whatever they do. Jokers are wild, eights clear, and four of a kind reverses the order.
    hands:
      You: 5S 6S 7H KC KD JK
      Ben: 5C JD
      Cat: 4C 5D 6H JC
      Dan: 5H 6D 10C 10D
    table: JH JS
    solutions: [pass]
    hint: You can play here, but that doesn't mean you should.

  - id: puzzle-a9ac386e
    ask: puzzle
    rules: eight-skips
    grade: hard
    prompt: Go out first, whatever they do. A lone eight skips a player.
    hands:
      You: 8C 10H 10S JC KH KS
      Ben: 8D 10C 10D QC KD
      Cat: 8S JH QH QS
    solutions: [JC]
    hint: Your weakest play can wait, and so can your strongest.

  - id: puzzle-05045b2f
    ask: puzzle
    rules: revolution
    grade: hard
    prompt: Go out first, whatever they do. Four of a kind clears and reverses the order.
    hands:
      You: 8C 8D 9D 10D QH
      Ben: 6H 6S 8H 10H 10S
      Cat: 6C 8S 10C QD
    solutions: [10D]
    hint: Your weakest play can wait, and so can your strongest.

  - id: puzzle-2537c449
    ask: puzzle
    rules: party
    grade: hard
    prompt: Go out first, whatever they do. Equal cards skip, a lone 2 clears, and you may not finish on a 2.
    hands:
      You: 6S 7C 7H 2C 2D 2S
      Ben: 6C JH QC AC 2H
      Cat: 7S JC JD QD
      Dan: 6H 7D QS AD AH
    table: 6D
    solutions: [2C]
    hint: Get rid of a card that you may not finish on.

  - id: puzzle-8674ddf1
    ask: puzzle
    rules: tycoon
    grade: hard
    prompt: Go out first, whatever they do. Jokers are wild, eights clear, and four of a kind reverses the order.
    hands:
      You: 4D AC AD 2D 2S
      Ben: KC 2H
      Cat: 5H KD KS AH
    table: 5D
    solutions: [2D]
    hint: Cards of one rank don't have to stay together.
