rules: {preset: classic, give_back: weakest}
questions:
  - id: gift
    ask: best
    prompt: What goes back?
    hands: {You: 3C 4D 9C 9D JH, Ben: 5C 6D 10S QS KC, Cat: 7C 8D QH AH 2S}
    last_round: [You, Ben, Cat]
    answers:
      - {give: 3C 4D, right: true}
      - {give: AH 2S, right: false}
