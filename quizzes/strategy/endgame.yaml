title: The endgame
rules: classic
optional: true
examples:
  - id: strategy-keep-twos
    title: A 2 at the right moment
    say: Ann has one 2, and two weak plays to get rid of.
    hands: {Ben: 8H QD KS KD, Cat: 7S 10C JH, Ann: 7C 7D JC 2S}
    steps:
      - {player: Ben, play: 8H}
      - {player: Cat, play: 10C}
      - player: Ann
        play: JC
        say: The jack is enough for now. The 2 can wait.
      - player: Ben
        play: QD
        say: Ben is down to one pair. If he wins this trick, he goes out.
      - {player: Cat, play: pass}
      - player: Ann
        play: 2S
        say: This is the trick that matters, so Ann spends her 2.
      - {player: Ben, play: pass, expect: {turn: Ann}}
      - player: Ann
        play: 7C 7D
        say: She has the lead, and her sevens take her out first.

questions:
  - id: strategy-end-sure-way-out
    ask: best
    prompt: There is a sure way out. How does it start?
    hands:
      You: 5C 5H 5S QC QH
      Ben: 6C 6S KH
      Cat: 8S 9H 9S AS
      Dan: AH 2D
    answers:
      - {play: 5C 5H 5S, right: true}
      - {play: QC QH, right: false}
      - {play: 5C 5H, right: false}
    explain: Nobody holds three of anything higher, so the lead stays with you for the queens.

  - id: strategy-end-last-card
    ask: best
    prompt: Ben is down to one card. What do you lead?
    hands:
      You: 4C 6D 6H JS
      Ben: 9C
      Cat: 5D 8H 10S KC
      Dan: 7S 8C QD AH
    answers:
      - {play: 6D 6H, right: true}
      - {play: 4C, right: false}
      - {play: JS, right: false}
    explain: One card can never answer a pair.

  - id: strategy-end-stop-them
    ask: best
    prompt: Ben plays next, and has one card. What do you do?
    hands:
      You: 4D 4H 5S AH AS
      Ben: KS
      Cat: 3H 4C 5H 7C JC QC KC
      Dan: 6D 9D 9H QD
    table: JH
    answers:
      - {play: AH, right: true}
      - {play: pass, right: false}
    explain: This is the trick that your aces were kept for.
