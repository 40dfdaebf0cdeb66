title: Die Pik-Drei
items:
  daifugo-beat-the-joker:
    prompt: Schlag den Joker.

  daifugo-three-on-a-two:
    prompt: Die :cards[3S] kann einen Joker schlagen. Warum darf sie dann nicht auf diese Zwei?
    hint: Ihre Sonderwirkung gilt nur gegen einen einzelnen Joker.

  daifugo-joker-in-a-pair:
    prompt: Dieser Joker gehört zu einem Paar. Was darf darauf?

  daifugo-three-through-a-lock:
    prompt: Es gilt Farbzwang auf Herz, und Cat legt den Joker. Ann überbietet mit der :cards[3S]. Was nun?

  daifugo-a-spade-three:
    title: Das Warten lohnt sich
    say: Ben rechnet damit, dass sein Joker ihm das Ausspiel holt und er dann fertig wird.
    steps:
      3:
        say: Cat hat die Pik-Drei aufgehoben. Die schlägt den Joker und räumt den Tisch ab.
