title: Suit locks
optional: true
rules: daifugo
questions:
  - id: daifugo-locked-single
    prompt: A spade has gone on a spade. What can go on the ten?
    beneath: [6S]
    table: 10S
    answers:
      - {play: QS, right: true}
      - {play: 2H, right: false, because: wrong-suits}
      - {play: JK, right: true}
      - {play: 7S, right: false, because: too-weak}

  - id: daifugo-half-a-lock
    prompt: Look at the suits of both pairs. What can go on the nines?
    hint: Pairs only lock when both of their suits match.
    beneath: [5C 5H]
    table: 9C 9S
    answers:
      - {play: JD JH, right: true}
      - {play: KC KS, right: true}
      - {play: 6C 6S, right: false, because: too-weak}
    explain: Only the club matched, so nothing is locked.

  - id: daifugo-locked-pair
    ask: move
    prompt: Diamonds and hearts are locked. Answer the sevens.
    hint: You need a higher pair with one card of each locked suit.
    beneath: [4D 4H]
    table: 7D 7H
    hand: 10C 10D QD QH QS AC AS
    solutions: [QD QH]

  - id: daifugo-why-not-the-ace
    ask: why
    prompt: Why can't the ace go on the jack?
    beneath: [9H]
    table: JH
    play: AC
    because: wrong-suits

examples:
  - id: daifugo-a-lock
    title: Locked out
    hands: {Ann: 5D 6C KD, Ben: 4S 9D, Cat: 7H AS 2C}
    steps:
      - {player: Ann, play: 5D}
      - player: Ben
        play: 9D
        expect: {locked: D}
        say: Ben lays a diamond on a diamond, and the trick is locked.
      - player: Cat
        try: 2C
        because: wrong-suits
        say: Cat's 2 is high enough, but it is a club.
      - {player: Cat, play: pass}
      - {player: Ann, play: KD}
      - player: Ben
        play: pass
        expect: {turn: Ann, table: empty, locked: none}
        say: Ben passes. The trick is Ann's, and the lock is gone.
