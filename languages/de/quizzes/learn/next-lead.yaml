title: Wer als Nächstes ausspielt
original: nwfk
items:
  who-won-it:
    original: vzdd-ngwp
    prompt: Auf Cats König haben beide gepasst. Wer spielt als Nächstes aus?

  fresh-start:
    original: tqdw-qmmp
    prompt: Den letzten Stich hast du mit zwei Assen gewonnen. Spiel jetzt deine schwächste Karte aus.
    hint: Die Asse sind weg. Ein neuer Stich darf mit jedem Wert und jeder Anzahl beginnen.

  back-in-again:
    original: ttrl-vclx
    prompt: >-
      Ben hat auf Anns Ass gepasst. Sie hat den Stich gewonnen und eine Sieben ausgespielt. Wer ist
      dran?
    hint: Wie lange bist du raus, wenn du passt?
    answers:
      2:
        for: turn Ben
        explain: Passen gilt für einen Stich. Das hier ist ein neuer, also ist Ben wieder dabei.

  winning-the-lead:
    original: rzrc-jzrv
    title: Ben holt sich das Ausspiel
    steps:
      2:
        for: Ben AS
        say: Ben legt sein Ass. Er will ausspielen, um seine Siebenen loszuwerden.
      4:
        for: Ann pass
        say: Auch Ann passt. Ben ist wieder an der Reihe und gewinnt damit den Stich.
      5:
        for: Ben 7C 7D
        say: Ben fängt mit zwei Siebenen neu an. Cat und Ann sind wieder dabei.
