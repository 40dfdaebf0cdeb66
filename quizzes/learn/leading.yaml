title: Leading
rules: two-deck
questions:
  - id: biggest-lead
    ask: move
    prompt: Your lead. Get rid of as many cards as you can.
    hand: 7C 7D 10C 10H 10S KD
    goal: most
    solutions: [10C 10H 10S]
    hint: Which rank do you hold most of?

  - id: which-leads
    prompt: It is your lead. Which of these may you do?
    hint: A lead is one card, or several of one rank.
    hand: 8C 8D 8S 9S KH
    answers:
      - {play: KH, right: true}
      - play: 8C 8D
        right: true
        explain: You may split a set. The third eight stays in your hand.
      - {play: 8S 9S, right: false, because: mixed-ranks}
      - {play: pass, right: false, because: must-lead}

  - id: lead-a-whole-set
    ask: move
    prompt: Lead a whole set, leaving none of its rank behind.
    hand: 9C 9H JD JH JS
    goal: keep-sets
    solutions: [9C 9H, JD JH JS]
    hint: There are two right answers. Pick every card of one rank.
    explain: Cards kept together leave together, so whole sets empty your hand faster.

examples:
  - id: finding-a-lead
    title: Ann finds a lead
    say: The table is empty, and it is Ann's lead.
    hands: {Ann: 7C 7H 8H KD, Ben: 9S JC JD, Cat: 10D QS AH}
    steps:
      - player: Ann
        try: pass
        because: must-lead
        say: Ann would like to wait and see, but the leader has to lay something.
      - player: Ann
        try: 7H 8H
        because: mixed-ranks
        say: Two hearts are not a set. Only the rank counts.
      - player: Ann
        play: 7C 7H
        expect: {turn: Ben}
        say: Two sevens are a set. Ann's weakest cards are gone in one go.
