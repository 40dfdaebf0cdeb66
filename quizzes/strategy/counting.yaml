title: Counting cards
rules: classic
optional: true
examples:
  - id: strategy-track
    title: When a king is the best card left
    say: All the aces and 2s have gone. Ann has been counting, so she knows that her king can't lose.
    hands: {Ann: 8C KH, Ben: QS, Cat: 9D JC}
    steps:
      - player: Ann
        play: KH
        say: She leads the king first. Had she led the eight, Ben would have gone out on his queen.
      - {player: Ben, play: pass}
      - {player: Cat, play: pass, expect: {turn: Ann, table: empty}}
      - player: Ann
        play: 8C
        say: The lead is still hers, and the eight takes her out.

questions:
  - id: strategy-count-the-queen
    ask: best
    prompt: Look at what you have not seen. What do you lead?
    hands:
      You: 6C QD
      Ben: 9S
      Cat: 7H JC
      Dan: 8D 10C 10H
    answers:
      - {play: QD, right: true}
      - {play: 6C, right: false}
    explain: No king, ace or 2 is left, so your queen is as good as a 2.

  - id: strategy-count-the-sets
    ask: best
    prompt: Who could answer each of these leads?
    hands:
      You: 7D QC QH QS AC
      Ben: 3D 3H 6C 6H 9C 9D 10D 10H 10S AH
      Cat: 7H 7S 2H
      Dan: 4C 4D 4H 5D 5S JD KS 2S
    answers:
      - {play: QC QH QS, right: true}
      - {play: 7D, right: false}
      - {play: AC, right: false}
    explain: Nobody can hold three kings, aces or 2s, so the queens cost you nothing.

  - id: strategy-count-the-ace
    ask: best
    prompt: An ace, or a pass?
    hands:
      You: 5C 5S AS
      Ben: KD AD
      Cat: 9S
      Dan: 10S
    table: 9C
    answers:
      - {play: AS, right: true}
      - {play: pass, right: false}
    explain: All four 2s have gone. The ace wins the trick, and the fives take you out.
