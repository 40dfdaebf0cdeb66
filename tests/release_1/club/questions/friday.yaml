title: Friday night
rules: friday
questions:
  - id: joker-pair
    prompt: Which go on :cards[9H 9S]? See [the count](rules.md#rule-wrong-count).
    table: 9h 9s
    answers:
      - {play: a jack and a joker, right: true}
      - {play: "9♣, 9♦", right: false, because: equal-rank}
      - {play: JK, right: false, explain: One card is *too few*.}
  - id: every-option
    ask: next
    rules:
      preset: PR-005
      ranks: 5 6 7 8 9 10 J Q K A 2
      decks: 2
      jokers: 1
      equal_rank: beats-and-skips
      after_pass: may-return
      leader_may_pass: true
      four_clears: exactly-four
      revolution: true
      skip_rank: 7
      clear_rank: 10
      trump_rank: 2
      reverse_rank: J
      four_beats_any: true
      completing_four_clears: true
      forbidden_finish: 2 JK
      president_falls: true
      titles: scum
      first_lead: lowest-club
      must_open_with_card: true
      swap: 1
      vices_from: 5
      next_lead: president
      reseat: true
      dealer: last
      scoring: presidencies
    prompt: What is true now?
    hands: {Ann: 5C KD, Ben: JH QS, Cat: 9D AC}
    moves: [5C, JH]
    answers:
      - {reversed: true, right: true}
      - {over: true, right: false}
