title: House rules
rules: classic
questions:
  - id: house-may-return-question
    ask: next
    rules: {preset: classic, after_pass: may-return}
    prompt: You may come back after a pass here. Ben passed earlier. Whose turn is it now?
    hands: {Ann: 4H 10D 5C, Ben: 6S KC, Cat: 7D QH}
    moves: [4H, pass, 7D, 10D]
    answers:
      - {turn: Ben, right: true}
      - {turn: Cat, right: false}
      - {turn: Ann, right: false}

  - id: house-jokers-question
    rules: tycoon
    prompt: Jokers are wild. What can go on two queens?
    table: QH QS
    answers:
      - {play: KD JK, right: true}
      - {play: JK JK, right: true}
      - {play: 9C JK, right: false, because: too-weak}
      - {play: JK, right: false, because: wrong-count}

  - id: house-clear-rank-question
    ask: move
    rules: tycoon
    prompt: Eights clear. Win this trick on the spot.
    table: 6H 6S
    hand: 4C 8D 8H KC KS
    goal: clear
    solutions: [8D 8H]

  - id: house-trump-rank-question
    rules: party
    prompt: A lone 2 beats anything. What can go on three aces?
    table: AC AH AS
    answers:
      - {play: 2D, right: true}
      - {play: 2D 2H, right: false, because: wrong-count}
      - {play: 2D 2H 2S, right: true}

  - id: house-bomb-question
    rules: {preset: classic, four_beats_any: true}
    prompt: Four of a kind is a bomb. What can go on two aces?
    table: AH AS
    answers:
      - {play: 4C 4D 4H 4S, right: true}
      - {play: KC KD KH, right: false, because: wrong-count}
      - {play: 2C 2D, right: true}

  - id: house-completing-question
    ask: next
    rules: party
    prompt: Completing four clears. Ben puts two sevens on Ann's two. What happens?
    hands: {Ann: 7C 7D KD, Ben: 7H 7S 4C, Cat: 9D 9H AC}
    moves: [7C 7D, 7H 7S]
    answers:
      - {cleared: true, right: true}
      - {leads: Ben, right: true}
      - {leads: Ann, right: false}
      - {skipped: Cat, right: false}

  - id: house-reverse-rank-question
    rules: {preset: classic, reverse_rank: J}
    prompt: This jack has just turned the order upside down. What can go on it?
    table: JH
    reversed: true
    answers:
      - {play: 4C, right: true}
      - {play: 10D, right: true}
      - {play: KS, right: false, because: too-weak}
      - {play: 2S, right: false, because: too-weak}

  - id: house-forbidden-finish-question
    ask: next
    rules: party
    prompt: Finishing on a 2 is punished here. Ben does it anyway. What is he?
    hands: {Ann: 9H 4D, Ben: 2S, Cat: 6D KC}
    moves: [9H, 2S]
    answers:
      - {player: Ben, title: Scum, right: true}
      - {player: Ben, title: President, right: false}

  - id: house-opening-card-question
    rules: {preset: classic, must_open_with_card: true}
    prompt: The game must open with the :cards[3C], and you hold it. What may you lead?
    hand: 3C 3H 7D KS
    answers:
      - {play: 3C, right: true}
      - {play: 3C 3H, right: true}
      - {play: 3H, right: false, because: must-open-with-card}
      - {play: 7D, right: false, because: must-open-with-card}

  - id: house-president-falls-question
    ask: next
    rules: tycoon
    prompt: Ann is President, and Presidents can fall. Cat goes out first. What is true now?
    hands: {Ann: AH 2S, Ben: 5C 9D, Cat: KD}
    last_round: [Ann, Ben, Cat]
    moves: [KD]
    answers:
      - {player: Ann, title: Scum, right: true}
      - {player: Cat, title: President, right: true}
      - {over: true, right: true}
      - {turn: Ann, right: false}

examples:
  - id: house-may-return
    title: Ben comes back in
    rules: {preset: classic, after_pass: may-return}
    hands: {Ann: 5H 4D, Ben: 6S AC, Cat: 9D 7C}
    steps:
      - {player: Ann, play: 5H}
      - {player: Ben, play: pass}
      - {player: Cat, play: 9D, expect: {passed: []}}
      - {player: Ann, play: pass, expect: {turn: Ben}}
      - player: Ben
        play: AC
        say: Cat's nine cancelled Ben's pass, so he may play his ace.

  - id: house-jokers
    title: A joker makes a pair
    rules: {preset: classic, jokers: 2}
    hands: {Ann: 9H 9S 4D, Ben: QC JK 5S, Cat: 10D JK 6C}
    steps:
      - {player: Ann, play: 9H 9S}
      - player: Ben
        play: QC JK
        say: Ben's joker stands in for a queen, so this is two queens.
      - {player: Cat, try: 10D JK, because: too-weak}
      - {player: Cat, play: pass}

  - id: house-clear-rank
    title: An 8 cuts the trick short
    rules: tycoon
    hands: {Ann: 5H KD, Ben: 8S 4C 6D, Cat: AC 2H}
    steps:
      - {player: Ann, play: 5H}
      - {player: Ben, play: 8S, expect: {turn: Ben, table: empty}}
      - player: Ben
        play: 4C
        say: Ben leads again. Cat never had the chance to beat his eight.

  - id: house-trump-rank
    title: One 2 beats three kings
    rules: party
    hands: {Ann: KC KH KS 4D, Ben: 2D 5C 9S, Cat: 7H AC}
    steps:
      - {player: Ann, play: KC KH KS}
      - {player: Ben, play: 2D, expect: {turn: Ben, table: empty}}
      - {player: Ben, play: 5C}

  - id: house-bomb
    title: Four fives on an ace
    rules: {preset: classic, four_beats_any: true}
    hands: {Ann: AH 4D, Ben: 5C 5D 5H 5S 9C, Cat: 7H 2C}
    steps:
      - {player: Ann, play: AH}
      - {player: Ben, play: 5C 5D 5H 5S}
      - {player: Cat, try: 2C, because: wrong-count}
      - {player: Cat, play: pass}
      - {player: Ann, play: pass, expect: {turn: Ben, table: empty}}

  - id: house-completing
    title: The fourth six
    rules: {preset: classic, equal_rank: beats, completing_four_clears: true}
    hands: {Ann: 6C 6S KD, Ben: 6D 4C, Cat: 6H AC}
    steps:
      - {player: Ann, play: 6C}
      - {player: Ben, play: 6D}
      - {player: Cat, play: 6H}
      - {player: Ann, play: 6S, expect: {turn: Ann, table: empty}}

  - id: house-reverse-rank
    title: Jack back
    rules: {preset: classic, reverse_rank: J}
    hands: {Ann: 9H QD, Ben: JS 7C, Cat: 4D KC}
    steps:
      - {player: Ann, play: 9H}
      - {player: Ben, play: JS, expect: {reversed: true}}
      - {player: Cat, try: KC, because: too-weak}
      - {player: Cat, play: 4D}
      - {player: Ann, play: pass}
      - {player: Ben, play: pass, expect: {reversed: false, turn: Cat}}

  - id: house-forbidden-finish
    title: Out first, placed last
    rules: {preset: classic, forbidden_finish: 2}
    hands: {Ann: 2S, Ben: 5C, Cat: 7H KC}
    steps:
      - {player: Ann, play: 2S}
      - {player: Ben, play: pass}
      - {player: Cat, play: pass}
      - {player: Ben, play: 5C, expect: {places: [Ben, Cat, Ann]}}

  - id: house-opening-card
    title: The 3 of clubs goes first
    rules: {preset: classic, must_open_with_card: true}
    hands: {Ann: 3C 3D 9H, Ben: 5C 5S KD, Cat: 7H AC}
    steps:
      - {player: Ann, try: 9H, because: must-open-with-card}
      - {player: Ann, play: 3C 3D}
      - {player: Ben, play: 5C 5S}

  - id: house-president-falls
    title: From first to last
    rules: tycoon
    say: Ann is President, and it is late in the round. Ben has one card left.
    hands: {Ann: 5H AD 2S, Ben: 10C, Cat: 4D QH, Dan: 6S 9C}
    last_round: [Ann, Ben, Cat, Dan]
    lead: Ann
    steps:
      - {player: Ann, play: 5H}
      - {player: Ben, play: 10C, expect: {turn: Cat}}
