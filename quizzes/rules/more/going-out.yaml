title: Going out, titles and points
rules: two-deck
optional: true
questions:
  - id: more-out-clears-question
    ask: next
    rules: {preset: classic, going_out_clears: true}
    prompt: Going out clears here. Ben lays his last card. What is true now?
    hands: {Ann: 4C 6H KD, Ben: 9S, Cat: 3D 5C}
    moves: [6H, 9S]
    answers:
      - {cleared: true, right: true}
      - {leads: Cat, right: true}
      - {leads: Ann, right: false}

  - id: more-lead-after-out-question
    ask: next
    rules: {preset: classic, lead_after_out: highest-title, reseat: false}
    prompt: Here the highest title takes over the lead. Ann goes out, and nobody answers. Who leads?
    hands: {Ann: AS, Ben: 5D 9C, Cat: 6H JD, Dan: 4S 10C}
    last_round: [Ann, Cat, Ben, Dan]
    lead: Ann
    moves: [AS, pass, pass, pass]
    answers:
      - {leads: Cat, right: true}
      - {leads: Ben, right: false}
      - {leads: Dan, right: false}

  - id: more-strongest-finish-question
    ask: next
    rules: {preset: classic, revolution: true, forbidden_finish: strongest}
    prompt: You mustn't finish on the strongest rank. In a revolution, Ann goes out on a 2. What is she?
    hands: {Ann: 2H, Ben: 5C 9D, Cat: 7S KC}
    reversed: true
    moves: [2H]
    answers:
      - {player: Ann, title: President, right: true}
      - {player: Ann, title: Scum, right: false}
    explain: With the order upside down, the 2 is the weakest rank, so it is safe.

  - id: more-own-titles-question
    ask: titles
    rules: {preset: classic, titles: [Captain, Mate, Sailor, Cook, Stowaway]}
    prompt: The titles here are Captain, Mate, Sailor, Cook and Stowaway. Who is what?
    places: [Dan, Ann, Eve, Cat, Ben]
    answers:
      - {player: Dan, title: Captain, right: true}
      - {player: Cat, title: Cook, right: true}
      - {player: Eve, title: Mate, right: false}
      - {player: Ann, title: Stowaway, right: false}

  - id: more-points-question
    ask: scores
    rules: {preset: classic, scoring: points, points: 5 3 1}
    prompt: The places score 5, 3 and 1, but last place gets nothing. What is true after two rounds?
    rounds: [[Ann, Ben, Cat], [Ben, Cat, Ann]]
    answers:
      - {player: Ben, total: 8, right: true}
      - {player: Ann, total: 6, right: false}
      - {player: Cat, total: 3, right: true}
      - {winner: Ann, right: false}

examples:
  - id: more-out-clears
    title: No chance for the ace
    rules: {preset: classic, going_out_clears: true}
    hands: {Ann: KS, Ben: 4D 7C, Cat: 9H AD}
    steps:
      - {player: Ann, play: KS, expect: {turn: Ben, table: empty}}
      - {player: Ben, play: 4D}

  - id: more-lead-after-out
    title: The Scum gets the lead
    rules: {preset: classic, lead_after_out: lowest-title}
    say: Cat came last in the previous round. Ann is about to go out.
    hands: {Ann: 2C, Ben: 6S QH, Cat: 4D 9C}
    last_round: [Ann, Ben, Cat]
    lead: Ann
    steps:
      - {player: Ann, play: 2C}
      - {player: Ben, play: pass}
      - {player: Cat, play: pass, expect: {turn: Cat, table: empty}}

  - id: more-strongest-finish
    title: Caught by the revolution
    rules: {preset: classic, revolution: true, forbidden_finish: strongest}
    say: There has been a revolution, so the 3 is the strongest rank.
    hands: {Ann: 10D KS, Ben: 3H, Cat: 6C}
    reversed: true
    steps:
      - {player: Ann, play: 10D}
      - {player: Ben, play: 3H}
      - {player: Cat, play: pass}
      - {player: Ann, play: pass}
      - {player: Cat, play: 6C, expect: {places: [Cat, Ann, Ben]}}

  - id: more-own-titles
    title: Captain for a round
    rules: {preset: classic, titles: [Captain, Mate, Sailor, Cook, Stowaway]}
    hands: {Ann: 7H, Ben: QC, Cat: 4S 9D}
    steps:
      - {player: Ann, play: 7H}
      - {player: Ben, play: QC, expect: {places: [Ann, Ben, Cat]}}

  - id: more-points
    title: Thirty, twenty, ten
    say: Here the first three places score 30, 20 and 10.
    rules: {preset: classic, scoring: points, points: 30 20 10}
    hands: {Ann: 5D, Ben: 9S, Cat: KH, Dan: 4C 7D}
    steps:
      - {player: Ann, play: 5D, say: "Ann is out first, for 30 points."}
      - {player: Ben, play: 9S, say: "Ben is second, for 20."}
      - player: Cat
        play: KH
        expect: {places: [Ann, Ben, Cat, Dan]}
        say: Cat takes 10, and Dan gets nothing.
