title: Fertig werden, Titel und Punkte
items:
  more-out-clears-question:
    prompt: Wer fertig wird, räumt hier ab. Ben legt seine letzte Karte. Was gilt jetzt?

  more-lead-after-out-question:
    prompt: >-
      Hier übernimmt der höchste Titel das Ausspiel. Ann wird fertig, und niemand überbietet. Wer
      spielt aus?

  more-strongest-finish-question:
    prompt: >-
      Der stärkste Wert ist als Schlusskarte verboten. Während einer Revolution wird Ann mit einer
      Zwei fertig. Was ist sie jetzt?
    explain: Bei umgedrehter Rangfolge ist die Zwei der schwächste Wert und damit ungefährlich.

  more-own-titles-question:
    prompt: Die Titel heißen hier Captain, Mate, Sailor, Cook und Stowaway. Wer ist was?

  more-points-question:
    prompt: Die Plätze bringen 5, 3 und 1, aber der Letzte bekommt keine Punkte. Was stimmt nach zwei Runden?

  more-out-clears:
    title: Keine Chance für das Ass

  more-lead-after-out:
    title: Der Bettler bekommt das Ausspiel
    say: Cat ist in der vorigen Runde Letzte geworden. Ann wird gleich fertig.

  more-strongest-finish:
    title: Von der Revolution erwischt
    say: Es gab eine Revolution, also ist die Drei der stärkste Wert.

  more-own-titles:
    title: Captain für eine Runde

  more-points:
    title: Dreißig, zwanzig, zehn
    say: Hier bringen die ersten drei Plätze 30, 20 und 10 Punkte.
    steps:
      1:
        say: Ann ist als Erste fertig und bekommt 30 Punkte.
      2:
        say: Ben ist Zweiter und bekommt 20.
      3:
        say: Cat bekommt 10, und Dan geht leer aus.
