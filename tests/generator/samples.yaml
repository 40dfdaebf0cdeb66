title: One of every kind
questions:
  - id: sample-legal
    prompt: Two tens are on the table. Which answers are legal?
    table: 10C 10D
    answers:
      - {play: QH QS, right: true}
      - {play: 2S, right: false, because: wrong-count}
      - play: pass
        right: true
        explain: Always allowed, even when you *could* play.

  - id: sample-why
    ask: why
    prompt: Why is this refused?
    table: QH QS
    play: QC QD
    because: equal-rank

  - id: sample-move
    ask: move
    prompt: Beat the nines as cheaply as you can.
    table: 9H 9S
    hand: 8C 8D 10H JC JD JS AH AS
    goal: lowest
    solutions: [JC JD]
    hint: A single :cards[10H] is no use here.

  - id: sample-next
    ask: next
    rules: eight-skips
    prompt: What is true after these moves?
    hands: {Ann: 7C KD, Ben: 8H QS, Cat: 9D AC, Dan: 10S JH}
    moves: [7C, 8H]
    answers:
      - {skipped: Cat, right: true}
      - {turn: Dan, right: true}
      - {turn: Cat, right: false}
      - {cleared: true, right: false}

  - id: sample-swap
    ask: swap
    prompt: The cards are dealt. What happens in the swap?
    places: [Ann, Ben, Cat, Dan]
    hands: {Dan: 7C 9H KS AD AH 2C}
    answers:
      - {from: Dan, to: Ann, cards: AH 2C, right: true}
      - {from: Dan, to: Ann, cards: AD AH, right: false}
      - {from: Cat, to: Ben, count: 1, right: true}
      - {keeps: Ben, right: false}

  - id: sample-seats
    ask: seats
    rules: classic
    prompt: The round is over. What about the next one?
    players: [Ann, Ben, Cat, Dan]
    places: [Cat, Ann, Dan, Ben]
    dealer: Dan
    answers:
      - {leads: Ben, right: true}
      - {deals: Ann, right: false}
      - {seating: [Cat, Ann, Dan, Ben], right: true}
      - {player: Cat, dealt: 14, right: false}

  - id: sample-titles
    ask: titles
    rules: classic
    prompt: Who gets which title?
    places: [Ann, Ben, Cat, Dan]
    answers:
      - {player: Ben, title: Vice President, right: true}
      - {player: Cat, title: Vice-Scum, right: false}

  - id: sample-scores
    ask: scores
    rules: classic
    prompt: How does the match stand?
    rounds: [[Ann, Ben, Cat], [Ben, Cat, Ann]]
    answers:
      - {player: Cat, total: 3, right: true}
      - {winner: Ben, right: true}
      - {winner: Cat, right: false}

  - id: sample-order
    ask: order
    prompt: Put these in order.
    ranks: 7 10 K A 2

  - id: sample-puzzle
    ask: puzzle
    grade: easy
    prompt: Go out first, whatever they do.
    hands: {You: 7C 2S, Ben: KD, Cat: 9H AH}
    solutions: [2S]

  - id: sample-best
    ask: best
    prompt: What do you lead?
    hands: {You: 7C 9D 9H, Ben: QS, Cat: 8C 10D KH}
    answers:
      - {play: 9D 9H, right: true}
      - {play: 7C, right: false}

  - id: sample-text
    ask: text
    prompt: How many cards has a Skat deck?
    answers:
      - text: 32
        right: true
        explain: It runs from the seven to the ace.
      - {text: 36, right: false}
      - {text: 52, right: false}

examples:
  - id: sample-trick
    title: A short trick
    say: Ann leads.
    hands: {Ann: 9H 9S KD, Ben: JC JD 7S, Cat: 8C QH}
    steps:
      - {player: Ann, play: 9H 9S}
      - {player: Ben, try: 7S, because: wrong-count}
      - {player: Ben, play: JC JD, expect: {turn: Cat, table: JC JD}}
      - {player: Cat, play: pass}
      - player: Ann
        play: pass
        pause:
          - {leads: Ben, right: true}
          - {leads: Ann, right: false}
        say: Nobody beat the jacks, so Ben leads.

  - id: sample-with-swap
    title: A swap
    hands: {Ann: 7C 8D KH, Ben: 9S 10S JS, Cat: 9C AD 2H}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, give: AD 2H}
      - {player: Ann, give: 7C 8D}
      - {player: Cat, play: 7C}
