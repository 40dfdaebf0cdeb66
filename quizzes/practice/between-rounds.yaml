title: Between rounds
rules: two-deck
questions:
  - id: three-titles
    ask: titles
    prompt: With three players, second is also second-last. Which titles are right?
    hint: It takes four players to have a Vice Dishwasher.
    places: [Ben, Cat, Ann]
    answers:
      - {player: Cat, title: Vice President, right: true}
      - {player: Cat, title: Vice Dishwasher, right: false}
      - {player: Cat, title: Citizen, right: false}
      - {player: Ann, title: Dishwasher, right: true}

  - id: three-player-swap
    ask: swap
    prompt: Only three are playing. What happens in the swap?
    places: [Cat, Ann, Ben]
    answers:
      - {from: Ben, to: Cat, count: 2, right: true}
      - {from: Cat, to: Ben, count: 2, right: true}
      - {from: Ben, to: Ann, count: 1, right: false}
      - {keeps: Ann, right: true}

  - id: vice-pays-one
    ask: swap
    prompt: Cat came third of four. What does she hand over?
    places: [Ann, Ben, Cat, Dan]
    hands: {Cat: 7S 10D AC 2H 2S}
    answers:
      - {from: Cat, to: Ben, cards: 2S, right: true}
      - {from: Cat, to: Ben, cards: AC, right: false}
      - {from: Cat, to: Ben, cards: 2H 2S, right: false}
      - {from: Cat, to: Ann, cards: 2S, right: false}

  - id: presidents-choice
    ask: swap
    prompt: Ann is President, and takes Cat's two best cards. What may she give back?
    places: [Ann, Ben, Cat]
    hands: {Ann: 7C 8D QH 2S, Cat: 7H 9S 10C JD}
    answers:
      - {from: Ann, to: Cat, cards: 7C 8D, right: true}
      - {from: Ann, to: Cat, cards: 8D QH, right: true}
      - {from: Ann, to: Cat, cards: 10C JD, right: true}
      - {from: Ann, to: Cat, cards: 7C, right: false}

  - id: classic-swap-for-four
    ask: swap
    rules: classic
    prompt: Four are playing the classic game. Who swaps?
    places: [Dan, Cat, Ben, Ann]
    answers:
      - {from: Ann, to: Dan, count: 2, right: true}
      - {from: Ben, to: Cat, count: 1, right: false}
      - {keeps: Cat, right: true}

  - id: two-deck-next-round
    ask: seats
    prompt: Dan dealt this two-deck round. What happens in the next?
    players: [Ann, Ben, Cat, Dan]
    places: [Ben, Dan, Ann, Cat]
    answers:
      - {deals: Ann, right: true}
      - {deals: Cat, right: false}
      - {leads: Cat, right: true}
      - {seating: [Ben, Dan, Ann, Cat], right: false}

  - id: uneven-deal
    ask: seats
    prompt: Eve deals all 72 cards to five players for round one. What is true?
    players: [Ann, Ben, Cat, Dan, Eve]
    hint: Five fourteens make 70. Who gets the two cards left over?
    answers:
      - {player: Ben, dealt: 15, right: true}
      - {player: Cat, dealt: 14, right: true}
      - {player: Eve, dealt: 15, right: false}

  - id: deal-after-reseating
    ask: seats
    rules: classic
    prompt: Dan dealt this classic round. Once everyone has changed seats, who deals?
    players: [Ann, Ben, Cat, Dan]
    places: [Ann, Dan, Cat, Ben]
    hint: Seat them in finishing order first. Then look one seat on from Dan.
    answers:
      - {deals: Ann, right: false}
      - {deals: Ben, right: false}
      - {deals: Cat, right: true}
      - {deals: Dan, right: false}

  - id: steady-ties-the-match
    ask: scores
    rules: classic
    prompt: Ann was President twice, and Ben never. Who wins this match on penalty points?
    rounds: [[Ann, Ben, Cat, Dan], [Ann, Ben, Dan, Cat], [Cat, Ben, Dan, Ann]]
    answers:
      - {winner: Ann, right: true}
      - {winner: Ben, right: true}
      - {winner: Cat, right: false}
    explain: Three second places cost as much as one last place, and a tie shares the win.

  - id: classic-five-titles
    ask: titles
    rules: classic
    prompt: Five finish a classic round. Which titles are right?
    places: [Eve, Cat, Ann, Dan, Ben]
    answers:
      - {player: Dan, title: Vice-Scum, right: true}
      - {player: Dan, title: Citizen, right: false}
      - {player: Ann, title: Vice President, right: false}
      - {player: Ben, title: Dishwasher, right: false}

  - id: points-for-places
    ask: scores
    rules: {preset: classic, scoring: points}
    prompt: This table scores 4, 3, 2 and 0 for the four places, and high wins. What is true?
    rounds: [[Ann, Ben, Cat, Dan], [Dan, Ben, Cat, Ann]]
    answers:
      - {player: Ann, total: 5, right: false}
      - {player: Cat, total: 4, right: true}
      - {winner: Ben, right: true}
      - {winner: Dan, right: false}
    explain: Published rules leave the exact points open. These are this site's ruling.

  - id: counting-presidencies
    ask: scores
    rules: {preset: classic, scoring: presidencies}
    prompt: Here only being President scores. The match ends after three rounds. What is true?
    rounds: [[Cat, Ben, Ann], [Ann, Ben, Cat], [Cat, Ben, Ann]]
    answers:
      - {winner: Cat, right: true}
      - {player: Ben, total: 3, right: false}
      - {player: Ann, total: 1, right: true}
