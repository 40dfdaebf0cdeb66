title: Anders überbieten
items:
  more-same-or-more-question:
    prompt: Du darfst mit mehr Karten überbieten, wenn ihr Wert höher ist. Was darf auf zwei Achten?

  more-more-beats-question:
    prompt: Mehr Karten gewinnen hier immer. Was darf auf zwei Könige?

  more-equal-clears-question:
    prompt: Wer gleichzieht, räumt ab. Hol dir sofort das Ausspiel.

  more-match-or-skip-question:
    prompt: Gerade wurde eine Fünf auf eine Fünf gelegt, und jetzt bist du dran. Was darfst du tun?

  more-jump-in-question:
    prompt: Du bist nicht dran, aber an diesem Tisch darfst du einwerfen. Was kannst du auf diese Dame legen?

  more-must-play-question:
    prompt: Wer legen kann, muss legen. Was darfst du mit dieser Hand tun?

  more-own-cards-question:
    prompt: Hier darfst du deine eigenen Karten überbieten. Ben und Cat passen auf Anns Zehn. Was gilt jetzt?

  more-one-turn-question:
    prompt: Jeder ist in einem Stich nur einmal dran. Ann spielt aus, Ben überbietet, und Cat passt. Was nun?

  more-same-or-more:
    title: Von einer Karte auf zwei

  more-more-beats:
    title: Zwei Dreien schlagen eine Zwei

  more-equal-clears:
    title: Eine Zehn auf eine Zehn

  more-match-or-skip:
    title: Eine Neun oder nichts

  more-jump-in:
    title: Dan wartet nicht

  more-must-play:
    title: Ben kann seine Zwei nicht aufheben
    steps:
      4:
        say: Cat kann nicht überbieten, also darf sie passen.

  more-own-cards:
    title: Ann wird noch ein Paar los

  more-one-turn:
    title: Keine zweite Chance für das Ass
    steps:
      3:
        say: Alle waren einmal dran, also gewinnt Cats Bube. Ann kommt nicht mehr dazu, ihr Ass zu legen.
