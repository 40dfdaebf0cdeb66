title: Wer ist dran?
original: swqj
items:
  two-passers:
    original: kgtj-cxrj
    prompt: Zwei Spieler haben gepasst, und Ann hat mit einem König nachgelegt. Wer ist dran?

  leader-gets-another-go:
    original: htld-ntps
    prompt: Ben hat Anns Ausspiel überboten, und Cat hat gepasst. Was gilt jetzt?
    hint: Haben außer Ben schon alle gepasst?
    explain: Mit dem Ausspielen ist der Stich für dich nicht vorbei. Du bist dabei, bis du passt.

  last-one-standing:
    original: knpb-jcsp
    prompt: Ann schlägt Cats Buben, und Cat passt. Ann hat noch ein Ass. Was gilt jetzt?
    explain: Ann darf ihr Ass nicht auf den eigenen König legen. Sie kann es im neuen Stich ausspielen.

  a-two-does-not-clear:
    original: rbqz-jvtk
    prompt: Ben legt eine Zwei, die stärkste Karte überhaupt. Was gilt jetzt?
    hint: Nur eine Art von Zug beendet einen Stich sofort.
    explain: >-
      Ben wird den Stich gewinnen, aber erst passen die anderen. „Die Zwei räumt ab“ ist eine
      Hausregel.

  two-pairs-in-a-row:
    original: cvpk-wfjh
    prompt: An diesem Tisch zählt der gleiche Wert als höher. Ben legt zwei Neunen auf zwei Neunen. Was nun?
    hint: Wie viele Karten hat Ben selbst gelegt?
    answers:
      1:
        for: cleared true
        explain: Zwei Paare nacheinander sind kein Vierling. Alle vier Karten müssen in einem Zug kommen.

  out-on-four:
    original: kkhs-bdmd
    prompt: Ann wird mit vier Zehnen fertig. Was gilt jetzt?

  passer-inherits:
    original: spcm-mbmv
    prompt: Cat hat früh gepasst. Dann ist Ben mit einem Ass fertig geworden, und Ann passt. Wer spielt aus?
    answers:
      1:
        for: leads Ann
        explain: >-
          Ann war am längsten dabei, aber das Ausspiel geht an den Nächsten nach Ben, der noch
          Karten hat.
      3:
        for: leads Cat
        explain: Cat sitzt nach Ben. Dass sie gepasst hat, galt nur für den alten Stich.

  last-card-beaten:
    original: pglg-vdwh
    prompt: >-
      Ann ist mit einer Neun fertig geworden, aber Cat hat darübergelegt. Was gilt, nachdem Ben
      gepasst hat?
    explain: Sobald du fertig bist, ist dir dein Platz sicher, egal was mit deiner letzten Karte passiert.

  two-empty-seats:
    original: hsvq-bnjk
    prompt: Ann und Ben werden beide fertig, und die anderen passen. Was gilt jetzt?

  one-card-and-last:
    original: jndn-gdff
    prompt: Ben hat gepasst, um seine Zwei aufzuheben. Dann haben Cat und Ann gelegt. Was gilt jetzt?
    explain: Wenn du deine letzte Karte legen kannst, leg sie. Vielleicht gibt es keinen nächsten Stich.
