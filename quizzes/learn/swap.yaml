title: The swap
rules: two-deck
questions:
  - id: dishwasher-pays
    ask: swap
    prompt: Cat came last. Which cards must she hand over?
    places: [Ann, Ben, Cat]
    hands: {Cat: 7D 8S QH KC AS 2D}
    answers:
      - {from: Cat, to: Ann, cards: AS 2D, right: true}
      - {from: Cat, to: Ann, cards: KC AS, right: false}
      - {from: Cat, to: Ann, cards: 7D 8S, right: false}

  - id: swap-splits-a-pair
    ask: swap
    prompt: Ann came last, and would love to keep her kings together. What must she give?
    places: [Ben, Cat, Ann]
    hands: {Ann: 9C JH KD KS AH}
    answers:
      - {from: Ann, to: Ben, cards: KS AH, right: true}
      - {from: Ann, to: Ben, cards: JH AH, right: false}
      - {from: Ann, to: Ben, cards: KD KS, right: false}

  - id: who-swaps-with-whom
    ask: swap
    prompt: Five players are ready to swap. What happens?
    places: [Ann, Ben, Cat, Dan, Eve]
    answers:
      - {from: Eve, to: Ann, count: 2, right: true}
      - {from: Dan, to: Ben, count: 1, right: true}
      - {from: Dan, to: Ann, count: 1, right: false}
      - {keeps: Cat, right: true}

  - id: lead-after-the-swap
    ask: seats
    prompt: The swap is done. Who leads the new round?
    players: [Ann, Ben, Cat]
    places: [Cat, Ann, Ben]
    answers:
      - {leads: Ann, right: false}
      - {leads: Ben, right: true}
      - {leads: Cat, right: false}

examples:
  - id: paying-the-president
    title: Cat pays Ann
    say: Ann is President and Cat is the Dishwasher. With three players, Ben doesn't swap.
    last_round: [Ann, Ben, Cat]
    hands: {Ann: 7C 8D KH KS, Ben: 9S 10S JS QD, Cat: 7H 9C AD 2H}
    steps:
      - player: Cat
        give: AD 2H
        say: Cat hands over her two best cards, :cards[play].
      - player: Ann
        give: 7C 8D
        say: Ann may return anything, and picks her two weakest.
      - player: Cat
        play: 7C 7H
        say: The Dishwasher leads. At least that seven made a pair!
