title: Das Endspiel
original: pmsl
items:
  strategy-keep-twos:
    original: fsdq-qljb
    title: Eine Zwei im richtigen Moment
    say: Ann hat eine Zwei und muss noch zweimal schwache Karten loswerden.
    steps:
      3:
        for: Ann JC
        say: Fürs Erste reicht der Bube. Die Zwei kann warten.
      4:
        for: Ben QD
        say: Ben hat nur noch ein Paar. Gewinnt er diesen Stich, wird er fertig.
      6:
        for: Ann 2S
        say: Auf diesen Stich kommt es an, also opfert Ann ihre Zwei.
      8:
        for: Ann 7C 7D
        say: Sie spielt aus und wird mit ihren Siebenen als Erste fertig.

  strategy-end-sure-way-out:
    original: xkgq-bwfr
    prompt: Es gibt einen sicheren Weg, fertig zu werden. Womit fängt er an?
    explain: Niemand hat einen höheren Drilling. Du behältst also das Ausspiel und legst dann die Damen.

  strategy-end-last-card:
    original: czdn-xvng
    prompt: Ben hat nur noch eine Karte. Was spielst du aus?
    explain: Mit einer Karte lässt sich nie ein Paar überbieten.

  strategy-end-stop-them:
    original: bbsv-jtcx
    prompt: Nach dir ist Ben dran, und er hat nur noch eine Karte. Was machst du?
    explain: Für diesen Stich hast du deine Asse aufgehoben.
