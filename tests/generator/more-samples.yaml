title: More tables
questions:
  - id: lock
    rules: daifugo
    prompt: Hearts are locked. What can go on the nine?
    beneath: [5H]
    table: 9H
    answers:
      - {play: KH, right: true}
      - {play: KS, right: false, because: wrong-suits}
      - {play: JK, right: true}

  - id: said
    rules: {preset: daifugo, jokers: 2}
    prompt: The joker is a three. What can go on this run?
    table: JK=3 4H 5H
    answers:
      - {play: 6S 7S JK, right: true}
      - {play: JK=5 6S 7S, right: false, because: too-weak}

  - id: cover
    ask: why
    rules: {preset: classic, powers: [{cards: 3H 3D, goes_on: same-size, does: covers}]}
    prompt: Red threes are see-through. Why can't the nine go here?
    beneath: QS
    table: 3H
    play: 9C
    because: too-weak

  - id: bound
    rules: french
    prompt: A nine has been matched. What can go next?
    beneath: [9C]
    table: 9D
    answers:
      - {play: 9H, right: true}
      - {play: KH, right: false, because: must-match}
      - {play: 9H 9S, right: true}

  - id: cut-in
    rules: college
    prompt: What may you lay now?
    out_of_turn: true
    table: 6C 6D
    answers:
      - {play: 6H 6S, right: true}
      - {play: KH KS, right: false, because: out-of-turn}

  - id: pick-run
    ask: move
    rules: {preset: classic, jokers: 1, runs: one-suit, clear_rank: 8, run_powers: true}
    prompt: Clear the table with a run through the 8.
    table: 4C 5C 6C
    hand: 9H 10H KD JK
    goal: clear
    solutions: [9H 10H JK]

  - id: jumped
    ask: next
    rules: college
    prompt: Cat jumps in with three nines. What now?
    hands: {Ann: 9H 4C, Ben: JS 5C, Cat: 9C 9D 9S KD}
    moves: [9H, Cat: 9C 9D 9S]
    answers:
      - {leads: Cat, right: true}
      - {turn: Ben, right: false}

  - id: turned
    ask: next
    rules: {preset: classic, suit_lock: true, powers: [{cards: 7, does: turns}]}
    prompt: Sevens turn the play round. What is true now?
    hands: {Ann: 4H KC, Ben: 7H 5C, Cat: 9C KD}
    moves: [4H, 7H]
    answers:
      - {direction: anticlockwise, right: true}
      - {locked: true, right: true}
      - {must_match: true, right: false}
      - {turn: Cat, right: false}

  - id: asking
    ask: swap
    rules: college
    prompt: What can Ann get?
    places: [Ann, Ben, Cat]
    hands: {Cat: 4C 9D AH}
    answers:
      - {player: Ann, asks: 2, right: false}
      - {player: Ann, asks: nine, right: true}
      - {from: Cat, to: Ann, cards: 4C AH, right: true}

  - id: three-two-one
    ask: swap
    rules: {preset: classic, swap: 3+2+1, give_back: weakest}
    prompt: Who gives what?
    places: [Ann, Ben, Cat, Dan, Eve, Fay]
    hands: {Cat: 4C 9D AH}
    answers:
      - {from: Fay, to: Ann, count: 3, right: true}
      - {from: Cat, to: Dan, cards: 4C, right: true}
      - {from: Cat, to: Dan, cards: 9D, right: false}

  - id: spare
    ask: seats
    rules: {preset: classic, spare_cards: to-lowest, next_lead: first-lead}
    prompt: What is true of the next round?
    players: [Ann, Ben, Cat]
    places: [Ann, Ben, Cat]
    hands: {Ben: 3C}
    answers:
      - {player: Cat, dealt: 18, right: true}
      - {player: Ann, dealt: 18, right: false}
      - {leads: Ben, right: true}

  - id: named
    ask: titles
    rules: {preset: classic, titles: [Captain, Mate, Sailor, Cook, Stowaway]}
    prompt: Who is what?
    places: [Ann, Ben, Cat]
    answers:
      - {player: Ann, title: Captain, right: true}
      - {player: Cat, title: Stowaway, right: true}
      - {player: Ben, title: Scum, right: false}

  - id: locked-puzzle
    ask: puzzle
    rules: {preset: classic, suit_lock: true}
    prompt: Go out first.
    hands: {You: 4C JH 2S, Ben: AS, Cat: KD}
    beneath: [5H]
    table: 9H
    solutions: [JH]

examples:
  - id: run
    title: A run with a joker
    rules: daifugo
    hands: {Ann: 4H 5H JK KC, Ben: 9S 10S JS 4D, Cat: QS KS AS 3C}
    steps:
      - {player: Ann, play: JK=3 4H 5H, expect: {table: 4H 5H JK, locked: none}}
      - {player: Ben, play: 9S 10S JS}
      - {player: Cat, play: QS KS AS, expect: {locked: spades, direction: clockwise}}

  - id: jump
    title: Dan doesn't wait
    rules: college
    hands: {Ann: 6C 6D KH, Ben: 4S 9C 9D, Cat: 5H JC JS, Dan: 3D 6H 6S}
    steps:
      - {player: Ann, play: 6C 6D}
      - {player: Cat, try: JC JS, because: out-of-turn, expect: {turn: Ben}}
      - {player: Dan, play: 6H 6S, expect: {turn: Dan, table: empty}}

  - id: series
    title: The last nine
    rules: french
    beneath: [9C, 9D]
    table: 9H
    hands: {Ann: 4C KH, Ben: 5S 9S, Cat: 6D JC}
    steps:
      - {player: Ben, play: 9S, expect: {turn: Ben, table: empty}}

  - id: asked
    title: Ann asks
    rules: college
    hands: {Ann: 4C 5D 9H, Ben: 6S 7S 8S, Cat: 10D KC AH}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, asked: 2 A 10, give: 10D AH}
      - {player: Ann, give: 4C 10D}
      - {player: Cat, play: 4C}

  - id: crossing
    title: No choice
    rules: {preset: german, next_lead: first-lead}
    hands: {Ann: 7D 8H QD, Ben: 9C 10D JH, Cat: 9S KD AC}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Ann, give: 7D 8H}
      - {player: Cat, give: KD AC, expect: {turn: Cat}}
      - {player: Cat, play: 7D}

  - id: backwards
    title: The other way round
    rules: {preset: classic, powers: [{cards: 7, does: turns}]}
    direction: anticlockwise
    table: 5H
    hands: {Ann: 6C KH, Ben: 4S 9S, Cat: 7D JC}
    steps:
      - {player: Ann, play: 6C, expect: {turn: Cat}}
      - {player: Cat, play: 7D, expect: {turn: Ann, direction: clockwise}}
