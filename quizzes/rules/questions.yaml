title: Questions and answers
rules: two-deck
questions:
  - id: faq-highest
    prompt: An ace is on the table. Can anything beat it?
    table: AS
    answers:
      - {play: 2C, right: true}
      - {play: KH, right: false, because: too-weak}

  - id: faq-equal
    prompt: Two tens are on the table. Are two more tens enough?
    table: 10C 10D
    answers:
      - {play: 10H 10S, right: false, because: equal-rank}
      - {play: JC JD, right: true}

  - id: faq-after-pass
    ask: next
    prompt: Ben passed on the seven. Now he would like to beat the jack. Whose turn is it?
    hands: {Ann: 7H JD 8C, Ben: 9S AC, Cat: 10D QH}
    moves: [7H, pass, 10D, JD]
    answers:
      - {turn: Cat, right: true}
      - {turn: Ben, right: false}

  - id: faq-no-bomb
    prompt: Two nines are on the table, and you hold four kings. What may you play?
    table: 9H 9S
    hand: KC KD KH KS 7C
    answers:
      - {play: KC KD KH KS, right: false, because: wrong-count}
      - {play: KC KD, right: true}

  - id: faq-who-starts
    ask: seats
    prompt: Cat deals the very first round. Who leads?
    players: [Ann, Ben, Cat]
    dealer: Cat
    answers:
      - {leads: Ann, right: true}
      - {leads: Cat, right: false}

  - id: faq-uneven-deal
    ask: seats
    prompt: Five are playing, and Eve deals all 72 cards. Who gets how many?
    players: [Ann, Ben, Cat, Dan, Eve]
    dealer: Eve
    answers:
      - {player: Ann, dealt: 15, right: true}
      - {player: Ben, dealt: 15, right: true}
      - {player: Cat, dealt: 14, right: true}

  - id: faq-gives
    ask: swap
    prompt: Cat came last and would like to keep the aces together. Which cards must go?
    places: [Ann, Ben, Cat]
    hands: {Cat: 7C KS AD AH 2C}
    answers:
      - {from: Cat, to: Ann, cards: AH 2C, right: true}
      - {from: Cat, to: Ann, cards: KS 2C, right: false}

  - id: faq-last-leads
    ask: seats
    prompt: Ben won the round and Ann came last. Who leads the next one?
    players: [Ann, Ben, Cat]
    places: [Ben, Cat, Ann]
    answers:
      - {leads: Ann, right: true}
      - {leads: Ben, right: false}

  - id: faq-points
    ask: scores
    rules: {preset: two-deck, scoring: points}
    prompt: Four play one round for points. Who scores what?
    rounds: [[Ann, Ben, Cat, Dan]]
    answers:
      - {player: Ann, total: 4, right: true}
      - {player: Cat, total: 2, right: true}
      - {player: Dan, total: 1, right: false}

  - id: faq-name
    ask: titles
    rules: classic
    prompt: Cat came last in a classic game. What is the title for that?
    places: [Ann, Ben, Cat]
    answers:
      - {player: Cat, title: Scum, right: true}
      - {player: Cat, title: Dishwasher, right: false}

  - id: faq-revolution
    rules: revolution
    prompt: After a revolution, a nine is on the table. What can go on it?
    table: 9H
    reversed: true
    answers:
      - {play: 4C, right: true}
      - {play: 2S, right: false, because: too-weak}

  - id: faq-clear-and-out
    ask: next
    prompt: Ann clears the table with her last four cards. Who leads?
    hands: {Ann: 9C 9D 9H 9S, Ben: 7C KD, Cat: 8H AS}
    moves: [9C 9D 9H 9S]
    answers:
      - {leads: Ben, right: true}
      - {leads: Cat, right: false}

  - id: faq-run
    prompt: It is your lead. Which cards can go down together?
    hand: 8H 9H 9S 10H
    answers:
      - {play: 8H 9H 10H, right: false, because: mixed-ranks}
      - {play: 9H 9S, right: true}

  - id: faq-two-on-a-pair
    prompt: Two aces are on the table. How many 2s does it take?
    table: AC AD
    answers:
      - {play: 2H, right: false, because: wrong-count}
      - {play: 2H 2S, right: true}

  - id: faq-pass-by-choice
    prompt: A nine is on the table, and you hold an ace. What may you do?
    table: 9H
    hand: 7C AS
    answers:
      - {play: AS, right: true}
      - {play: pass, right: true}

  - id: faq-end-on-a-2
    prompt: A king is on the table, and your last card is a 2. May you go out on it?
    table: KD
    hand: 2S
    answers:
      - {play: 2S, right: true}

examples:
  - id: faq-round-ends
    title: The end of a round
    hands: {Ann: 9H, Ben: QS, Cat: 7C AD 2H}
    steps:
      - {player: Ann, play: 9H}
      - {player: Ben, play: QS, expect: {places: [Ann, Ben, Cat]}}

  - id: faq-out-then-lead
    title: Ann goes out on an ace
    hands: {Ann: AH, Ben: 7C KD, Cat: 8H QS}
    steps:
      - {player: Ann, play: AH, expect: {turn: Ben, table: AH}}
      - {player: Ben, play: pass}
      - {player: Cat, play: pass, expect: {turn: Ben, table: empty}}
      - player: Ben
        play: 7C
        say: Ben leads. It does not matter that he passed on the ace.
