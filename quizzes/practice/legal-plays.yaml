title: Legal plays
rules: two-deck
questions:
  - id: two-nines
    prompt: Two nines are on the table. Which answers are legal?
    hint: Check each one three ways. Is it one rank, the right number of cards, and higher?
    table: 9H 9S
    answers:
      - {play: JC JD, right: true}
      - {play: 2C 2H, right: true}
      - {play: 9C 9D, right: false, because: equal-rank}
      - {play: 8C 8D, right: false, because: too-weak}
      - {play: AS, right: false, because: wrong-count}

  - id: lone-ace
    prompt: A lone ace is on the table. Which answers are legal?
    hint: Is anything higher than an ace? And do you have to play at all?
    table: AH
    answers:
      - {play: 2C, right: true}
      - {play: pass, right: true}
      - {play: AS, right: false, because: equal-rank}
      - {play: 2D 2S, right: false, because: wrong-count}
      - {play: KH, right: false, because: too-weak}

  - id: top-of-the-ladder
    prompt: Somebody has laid a 2. What may you do?
    table: 2H
    answers:
      - {play: 2S, right: false, because: equal-rank}
      - {play: 7C, right: false, because: too-weak}
      - {play: AC AD AH AS, right: false, because: wrong-count}
      - {play: pass, right: true}
    explain: The ranks don't wrap round, and four of a kind is no bomb. Nothing answers a 2.

  - id: two-is-not-wild
    ask: why
    prompt: A king and a 2 both beat a queen. So why is this refused?
    table: QC QD
    play: KH 2H
    because: mixed-ranks
    explain: A 2 is the strongest card, but it is not wild. It can't stand in for a king.

  - id: cheapest-three
    ask: move
    prompt: Answer the three nines as cheaply as you can.
    table: 9C 9D 9H
    hand: 10H QC QD QH QS AC AD AS
    goal: lowest
    solutions: [QC QD QH]
    hint: The cheapest answer may be part of a bigger set.

  - id: spare-the-sets
    ask: move
    prompt: Answer the ten without breaking up a set.
    table: 10S
    hand: 8D JC JH QC QD QS AH
    goal: keep-sets
    solutions: [AH]
    hint: Look for a card that has no partner and is high enough.

  - id: poker-hands
    prompt: A poker player has the lead. Which of these leads are legal?
    answers:
      - {play: 7H 8H 9H, right: false, because: mixed-ranks}
      - {play: JC JD QC QD, right: false, because: mixed-ranks}
      - {play: 10C 10D 10S, right: true}
      - play: KS KS
        right: true
        explain: Two decks hold two of every card, and twins make a pair like any other.
    explain: Runs and two pairs count for nothing here. A play is always one rank.

  - id: strong-but-stuck
    ask: move
    prompt: Three jacks are on the table, and your hand is full of high cards. What is your move?
    table: JC JH JS
    hand: 10C 10D 10H KD AC AS 2D 2H
    solutions: [pass]
    hint: Count how many you hold of each rank.

  - id: three-on-two
    ask: why
    prompt: These three aces are your last cards. Why can't you go out with them?
    table: 8C 8S
    hand: AC AD AH
    play: AC AD AH
    because: wrong-count
    explain: Last cards follow the same rules as any others. Lay two aces now and keep the third.

  - id: four-on-four
    prompt: Suppose four tens were still on the table. Which answers would be legal?
    table: 10C 10D 10H 10S
    answers:
      - {play: KC KD KH KS, right: true}
      - {play: 8C 8D 8H 8S, right: false, because: too-weak}
      - {play: 2C 2D 2H, right: false, because: wrong-count}
      - {play: QC QC QD QH QS, right: false, because: wrong-count}
    explain: In a real two-deck game the tens would already have cleared the table.

  - id: every-way-to-clear
    ask: move
    prompt: Your lead. Make a play that ends the trick on the spot.
    hand: 7C 7D 7H 7H 7S 2C 2D 2S
    goal: clear
    solutions: [7C 7D 7H 7S, 7C 7D 7H 7H 7S]
    explain: >-
      Nobody could beat the 2s, but the others would still get their turns. That five clear as well
      as four is this site's ruling; published rules leave it open.
