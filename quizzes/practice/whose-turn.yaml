title: Whose turn?
rules: two-deck
questions:
  - id: two-passers
    ask: next
    prompt: Two players have passed, and Ann has come back with a king. Whose turn is it?
    hands: {Ann: 7C 8D KH, Ben: 9S AC, Cat: 10D 2H, Dan: 7S JC QD}
    moves: [8D, pass, pass, JC, KH]
    answers:
      - {turn: Ann, right: false}
      - {turn: Ben, right: false}
      - {turn: Cat, right: false}
      - {turn: Dan, right: true}

  - id: leader-gets-another-go
    ask: next
    prompt: Ben answered Ann's lead, and Cat passed. What is true now?
    hint: Has everybody but Ben passed?
    hands: {Ann: 7D 9C AH, Ben: 8S QD, Cat: 10H JC}
    moves: [9C, QD, pass]
    answers:
      - {turn: Ann, right: true}
      - {leads: Ben, right: false}
      - {cleared: true, right: false}
    explain: Leading doesn't use up your part in the trick. You are in until you pass.

  - id: last-one-standing
    ask: next
    prompt: Ann beats Cat's jack, and Cat passes. Ann still holds an ace. What is true now?
    hands: {Ann: 7H 8C KD AS, Ben: 9D 2C, Cat: 10S JH}
    moves: [7H, pass, JH, KD, pass]
    answers:
      - {leads: Ann, right: true}
      - {turn: Ben, right: false}
      - {cleared: false, right: false}
    explain: Ann can't pile her ace on her own king. She may lead it in the new trick.

  - id: a-two-does-not-clear
    ask: next
    prompt: Ben lays a 2, the strongest card there is. What is true now?
    hint: Only one kind of play ends a trick on the spot.
    hands: {Ann: 8H 10C, Ben: 7D 2S, Cat: 9S AD}
    moves: [10C, 2S]
    answers:
      - {turn: Cat, right: true}
      - {cleared: true, right: false}
      - {leads: Ben, right: false}
    explain: Ben will win the trick, but the others pass first. "A 2 clears" is a house rule.

  - id: two-pairs-in-a-row
    ask: next
    rules: {preset: two-deck, equal_rank: beats}
    prompt: This table lets an equal rank count as higher. Ben lays two nines on two nines. What now?
    hint: How many cards did Ben himself lay?
    hands: {Ann: 9H 9S KS, Ben: 7H 9C 9D, Cat: JH JS AD}
    moves: [9H 9S, 9C 9D]
    answers:
      - cleared: true
        right: false
        explain: Two pairs in a row are not four of a kind. All four must come in one play.
      - {turn: Cat, right: true}
      - {leads: Ben, right: false}

  - id: out-on-four
    ask: next
    prompt: Ann goes out with four tens. What is true now?
    hands: {Ann: 10C 10D 10H 10S, Ben: 7C 9H, Cat: KC KD KH KS}
    moves: [10C 10D 10H 10S]
    answers:
      - {player: Ann, title: President, right: true}
      - {cleared: true, right: true}
      - {leads: Ben, right: true}
      - {leads: Cat, right: false}

  - id: passer-inherits
    ask: next
    prompt: Cat passed early. Ben then went out on an ace, and Ann passes. Who leads?
    hands: {Ann: 7C 8H QD, Ben: 9S AC, Cat: 10D JH}
    moves: [7C, 9S, pass, QD, AC, pass]
    answers:
      - leads: Ann
        right: false
        explain: Ann stayed in longest, but the lead goes to the next player after Ben who has cards.
      - {leads: Ben, right: false}
      - leads: Cat
        right: true
        explain: Cat is next after Ben. Her pass ended with the trick.

  - id: last-card-beaten
    ask: next
    prompt: Ann went out on a nine, but Cat beat it. What is true after Ben's pass?
    hands: {Ann: 9H, Ben: 7S 10C, Cat: 8D KS}
    moves: [9H, 10C, KS, pass]
    answers:
      - {leads: Cat, right: true}
      - {leads: Ben, right: false}
      - {player: Ann, title: President, right: true}
    explain: A place is yours the moment you go out, whatever happens to your last card.

  - id: two-empty-seats
    ask: next
    prompt: Ann and Ben both go out, and the others pass. What is true now?
    hands: {Ann: JD, Ben: AS, Cat: 7H 9C, Dan: 8S QH}
    moves: [JD, AS, pass, pass]
    answers:
      - {player: Ben, title: Vice President, right: true}
      - {leads: Cat, right: true}
      - {leads: Dan, right: false}
      - {over: true, right: false}

  - id: one-card-and-last
    ask: next
    prompt: Ben passed to save his 2. Then Cat and Ann played. What is true now?
    hands: {Ann: 7D KC, Ben: 2H, Cat: 10S}
    moves: [7D, pass, 10S, KC]
    answers:
      - {player: Cat, title: President, right: true}
      - {player: Ben, title: Dishwasher, right: true}
      - {player: Ann, title: President, right: false}
      - {turn: Ben, right: false}
    explain: If your last card can go, lay it. There may be no next trick.
