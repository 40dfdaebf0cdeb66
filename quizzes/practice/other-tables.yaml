title: Other tables
rules: two-deck
questions:
  - id: two-low-order
    ask: order
    rules: two-low
    prompt: This table has moved the 2 to the other end. Line these up, weakest first.
    hint: Only the 2 has moved. The rest keep their usual order.
    ranks: 2 7 10 K A

  - id: no-twos-aces
    rules: no-twos
    prompt: This table plays without 2s, and two aces are down. What may you do?
    table: AC AD
    answers:
      - {play: AH AS, right: false, because: equal-rank}
      - {play: KC KD KH KS, right: false, because: wrong-count}
      - {play: 7C 7D, right: false, because: too-weak}
      - {play: pass, right: true}
    explain: With the 2s gone, aces are unbeatable.

  - id: hearts-seven-starts
    ask: seats
    rules: hearts-seven
    prompt: The seven of hearts starts here. In round two, Ann is dealt it. Who leads?
    players: [Ann, Ben, Cat]
    places: [Ben, Ann, Cat]
    hands: {Ann: 7H 9C KD}
    answers:
      - {leads: Ann, right: false}
      - {leads: Ben, right: false}
      - {leads: Cat, right: true}
    explain: The :cards[7H] decides only the first round, when nobody has a title yet.

  - id: pair-of-eights
    ask: next
    rules: eight-skips
    prompt: This table plays "8 skips", and Ben lays two of them. What is true now?
    hands: {Ann: 7C 7D KH, Ben: 8H 8S QC, Cat: 9D 10C 10S}
    moves: [7C 7D, 8H 8S]
    answers:
      - skipped: Cat
        right: false
        explain: Only an eight laid alone skips.
      - {turn: Cat, right: true}
      - {turn: Ann, right: false}

  - id: out-on-a-skip
    ask: next
    rules: eight-skips
    prompt: A lone eight skips here, and Ben goes out on one. What is true now?
    hands: {Ann: 7C KH, Ben: 8D, Cat: 9S AC, Dan: 10H QD}
    moves: [7C, 8D]
    answers:
      - {player: Ben, title: President, right: true}
      - {skipped: Cat, right: true}
      - {turn: Dan, right: true}
      - {skipped: nobody, right: false}
    explain: Published rules leave this open. The site's ruling is that a last card still skips.

  - id: eight-skips-no-swap
    ask: swap
    rules: eight-skips
    prompt: The "One deck, 8 skips" rules are kind to the loser. What happens before round two?
    places: [Ann, Ben, Cat, Dan]
    answers:
      - {from: Dan, to: Ann, count: 2, right: false}
      - {from: Dan, to: Ann, count: 1, right: false}
      - {keeps: Dan, right: true}
      - {keeps: Cat, right: true}

  - id: classic-four-stays
    ask: next
    rules: classic
    prompt: Ann leads four sevens in the plain classic game. What is true now?
    hint: Does the classic game give four of a kind any special power?
    hands: {Ann: 4D 7C 7D 7H 7S, Ben: 5H KS, Cat: 3S 10D}
    moves: [7C 7D 7H 7S]
    answers:
      - {turn: Ben, right: true}
      - {cleared: true, right: false}
      - {reversed: true, right: false}

  - id: two-deck-no-revolution
    ask: next
    rules: two-deck
    prompt: Back at the two-deck table, a guest leads six nines and shouts "Revolution!" What is true?
    hands: {Ann: 7H 9C 9C 9D 9D 9H 9S, Ben: 8S AD, Cat: JC 2H}
    moves: [9C 9C 9D 9D 9H 9S]
    answers:
      - {reversed: true, right: false}
      - {cleared: true, right: true}
      - {leads: Ann, right: true}
    explain: That more than four also clear is this site's ruling; published rules leave it open.

  - id: cheapest-in-revolution
    ask: move
    rules: revolution
    reversed: true
    prompt: A revolution has reversed the order. Beat the tens, but save your strongest pair.
    table: 10C 10H
    hand: 3D 3S 8C 8H JD JS 2C 2H
    goal: lowest
    solutions: [8C 8H]
    hint: The threes are your best cards now. What else beats a ten?

  - id: swap-after-revolution
    ask: swap
    rules: revolution
    prompt: The last round ended with the order reversed. What does Cat, the Scum, hand over now?
    places: [Ann, Ben, Cat]
    hands: {Cat: 3C 4H 9D AS 2D}
    answers:
      - {from: Cat, to: Ann, cards: AS 2D, right: true}
      - {from: Cat, to: Ann, cards: 3C 4H, right: false}
      - {from: Cat, to: Ann, cards: 3C 2D, right: false}
    explain: A revolution ends with its round, so the swap uses the normal order.

  - id: equal-skip-owner
    ask: next
    rules: equal-skip
    prompt: An equal card skips here. Ben matches Ann's queen. What is true now?
    hands: {Ann: 5C QH, Ben: 6D QS, Cat: 4H AC}
    moves: [QH, QS]
    hint: Matching a card doesn't beat it. Whose trick is it still?
    answers:
      - {skipped: Cat, right: true}
      - {leads: Ann, right: true}
      - {leads: Ben, right: false}
      - {cleared: false, right: false}

  - id: leader-allowed-to-pass
    ask: next
    rules: {preset: classic, leader_may_pass: true}
    prompt: This table lets the leader pass. Ann does, Ben leads and Cat answers. Whose turn is it?
    hands: {Ann: 4S AH, Ben: 5D 7C KS, Cat: 6H 9C}
    moves: [pass, 5D, 9C]
    answers:
      - {turn: Ann, right: false}
      - {turn: Ben, right: true}
      - {turn: Cat, right: false}
    explain: >-
      The usual rule, that the leader must play, is called "no-pass lead". Published rules leave it
      open, and this site's ruling is to use it unless a table says otherwise.
