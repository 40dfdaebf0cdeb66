title: Der Kartentausch
original: zwzg
items:
  dishwasher-pays:
    original: rqcg-blgw
    prompt: Cat ist Letzte geworden. Welche Karten muss sie abgeben?

  swap-splits-a-pair:
    original: bzct-mmzr
    prompt: Ann ist Letzte geworden und würde ihre Könige gern zusammenlassen. Was muss sie abgeben?

  who-swaps-with-whom:
    original: rbcp-cshs
    prompt: Fünf Spieler sind bereit zum Tauschen. Was passiert?

  lead-after-the-swap:
    original: cpsn-hhxg
    prompt: Die Karten sind getauscht. Wer spielt in der neuen Runde aus?

  paying-the-president:
    original: nndp-ktcs
    title: Cat zahlt an Ann
    say: Ann ist Präsident, Cat ist Tellerwäscher. Bei drei Spielern tauscht Ben nicht mit.
    steps:
      1:
        for: Cat give AD 2H
        say: "Cat gibt ihre beiden besten Karten ab: :cards[play]."
      2:
        for: Ann give 7C 8D
        say: Ann darf zurückgeben, was sie will, und wählt ihre beiden schwächsten Karten.
      3:
        for: Cat 7C 7H
        say: Der Tellerwäscher spielt aus. Immerhin hat Cat durch die Sieben jetzt ein Paar!
