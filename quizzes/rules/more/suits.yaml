title: Suits and jokers
rules: two-deck
optional: true
questions:
  - id: more-suit-lock-question
    rules: {preset: classic, suit_lock: true}
    prompt: Two plays in the same suits have locked this trick. What can go on the eights?
    beneath: [4C 4H]
    table: 8C 8H
    answers:
      - {play: JC JH, right: true}
      - {play: KC KS, right: false, because: wrong-suits}
      - {play: 6C 6H, right: false, because: too-weak}

  - id: more-suit-order-question
    rules: {preset: classic, suit_order: C D H S}
    prompt: From weakest, the suits are clubs, diamonds, hearts, spades. What can go on this ten?
    table: 10H
    answers:
      - {play: 10S, right: true}
      - {play: 10D, right: false, because: too-weak}
      - {play: JC, right: true}
      - {play: 9S, right: false, because: too-weak}

  - id: more-jokers-wild-question
    rules: {preset: classic, jokers: 2, jokers_wild: false}
    prompt: Jokers are not wild here. What can go on two sevens?
    table: 7C 7S
    answers:
      - {play: AH JK, right: false, because: mixed-ranks}
      - {play: JK JK, right: true}
      - {play: 9D 9H, right: true}

examples:
  - id: more-suit-lock
    title: Clubs only
    rules: {preset: classic, suit_lock: true}
    hands: {Ann: 5C 7D, Ben: 4H 9C, Cat: JC AH}
    steps:
      - {player: Ann, play: 5C}
      - {player: Ben, play: 9C, expect: {locked: C}}
      - {player: Cat, try: AH, because: wrong-suits}
      - {player: Cat, play: JC}

  - id: more-suit-order
    title: Three jacks, one at a time
    rules: {preset: classic, suit_order: C D H S}
    hands: {Ann: 4D JH, Ben: 6C JD, Cat: 8H JS}
    steps:
      - {player: Ann, play: JH}
      - {player: Ben, try: JD, because: too-weak}
      - {player: Ben, play: pass}
      - {player: Cat, play: JS}

  - id: more-jokers-wild
    title: A joker makes no pair
    rules: {preset: classic, jokers: 2, jokers_wild: false}
    hands: {Ann: 5S 9C 9H, Ben: 4C KD JK, Cat: 6D QH QS}
    steps:
      - {player: Ann, play: 9C 9H}
      - {player: Ben, try: KD JK, because: mixed-ranks}
      - {player: Ben, play: pass}
      - {player: Cat, play: QH QS}
