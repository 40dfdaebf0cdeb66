title: Varianten im Detail
original: lmbx
items:
  rule-scum-deals:
    original: tndc-bldx
    prompt: In der letzten Runde hat Ann gegeben, und Ben ist Letzter geworden. Wer gibt jetzt?

  rule-no-pass-lead:
    original: pksk-tshd
    prompt: Du spielst aus, würdest aber lieber abwarten. Was darfst du tun?

  rule-equal-beats:
    original: xjrb-tbct
    prompt: Ben legt eine Neun auf Anns Neun, dann passen Cat und Ann. Wer spielt aus?

  rule-equal-beats-and-skips:
    original: gthj-fpnh
    prompt: Ben legt eine Neun auf Anns Neun. Wer ist dran?

  rule-president-leads:
    original: qvdn-jppr
    prompt: An diesem Tisch spielt der Präsident aus. Wer beginnt die nächste Runde?

  rule-swap-one:
    original: gtnd-gbbb
    prompt: An diesem Tisch wird nur eine Karte getauscht. Was gibt Cat ab?

  rule-exactly-four:
    original: twmd-pjzp
    prompt: Hier räumen nur genau vier Karten ab. Ann spielt fünf Siebenen aus. Was passiert?

  rule-revolution:
    original: mrxw-swhh
    title: Eine Revolution
    steps:
      5:
        for: Cat 3D
        say: Cat legt eine Drei, und die ist jetzt der stärkste Wert von allen.

  rule-leader-passes:
    original: njkq-nszd
    title: Niemand will ausspielen

  rule-equal-skips:
    original: kslz-cksz
    title: Gleichstand lässt aussetzen, gewinnt aber nicht
    steps:
      3:
        for: Dan pass
        say: >-
          Dan passt, und Ann ist wieder an der Reihe. Ben hat mit ihrer Neun nur gleichgezogen, also
          gewinnt sie den Stich.

  rule-skip-rank:
    original: kcpp-fjrh
    title: Aussetzen ist nicht passen
    steps:
      4:
        for: Ben KS
        say: Ben hat nur einmal ausgesetzt. Gepasst hat er nicht, also darf er seinen König legen.
