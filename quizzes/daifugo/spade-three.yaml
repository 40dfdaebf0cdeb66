title: The spade 3
optional: true
rules: daifugo
questions:
  - id: daifugo-beat-the-joker
    ask: move
    prompt: Beat the joker.
    table: JK
    hand: 3C 3S 8D AS 2H
    solutions: [3S]

  - id: daifugo-three-on-a-two
    ask: why
    prompt: It can beat a joker, so why can't the :cards[3S] go on this 2?
    hint: Its power only works on a lone joker.
    table: 2D
    play: 3S
    because: too-weak

  - id: daifugo-joker-in-a-pair
    prompt: This joker is part of a pair. What can go on it?
    table: QH JK
    answers:
      - {play: 3S, right: false, because: wrong-count}
      - {play: 3D 3S, right: false, because: too-weak}
      - {play: KC KD, right: true}

  - id: daifugo-three-through-a-lock
    ask: next
    prompt: Hearts are locked when Cat lays the joker. Ann answers with the :cards[3S]. What now?
    hands: {Ann: 3S 6H 9C, Ben: 4D JH, Cat: 5C JK}
    moves: [6H, JH, JK, 3S]
    answers:
      - {cleared: true, right: true}
      - {leads: Ann, right: true}
      - {leads: Cat, right: false}

examples:
  - id: daifugo-a-spade-three
    title: Worth the wait
    say: Ben expects his joker to win the lead, so that he can go out.
    hands: {Ann: 7C KH, Ben: 4D JK, Cat: 3S 10D}
    steps:
      - {player: Ann, play: KH}
      - {player: Ben, play: JK}
      - player: Cat
        play: 3S
        expect: {turn: Cat, table: empty}
        say: Cat has saved the spade 3. It beats the joker and clears the table.
      - {player: Cat, play: 10D}
