title: Examples
rules: two-deck
examples:
  - id: the-patient-two
    title: The patient 2
    say: Ben has one great card and three poor ones. He needs a lead to shed the sevens.
    hands: {Ann: 8C 9D KH AS, Ben: 7C 7H 10S 2D, Cat: 8S JC QD}
    steps:
      - {player: Ann, play: 8C}
      - player: Ben
        play: 10S
        say: Ben lays the ten first. If he spent the 2 now, he would be left with two plays to make.
      - {player: Cat, play: JC}
      - {player: Ann, play: KH}
      - player: Ben
        play: 2D
        say: Now the 2. Nothing beats it, and Ben has just one play left.
      - {player: Cat, play: pass}
      - player: Ann
        play: pass
        expect: {turn: Ben, table: empty}
      - player: Ben
        play: 7C 7H
        say: Ben leads his sevens and is President. The weakest cards are fine to finish on.

  - id: inherited-lead
    title: Cat inherits the lead
    say: Ben is two cards from home. Watch who gains when he gets there.
    hands: {Ann: 8D 9C KH, Ben: 10S 2C, Cat: 7D 7S}
    steps:
      - {player: Ann, play: 8D}
      - {player: Ben, play: 10S}
      - player: Cat
        play: pass
        say: Cat's sevens answer nothing, so she passes.
      - {player: Ann, play: KH}
      - player: Ben
        play: 2C
        expect: {turn: Ann}
        say: Ben goes out on a 2 and is President. Ann is still in the trick, so she gets her turn.
      - player: Ann
        play: pass
        pause:
          - {leads: Ann, right: false}
          - {leads: Ben, right: false}
          - {leads: Cat, right: true}
        say: Ben won the trick but has no cards. Cat sits next, so she leads even though she passed.
      - player: Cat
        play: 7D 7S
        expect: {places: [Ben, Cat, Ann]}
        say: Cat goes out without ever beating a card. Ann does the dishes.

  - id: double-swap
    title: Two swaps at once
    say: Last round they finished Ann, Ben, Cat, Dan. With four players, everybody swaps.
    last_round: [Ann, Ben, Cat, Dan]
    hands: {Ann: 7C 7D 9H JS, Ben: 8S QC QD AC, Cat: 8H 10C 10D AH, Dan: 9S KC KD 2S}
    steps:
      - player: Dan
        give: KD 2S
        say: Dan's two best cards go to Ann. That splits his kings, but he has no choice.
      - player: Ann
        give: 9H JS
        say: Ann returns two odd cards. Her sevens are weaker, but they can leave in one play.
      - player: Cat
        give: AH
        say: Cat, the Vice Dishwasher, owes Ben just her best card.
      - player: Ben
        give: 8S
        say: Ben now has two strong pairs, and returns his lonely eight.
      - player: Dan
        play: 9H 9S
        expect: {turn: Ann}
        say: The Dishwasher leads, and Ann's nine has given him a pair.

  - id: humble-two
    title: The humble 2
    rules: two-low
    say: At this table the 2 is the weakest card, and the ace is on top.
    hands: {Ann: 2C 9H AD, Ben: 2S 10D QC, Cat: 7H 8S KC}
    steps:
      - player: Ann
        play: 2C
        say: Ann leads her 2 while she can. It will never beat anything.
      - {player: Ben, play: 10D}
      - {player: Cat, play: KC}
      - player: Ann
        play: AD
        say: Ann lays the ace, the best card in this game.
      - player: Ben
        try: 2S
        because: too-weak
        say: Old habits! Ben tries his 2, but here even a seven outranks it.
      - {player: Ben, play: pass}
      - player: Cat
        play: pass
        expect: {turn: Ann, table: empty}

  - id: skipped-and-back
    title: Skipped, but not out
    rules: eight-skips
    say: Cat has one card left, and it beats almost anything.
    hands: {Ann: 7C 9D JH, Ben: 7S 8H QC, Cat: AS}
    steps:
      - {player: Ann, play: 7C}
      - player: Ben
        play: 8H
        pause:
          - {skipped: Cat, right: true}
          - {turn: Ann, right: true}
          - {leads: Ben, right: false}
        say: Ben's lone eight skips Cat, and the turn jumps to Ann.
      - player: Ann
        play: JH
        say: Ann beats the eight with a jack, which keeps the trick going.
      - player: Ben
        play: QC
        pause:
          - {turn: Ann, right: false}
          - {turn: Cat, right: true}
        say: Cat was skipped, but she never passed. It is her turn.
      - player: Cat
        play: AS
        say: Cat goes out as President. The skip only held her up.

  - id: equal-but-not-winning
    title: Matching is not beating
    rules: equal-skip
    say: Here you may match the card on the table, and doing so skips the next player.
    hands: {Ann: 4C 10H, Ben: 5D 10S, Cat: 6H AC, Dan: 3S 7D}
    steps:
      - {player: Ann, play: 10H}
      - player: Ben
        play: 10S
        expect: {turn: Dan}
        say: Ben matches the ten. Cat had an ace ready, but she is skipped.
      - player: Dan
        play: pass
        pause:
          - {leads: Ann, right: true}
          - {leads: Ben, right: false}
          - {leads: Cat, right: false}
        say: Ben's ten only equalled Ann's, so the trick was still hers. She leads.
      - player: Ann
        play: 4C
        say: Ann goes out as President, thanks to Ben's skip.

  - id: counter-revolution
    title: There and back again
    rules: revolution
    say: Ann wants low cards to rule. Ben has a plan of his own.
    hands: {Ann: 4D 6C 6D 6H 6S 9H, Ben: 3S JC JD JH JS AD, Cat: 5C 8D KH}
    steps:
      - player: Ann
        play: 6C 6D 6H 6S
        expect: {reversed: true, turn: Ann}
        say: Four sixes clear the table and reverse the order.
      - player: Ann
        play: 9H
        say: Ann leads the nine, keeping her newly strong four.
      - player: Ben
        play: 3S
        say: Ben spends his 3 while it is the best card in the game.
      - {player: Cat, play: pass}
      - player: Ann
        play: pass
        expect: {reversed: true, turn: Ben}
        say: Ann passes, and Ben has the lead. The revolution outlasts the trick.
      - player: Ben
        play: JC JD JH JS
        pause:
          - {reversed: false, right: true}
          - {leads: Ben, right: true}
          - {turn: Cat, right: false}
        say: A second four of a kind turns the order back, and Ben leads again.
      - player: Ben
        play: AD
        say: Ben goes out as President. Ann's four is just a four again.

  - id: the-president-falls
    title: The President falls
    rules: tycoon
    say: >-
      Ann is President, but here she must finish first again or drop to last. Jokers are wild, and
      eights clear the table.
    last_round: [Ann, Ben, Cat, Dan]
    hands: {Ann: AC AD 2S, Ben: 6C 9H, Cat: 4S 10D QH, Dan: 5C 8D 8H JK}
    steps:
      - player: Dan
        play: 8D 8H
        expect: {turn: Dan, table: empty}
        say: Dan's eights clear the table before Ann can use her aces.
      - player: Dan
        play: 5C JK
        pause:
          - {player: Dan, title: President, right: true}
          - {player: Ann, title: Scum, right: true}
          - {turn: Ann, right: false}
        say: The joker counts as a second five, and Dan is out first. Ann falls straight to Scum.
      - {player: Ben, play: pass}
      - player: Cat
        play: pass
        expect: {turn: Ben, table: empty}
        say: Neither has a pair. Ben leads, and the two of them play on for second place.
