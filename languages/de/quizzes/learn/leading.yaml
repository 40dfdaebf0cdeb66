title: Ausspielen
original: cjtq
items:
  biggest-lead:
    original: mwrp-srkd
    prompt: Du spielst aus. Werde so viele Karten los, wie du kannst.
    hint: Von welchem Wert hast du am meisten?

  which-leads:
    original: rfpq-bxlz
    prompt: Du spielst aus. Was davon ist erlaubt?
    hint: Ausspielen darfst du eine Karte oder mehrere mit demselben Wert.
    answers:
      2:
        for: 8C 8D
        explain: Du darfst einen Satz aufteilen. Die dritte Acht bleibt auf deiner Hand.

  lead-a-whole-set:
    original: jnpn-nqtm
    prompt: Spiel einen ganzen Satz aus, sodass keine Karte dieses Werts übrig bleibt.
    hint: Es gibt zwei richtige Antworten. Wähl alle Karten eines Werts.
    explain: Was zusammenbleibt, wirst du auch zusammen los. Mit ganzen Sätzen ist deine Hand schneller leer.

  finding-a-lead:
    original: lwhg-dtdq
    title: Ann sucht ein Ausspiel
    say: Der Tisch ist leer, und Ann spielt aus.
    steps:
      1:
        for: Ann try pass
        say: Ann würde lieber abwarten, aber wer ausspielt, muss etwas legen.
      2:
        for: Ann try 7H 8H
        say: Zweimal Herz ist kein Satz. Es zählt nur der Wert.
      3:
        for: Ann 7C 7H
        say: Zwei Siebenen sind ein Satz. So ist Ann ihre schwächsten Karten auf einmal los.
