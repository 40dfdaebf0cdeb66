title: The presets
rules: two-deck
questions:
  - id: rule-two-low
    rules: two-low
    prompt: A king is on the table. What can go on it?
    table: KH
    answers:
      - {play: AS, right: true}
      - {play: 2S, right: false, because: too-weak}

  - id: rule-hearts-seven
    ask: seats
    rules: hearts-seven
    prompt: It is round one, and these are a few cards from each hand. Who leads?
    players: [Ann, Ben, Cat]
    hands: {Ann: 7C 9S KD, Ben: 8D 10C AH, Cat: 7H 7H 2S}
    answers:
      - {leads: Cat, right: true}
      - {leads: Ann, right: false}

  - id: rule-eight-skips
    ask: next
    rules: eight-skips
    prompt: Ann leads one eight. Whose turn is it?
    hands: {Ann: 8H KD, Ben: 9C QS, Cat: 10D AC}
    moves: [8H]
    answers:
      - {skipped: Ben, right: true}
      - {turn: Cat, right: true}

  - id: rule-equal-skip
    ask: next
    rules: equal-skip
    prompt: Ben matches Ann's six. What happens?
    hands: {Ann: 6H KD, Ben: 6S 4C, Cat: 9D AC, Dan: 10S JH}
    moves: [6H, 6S]
    answers:
      - {skipped: Cat, right: true}
      - {turn: Dan, right: true}

  - id: rule-party
    rules: party
    prompt: Two kings are on the table. What can go on them?
    table: KH KS
    answers:
      - {play: KC KD, right: true}
      - {play: 2S, right: true}
      - {play: AS, right: false, because: wrong-count}

  - id: rule-tycoon
    rules: tycoon
    prompt: Two 2s are on the table. Can anything beat them?
    table: 2H 2S
    answers:
      - {play: JK JK, right: true}
      - {play: AS JK, right: false, because: too-weak}
