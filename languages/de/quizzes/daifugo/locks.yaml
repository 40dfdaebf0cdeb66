title: Farbzwang
original: bfdc
items:
  daifugo-locked-single:
    original: xnkc-gdpx
    prompt: Auf Pik wurde Pik gelegt. Was darf auf die Zehn?

  daifugo-half-a-lock:
    original: wcjm-tnbb
    prompt: Schau dir die Farben beider Paare an. Was darf auf die Neunen?
    hint: Bei Paaren gilt Farbzwang nur, wenn beide Farben übereinstimmen.
    explain: Nur Kreuz stimmt überein, also gilt kein Farbzwang.

  daifugo-locked-pair:
    original: ztgg-klvm
    prompt: Es gilt Farbzwang auf Karo und Herz. Überbiete die Siebenen.
    hint: Du brauchst ein höheres Paar mit je einer Karte in den beiden verlangten Farben.

  daifugo-why-not-the-ace:
    original: vrlt-tlwz
    prompt: Warum darf das Ass nicht auf den Buben?

  daifugo-a-lock:
    original: zjkq-lfsl
    title: Die falsche Farbe
    steps:
      2:
        for: Ben 9D
        say: Ben legt Karo auf Karo. Damit gilt in diesem Stich Farbzwang.
      3:
        for: Cat try 2C
        say: Cats Zwei ist hoch genug, aber sie ist Kreuz.
      6:
        for: Ben pass
        say: Ben passt. Der Stich geht an Ann, und der Farbzwang ist vorbei.
