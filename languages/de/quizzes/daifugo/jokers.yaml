title: Der Joker
original: mrjt
items:
  daifugo-joker-pair:
    original: zlpq-wkjj
    prompt: Überbiete die zwei Buben.
    hint: Der Joker macht aus jeder Karte ein Paar.

  daifugo-joker-run:
    original: spxw-gzzp
    prompt: Was darf auf diese Straße?

  daifugo-joker-as-eight:
    original: gbqb-nvtl
    prompt: Ann spielt eine Straße aus, mit ihrem Joker als Acht. Was passiert?
    explain: Der Joker räumt ab wie eine echte Acht. Ben bleibt also auf seiner Straße sitzen.

  daifugo-joker-in-revolution:
    original: sxfv-slmc
    prompt: Es gab eine Revolution. Was darf auf diese Vier?

  daifugo-a-joker:
    original: srqm-rpdr
    title: Sag, wofür er steht
    steps:
      2:
        for: Ben 9H 10H JK=J
        say: Ben sagt seinen Joker als Buben an. Seine Straße reicht also von der Neun bis zum Buben.
      3:
        for: Cat try JS QS KS
        say: Cats Straße müsste über diesem Buben anfangen.
