title: What to lead
rules: classic
optional: true
examples:
  - id: strategy-low-first
    title: Low first, high to come back
    say: Ann has the lead. Her three can't answer anything, so this is her one chance to lay it.
    hands: {Ann: 3C 9D 9H 2S, Ben: 6C 8D 8H KC, Cat: 5S 7D JH QH}
    steps:
      - {player: Ann, play: 3C}
      - {player: Ben, play: 6C}
      - {player: Cat, play: JH}
      - player: Ann
        play: 2S
        say: The trick comes back round, and Ann's 2 takes it.
      - {player: Ben, play: pass}
      - {player: Cat, play: pass, expect: {turn: Ann, table: empty}}
      - player: Ann
        play: 9D 9H
        say: She is out. Had she led the 2 first, she would have had to lose the lead with a card left.

questions:
  - id: strategy-lead-low-set
    ask: best
    prompt: You have the lead. What do you lay?
    hands:
      You: 3D 3H 3S 9C 10D 10H 10S
      Ben: 5C 5S 6D 6S AS
      Cat: JC QD QH KD AD
      Dan: 5D 5H 6C 6H 9S JD JH JS AC
    answers:
      - {play: 3D 3H 3S, right: true}
      - {play: 10D 10H 10S, right: false}
      - {play: 9C, right: false}
    explain: The threes can only ever go as a lead, and the tens are ready if somebody answers.

  - id: strategy-lead-keep-the-queen
    ask: best
    prompt: Three cards left, and your lead. Which first?
    hands:
      You: 7C 7H QS
      Ben: 6C 6H 8D 8H AH
      Cat: 10H 10S 2D
      Dan: 4C 4S JC KH
    answers:
      - {play: 7C 7H, right: true}
      - {play: QS, right: false}
      - {play: 7C, right: false}
    explain: A last single card can answer many tricks. A last low pair can answer hardly any.

  - id: strategy-lead-with-backing
    ask: best
    prompt: Two low plays. Which do you lead?
    hands:
      You: 3H 4C 4D 8D 8H KD KS
      Ben: 5C 5H 5S 9D 9S AS
      Cat: 6C 6D 7D 7H 10C QC QD QS KH 2H
      Dan: 6S 7C 7S 8S JD JS AH
    answers:
      - {play: 4C 4D, right: true}
      - {play: 3H, right: false}
      - {play: 8D 8H, right: false}
    explain: Your strength is in pairs, so start a trick of pairs.
