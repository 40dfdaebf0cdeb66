title: The joker
optional: true
rules: daifugo
questions:
  - id: daifugo-joker-pair
    ask: move
    prompt: Answer the two jacks.
    table: JC JH
    hand: 5D 5S 9H AC JK
    solutions: [AC JK]
    hint: The joker can be a second card of any rank.

  - id: daifugo-joker-run
    prompt: What can go on this run?
    table: 4D 5D 6D
    answers:
      - {play: 10S JK QS, right: true}
      - {play: 9C 10H JK=J, right: false, because: mixed-ranks}
      - {play: KC KH JK, right: false, because: wrong-kind}
      - {play: 5H JK 7H, right: false, because: too-weak}

  - id: daifugo-joker-as-eight
    ask: next
    prompt: Ann leads a run, with her joker as the 8. What happens?
    hands: {Ann: 4C 9H 10H JK, Ben: 5S JD QD KD, Cat: 6C 7S AH}
    moves: [JK=8 9H 10H]
    answers:
      - {leads: Ann, right: true}
      - {turn: Ben, right: false}
      - {reversed: true, right: false}
    explain: The joker clears just as a real 8 would, so Ben's run stays in his hand.

  - id: daifugo-joker-in-revolution
    prompt: There has been a revolution. What can go on this four?
    table: 4H
    reversed: true
    answers:
      - {play: JK, right: true}
      - {play: 3C, right: true}
      - {play: 2D, right: false, because: too-weak}

examples:
  - id: daifugo-a-joker
    title: Say what it is
    hands: {Ann: 3C 4C 5C AD, Ben: 6S 9H 10H JK, Cat: 7C JS QS KS}
    steps:
      - {player: Ann, play: 3C 4C 5C}
      - player: Ben
        play: 9H 10H JK=J
        say: Ben calls his joker the jack, so his run goes from the nine to the jack.
      - player: Cat
        try: JS QS KS
        because: too-weak
        say: Cat would have to start above that jack.
      - {player: Cat, play: pass}
      - {player: Ann, play: pass, expect: {turn: Ben, table: empty}}
