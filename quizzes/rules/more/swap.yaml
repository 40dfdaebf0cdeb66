title: The deal and the swap
rules: two-deck
optional: true
questions:
  - id: more-spare-aside
    ask: seats
    rules: {preset: classic, spare_cards: set-aside}
    prompt: Five are playing with 52 cards, and the spare ones are set aside. Who gets how many?
    players: [Ann, Ben, Cat, Dan, Eve]
    answers:
      - {player: Ann, dealt: 10, right: true}
      - {player: Ben, dealt: 11, right: false}
      - {player: Eve, dealt: 10, right: true}

  - id: more-spare-lowest-question
    ask: seats
    rules: {preset: classic, spare_cards: to-lowest}
    prompt: Here the spare cards go to the lowest places. Three share 52 cards. Who gets how many?
    players: [Ann, Ben, Cat]
    places: [Ann, Ben, Cat]
    answers:
      - {player: Cat, dealt: 18, right: true}
      - {player: Ann, dealt: 18, right: false}
      - {player: Ben, dealt: 17, right: true}

  - id: more-takes-question
    ask: swap
    rules: {preset: classic, takes: asked}
    prompt: Ann is President, and asks for the ranks that she wants. Which would get her one of Cat's cards?
    places: [Ann, Ben, Cat]
    hands: {Cat: 5D 9C 9S KH AD}
    answers:
      - {player: Ann, asks: 2, right: false}
      - {player: Ann, asks: A, right: true}
      - {player: Ann, asks: 9, right: true}
    explain: She need not ask for the strongest. A nine may suit her hand better.

  - id: more-give-back-question
    ask: swap
    rules: {preset: classic, give_back: weakest}
    prompt: Ann is President, and has to return her weakest cards. Which go to Cat?
    places: [Ann, Ben, Cat]
    hands: {Ann: 4C 6D 6H 6S 9C KD}
    answers:
      - {from: Ann, to: Cat, cards: 4C 6D, right: true}
      - {from: Ann, to: Cat, cards: 4C 9C, right: false}
      - {from: Ann, to: Cat, cards: 6D 6H, right: false}
    explain: She would rather keep her sixes together, but she has no choice.

  - id: more-big-swap-question
    ask: swap
    rules: {preset: classic, swap: 3+2+1}
    prompt: Seven players swap three, two and one. What happens?
    hint: Pair them off from both ends. Each pair swaps one card fewer than the pair before.
    places: [Ann, Ben, Cat, Dan, Eve, Fay, Gus]
    answers:
      - {from: Gus, to: Ann, count: 3, right: true}
      - {from: Fay, to: Ben, count: 1, right: false}
      - {from: Eve, to: Cat, count: 1, right: true}
      - {keeps: Dan, right: true}

  - id: more-same-start-question
    ask: seats
    rules: {preset: classic, next_lead: first-lead}
    prompt: Every round starts like the first here. The swap is done, and these are a few cards from each hand. Who leads?
    players: [Ann, Ben, Cat]
    places: [Ann, Ben, Cat]
    hands: {Ann: 8D AS 2H, Ben: 3C 9H KD, Cat: 3H 5S JC}
    answers:
      - {leads: Ben, right: true}
      - {leads: Cat, right: false}
      - {leads: Ann, right: false}

examples:
  - id: more-takes
    title: Ann goes shopping
    rules: {preset: classic, takes: asked}
    say: Ann is President and Cat came last. These are a few of their cards.
    hands: {Ann: 4C 6H 10D 10S, Ben: 5S 8C JH QD, Cat: 7D 10H KC AS}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, asked: "2, A, 10", give: 10H AS}
      - player: Ann
        give: 4C 6H
        say: Ann now has three tens, which she likes better than a king. She returns any two cards.

  - id: more-give-back
    title: Ann can't keep her pair
    rules: {preset: classic, give_back: weakest}
    say: Ann is President and Cat came last. These are a few of their cards.
    hands: {Ann: 4D 4S 7C 9H, Ben: 5S 8C JH QD, Cat: 6D 10H KC AS}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, give: KC AS}
      - player: Ann
        give: 4D 4S
        say: Ann would rather lose her two single cards, but the fours are her weakest.

  - id: more-big-swap
    title: Everyone has a partner
    rules: {preset: classic, swap: 3+2+1}
    say: They finished in this order, from Ann down to Fay. These are a few of their cards.
    hands:
      Ann: 3D 4S 6C KH
      Ben: 4H 5C 9D QS
      Cat: 5D 8H 10C JD
      Dan: 6H 7S 9C AH
      Eve: 7C 8D KS AD
      Fay: 3S QC AC 2H
    last_round: [Ann, Ben, Cat, Dan, Eve, Fay]
    steps:
      - {player: Fay, give: QC AC 2H}
      - {player: Ann, give: 3D 4S 6C}
      - {player: Eve, give: KS AD}
      - {player: Ben, give: 4H 5C}
      - {player: Dan, give: AH}
      - {player: Cat, give: 5D}

  - id: more-same-start
    title: Ann keeps the lead for herself
    rules: {preset: classic, next_lead: first-lead}
    say: Ann is President and Cat came last. These are a few of their cards.
    hands: {Ann: 3C 5H 6S QD, Ben: 4S 8C JH KD, Cat: 7D 10H KC AS}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, give: KC AS}
      - player: Ann
        give: 5H 6S
        expect: {turn: Ann}
        say: Ann holds on to the :cards[3C], so the first lead is hers.
      - {player: Ann, play: 3C}
