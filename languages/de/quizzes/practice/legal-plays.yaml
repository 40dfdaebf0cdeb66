title: Erlaubte Züge
original: kxgh
items:
  two-nines:
    original: mjls-xxwk
    prompt: Auf dem Tisch liegen zwei Neunen. Welche Züge sind erlaubt?
    hint: "Prüf jedes Mal drei Dinge: Ist es nur ein Wert, stimmt die Anzahl, und ist der Wert höher?"

  lone-ace:
    original: shjh-dsxs
    prompt: Auf dem Tisch liegt ein einzelnes Ass. Welche Züge sind erlaubt?
    hint: Gibt es etwas Höheres als ein Ass? Und musst du überhaupt legen?

  top-of-the-ladder:
    original: mcjb-gdxw
    prompt: Jemand hat eine Zwei gelegt. Was darfst du tun?
    explain: >-
      Die Rangfolge fängt oben nicht wieder von vorn an, und ein Vierling ist keine Bombe. Nichts
      schlägt eine Zwei.

  two-is-not-wild:
    original: ncdm-bplg
    prompt: Ein König und eine Zwei schlagen beide eine Dame. Warum geht das hier trotzdem nicht?
    explain: Die Zwei ist die stärkste Karte, aber kein Joker. Sie kann keinen König ersetzen.

  cheapest-three:
    original: dnjr-dxhg
    prompt: Überbiete die drei Neunen so billig wie möglich.
    hint: Der billigste Zug kann Teil eines größeren Satzes sein.

  spare-the-sets:
    original: tzfz-plcq
    prompt: Überbiete die Zehn, ohne einen Satz aufzuteilen.
    hint: Such eine Karte, die keinen Partner hat und hoch genug ist.

  poker-hands:
    original: pdcc-hrxd
    prompt: Ein Pokerspieler spielt aus. Was davon ist erlaubt?
    answers:
      4:
        for: KS KS
        explain: In zwei Decks gibt es jede Karte doppelt, und Zwillinge sind ein Paar wie jedes andere.
    explain: Straßen und zwei Paare zählen hier nichts. Ein Zug besteht immer aus nur einem Wert.

  strong-but-stuck:
    original: nftn-zngh
    prompt: Auf dem Tisch liegen drei Buben, und du hast lauter hohe Karten. Was machst du?
    hint: Zähl, wie viele Karten du von jedem Wert hast.

  three-on-two:
    original: qcdx-prrj
    prompt: Diese drei Asse sind deine letzten Karten. Warum kannst du damit nicht fertig werden?
    explain: >-
      Für die letzten Karten gelten dieselben Regeln wie für alle anderen. Leg jetzt zwei Asse und
      behalte das dritte.

  four-on-four:
    original: rkjf-sfjn
    prompt: Angenommen, auf dem Tisch lägen noch vier Zehnen. Welche Züge wären erlaubt?
    explain: In einem echten Spiel mit zwei Decks hätten die Zehnen den Tisch schon abgeräumt.

  every-way-to-clear:
    original: dfcz-jrst
    prompt: Du spielst aus. Leg so, dass der Stich sofort zu Ende ist.
    explain: >-
      Die Zweien könnte niemand schlagen, aber die anderen kämen trotzdem dran. Dass fünf Karten
      ebenso abräumen wie vier, ist unsere Festlegung. Veröffentlichte Regeln lassen das offen.
