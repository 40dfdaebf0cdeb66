title: Splitting sets
rules: classic
optional: true
examples:
  - id: strategy-split-twos
    title: Two 2s, two tricks
    say: As a pair, Ann's 2s would win one trick. She has two weak plays to get rid of.
    hands: {Ann: 4C 4D 5H 2C 2S, Ben: 7D 8S 10C JD, Cat: 6S 9H QC KD}
    lead: Cat
    steps:
      - {player: Cat, play: 6S}
      - player: Ann
        play: 2C
        say: So she lays just one.
      - {player: Ben, play: pass}
      - {player: Cat, play: pass}
      - {player: Ann, play: 5H}
      - {player: Ben, play: 7D}
      - {player: Cat, play: 9H}
      - player: Ann
        play: 2S
        say: The other wins a second lead.
      - {player: Ben, play: pass}
      - {player: Cat, play: pass}
      - player: Ann
        play: 4C 4D
        say: The fours stayed together, so they go in one turn.

questions:
  - id: strategy-split-keep-them-whole
    ask: best
    prompt: Your lead. One four, or both?
    hands:
      You: 4D 4S 10C 10D
      Ben: 3D 3H 5H 7S AC AS 2H
      Cat: 7C 7D 7H 9C
      Dan: 6H 9H QC QH QS KD
    answers:
      - {play: 4D 4S, right: true}
      - {play: 4D, right: false}
      - {play: 10C 10D, right: false}
    explain: A four left behind would need a lead of its own.

  - id: strategy-split-the-twos
    ask: best
    prompt: Only a 2 beats that ace, and you hold a pair of them.
    hands:
      You: 5H 5S 7C 7D 7S 10C 2C 2S
      Ben: 3S 5D 6D 8C 8H 9C JH QC KC
      Cat: QD KD
      Dan: 5C 9D 9H JD JS AS
    table: AC
    answers:
      - {play: 2C, right: true}
      - {play: pass, right: false}
    explain: Each 2 wins a trick by itself, so splitting them costs nothing.

  - id: strategy-split-the-odd-card
    ask: best
    prompt: Which card goes on the five?
    hands:
      You: 7C 7D 9S 2H
      Ben: 4D 6C 8S 10H QD
      Cat: 3H 8D JC KS
      Dan: 6D 10S JH AC
    table: 5S
    answers:
      - {play: 9S, right: true}
      - {play: 7C, right: false}
      - {play: pass, right: false}
    explain: The seven is lower, but the other seven would still need a turn.
