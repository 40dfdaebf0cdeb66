title: Straßen
original: qfgq
items:
  more-runs-question:
    original: vjhs-krgh
    prompt: Straßen dürfen hier verschiedene Farben haben. Was darf auf diese?

  more-run-overlap-question:
    original: tpnv-tddp
    prompt: An diesem Tisch dürfen sich Straßen nicht überschneiden. Was darf auf diese?

  more-run-joker-question:
    original: ltsn-zczl
    prompt: Eine Straße hat nur eine Farbe, und der Joker ersetzt jede Karte. Was darfst du ausspielen?

  more-run-revolution-question:
    original: qbrc-bqll
    prompt: Eine Straße aus vier Karten ist hier eine Revolution. Lös eine aus.

  more-run-powers-question:
    original: kswk-mhkr
    prompt: >-
      Buben drehen die Rangfolge um, und Sonderkarten wirken auch in einer Straße. Was bewirkt Anns
      Straße?

  more-runs:
    original: tvdl-ntlb
    title: Straße auf Straße

  more-run-overlap:
    original: qjmq-tpsj
    title: Eine Stufe höher reicht
    say: An diesem Tisch dürfen sich Straßen überschneiden.

  more-run-joker:
    original: hzss-qfkm
    title: Ein Joker in der Lücke und einer am Ende
    steps:
      1:
        for: Ann 5H JK 7H
        say: Anns Joker füllt als Sechs die Lücke.
      2:
        for: Ben 9S 10S JK
        say: Ben sagt nicht, wofür sein Joker steht. Also kommt er ans starke Ende, über die Zehn.

  more-run-revolution:
    original: bvfh-hxrg
    title: Fünf in einer Reihe
    steps:
      2:
        for: Ben 4D 5D 6D 7D 8D
        say: >-
          Jetzt gewinnt Bens niedrigere Straße. Auch sie hat fünf Karten und dreht die Rangfolge
          deshalb zurück.

  more-run-powers:
    original: qtsk-dwpg
    title: Eine Straße über die Acht
