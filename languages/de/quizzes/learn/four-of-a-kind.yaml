title: Der Vierling
original: zqkx
items:
  clear-it:
    original: lqxj-mlbk
    prompt: Du spielst aus. Leg so, dass niemand zum Überbieten kommt.
    hint: Hier kommt es mehr auf die Anzahl der Karten an als auf ihren Wert.

  four-is-no-bomb:
    original: qmbd-tstj
    prompt: Vier Könige auf zwei Zehnen. Warum geht das nicht?
    explain: Mit zwei der Könige könntest du gut überbieten.

  after-four-sevens:
    original: sths-nrwp
    prompt: Ann spielt vier Siebenen aus, und Ben hat vier Damen. Wer ist dran?

  three-is-not-enough:
    original: snqt-pnct
    prompt: Ann hat vier Siebenen und spielt drei davon aus. Wer ist dran?
    hint: Zähl die Karten auf dem Tisch, nicht die, die Ann vorher hatte.
    explain: Auf der Hand bewirkt ein Vierling nichts. Er räumt nur ab, wenn du alle vier zusammen legst.

  five-at-once:
    original: twpk-xrsx
    prompt: Du spielst aus. Werde so viele Karten los, wie du kannst.
    hint: Ein Satz darf auch mehr als vier Karten haben.

  four-and-again:
    original: lflg-mfjl
    title: Zweimal hintereinander ausspielen
    steps:
      1:
        for: Ann 8C 8D 8H 8S
        say: Anns vier Achten räumen den Tisch ab. Bens Buben kommen gar nicht zum Zug.
      2:
        for: Ann 7H
        say: Ann spielt gleich wieder aus und ist auch ihre Sieben los.
      3:
        for: Ben try JC JD JH JS
        say: Ben versucht es mit allen vier Buben, aber auf eine Einzelkarte gehört eine Einzelkarte.
      4:
        for: Ben pass
        say: Ben passt. Er lässt seine Buben zusammen, bis er selbst ausspielen darf.
