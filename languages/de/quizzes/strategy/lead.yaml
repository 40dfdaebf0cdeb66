title: Was du ausspielst
original: ffbg
items:
  strategy-low-first:
    original: bjcc-rjjf
    title: Niedrig anfangen, hoch zurückkommen
    say: Ann spielt aus. Ihre Drei kann nichts überbieten, also ist das die einzige Gelegenheit, sie zu legen.
    steps:
      4:
        for: Ann 2S
        say: Ann ist wieder dran, und ihre Zwei holt den Stich.
      7:
        for: Ann 9D 9H
        say: >-
          Sie ist fertig. Hätte sie zuerst die Zwei ausgespielt, hätte sie das Ausspiel abgeben
          müssen und noch eine Karte gehabt.

  strategy-lead-low-set:
    original: wfdv-clgn
    prompt: Du spielst aus. Was legst du?
    explain: >-
      Die Dreien wirst du nur beim Ausspielen los. Und falls jemand überbietet, hast du noch die
      Zehnen.

  strategy-lead-keep-the-queen:
    original: mjgh-cwqm
    prompt: Du hast noch drei Karten und spielst aus. Was zuerst?
    explain: Eine letzte Einzelkarte passt in viele Stiche, ein letztes niedriges Paar in fast keinen.

  strategy-lead-with-backing:
    original: mkvt-lgrb
    prompt: Du kannst auf zwei Arten niedrig anfangen. Was spielst du aus?
    explain: Deine Stärke sind die Paare, also fang den Stich mit einem Paar an.
