title: Who leads next
rules: two-deck
questions:
  - id: who-won-it
    ask: next
    prompt: Cat's king drew two passes. Who leads next?
    hands: {Ann: 8D 9C, Ben: 7H 10S, Cat: 7C KH}
    moves: [8D, 10S, KH, pass, pass]
    answers:
      - {leads: Ann, right: false}
      - {leads: Ben, right: false}
      - {leads: Cat, right: true}

  - id: fresh-start
    ask: move
    prompt: You won the last trick with two aces. Now lead your weakest card.
    hand: 7S 10D QC QH
    goal: lowest
    solutions: [7S]
    hint: The aces are gone. A new trick can start with any rank and any number of cards.

  - id: back-in-again
    ask: next
    prompt: Ben passed on Ann's ace. She won that trick and has led a seven. Whose turn is it?
    hint: How long does a pass last?
    hands: {Ann: 7D 9H AC, Ben: 10C JS, Cat: 8S QD}
    moves: [AC, pass, pass, 7D]
    answers:
      - {turn: Ann, right: false}
      - turn: Ben
        right: true
        explain: A pass lasts for one trick. This is a new one, so Ben is back in.
      - {turn: Cat, right: false}

examples:
  - id: winning-the-lead
    title: Ben wins the lead
    hands: {Ann: 9C 10H QD, Ben: 7C 7D 8H AS, Cat: 8S JC JH}
    steps:
      - {player: Ann, play: 9C}
      - player: Ben
        play: AS
        say: Ben lays his ace. He wants the lead, to get rid of those sevens.
      - {player: Cat, play: pass}
      - player: Ann
        play: pass
        expect: {turn: Ben, table: empty}
        say: Ann passes too. The turn is back with Ben, so he wins the trick.
      - player: Ben
        play: 7C 7D
        expect: {turn: Cat, passed: []}
        say: Ben starts afresh with two sevens. Cat and Ann are back in.
