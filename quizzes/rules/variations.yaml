title: Variations
rules: classic
questions:
  - id: rule-scum-deals
    ask: seats
    rules: {preset: classic, dealer: last}
    prompt: Ann dealt the last round, and Ben came last in it. Who deals now?
    players: [Ann, Ben, Cat]
    places: [Ann, Cat, Ben]
    dealer: Ann
    answers:
      - {deals: Ben, right: true}
      - {deals: Cat, right: false}

  - id: rule-no-pass-lead
    prompt: It is your lead, and you would rather wait. What may you do?
    hand: 4C AH 2S
    answers:
      - {play: 4C, right: true}
      - {play: pass, right: false, because: must-lead}

  - id: rule-equal-beats
    ask: next
    rules: {preset: classic, equal_rank: beats}
    prompt: Ben matches Ann's nine, then Cat and Ann pass. Who leads?
    hands: {Ann: 9H 4D, Ben: 9S 5C, Cat: 6D 7C}
    moves: [9H, 9S, pass, pass]
    answers:
      - {leads: Ben, right: true}
      - {leads: Ann, right: false}

  - id: rule-equal-beats-and-skips
    ask: next
    rules: {preset: classic, equal_rank: beats-and-skips}
    prompt: Ben matches Ann's nine. Whose turn is it?
    hands: {Ann: 9H KD, Ben: 9S 5C, Cat: 6D AC}
    moves: [9H, 9S]
    answers:
      - {skipped: Cat, right: true}
      - {turn: Ann, right: true}

  - id: rule-president-leads
    ask: seats
    rules: {preset: classic, next_lead: president}
    prompt: At this table the President leads. Who starts the next round?
    players: [Ann, Ben, Cat]
    places: [Ben, Ann, Cat]
    answers:
      - {leads: Ben, right: true}
      - {leads: Cat, right: false}

  - id: rule-swap-one
    ask: swap
    rules: {preset: classic, swap: 1}
    prompt: This table swaps just one card. What does Cat give?
    places: [Ann, Ben, Cat]
    hands: {Cat: 5C 9H AS 2D}
    answers:
      - {from: Cat, to: Ann, cards: 2D, right: true}
      - {from: Cat, to: Ann, cards: AS 2D, right: false}

  - id: rule-exactly-four
    ask: next
    rules: {preset: two-deck, four_clears: exactly-four}
    prompt: Here only exactly four cards clear. Ann leads five sevens. What happens?
    hands: {Ann: 7C 7C 7D 7H 7S KD, Ben: 9C QS, Cat: 10D AC}
    moves: [7C 7C 7D 7H 7S]
    answers:
      - {turn: Ben, right: true}
      - {cleared: true, right: false}

examples:
  - id: rule-revolution
    title: A revolution
    rules: revolution
    hands: {Ann: 6C 6D 6H 6S 9D 4C, Ben: 5H AS, Cat: 3D 2C}
    steps:
      - {player: Ann, play: 6C 6D 6H 6S, expect: {reversed: true, turn: Ann, table: empty}}
      - {player: Ann, play: 9D}
      - {player: Ben, try: AS, because: too-weak}
      - {player: Ben, play: 5H}
      - player: Cat
        play: 3D
        say: Cat plays a 3, which is now the strongest rank of all.

  - id: rule-leader-passes
    title: Nobody wants to lead
    rules: {preset: classic, leader_may_pass: true}
    hands: {Ann: KD AH, Ben: QS 2C, Cat: 5D JC}
    steps:
      - {player: Ann, play: pass, expect: {turn: Ben}}
      - {player: Ben, play: pass}
      - {player: Cat, try: pass, because: must-lead}
      - {player: Cat, play: 5D, expect: {turn: Cat, table: empty}}

  - id: rule-equal-skips
    title: A match skips, but does not win
    rules: equal-skip
    hands: {Ann: 9H 4D, Ben: 9S 5C, Cat: KD AC, Dan: 6S 7H}
    steps:
      - {player: Ann, play: 9H}
      - {player: Ben, play: 9S, expect: {turn: Dan}}
      - player: Dan
        play: pass
        expect: {turn: Ann, table: empty}
        say: Dan passes, and the turn is back with Ann. Ben only matched her nine, so she wins the trick.

  - id: rule-skip-rank
    title: A skip is not a pass
    rules: eight-skips
    hands: {Ann: 8H QD 7C, Ben: 9C KS, Cat: 10D JC}
    steps:
      - {player: Ann, play: 8H, expect: {turn: Cat}}
      - {player: Cat, play: 10D}
      - {player: Ann, play: QD, expect: {turn: Ben}}
      - player: Ben
        play: KS
        say: Ben only missed one turn. He never passed, so he can play his king.
