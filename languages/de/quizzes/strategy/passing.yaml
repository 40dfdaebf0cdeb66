title: Wann du passt
original: vgnl
items:
  strategy-wait:
    original: vwrn-vjlt
    title: Ein König, der warten kann
    say: Ann hat eine gute Karte, aber die Zwei und das Ass sind noch im Spiel.
    steps:
      3:
        for: Ann pass
        say: Ihr König würde nur geschlagen, also lässt Ann die anderen kämpfen.
      8:
        for: Ann KS
        say: Jetzt kann nichts mehr den König schlagen.
      11:
        for: Ann 4C 4D
        say: Er hat ihr das Ausspiel gebracht, und sie ist als Erste fertig.

  strategy-pass-keep-the-ace:
    original: wkqs-sfgl
    prompt: Du könntest mit deinem Ass überbieten. Solltest du?
    explain: >-
      Eine Zwei ist noch im Spiel. Lass sie jemand anderen treffen, dann holt dir dein Ass ein
      Ausspiel.

  strategy-pass-not-a-cheap-card:
    original: tphq-fnxh
    prompt: Solltest du in diesem Stich passen?
    explain: >-
      Passen lohnt sich, um gute Karten zu sparen, nie für schlechte. Hier wirst du die Achten
      umsonst los.

  strategy-pass-or-take-it:
    original: gfgn-bqrd
    prompt: Deine Damen sind hoch genug. Legen oder warten?
    explain: Niemand kann zwei Damen schlagen, und beim Ausspielen wirst du deine Siebenen los.
