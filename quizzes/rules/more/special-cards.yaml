title: Special cards
optional: true
rules: classic
questions:
  - id: more-on-joker-question
    rules: {preset: classic, jokers: 1, powers: [{cards: 3S, laid: on-joker, does: clears}]}
    prompt: The :cards[3S] is special here. What can go on this joker?
    hint: The power belongs to that one card, and not to its whole rank.
    table: JK
    answers:
      - {play: 3S, right: true}
      - {play: 3D, right: false, because: too-weak}
      - {play: 2S, right: false, because: too-weak}

  - id: more-same-size-question
    rules: {preset: classic, powers: [{cards: 7, goes_on: same-size}]}
    prompt: Sevens go on any set of their size. What can go on two kings?
    table: KC KH
    answers:
      - {play: 7D 7S, right: true}
      - {play: 7D, right: false, because: wrong-count}
      - {play: 8C 8S, right: false, because: too-weak}
      - {play: AD AS, right: true}

  - id: more-one-more-question
    rules: {preset: classic, powers: [{cards: 2, goes_on: one-more}]}
    prompt: A 2 also goes on a set of one card more. What can go on three jacks?
    table: JC JD JS
    answers:
      - {play: 2H, right: false, because: wrong-count}
      - {play: 2H 2S, right: true}
      - {play: 2D 2H 2S, right: true}
      - {play: AC AH, right: false, because: wrong-count}

  - id: more-anything-question
    rules: {preset: classic, powers: [{cards: 10, goes_on: anything}]}
    prompt: Tens go on anything. What can go on two aces?
    table: AD AH
    answers:
      - {play: 10C, right: true}
      - {play: 10C 10H 10S, right: true}
      - {play: 2C, right: false, because: wrong-count}

  - id: more-clears-question
    ask: move
    rules: {preset: classic, powers: [{cards: QS, does: clears}]}
    prompt: The :cards[QS] clears. Win this trick on the spot.
    table: 9D
    hand: 5C QH QS AD
    goal: clear
    solutions: [QS]

  - id: more-skips-question
    ask: next
    rules: {preset: classic, powers: [{cards: 4, does: skips}]}
    prompt: Fours skip. Ann leads two of them. Whose turn is it?
    hands: {Ann: 4C 4H JD, Ben: 6C 6S, Cat: 9D 9H, Dan: KC KS}
    moves: [4C 4H]
    answers:
      - {turn: Ben, right: false}
      - {turn: Cat, right: true}
      - {turn: Dan, right: false}
    explain: One play skips one player, however many cards it has.

  - id: more-flips-question
    rules: {preset: classic, powers: [{cards: 9, does: flips}]}
    prompt: These nines have just flipped the ranks. What can go on them?
    table: 9C 9H
    reversed: true
    answers:
      - {play: 5D 5S, right: true}
      - {play: QC QD, right: false, because: too-weak}
      - {play: 3H, right: false, because: wrong-count}

  - id: more-revolts-question
    ask: next
    rules: {preset: classic, powers: [{cards: KH, does: revolts}]}
    prompt: The :cards[KH] starts a revolution. Ann leads it, and the others pass. What is true now?
    hint: A revolution outlasts the trick that it started in.
    hands: {Ann: 4D 6S KH, Ben: AC 2D, Cat: AS 2H}
    moves: [KH, pass, pass]
    answers:
      - {reversed: true, right: true}
      - {leads: Ann, right: true}
      - {leads: Ben, right: false}

  - id: more-turns-question
    ask: next
    rules: {preset: classic, powers: [{cards: 7, does: turns}]}
    prompt: Sevens change direction. Ann leads one. Whose turn is it?
    hands: {Ann: 7C QD, Ben: 4S 10H, Cat: 5D JC, Dan: 6H KS}
    moves: [7C]
    answers:
      - {turn: Ben, right: false}
      - {turn: Cat, right: false}
      - {turn: Dan, right: true}

  - id: more-covers-question
    rules: {preset: classic, powers: [{cards: 3, goes_on: same-size, does: covers}]}
    prompt: Threes are see-through. What can go on this one?
    beneath: [JD]
    table: 3C
    answers:
      - {play: 8H, right: false, because: too-weak}
      - {play: QS, right: true}
      - {play: 3S, right: true}

  - id: more-alone-question
    ask: move
    rules: {preset: classic, powers: [{cards: 10, laid: alone, does: clears}]}
    prompt: A ten clears, but only when it is laid alone. Clear the table with your lead.
    hand: 6C 10D 10S KH
    goal: clear
    solutions: [10D]

examples:
  - id: more-on-joker
    title: The lowest card beats the highest
    say: Here the :cards[3S] beats a lone joker, and clears the table.
    rules: {preset: classic, jokers: 1, powers: [{cards: 3S, laid: on-joker, does: clears}]}
    hands: {Ann: 6D AH, Ben: 9C JK, Cat: 3S 5H 10D}
    steps:
      - {player: Ann, play: AH}
      - {player: Ben, play: JK}
      - {player: Cat, play: 3S, expect: {turn: Cat, table: empty}}

  - id: more-same-size
    title: A seven brings the trick back down
    say: Here sevens go on any set of their size.
    rules: {preset: classic, powers: [{cards: 7, goes_on: same-size}]}
    hands: {Ann: 5D AC, Ben: 7H JS, Cat: 4C 9D}
    steps:
      - {player: Ann, play: AC}
      - {player: Ben, play: 7H}
      - player: Cat
        play: 9D
        say: The ace no longer counts. Cat only has to beat the seven.

  - id: more-one-more
    title: One 2 on two queens
    say: Here a 2 also goes on a set of one card more.
    rules: {preset: classic, powers: [{cards: 2, goes_on: one-more}]}
    hands: {Ann: 6C QD QS, Ben: 8H 2C, Cat: 5S KC KH}
    steps:
      - {player: Ann, play: QD QS}
      - {player: Ben, play: 2C}
      - player: Cat
        try: KC KH
        because: wrong-count
        say: Cat's kings are too late. The play to beat is now a single 2.

  - id: more-anything
    title: One ten on three kings
    say: Here tens go on anything.
    rules: {preset: classic, powers: [{cards: 10, goes_on: anything}]}
    hands: {Ann: 4S KC KD KS, Ben: 6D 10H, Cat: 5C JH}
    steps:
      - {player: Ann, play: KC KD KS}
      - {player: Ben, play: 10H}
      - player: Cat
        play: JH
        say: This ten doesn't clear, so Cat can beat it with one jack.

  - id: more-clears
    title: The queen of spades clears
    say: Here the :cards[QS] clears the table.
    rules: {preset: classic, powers: [{cards: QS, does: clears}]}
    hands: {Ann: 4H 10C, Ben: 6D QS, Cat: 7C AH}
    steps:
      - {player: Ann, play: 10C}
      - {player: Ben, play: QS, expect: {turn: Ben, table: empty}}

  - id: more-skips
    title: A four skips Ben
    say: Here fours skip the next player.
    rules: {preset: classic, powers: [{cards: 4, does: skips}]}
    hands: {Ann: 3H 4S, Ben: 6C KD, Cat: 5D 9H}
    steps:
      - {player: Ann, play: 4S, expect: {turn: Cat}}
      - {player: Cat, play: 9H}
      - {player: Ann, play: pass}
      - {player: Ben, play: KD, say: "Ben only missed one turn, so he may play now."}

  - id: more-flips
    title: Upside down for one trick
    say: Here nines flip the ranks.
    rules: {preset: classic, powers: [{cards: 9, does: flips}]}
    hands: {Ann: 9S QH, Ben: 5C KD, Cat: JC AS}
    steps:
      - {player: Ann, play: 9S, expect: {reversed: true}}
      - {player: Ben, play: 5C}
      - {player: Cat, play: pass}
      - {player: Ann, play: pass, expect: {reversed: false, turn: Ben}}

  - id: more-revolts
    title: Upside down for the round
    say: Here the :cards[KH] starts a revolution.
    rules: {preset: classic, powers: [{cards: KH, does: revolts}]}
    hands: {Ann: 6D 10S, Ben: 4C 8H KH, Cat: AD 2C}
    steps:
      - {player: Ann, play: 10S}
      - {player: Ben, play: KH, expect: {reversed: true}}
      - {player: Cat, play: pass}
      - {player: Ann, play: pass, expect: {reversed: true, turn: Ben}}
      - {player: Ben, play: 8H}
      - player: Cat
        try: 2C
        because: too-weak
        say: It is a new trick, but the order is still upside down.

  - id: more-turns
    title: A seven sends it back
    say: Here sevens change the direction of play.
    rules: {preset: classic, powers: [{cards: 7, does: turns}]}
    hands: {Ann: 3D 4H JS, Ben: 5C 7D, Cat: 6S 9C, Dan: 8D AH}
    steps:
      - {player: Ann, play: 4H}
      - {player: Ben, play: 7D, expect: {turn: Ann, direction: anticlockwise}}
      - {player: Ann, play: JS, expect: {turn: Dan}}
      - {player: Dan, play: AH, expect: {turn: Cat}}

  - id: more-covers
    title: Still a queen to beat
    say: Here threes are see-through.
    rules: {preset: classic, powers: [{cards: 3, goes_on: same-size, does: covers}]}
    hands: {Ann: 5D QS, Ben: 3H 6C, Cat: 10C AD}
    steps:
      - {player: Ann, play: QS}
      - {player: Ben, play: 3H}
      - {player: Cat, try: 10C, because: too-weak}
      - {player: Cat, play: AD}
