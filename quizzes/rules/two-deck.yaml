title: The two-deck rules
rules: two-deck
questions:
  - id: rule-lead
    prompt: The table is empty and it is your lead. What may you do?
    hand: 7C 9H 9S 10D KD
    answers:
      - {play: 9H 9S, right: true}
      - {play: 9H, right: true}
      - {play: 9H 10D, right: false, because: mixed-ranks}
      - {play: pass, right: false, because: must-lead}

  - id: rule-count
    prompt: Two nines are on the table. What can go on them?
    table: 9H 9S
    answers:
      - {play: JC JD, right: true}
      - {play: AS, right: false, because: wrong-count}
      - {play: QC QD QH, right: false, because: wrong-count}

  - id: rule-higher
    prompt: A queen is on the table. What can go on it?
    table: QH
    answers:
      - {play: KS, right: true}
      - {play: 2D, right: true}
      - {play: 10C, right: false, because: too-weak}
      - {play: QS, right: false, because: equal-rank}

  - id: rule-four-clears
    ask: next
    prompt: Ann leads four eights. Can Ben answer with his kings?
    hands: {Ann: 8C 8D 8H 8S JD, Ben: KC KD KH KS, Cat: 9C AH}
    moves: [8C 8D 8H 8S]
    answers:
      - {cleared: true, right: true}
      - {leads: Ann, right: true}
      - {turn: Ben, right: false}

  - id: rule-titles
    ask: titles
    prompt: Four players have finished. Who is who?
    places: [Ann, Ben, Cat, Dan]
    answers:
      - {player: Ben, title: Vice President, right: true}
      - {player: Cat, title: Vice Dishwasher, right: true}
      - {player: Dan, title: Dishwasher, right: true}

examples:
  - id: rule-trick
    title: One trick, start to finish
    hands: {Ann: 9H 9S KC KD 7D, Ben: 8C QH QS, Cat: JC JD 10S}
    steps:
      - {player: Ann, play: 9H 9S}
      - player: Ben
        play: pass
        say: Ben could play his queens, but saves them. He is out of this trick.
      - {player: Cat, play: JC JD}
      - player: Ann
        play: KC KD
        expect: {turn: Cat}
        say: Ann goes higher. Ben has passed, so the turn goes straight to Cat.
      - {player: Cat, play: pass, expect: {turn: Ann, table: empty}}

  - id: rule-swap
    title: The swap
    say: Ann is President and Cat is the Dishwasher. We show just a few cards of each hand.
    hands: {Ann: 7C 8D QH KH, Ben: 9S 10S JS JD, Cat: 9C 10H AD 2H}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, give: AD 2H}
      - {player: Ann, give: 7C 8D, expect: {turn: Cat}}
      - player: Cat
        play: 7C
        say: Cat came last, so Cat leads.
