title: Runs
optional: true
rules: daifugo
questions:
  - id: daifugo-which-are-runs
    prompt: It is your lead. Which of these may you lay?
    answers:
      - {play: 9C 10C JC, right: true}
      - {play: QH KH AH 2H, right: true}
      - {play: 4D 5S 6D, right: false, because: mixed-ranks}
      - {play: 6H 7H, right: false, because: mixed-ranks}
      - {play: AS 2S 3S, right: false, because: mixed-ranks}

  - id: daifugo-answer-a-run
    ask: move
    prompt: Answer this run.
    table: 5C 6C 7C
    hand: 6H 7H 8H 10D JD QD KS
    solutions: [10D JD QD]
    hint: Your lowest card must be higher than their highest.

  - id: daifugo-set-on-a-run
    ask: why
    prompt: Why can't three aces go on this run?
    table: 3H 4H 5H
    play: AC AD AS
    because: wrong-kind

  - id: daifugo-long-run
    ask: next
    prompt: Ann leads a run of five. What is true now?
    hands: {Ann: 3C 6S 7S 8S 9S 10S, Ben: 5D KH 2C, Cat: 4H JD AC}
    moves: [6S 7S 8S 9S 10S]
    answers:
      - {reversed: true, right: true}
      - {leads: Ann, right: true}
      - {turn: Ben, right: false}
    explain: Five cards make a revolution, and the 8 among them clears the table.

examples:
  - id: daifugo-a-run
    title: Up the stairs
    hands: {Ann: 4S 5S 6S KD, Ben: 3C 5H 6H 7H, Cat: 4C 7D 8D 9D}
    steps:
      - {player: Ann, play: 4S 5S 6S, say: Ann leads a run of three spades.}
      - player: Ben
        try: 5H 6H 7H
        because: too-weak
        say: Ben's run ends higher, but it has to start above Ann's six.
      - {player: Ben, play: pass}
      - player: Cat
        play: 7D 8D 9D
        expect: {turn: Cat, table: empty}
        say: Cat's starts at the seven. It holds an 8 too, so the table is cleared and she leads.
