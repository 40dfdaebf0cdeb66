title: Der Joker
items:
  daifugo-joker-pair:
    prompt: Überbiete die zwei Buben.
    hint: Der Joker macht aus jeder Karte ein Paar.

  daifugo-joker-run:
    prompt: Was darf auf diese Straße?

  daifugo-joker-as-eight:
    prompt: Ann spielt eine Straße aus, mit ihrem Joker als Acht. Was passiert?
    explain: Der Joker räumt ab wie eine echte Acht. Ben bleibt also auf seiner Straße sitzen.

  daifugo-joker-in-revolution:
    prompt: Es gab eine Revolution. Was darf auf diese Vier?

  daifugo-a-joker:
    title: Sag, wofür er steht
    steps:
      2:
        say: Ben sagt seinen Joker als Buben an. Seine Straße reicht also von der Neun bis zum Buben.
      3:
        say: Cats Straße müsste über diesem Buben anfangen.
