title: Samples for other tables
rules: two-deck
questions:
  - id: sample-locked
    rules: daifugo
    prompt: Hearts are locked. What can go on the nine?
    beneath: [5H]
    table: 9H
    answers:
      - {play: KH, right: true}
      - {play: KS, right: false, because: wrong-suits}

examples:
  - id: sample-jump
    title: Ann asks, and Ben jumps in
    rules: college
    hands: {Ann: 4C 5D 9H, Ben: 6H 6S JS, Cat: 6C 6D KC AH}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, asked: 2 A K, give: KC AH}
      - {player: Ann, give: 4C 5D}
      - {player: Cat, play: 6C 6D}
      - {player: Ben, play: 6H 6S, expect: {turn: Ben, table: empty}}
