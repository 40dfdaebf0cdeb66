title: Die Pik-Drei
original: nwvs
items:
  daifugo-beat-the-joker:
    original: ghhr-cgmc
    prompt: Schlag den Joker.

  daifugo-three-on-a-two:
    original: vblm-dtbq
    prompt: Die :cards[3S] kann einen Joker schlagen. Warum darf sie dann nicht auf diese Zwei?
    hint: Ihre Sonderwirkung gilt nur gegen einen einzelnen Joker.

  daifugo-joker-in-a-pair:
    original: pnkx-swst
    prompt: Dieser Joker gehört zu einem Paar. Was darf darauf?

  daifugo-three-through-a-lock:
    original: gfzn-khkh
    prompt: Es gilt Farbzwang auf Herz, und Cat legt den Joker. Ann überbietet mit der :cards[3S]. Was nun?

  daifugo-a-spade-three:
    original: sjvm-xfxv
    title: Das Warten lohnt sich
    say: Ben rechnet damit, dass sein Joker ihm das Ausspiel holt und er dann fertig wird.
    steps:
      3:
        for: Cat 3S
        say: Cat hat die Pik-Drei aufgehoben. Die schlägt den Joker und räumt den Tisch ab.
