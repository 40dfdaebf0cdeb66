title: Fertig werden, Titel und Punkte
original: bflb
items:
  more-out-clears-question:
    original: kbrm-nrmf
    prompt: Wer fertig wird, räumt hier ab. Ben legt seine letzte Karte. Was gilt jetzt?

  more-lead-after-out-question:
    original: kmwn-cjvt
    prompt: >-
      Hier übernimmt der höchste Titel das Ausspiel. Ann wird fertig, und niemand überbietet. Wer
      spielt aus?

  more-strongest-finish-question:
    original: srgz-rndw
    prompt: >-
      Der stärkste Wert ist als Schlusskarte verboten. Während einer Revolution wird Ann mit einer
      Zwei fertig. Was ist sie jetzt?
    explain: Bei umgedrehter Rangfolge ist die Zwei der schwächste Wert und damit ungefährlich.

  more-own-titles-question:
    original: bjkg-xtgd
    prompt: Die Titel heißen hier Captain, Mate, Sailor, Cook und Stowaway. Wer ist was?

  more-points-question:
    original: pvsv-xvjb
    prompt: Die Plätze bringen 5, 3 und 1, aber der Letzte bekommt keine Punkte. Was stimmt nach zwei Runden?

  more-out-clears:
    original: fhcj-qbnb
    title: Keine Chance für das Ass

  more-lead-after-out:
    original: nsfp-tlfd
    title: Der Bettler bekommt das Ausspiel
    say: Cat ist in der vorigen Runde Letzte geworden. Ann wird gleich fertig.

  more-strongest-finish:
    original: tczr-sqjj
    title: Von der Revolution erwischt
    say: Es gab eine Revolution, also ist die Drei der stärkste Wert.

  more-own-titles:
    original: sgnx-wwph
    title: Captain für eine Runde

  more-points:
    original: flqb-ptzt
    title: Dreißig, zwanzig, zehn
    say: Hier bringen die ersten drei Plätze 30, 20 und 10 Punkte.
    steps:
      1:
        for: Ann 5D
        say: Ann ist als Erste fertig und bekommt 30 Punkte.
      2:
        for: Ben 9S
        say: Ben ist Zweiter und bekommt 20.
      3:
        for: Cat KH
        say: Cat bekommt 10, und Dan geht leer aus.
