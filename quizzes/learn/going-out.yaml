title: Going out and titles
rules: two-deck
questions:
  - id: out-in-one
    ask: move
    prompt: It is your lead, and nobody is out yet. Become President.
    hand: 7C 7H 7S
    goal: go-out
    solutions: [7C 7H 7S]
    hint: Your last cards don't have to be strong. They only have to be your last.

  - id: first-out-plays-on
    ask: next
    prompt: Ann lays her last card. What is true now?
    hands: {Ann: 9D, Ben: 7S QC, Cat: 8H KD}
    moves: [9D]
    answers:
      - {player: Ann, title: President, right: true}
      - {turn: Ben, right: true}
      - {over: true, right: false}
      - {cleared: true, right: false}

  - id: winner-has-left
    ask: next
    prompt: Ben went out on an ace, and nobody beat it. Who leads?
    hands: {Ann: 8C 10D, Ben: AH, Cat: 9S JC}
    moves: [8C, AH, pass, pass]
    answers:
      - {leads: Ann, right: false}
      - {leads: Ben, right: false}
      - {leads: Cat, right: true}

  - id: five-titles
    ask: titles
    prompt: Five players finish in this order. Which titles are right?
    hint: The top two and the bottom two have titles of their own. Anyone between is a Citizen.
    places: [Cat, Ann, Eve, Ben, Dan]
    answers:
      - {player: Ann, title: Vice President, right: true}
      - {player: Eve, title: Citizen, right: true}
      - {player: Ben, title: Citizen, right: false}
      - {player: Dan, title: Dishwasher, right: true}

  - id: left-with-a-two
    ask: next
    prompt: Ann goes out, then Ben. Cat still holds a 2. What is true now?
    hands: {Ann: 8H, Ben: JD, Cat: 2S}
    moves: [8H, JD]
    answers:
      - {over: true, right: true}
      - {turn: Cat, right: false}
      - {player: Cat, title: Dishwasher, right: true}
      - {player: Ben, title: President, right: false}

examples:
  - id: three-places
    title: The end of a round
    hands: {Ann: AD, Ben: 9C 9H, Cat: 10S KH}
    steps:
      - player: Ann
        play: AD
        say: Ann lays her last card and is President. Her ace is still there to beat.
      - {player: Ben, play: pass}
      - player: Cat
        play: pass
        expect: {turn: Ben, table: empty}
        say: Cat passes too. Ann has nothing left to lead, so the lead goes to Ben, next after her.
      - player: Ben
        play: 9C 9H
        expect: {places: [Ann, Ben, Cat]}
        say: Ben goes out as Vice President. Only Cat has cards, so she is the Dishwasher.
