title: Der Freitagstest
original: nqcm
items:
  two-kings:
    original: rksl-rgkd
    prompt: Was darfst du auf zwei Könige legen?
    hint: Zähl zuerst die Karten.
    answers:
      2:
        explain: Damen sind schwächer als Könige.
  skat-deck:
    original: rgjr-gpvv
    prompt: Wie viele Karten hat ein Skatblatt?
    answers:
      1:
        text: 32
      2:
        text: 52
        explain: So viele hat ein volles Blatt.
  the-hat:
    original: npbw-fkdv
    prompt: Wer trägt den Hut?
    answers:
      1:
        text: Wer den letzten Platz hat
      2:
        text: Wer gibt
      3:
        text: Wer am jüngsten ist
  beat-the-joker:
    original: mbbj-cgmc
    prompt: Schlag den Joker.
  locked-hearts:
    original: scbf-jvhz
    prompt: Herz ist gesperrt. Was passt auf :cards[table]?
  seven-turns:
    original: spgh-zhbt
    title: Eine Sieben dreht die Richtung
    say: Ann spielt aus, und es geht im Uhrzeigersinn.
    steps:
      1:
        say: Ann fängt niedrig an.
      2:
        say: Ben legt :cards[7H], also ist Ann dran.
