title: Variations
rules: two-deck
questions:
  - id: start-a-revolution
    ask: move
    rules: revolution
    prompt: Your lead, with a hand of low cards. Make them strong.
    hand: 3C 3H 4D 6C 6D 6H 6S
    goal: reverse
    solutions: [6C 6D 6H 6S]

  - id: order-upside-down
    ask: order
    rules: revolution
    reversed: true
    prompt: The order is reversed. Line these up, weakest first.
    ranks: 2 A 10 3
    hint: The card that is normally strongest is now the weakest.

  - id: answer-upside-down
    ask: move
    rules: revolution
    reversed: true
    prompt: There has been a revolution. Answer the eight.
    table: 8D
    hand: 5S 8H KC 2H
    solutions: [5S]
    hint: Low beats high now, and the 2 has fallen from the top to the bottom.

  - id: skip-with-an-eight
    ask: move
    rules: eight-skips
    prompt: It is your lead, and the next player has one card left. Don't let them answer first.
    hand: 7D 8C 8H QS AD
    goal: skip
    solutions: [8C]
    hint: You have the right rank. How many of them should you lay?

  - id: equal-card-skips
    ask: next
    rules: equal-skip
    prompt: Ben lays a nine on Ann's nine. What is true now?
    hands: {Ann: 4C 9H, Ben: 5D 9C, Cat: 6S KH, Dan: 7D QS}
    moves: [9H, 9C]
    answers:
      - {skipped: Cat, right: true}
      - {turn: Dan, right: true}
      - {turn: Cat, right: false}
      - {cleared: true, right: false}

  - id: scum-deals-and-leads
    ask: seats
    rules: {preset: classic, dealer: last}
    prompt: This table plays "Scum deals". What happens next round?
    players: [Ann, Ben, Cat, Dan]
    places: [Cat, Dan, Ann, Ben]
    answers:
      - {deals: Ben, right: true}
      - {deals: Ann, right: false}
      - {leads: Ben, right: true}
      - {leads: Cat, right: false}

examples:
  - id: a-small-revolution
    title: The world upside down
    rules: revolution
    say: Ann's low cards look hopeless, and Ben's look unbeatable.
    hands: {Ann: 3D 5C 5D 5H 5S 9C, Ben: AH 2C 2S, Cat: 6D JS KC}
    steps:
      - player: Ann
        play: 5C 5D 5H 5S
        expect: {reversed: true, turn: Ann}
        say: Revolution! Four fives clear the table and reverse the order.
      - {player: Ann, play: 9C}
      - player: Ben
        try: 2C
        because: too-weak
        say: Ben reaches for a 2, but it is now the weakest card of all.
      - {player: Ben, play: pass}
      - player: Cat
        play: 6D
        say: Cat's six is lower than the nine, so it beats it.
      - player: Ann
        play: 3D
        say: Ann's 3 is now the strongest card. She is President.
