title: Friday's test
questions:
  - id: two-kings
    prompt: What may you lay on two kings?
    hint: Count the cards first.
    table: KH KS
    answers:
      - {play: AC AD, right: true}
      - {play: QC QD, right: false, explain: Queens are weaker than kings.}
      - {play: AH, right: false, because: wrong-count}
  - id: skat-deck
    ask: text
    prompt: How many cards has a Skat deck?
    answers:
      - {text: 32, right: true}
      - {text: 52, right: false, explain: That is a full deck.}
  - id: the-hat
    ask: text
    prompt: Who wears the hat?
    answers:
      - {text: The player in last place, right: true}
      - {text: The dealer, right: false}
      - {text: The youngest player, right: false}
  - id: beat-the-joker
    ask: move
    prompt: Beat the joker.
    table: JK
    hand: 3S 3H 2D
    solutions: [3S]
  - id: locked-hearts
    rules: daifugo
    prompt: Hearts are locked. What can go on :cards[table]?
    beneath: [5H]
    table: 9H
    answers:
      - {play: KH, right: true}
      - {play: KS, right: false, because: wrong-suits}
examples:
  - id: seven-turns
    title: A seven turns the play round
    say: Ann leads, and play goes clockwise.
    hands: {Ann: 4H KC 9S, Ben: 7H 5C, Cat: 9C KD}
    steps:
      - {player: Ann, play: 4H, say: Ann starts low.}
      - {player: Ben, play: 7H, say: "Ben lays :cards[7H], so Ann is next.", expect: {direction: anticlockwise}}
