title: The goal
rules: two-deck
questions:
  - id: first-card
    ask: move
    prompt: Lay one card that beats the ten.
    table: 10H
    hand: 7C 9S QD
    solutions: [QD]
    hint: After the 10 come jack (J), queen (Q), king (K) and ace (A).

  - id: five-ranks
    ask: order
    prompt: Line these up, weakest first.
    ranks: 7 J K A 2
    hint: One small number belongs at the very top.

  - id: over-the-ace
    ask: move
    prompt: An ace! Can one of your cards beat it?
    table: AH
    hand: 9C KS 2D
    solutions: [2D]
    hint: Look at the strong end of the ranks.

examples:
  - id: race-to-the-top
    title: Higher and higher
    say: The :cards[table] is on the table. Ann needs something stronger.
    table: 7C
    hands: {Ann: 8D 10H, Ben: 9C KS AS, Cat: 2D}
    steps:
      - player: Ann
        play: 10H
        say: Ann's ten beats the seven. She has one card to go.
      - player: Ben
        play: AS
        say: Ben jumps straight to an ace. Any stronger card will do.
      - player: Cat
        play: 2D
        say: Cat's 2 beats the ace. Her hand is empty, so she is President!
