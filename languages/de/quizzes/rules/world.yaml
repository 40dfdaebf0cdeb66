title: Rund um die Welt
items:
  world-daifugo:
    title: Farbzwang, ein Joker und die Pik-Drei

  world-tycoon-full:
    title: Der Joker des Tycoons reicht nicht
    say: Ann ist Tycoon und muss als Erste fertig werden, um oben zu bleiben.

  world-french:
    title: Ou rien

  world-german:
    title: Ein Tausch ohne Wahl
    say: Ann ist Präsident, Cat ist Letzte geworden. Du siehst ein paar ihrer Karten.

  world-dutch:
    title: Erst der gleiche Wert, dann mehr Karten

  world-college:
    title: Aussetzen und einwerfen
    steps:
      3:
        say: >-
          Cat musste aussetzen, aber sie hat die letzten beiden Fünfen. Sie wirft sie ein, räumt ab
          und spielt aus.
