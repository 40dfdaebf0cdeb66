rules: classic
questions:
  - id: last-card
    ask: best
    prompt: What do you lead?
    hands: {You: 7C 7D QD QH, Ben: 9S, Cat: 10D KH}
    answers:
      - {play: 7C, right: false}
      - {play: QD, right: true}
