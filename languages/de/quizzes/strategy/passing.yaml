title: Wann du passt
items:
  strategy-wait:
    title: Ein König, der warten kann
    say: Ann hat eine gute Karte, aber die Zwei und das Ass sind noch im Spiel.
    steps:
      3:
        say: Ihr König würde nur geschlagen, also lässt Ann die anderen kämpfen.
      8:
        say: Jetzt kann nichts mehr den König schlagen.
      11:
        say: Er hat ihr das Ausspiel gebracht, und sie ist als Erste fertig.

  strategy-pass-keep-the-ace:
    prompt: Du könntest mit deinem Ass überbieten. Solltest du?
    explain: >-
      Eine Zwei ist noch im Spiel. Lass sie jemand anderen treffen, dann holt dir dein Ass ein
      Ausspiel.

  strategy-pass-not-a-cheap-card:
    prompt: Solltest du in diesem Stich passen?
    explain: >-
      Passen lohnt sich, um gute Karten zu sparen, nie für schlechte. Hier wirst du die Achten
      umsonst los.

  strategy-pass-or-take-it:
    prompt: Deine Damen sind hoch genug. Legen oder warten?
    explain: Niemand kann zwei Damen schlagen, und beim Ausspielen wirst du deine Siebenen los.
