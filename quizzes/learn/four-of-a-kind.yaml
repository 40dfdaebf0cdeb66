title: Four of a kind
rules: two-deck
questions:
  - id: clear-it
    ask: move
    prompt: Your lead. Make a play that nobody gets to answer.
    hand: 9C 9D 9H 9S AC AD AH
    goal: clear
    solutions: [9C 9D 9H 9S]
    hint: Here the number of cards matters more than their rank.

  - id: four-is-no-bomb
    ask: why
    prompt: Four kings on two tens. Why is that refused?
    table: 10C 10H
    play: KC KD KH KS
    because: wrong-count
    explain: Two of the kings would be a fine answer.

  - id: after-four-sevens
    ask: next
    prompt: Ann leads four sevens, and Ben holds four queens. Whose turn is it?
    hands: {Ann: 7C 7D 7H 7S JD, Ben: QC QD QH QS, Cat: 9H AS}
    moves: [7C 7D 7H 7S]
    answers:
      - {turn: Ann, right: true}
      - {turn: Ben, right: false}
      - {turn: Cat, right: false}

  - id: three-is-not-enough
    ask: next
    prompt: Ann holds four sevens, and leads three of them. Whose turn is it?
    hint: Count the cards on the table, not the ones Ann started with.
    hands: {Ann: 7C 7D 7H 7S JD, Ben: QC QD QH QS, Cat: 9H AS}
    moves: [7C 7D 7H]
    answers:
      - {turn: Ann, right: false}
      - {turn: Ben, right: true}
      - {turn: Cat, right: false}
    explain: Holding four does nothing. They clear only when you lay them together.

  - id: five-at-once
    ask: move
    prompt: Your lead. Get rid of as many cards as you can.
    hand: 8S 10C 10C 10D 10H 10S KH
    goal: most
    solutions: [10C 10C 10D 10H 10S]
    hint: A set doesn't have to stop at four.

examples:
  - id: four-and-again
    title: Two leads in a row
    hands: {Ann: 7H 8C 8D 8H 8S KD, Ben: JC JD JH JS, Cat: 9S AC}
    steps:
      - player: Ann
        play: 8C 8D 8H 8S
        expect: {turn: Ann, table: empty}
        say: Ann's four eights clear the table. Ben's jacks never get a chance.
      - player: Ann
        play: 7H
        say: Ann leads again, and is rid of her seven too.
      - player: Ben
        try: JC JD JH JS
        because: wrong-count
        say: Ben tries all four jacks, but one card must be answered with one card.
      - player: Ben
        play: pass
        say: Ben passes, keeping his jacks together for a lead of his own.
