title: Geben und Tauschen
original: ljsg
items:
  more-spare-aside:
    original: fjcx-frgk
    prompt: >-
      Fünf Leute spielen mit 52 Karten, und die überzähligen werden beiseitegelegt. Wer bekommt wie
      viele?

  more-spare-lowest-question:
    original: qbcw-fwmt
    prompt: >-
      Hier gehen die überzähligen Karten an die letzten Plätze. Drei Leute teilen sich 52 Karten.
      Wer bekommt wie viele?

  more-takes-question:
    original: dzrq-pfzd
    prompt: Ann ist Präsident und wünscht sich Werte. Mit welchem Wunsch bekäme sie eine von Cats Karten?
    explain: Sie muss sich nicht die stärkste Karte wünschen. Eine Neun passt vielleicht besser zu ihrer Hand.

  more-give-back-question:
    original: rhpm-wllg
    prompt: Ann ist Präsident und muss ihre schwächsten Karten zurückgeben. Welche gehen an Cat?
    explain: Sie würde ihre Sechsen lieber zusammenlassen, aber sie hat keine Wahl.

  more-big-swap-question:
    original: vchk-zdtr
    prompt: Sieben Spieler tauschen drei Karten, zwei und eine. Was passiert?
    hint: Bilde Tauschpaare von außen nach innen. Jedes tauscht eine Karte weniger als das davor.

  more-same-start-question:
    original: pvqz-zdgr
    prompt: >-
      Hier beginnt jede Runde wie die erste. Die Karten sind getauscht, und du siehst aus jeder Hand
      ein paar. Wer spielt aus?

  more-takes:
    original: vtdr-ldcj
    title: Ann darf sich etwas wünschen
    say: Ann ist Präsident, Cat ist Letzte geworden. Du siehst ein paar ihrer Karten.
    steps:
      2:
        for: Ann give 4C 6H
        say: >-
          Ann hat jetzt drei Zehnen, und die sind ihr lieber als ein König. Sie gibt zwei beliebige
          Karten zurück.

  more-give-back:
    original: szcn-wfjs
    title: Ann darf ihr Paar nicht behalten
    say: Ann ist Präsident, Cat ist Letzte geworden. Du siehst ein paar ihrer Karten.
    steps:
      2:
        for: Ann give 4D 4S
        say: Ann wäre lieber ihre beiden Einzelkarten los, aber die Vieren sind ihre schwächsten Karten.

  more-big-swap:
    original: llwh-jshn
    title: Alle haben einen Tauschpartner
    say: Sie sind in dieser Reihenfolge fertig geworden, von Ann bis Fay. Du siehst ein paar ihrer Karten.

  more-same-start:
    original: qppr-lnpz
    title: Ann sichert sich das Ausspiel
    say: Ann ist Präsident, Cat ist Letzte geworden. Du siehst ein paar ihrer Karten.
    steps:
      2:
        for: Ann give 5H 6S
        say: Ann behält die :cards[3C] und spielt deshalb als Erste aus.
