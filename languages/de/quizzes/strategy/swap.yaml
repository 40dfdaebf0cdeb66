title: Klug tauschen
original: zwzg
items:
  strategy-return-weakest:
    original: hldq-dcgl
    title: Ballast zurückgeben
    say: Ann ist Präsident. Ihre einzelne Sieben und ihre Acht bräuchten je ein eigenes Ausspiel.
    steps:
      2:
        for: Ann give 7C 8D
        say: Ann gibt ihre beiden schwächsten Einzelkarten zurück. Jetzt hat sie nichts mehr unter dem König.
      10:
        for: Ann KH KS
        say: Drei Züge, und Ann ist wieder Präsident.

  strategy-swap-lone-cards:
    original: cjzt-fkcc
    prompt: Du bist Präsident und gibst zwei Karten zurück. Welche?
    explain: >-
      Die Dreien wirst du in einem Zug los, egal wie viele es sind. Die Fünf und die Sechs brauchen
      je einen Zug.

  strategy-swap-keep-pairs:
    original: lwkp-vswb
    prompt: Wieder Präsident. Was gibst du diesmal zurück?
    explain: >-
      Zwei niedrige Einzelkarten sind das ideale Geschenk. Mit den Paaren wirst du in jedem Zug zwei
      Karten los.
