# yaml-language-server: $schema=../quiz.schema.json
title: A first quiz
rules: two-deck
questions:
  - id: two-nines
    prompt: Two nines are on the table. Which answers are legal?
    table: 9H 9S
    answers:
      - {play: JC JD, right: true}
      - {play: AH, right: false, because: wrong-count}
      - {play: 8C 8D, right: false, because: too-weak}
      - {play: pass, right: true}

  - id: beat-a-king
    ask: move
    prompt: A king is on the table. Beat it.
    table: KC
    hand: 8H QS KD AH
    solutions: [AH]
