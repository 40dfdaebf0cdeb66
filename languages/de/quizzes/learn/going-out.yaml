title: Fertig werden und Titel
original: rbmr
items:
  out-in-one:
    original: ggwq-vwrg
    prompt: Du spielst aus, und noch ist niemand fertig. Werde Präsident.
    hint: Deine letzten Karten müssen nicht stark sein. Hauptsache, es sind die letzten.

  first-out-plays-on:
    original: rmll-nftt
    prompt: Ann legt ihre letzte Karte. Was gilt jetzt?

  winner-has-left:
    original: jkhp-bbrl
    prompt: Ben ist mit einem Ass fertig geworden, und niemand hat es geschlagen. Wer spielt aus?

  five-titles:
    original: nbcz-fgmt
    prompt: Fünf Spieler werden in dieser Reihenfolge fertig. Welche Titel stimmen?
    hint: Die ersten beiden und die letzten beiden haben eigene Titel. Wer dazwischen landet, ist Bürger.

  left-with-a-two:
    original: nvdg-vcpc
    prompt: Erst wird Ann fertig, dann Ben. Cat hat noch eine Zwei. Was gilt jetzt?

  three-places:
    original: gzfz-stwp
    title: Das Ende einer Runde
    steps:
      1:
        for: Ann AD
        say: >-
          Ann legt ihre letzte Karte und ist Präsident. Ihr Ass bleibt liegen und darf noch
          geschlagen werden.
      3:
        for: Cat pass
        say: Auch Cat passt. Ann hat nichts mehr zum Ausspielen, also spielt Ben aus, der nach ihr sitzt.
      4:
        for: Ben 9C 9H
        say: Ben wird fertig und ist Vizepräsident. Nur Cat hat noch Karten, also ist sie Tellerwäscher.
