title: Runs
optional: true
rules: {preset: classic, runs: one-suit}
questions:
  - id: more-runs-question
    rules: {preset: classic, runs: any-suits}
    prompt: Runs may mix suits here. What can go on this one?
    table: 4C 5D 6C
    answers:
      - {play: 9H 10S JD, right: true}
      - {play: 9H 10S JD QD, right: false, because: wrong-count}
      - {play: KC KD KS, right: false, because: wrong-kind}
      - {play: 9H 10S QD, right: false, because: mixed-ranks}

  - id: more-run-overlap-question
    rules: {preset: classic, runs: one-suit, run_overlap: false}
    prompt: Runs may not overlap at this table. What can go on this one?
    table: 7C 8C 9C
    answers:
      - {play: 8D 9D 10D, right: false, because: too-weak}
      - {play: 9H 10H JH, right: false, because: too-weak}
      - {play: 10S JS QS, right: true}

  - id: more-run-joker-question
    rules: {preset: classic, jokers: 1, runs: one-suit}
    prompt: Runs are of one suit, and the joker is wild. What may you lead?
    answers:
      - {play: 9C JK JC, right: true}
      - {play: AD 2D JK, right: true}
      - {play: 4S JK=5 7S, right: false, because: mixed-ranks}
      - {play: 5H 6S JK=7, right: false, because: mixed-ranks}

  - id: more-run-revolution-question
    ask: move
    rules: {preset: classic, runs: one-suit, run_revolution: 4}
    prompt: A run of four is a revolution here. Start one.
    hand: 3S 4D 5D 6D 7D 8C KH
    goal: reverse
    solutions: [4D 5D 6D 7D]

  - id: more-run-powers-question
    ask: next
    rules: {preset: classic, reverse_rank: J, runs: one-suit, run_powers: true}
    prompt: Jacks reverse the order, and special ranks work in a run. What does Ann's run do?
    hands: {Ann: 3D 10S JS QS, Ben: 4H 5H 6H 9C, Cat: 7C KD AD 2D}
    moves: [10S JS QS]
    answers:
      - {reversed: true, right: true}
      - {turn: Ben, right: true}
      - {cleared: true, right: false}

examples:
  - id: more-runs
    title: A run takes a run
    hands: {Ann: 5H 6H 7H KC, Ben: 4D QC QD QH, Cat: 3C 9S 10S JS}
    steps:
      - {player: Ann, play: 5H 6H 7H}
      - {player: Ben, try: QC QD QH, because: wrong-kind}
      - {player: Ben, play: pass}
      - {player: Cat, play: 9S 10S JS}

  - id: more-run-overlap
    title: One step up is enough
    say: At this table, runs may overlap.
    hands: {Ann: 5H 6H 7H KC, Ben: 3D 6S 7S 8S, Cat: 6D 7D 8D AC}
    steps:
      - {player: Ann, play: 5H 6H 7H}
      - {player: Ben, play: 6S 7S 8S}
      - {player: Cat, try: 6D 7D 8D, because: equal-rank}

  - id: more-run-joker
    title: A joker in the gap, and on the end
    rules: {preset: classic, jokers: 2, runs: one-suit}
    hands: {Ann: 5H 7H KC JK, Ben: 3D 9S 10S JK, Cat: 4C 6D QD}
    steps:
      - {player: Ann, play: 5H JK 7H, say: Ann's joker fills the gap as the six.}
      - player: Ben
        play: 9S 10S JK
        say: Ben doesn't say what his joker is, so it goes on the strong end, above the ten.

  - id: more-run-revolution
    title: Five in a row
    rules: {preset: classic, runs: one-suit, run_revolution: 5}
    hands: {Ann: 3H 9C 10C JC QC KC, Ben: 4D 5D 6D 7D 8D AS, Cat: 7S 2H}
    steps:
      - {player: Ann, play: 9C 10C JC QC KC, expect: {reversed: true}}
      - player: Ben
        play: 4D 5D 6D 7D 8D
        expect: {reversed: false}
        say: Ben's lower run now wins. It is five cards too, so it turns the order back.

  - id: more-run-powers
    title: A run through the 8
    rules: {preset: classic, clear_rank: 8, runs: one-suit, run_powers: true}
    hands: {Ann: 3C 4C 5C KH, Ben: 4S 7D 8D 9D, Cat: 6C JH QH AH}
    steps:
      - {player: Ann, play: 3C 4C 5C}
      - {player: Ben, play: 7D 8D 9D, expect: {turn: Ben, table: empty}}
