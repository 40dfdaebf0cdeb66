title: Passing
rules: two-deck
questions:
  - id: nothing-fits
    ask: move
    prompt: Two kings are on the table. What is your move?
    table: KC KH
    hand: 9D 9S AH 2C
    solutions: [pass]
    hint: Do you hold a *pair* that is higher? If not, there is another button.

  - id: free-to-pass
    prompt: A queen is on the table. What may you do?
    hint: Two things to ask. Which cards are higher, and must you lay one?
    table: QD
    hand: 8C QS 2H
    answers:
      - {play: 2H, right: true}
      - play: pass
        right: true
        explain: You never have to answer, even when you can.
      - {play: QS, right: false, because: equal-rank}
      - {play: 8C, right: false, because: too-weak}

  - id: past-the-passer
    ask: next
    prompt: Ben passed, and Ann has just laid a queen. Whose turn is it?
    hands: {Ann: 7D 9C QH, Ben: 8S AC, Cat: 8H 10S KD}
    moves: [7D, pass, 10S, QH]
    answers:
      - {turn: Ann, right: false}
      - {turn: Ben, right: false}
      - {turn: Cat, right: true}

examples:
  - id: passed-over
    title: Ben sits out
    hands: {Ann: 7H 8C KD, Ben: 7S 2C, Cat: 9D JH AS}
    steps:
      - {player: Ann, play: 8C}
      - player: Ben
        play: pass
        expect: {passed: [Ben]}
        say: Ben could lay his 2, but he saves it and passes.
      - player: Cat
        play: JH
        say: The trick goes on without him. Cat lays a jack.
      - player: Ann
        play: KD
        expect: {turn: Cat}
        say: Ann lays a king. Ben can't change his mind, so the turn goes past him to Cat.
