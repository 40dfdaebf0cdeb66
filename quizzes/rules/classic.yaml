title: The classic rules
rules: classic
questions:
  - id: rule-classic-first-lead
    ask: seats
    prompt: It is round one, and these are a few cards from each hand. Who leads?
    players: [Ann, Ben, Cat]
    hands: {Ann: 3H 9S KD, Ben: 3C 8D AH, Cat: 4C JS 2S}
    answers:
      - {leads: Ben, right: true}
      - {leads: Ann, right: false}

  - id: rule-classic-answer
    prompt: Two fives are on the table. What can go on them?
    table: 5H 5S
    answers:
      - {play: 6C 6D, right: true}
      - {play: 5C 5D, right: false, because: equal-rank}
      - {play: 4C 4D, right: false, because: too-weak}
      - {play: 2S, right: false, because: wrong-count}

  - id: rule-classic-four
    ask: next
    prompt: Ann leads four fives. Is the trick over?
    hands: {Ann: 5C 5D 5H 5S JD, Ben: 9C 9D 9H 9S KC, Cat: 4C AH}
    moves: [5C 5D 5H 5S]
    answers:
      - {turn: Ben, right: true}
      - {cleared: true, right: false}

  - id: rule-classic-swap
    ask: swap
    prompt: Four are playing, and Dan is the Scum. Who swaps?
    places: [Ann, Ben, Cat, Dan]
    hands: {Dan: 4C 9H KS 2C}
    answers:
      - {from: Dan, to: Ann, cards: KS 2C, right: true}
      - {from: Cat, to: Ben, count: 1, right: false}

  - id: rule-classic-seats
    ask: seats
    prompt: Cat dealt this round and won it. Ben came last. What happens next?
    players: [Ann, Ben, Cat, Dan]
    places: [Cat, Ann, Dan, Ben]
    dealer: Cat
    answers:
      - {seating: [Cat, Ann, Dan, Ben], right: true}
      - {deals: Ann, right: true}
      - {leads: Ben, right: true}

  - id: rule-classic-scores
    ask: scores
    prompt: Two rounds are played. How does the match stand?
    rounds: [[Ann, Ben, Cat], [Ben, Cat, Ann]]
    answers:
      - {player: Ben, total: 1, right: true}
      - {player: Ann, total: 2, right: true}
      - {winner: Ben, right: true}

examples:
  - id: rule-classic-trick
    title: A classic trick
    hands: {Ann: 3C 6H KD, Ben: 5S 9D 9H, Cat: 4D JC AS}
    steps:
      - {player: Ann, play: 3C}
      - {player: Ben, play: 5S}
      - {player: Cat, try: 4D, because: too-weak}
      - {player: Cat, play: JC}
      - {player: Ann, play: KD}
      - {player: Ben, play: pass}
      - {player: Cat, play: AS}
      - {player: Ann, play: pass, expect: {turn: Cat, table: empty}}
