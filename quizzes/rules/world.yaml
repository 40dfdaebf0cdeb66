title: Around the world
rules: two-deck
examples:
  - id: world-daifugo
    title: A lock, a joker and the spade 3
    rules: daifugo
    hands: {Ann: 3S 4C 9H, Ben: 6D 10C, Cat: 5H AD JK}
    steps:
      - {player: Ann, play: 4C}
      - {player: Ben, play: 10C, expect: {locked: C}}
      - {player: Cat, try: AD, because: wrong-suits}
      - {player: Cat, play: JK}
      - {player: Ann, play: 3S, expect: {turn: Ann, table: empty}}

  - id: world-tycoon-full
    title: The Tycoon's joker is not enough
    rules: tycoon-full
    say: Ann is the Tycoon, and must go out first to stay on top.
    hands: {Ann: 6H JK, Ben: 3S 9D, Cat: 5C QH, Dan: 7S KC}
    last_round: [Ann, Ben, Cat, Dan]
    steps:
      - {player: Dan, play: KC}
      - {player: Ann, play: JK}
      - {player: Ben, play: 3S, expect: {turn: Ben, table: empty}}
      - {player: Ben, play: 9D, expect: {turn: Cat}}

  - id: world-french
    title: Ou rien
    rules: french
    hands: {Ann: 4D 8C 8S, Ben: 5H 8D, Cat: 6C AH, Dan: 8H JS}
    steps:
      - {player: Ann, play: 8C}
      - {player: Ben, play: 8D}
      - {player: Cat, try: AH, because: must-match}
      - {player: Cat, play: pass}
      - {player: Dan, play: 8H}
      - {player: Ann, play: 8S, expect: {turn: Ann, table: empty}}

  - id: world-german
    title: A swap with no choice
    rules: german
    say: Ann is President and Cat came last. These are a few of their cards.
    hands: {Ann: 7C 8H QD KS, Ben: 9C 10D JH QS, Cat: 9S 10H KD AC}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, give: KD AC}
      - {player: Ann, give: 7C 8H}
      - {player: Cat, play: 7C}

  - id: world-dutch
    title: The same rank, then more cards
    rules: dutch
    hands: {Ann: 7C KH, Ben: 4D 7S, Cat: 5H 9C 9D}
    steps:
      - {player: Ann, play: 7C}
      - {player: Ben, play: 7S, expect: {turn: Cat}}
      - {player: Cat, play: 9C 9D}
      - {player: Ann, try: KH, because: wrong-count}

  - id: world-college
    title: A skip and a jump
    rules: college
    hands: {Ann: 5C QD, Ben: 5H 9S, Cat: 5D 5S 7C, Dan: 4H KC}
    steps:
      - {player: Ann, play: 5C}
      - {player: Ben, play: 5H, expect: {turn: Dan}}
      - player: Cat
        play: 5D 5S
        expect: {turn: Cat, table: empty}
        say: Cat was skipped, but she holds the last two fives. She jumps in, clears the table and leads.
