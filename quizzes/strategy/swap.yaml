title: The swap
rules: classic
optional: true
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

questions:
  - id: strategy-swap-lone-cards
    ask: best
    prompt: You are President, with two cards to give back. Which?
    hands:
      You: 3C 3D 3H 5S 6D 9C 9H JD JS QC KH KS AD
      Ben: 4C 4D 5C 6C 7C 7D 8C 10C 10D JC QD AC 2C
      Cat: 3S 4H 5D 6H 7H 8D 8H 9D 10H JH QH KC AH
      Dan: 4S 5H 6S 7S 8S 9S 10S QS KD AS 2D 2H 2S
    last_round: [You, Ben, Cat, Dan]
    answers:
      - {give: 5S 6D, right: true}
      - {give: 3C 3D, right: false}
      - {give: 9C 9H, right: false}
    explain: The threes go in one turn however many they are. The five and the six need a turn each.

  - id: strategy-swap-keep-pairs
    ask: best
    prompt: President again. What goes back this time?
    hands:
      You: 3C 3D 4C 5C 5D 6D 8H 8S 9C 9D 10H 10S KH
      Ben: 4D 6C 7C 7D JC JD QC QD QH KC AS AD 2C
      Cat: 3H 4H 5H 6H 7H 8C 9H 10C JH QS KD AC 2D
      Dan: 3S 4S 5S 6S 7S 8D 9S 10D JS KS AH 2H 2S
    last_round: [You, Ben, Cat, Dan]
    answers:
      - {give: 4C 6D, right: true}
      - {give: 10H 10S, right: false}
      - {give: 5C 5D, right: false}
    explain: Two low cards with no partners are the perfect gift. The pairs go two cards to a turn.
