title: Überbieten
original: qngz
items:
  answer-a-pair:
    original: tmgk-ngmw
    prompt: Überbiete die zwei Zehnen.
    hint: Du brauchst zwei Karten mit demselben Wert, höher als eine Zehn.

  king-on-king:
    original: rhhm-dktc
    prompt: Jemand legt :cards[play] auf :cards[table]. Warum geht das nicht?
    hint: Macht die Farbe eine Karte stärker?

  split-to-answer:
    original: rhtb-nmwx
    prompt: Diesmal liegt nur ein Bube auf dem Tisch. Überbiete ihn.
    hint: Du darfst gleiche Karten aufteilen.

  answer-three:
    original: npmq-qfqt
    prompt: Auf dem Tisch liegen drei Achten. Welche Züge sind erlaubt?
    hint: "Prüf jedes Mal drei Dinge: Ist es nur ein Wert, stimmt die Anzahl, und ist der Wert höher?"

  pair-on-pair:
    original: qkbn-rrgc
    title: Paar auf Paar
    steps:
      1:
        for: Ann 9H 9S
        say: Ann spielt zwei Neunen aus. In diesem Stich werden also nur Paare gelegt.
      2:
        for: Ben try 2H
        say: Ben versucht es mit seiner Zwei. Aber allein schlägt selbst die stärkste Karte kein Paar.
      3:
        for: Ben JC JD
        say: Mit zwei Buben klappt es. Jetzt gilt es, die Buben zu schlagen.
      4:
        for: Cat QC QH
        say: Cat hat drei Damen und legt nur die beiden, die sie braucht.
