title: Sonderkarten
original: wnxg
items:
  more-on-joker-question:
    original: zgvv-tvxq
    prompt: Die :cards[3S] ist hier eine Sonderkarte. Was darf auf diesen Joker?
    hint: Die Sonderwirkung hat nur diese eine Karte, nicht jede mit ihrem Wert.

  more-same-size-question:
    original: mzvs-bhvc
    prompt: Siebenen dürfen auf jeden Satz mit gleich vielen Karten. Was darf auf zwei Könige?

  more-one-more-question:
    original: pwvk-lgnq
    prompt: Zweien dürfen auch auf einen Satz, der eine Karte mehr hat. Was darf auf drei Buben?

  more-anything-question:
    original: lchp-bbgm
    prompt: Zehnen dürfen auf alles. Was darf auf zwei Asse?

  more-clears-question:
    original: rjsg-nldz
    prompt: Die :cards[QS] räumt ab. Gewinn diesen Stich sofort.

  more-skips-question:
    original: xcxp-kqrx
    prompt: Vieren lassen aussetzen. Ann spielt zwei davon aus. Wer ist dran?
    explain: Ein Zug lässt einen Spieler aussetzen, egal aus wie vielen Karten er besteht.

  more-flips-question:
    original: qgzm-jltk
    prompt: Diese Neunen haben gerade die Rangfolge umgedreht. Was darf darauf?

  more-revolts-question:
    original: wkvn-mghl
    prompt: >-
      Der :cards[KH] löst eine Revolution aus. Ann spielt ihn aus, und die anderen passen. Was gilt
      jetzt?
    hint: Eine Revolution gilt auch nach dem Stich weiter, in dem sie begonnen hat.

  more-turns-question:
    original: wnvp-twbx
    prompt: Siebenen ändern die Spielrichtung. Ann spielt eine aus. Wer ist dran?

  more-covers-question:
    original: vvzt-tccq
    prompt: Dreien sind durchsichtig. Was darf auf diese hier?

  more-alone-question:
    original: wgwn-qsvx
    prompt: Eine Zehn räumt ab, aber nur, wenn sie allein gelegt wird. Räum mit deinem Ausspiel den Tisch ab.

  more-on-joker:
    original: zxxx-qphv
    title: Die niedrigste Karte schlägt die höchste
    say: Hier schlägt die :cards[3S] einen einzelnen Joker und räumt den Tisch ab.

  more-same-size:
    original: lfdh-hjbk
    title: Mit einer Sieben geht es unten weiter
    say: Hier dürfen Siebenen auf jeden Satz mit gleich vielen Karten.
    steps:
      3:
        for: Cat 9D
        say: Das Ass zählt nicht mehr. Cat muss nur die Sieben schlagen.

  more-one-more:
    original: bbgv-shmq
    title: Eine Zwei auf zwei Damen
    say: Hier dürfen Zweien auch auf einen Satz, der eine Karte mehr hat.
    steps:
      3:
        for: Cat try KC KH
        say: Cats Könige kommen zu spät. Zu schlagen ist jetzt eine einzelne Zwei.

  more-anything:
    original: gpvm-cczc
    title: Eine Zehn auf drei Könige
    say: Hier dürfen Zehnen auf alles.
    steps:
      3:
        for: Cat JH
        say: Diese Zehn räumt nicht ab, also kann Cat sie mit einem Buben schlagen.

  more-clears:
    original: ztmc-dhmb
    title: Die Pik-Dame räumt ab
    say: Hier räumt die :cards[QS] den Tisch ab.

  more-skips:
    original: wfpl-wnkp
    title: Eine Vier lässt Ben aussetzen
    say: Hier lassen Vieren den Nächsten aussetzen.
    steps:
      4:
        for: Ben KD
        say: Ben hat nur einmal ausgesetzt, also darf er jetzt legen.

  more-flips:
    original: twls-qqgd
    title: Umgedreht für einen Stich
    say: Hier drehen Neunen die Rangfolge um.

  more-revolts:
    original: wwgj-cdjp
    title: Umgedreht für die ganze Runde
    say: Hier löst der :cards[KH] eine Revolution aus.
    steps:
      6:
        for: Cat try 2C
        say: Das ist ein neuer Stich, aber die Rangfolge ist immer noch umgedreht.

  more-turns:
    original: lfvw-pqpj
    title: Nach der Sieben geht es andersherum
    say: Hier ändern Siebenen die Spielrichtung.

  more-covers:
    original: xwzv-rghg
    title: Die Dame gilt weiter
    say: Hier sind Dreien durchsichtig.
