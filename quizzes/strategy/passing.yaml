title: When to pass
rules: classic
optional: true
examples:
  - id: strategy-wait
    title: A king that waits
    say: Ann has one good card, and the 2 and the ace are still to come.
    hands: {Ann: 4C 4D KS, Ben: 6D 9C 10H AC, Cat: 7S 8D QH 2D}
    lead: Ben
    steps:
      - {player: Ben, play: 6D}
      - {player: Cat, play: QH}
      - player: Ann
        play: pass
        say: Her king would only be beaten, so Ann lets the others fight it out.
      - {player: Ben, play: AC}
      - {player: Cat, play: 2D}
      - {player: Ben, play: pass}
      - {player: Cat, play: 7S}
      - player: Ann
        play: KS
        say: Now nothing can beat the king.
      - {player: Ben, play: pass}
      - {player: Cat, play: pass}
      - player: Ann
        play: 4C 4D
        say: It has bought her the lead, and she is out first.

questions:
  - id: strategy-pass-keep-the-ace
    ask: best
    prompt: You could answer with your ace. Should you?
    hands:
      You: 4S 5C 9S AH
      Ben: 5D 5H 10D 2S
      Cat: 4H 6C 6H 6S 8D 8S 9C 9H 10C 10H
      Dan: 8C 8H JD QC AD AS
    table: 10S
    answers:
      - {play: pass, right: true}
      - {play: AH, right: false}
    explain: A 2 is still out there. Let it fall on somebody else, and your ace will buy a lead.

  - id: strategy-pass-not-a-cheap-card
    ask: best
    prompt: Is this a trick to sit out?
    hands:
      You: 7D 8C 8S QS KD KS
      Ben: 4C 4S 6C 6H 6S
      Cat: JH JS QD QH KC KH
      Dan: 10C 10S AS
    table: 5C 5H
    answers:
      - {play: 8C 8S, right: true}
      - {play: pass, right: false}
      - {play: KD KS, right: false}
    explain: Pass to save good cards, never poor ones. This is a free way to lose the eights.

  - id: strategy-pass-or-take-it
    ask: best
    prompt: Your queens fit. Play them, or wait?
    hands:
      You: 7C 7H QC QH QS
      Ben: 6C 6H 8D 8H AH
      Cat: 10H 10S 2D
      Dan: 4C 4S JC KH
    table: 8C 8S
    answers:
      - {play: QC QH, right: true}
      - {play: pass, right: false}
    explain: Nobody can beat two queens, and with the lead you shed your sevens.
