title: Anders überbieten
original: nmgc
items:
  more-same-or-more-question:
    original: mkwn-qzkf
    prompt: Du darfst mit mehr Karten überbieten, wenn ihr Wert höher ist. Was darf auf zwei Achten?

  more-more-beats-question:
    original: qvpk-qbzp
    prompt: Mehr Karten gewinnen hier immer. Was darf auf zwei Könige?

  more-equal-clears-question:
    original: ccpf-qfbp
    prompt: Wer gleichzieht, räumt ab. Hol dir sofort das Ausspiel.

  more-match-or-skip-question:
    original: nbmg-tsbs
    prompt: Gerade wurde eine Fünf auf eine Fünf gelegt, und jetzt bist du dran. Was darfst du tun?

  more-jump-in-question:
    original: tgmh-zjck
    prompt: Du bist nicht dran, aber an diesem Tisch darfst du einwerfen. Was kannst du auf diese Dame legen?

  more-must-play-question:
    original: snxc-rzsv
    prompt: Wer legen kann, muss legen. Was darfst du mit dieser Hand tun?

  more-own-cards-question:
    original: mqzw-fvmt
    prompt: Hier darfst du deine eigenen Karten überbieten. Ben und Cat passen auf Anns Zehn. Was gilt jetzt?

  more-one-turn-question:
    original: sstv-qlwf
    prompt: Jeder ist in einem Stich nur einmal dran. Ann spielt aus, Ben überbietet, und Cat passt. Was nun?

  more-same-or-more:
    original: gwwh-hqpq
    title: Von einer Karte auf zwei

  more-more-beats:
    original: zfxg-nmzm
    title: Zwei Dreien schlagen eine Zwei

  more-equal-clears:
    original: ldld-bvlm
    title: Eine Zehn auf eine Zehn

  more-match-or-skip:
    original: dvwh-gjcx
    title: Eine Neun oder nichts

  more-jump-in:
    original: bdbv-zcgb
    title: Dan wartet nicht

  more-must-play:
    original: lnzw-bwtz
    title: Ben kann seine Zwei nicht aufheben
    steps:
      4:
        for: Cat pass
        say: Cat kann nicht überbieten, also darf sie passen.

  more-own-cards:
    original: bjsw-xgft
    title: Ann wird noch ein Paar los

  more-one-turn:
    original: lpgm-wwbj
    title: Keine zweite Chance für das Ass
    steps:
      3:
        for: Cat JH
        say: Alle waren einmal dran, also gewinnt Cats Bube. Ann kommt nicht mehr dazu, ihr Ass zu legen.
