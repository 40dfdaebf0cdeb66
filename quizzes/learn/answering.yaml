title: Answering
rules: two-deck
questions:
  - id: answer-a-pair
    ask: move
    prompt: Answer the two tens.
    table: 10C 10D
    hand: 8H 8S QC QH AD
    solutions: [QC QH]
    hint: You need two cards of one rank, higher than a ten.

  - id: king-on-king
    ask: why
    prompt: Someone lays :cards[play] on :cards[table]. Why is that refused?
    table: KC
    play: KS
    because: equal-rank
    hint: Does a suit make a card any stronger?

  - id: split-to-answer
    ask: move
    prompt: Just one jack this time. Answer it.
    table: JH
    hand: 9C JS KD KH
    solutions: [KD]
    hint: You may split a set.

  - id: answer-three
    prompt: Three eights are on the table. Which answers are legal?
    hint: Check each one three ways. Is it one rank, the right number of cards, and higher?
    table: 8C 8D 8H
    answers:
      - {play: 10C 10H 10S, right: true}
      - {play: AC AD, right: false, because: wrong-count}
      - {play: JS QS KS, right: false, because: mixed-ranks}
      - {play: 7C 7D 7S, right: false, because: too-weak}

examples:
  - id: pair-on-pair
    title: Pair on pair
    hands: {Ann: 9H 9S KD, Ben: 7S JC JD 2H, Cat: 8C QC QH QS}
    steps:
      - player: Ann
        play: 9H 9S
        say: Ann leads two nines, so this whole trick is played in pairs.
      - player: Ben
        try: 2H
        because: wrong-count
        say: Ben tries his 2. Even the strongest card can't answer a pair alone.
      - player: Ben
        play: JC JD
        say: Two jacks work. Now the jacks are the cards to beat.
      - player: Cat
        play: QC QH
        expect: {table: QC QH}
        say: Cat has three queens, and lays just the two she needs.
