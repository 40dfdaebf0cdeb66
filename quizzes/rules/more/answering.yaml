title: Other ways to answer
rules: two-deck
optional: true
questions:
  - id: more-same-or-more-question
    rules: {preset: classic, answer_size: same-or-more}
    prompt: You may answer with more cards, if their rank is higher. What can go on two eights?
    table: 8D 8S
    answers:
      - {play: JC JD JH, right: true}
      - {play: QC QS, right: true}
      - {play: 5C 5H 5S, right: false, because: too-weak}
      - {play: AH, right: false, because: wrong-count}

  - id: more-more-beats-question
    rules: {preset: classic, answer_size: more-beats}
    prompt: More cards always win here. What can go on two kings?
    table: KD KS
    answers:
      - {play: 4C 4D 4H, right: true}
      - {play: 9C 9H, right: false, because: too-weak}
      - {play: 2S, right: false, because: wrong-count}

  - id: more-equal-clears-question
    ask: move
    rules: {preset: classic, equal_rank: clears}
    prompt: An equal play clears. Take the lead right now.
    table: 6C 6H
    hand: 4S 6D 6S AC AH
    goal: clear
    solutions: [6D 6S]

  - id: more-match-or-skip-question
    rules: {preset: classic, equal_rank: match-or-skip}
    prompt: A five has just gone on a five, and you are next. What may you do?
    beneath: [5C]
    table: 5S
    answers:
      - {play: 5H, right: true}
      - {play: KH, right: false, because: must-match}
      - {play: pass, right: true}

  - id: more-jump-in-question
    rules: {preset: classic, jump_in: true}
    prompt: It is not your turn, but this table lets you jump in. What can you lay on this queen?
    table: QD
    out_of_turn: true
    answers:
      - {play: QC QH QS, right: true}
      - {play: QC QH, right: false, because: out-of-turn}
      - {play: AS, right: false, because: out-of-turn}

  - id: more-must-play-question
    rules: {preset: classic, must_play: true}
    prompt: You must play if you can. What may you do with this hand?
    table: JD
    hand: 5C 9H QS AC
    answers:
      - {play: AC, right: true}
      - {play: pass, right: false, because: must-play}
      - {play: QS, right: true}

  - id: more-own-cards-question
    ask: next
    rules: {preset: classic, owner_may_answer: true}
    prompt: You may answer your own cards here. Ben and Cat pass on Ann's ten. What is true now?
    hands: {Ann: 4C 10D QS, Ben: 5H 7C, Cat: 6D 9S}
    moves: [10D, pass, pass]
    answers:
      - {turn: Ann, right: true}
      - {cleared: false, right: true}
      - {turn: Ben, right: false}

  - id: more-one-turn-question
    ask: next
    rules: {preset: classic, one_turn_each: true}
    prompt: Everyone gets one turn in a trick. Ann leads, Ben beats her and Cat passes. Now what?
    hands: {Ann: 6C AS, Ben: 4D 10H, Cat: 5S 8C}
    moves: [6C, 10H, pass]
    answers:
      - {leads: Ben, right: true}
      - {turn: Ann, right: false}

examples:
  - id: more-same-or-more
    title: From one card to two
    rules: {preset: classic, answer_size: same-or-more}
    hands: {Ann: 5S 9H, Ben: 4C 4D 10C 10D, Cat: 7H AS}
    steps:
      - {player: Ann, play: 9H}
      - {player: Ben, try: 4C 4D, because: too-weak}
      - {player: Ben, play: 10C 10D}
      - {player: Cat, try: AS, because: wrong-count}

  - id: more-more-beats
    title: Two threes beat a 2
    rules: {preset: classic, answer_size: more-beats}
    hands: {Ann: 8H 2S, Ben: 3C 3D JH, Cat: 5C 5S QD}
    steps:
      - {player: Ann, play: 2S}
      - {player: Ben, play: 3C 3D}
      - {player: Cat, play: 5C 5S}

  - id: more-equal-clears
    title: A ten on a ten
    rules: {preset: classic, equal_rank: clears}
    hands: {Ann: 6H 10C, Ben: 4S 10D, Cat: 7D AC}
    steps:
      - {player: Ann, play: 10C}
      - {player: Ben, play: 10D, expect: {turn: Ben, table: empty}}

  - id: more-match-or-skip
    title: A nine, or nothing
    rules: {preset: classic, equal_rank: match-or-skip}
    hands: {Ann: 4S 9C, Ben: 5D 9H, Cat: 6C KS, Dan: 7H JD}
    steps:
      - {player: Ann, play: 9C}
      - {player: Ben, play: 9H}
      - {player: Cat, try: KS, because: must-match}
      - {player: Cat, play: pass, expect: {passed: []}}
      - {player: Dan, play: JD}

  - id: more-jump-in
    title: Dan doesn't wait
    rules: {preset: classic, jump_in: true}
    hands: {Ann: 6C 6D KH, Ben: 4S 9C 9D, Cat: 5H JC JS, Dan: 3D 6H 6S}
    steps:
      - {player: Ann, play: 6C 6D, expect: {turn: Ben}}
      - {player: Cat, try: JC JS, because: out-of-turn}
      - {player: Dan, play: 6H 6S, expect: {turn: Dan, table: empty}}

  - id: more-must-play
    title: Ben can't save his 2
    rules: {preset: classic, must_play: true}
    hands: {Ann: 6S KC, Ben: 4H 2D, Cat: 7C 10S}
    steps:
      - {player: Ann, play: KC}
      - {player: Ben, try: pass, because: must-play}
      - {player: Ben, play: 2D}
      - {player: Cat, play: pass, say: "Cat has no answer, so she may pass."}

  - id: more-own-cards
    title: Ann sheds an extra pair
    rules: {preset: classic, owner_may_answer: true}
    hands: {Ann: 4D 8C 8H JD JS, Ben: 5C KH, Cat: 6S AD}
    steps:
      - {player: Ann, play: 8C 8H}
      - {player: Ben, play: pass}
      - {player: Cat, play: pass, expect: {turn: Ann, table: 8C 8H}}
      - {player: Ann, play: JD JS}
      - {player: Ann, play: pass, expect: {turn: Ann, table: empty}}

  - id: more-one-turn
    title: No second chance for the ace
    rules: {preset: classic, one_turn_each: true}
    hands: {Ann: 4S AD, Ben: 3H 8C, Cat: 6D JH}
    steps:
      - {player: Ann, play: 4S}
      - {player: Ben, play: 8C}
      - player: Cat
        play: JH
        expect: {turn: Cat, table: empty}
        say: Everyone has had a turn, so Cat's jack wins. Ann never gets to use her ace.
