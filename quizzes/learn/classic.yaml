title: The classic game and scoring
rules: classic
questions:
  - id: classic-cheapest
    ask: move
    prompt: Beat the four with the weakest card that will do.
    table: 4H
    hand: 3D 4S 6C 10H 2C
    goal: lowest
    solutions: [6C]
    hint: The 3 is the bottom rank and the 2 is the top. Equal is still not enough.

  - id: classic-first-lead
    ask: seats
    prompt: It is round one, and these are each player's lowest cards. Who leads?
    players: [Ann, Ben, Cat]
    hands: {Ann: 3H 3S 4C, Ben: 3C 6D 7S, Cat: 3D 4H 5C}
    answers:
      - {leads: Ann, right: false}
      - {leads: Ben, right: true}
      - {leads: Cat, right: false}

  - id: classic-four-on-four
    ask: move
    prompt: Four sixes were led. What is your answer?
    table: 6C 6D 6H 6S
    hand: 9C 9D 9H 9S AC AD 2H
    solutions: [9C 9D 9H 9S]
    hint: In the classic game, four cards are answered like any other set.

  - id: classic-four-titles
    ask: titles
    prompt: Four players finish a classic round. Which titles are right?
    hint: How many players does the classic game need for a Vice-Scum?
    places: [Dan, Ann, Cat, Ben]
    answers:
      - {player: Ann, title: Vice President, right: true}
      - {player: Cat, title: Vice-Scum, right: false}
      - {player: Cat, title: Citizen, right: true}
      - {player: Ben, title: Scum, right: true}

  - id: classic-new-seats
    ask: seats
    prompt: The round is over. How does everyone sit for the next one?
    players: [Ann, Ben, Cat, Dan]
    places: [Ben, Dan, Cat, Ann]
    answers:
      - {seating: [Ben, Dan, Cat, Ann], right: true}
      - {seating: [Ann, Ben, Cat, Dan], right: false}
      - {seating: [Ann, Cat, Dan, Ben], right: false}

  - id: classic-add-it-up
    ask: scores
    prompt: A two-round match is over. Add up the penalty points. What is true?
    rounds: [[Ann, Ben, Cat], [Ben, Cat, Ann]]
    answers:
      - {player: Ann, total: 2, right: true}
      - {winner: Ben, right: true}
      - {winner: Cat, right: false}

examples:
  - id: classic-opening
    title: A classic opening
    say: It is round one. Ben holds the :cards[3C], so he leads.
    lead: Ben
    hands: {Ann: 4D 8S KH, Ben: 3C 5C 5D 5H 5S, Cat: 6H JC JD JH JS}
    steps:
      - player: Ben
        play: 5C 5D 5H 5S
        expect: {turn: Cat}
        say: Ben keeps the 3 and leads four fives. In this game they stay on the table.
      - player: Cat
        play: JC JD JH JS
        say: So Cat can answer with four jacks.
      - {player: Ann, play: pass}
      - player: Ben
        play: pass
        expect: {turn: Cat, table: empty}
