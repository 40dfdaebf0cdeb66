questions:
  - id: twin
    ask: why
    prompt: Why is this refused?
    table: QH QS
    play: AC
    because: wrong-count
