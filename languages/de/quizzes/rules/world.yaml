title: Rund um die Welt
original: sdxv
items:
  world-daifugo:
    original: hxqg-mcms
    title: Farbzwang, ein Joker und die Pik-Drei

  world-tycoon-full:
    original: qjjk-clpg
    title: Der Joker des Tycoons reicht nicht
    say: Ann ist Tycoon und muss als Erste fertig werden, um oben zu bleiben.

  world-french:
    original: rkbg-jcmv
    title: Ou rien

  world-german:
    original: shps-qxqm
    title: Ein Tausch ohne Wahl
    say: Ann ist Präsident, Cat ist Letzte geworden. Du siehst ein paar ihrer Karten.

  world-dutch:
    original: ppnm-ggdm
    title: Erst der gleiche Wert, dann mehr Karten

  world-college:
    original: kjdt-rzlq
    title: Aussetzen und einwerfen
    steps:
      3:
        for: Cat 5D 5S
        say: >-
          Cat musste aussetzen, aber sie hat die letzten beiden Fünfen. Sie wirft sie ein, räumt ab
          und spielt aus.
