"""The HTML that widgets share: markup, cards, the felt and questions. It runs in browsers too."""
