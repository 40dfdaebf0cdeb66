title: Strategy
examples:
  - id: strategy-return-weakest
    title: Giving back the dead weight
    say: Ann is President. Her lone seven and eight would each need a lead of their own.
    hands: {Ann: 7C 8D KH KS, Ben: 9S 10S QD QH, Cat: 9C JH AD 2H}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, give: AD 2H}
      - player: Ann
        give: 7C 8D
        say: Ann returns her two weakest singles. Now she holds nothing below a king.
      - {player: Cat, play: 7C}
      - {player: Ann, play: AD}
      - {player: Ben, play: pass}
      - {player: Cat, play: pass}
      - {player: Ann, play: 2H}
      - {player: Ben, play: pass}
      - {player: Cat, play: pass}
      - player: Ann
        play: KH KS
        say: Three plays, and Ann is President again.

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

  - id: strategy-long-set
    title: Three cards in one go
    say: Ann's three tens can only answer another set of three, and those are rarely led.
    hands: {Ann: 8C 10C 10D 10H AS, Ben: 9S JD JH KC, Cat: 7H QC QS KD}
    steps:
      - player: Ann
        play: 10C 10D 10H
        say: So she leads them while she can.
      - player: Ben
        play: pass
        say: Ben's jacks are stronger, but he has only two.
      - player: Cat
        play: pass
        expect: {turn: Ann, table: empty}
        say: Ann is three cards lighter, and still on lead.

  - id: strategy-lone-rival
    title: Nowhere to go
    say: Ann has a 2, but everything else in her hand is weak.
    hands: {Ann: 7C 8D 9H 10S 2S, Ben: 7H 8S 9C, Cat: JD KC AH AS}
    steps:
      - {player: Ann, play: 10S}
      - {player: Ben, play: pass}
      - player: Cat
        play: KC
        say: Only Cat is still in the trick, and she can spare a king. She probably has more like it.
      - player: Ann
        play: pass
        expect: {turn: Cat, table: empty}
        say: Ann's 2 would buy one weak lead, which Cat would take straight back. She keeps it.
