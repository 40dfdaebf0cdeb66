title: Varianten
original: lmbx
items:
  start-a-revolution:
    original: prhc-ppdj
    prompt: Du spielst aus und hast lauter niedrige Karten. Mach sie stark.

  order-upside-down:
    original: phjk-gnnc
    prompt: Die Rangfolge ist umgedreht. Sortier diese Karten, die schwächste zuerst.
    hint: Die Karte, die sonst am stärksten ist, ist jetzt am schwächsten.

  answer-upside-down:
    original: dgjn-glsc
    prompt: Es gab eine Revolution. Überbiete die Acht.
    hint: Jetzt schlägt niedrig hoch, und die Zwei ist von ganz oben nach ganz unten gerutscht.

  skip-with-an-eight:
    original: hkrk-knqp
    prompt: >-
      Du spielst aus, und der Nächste hat nur noch eine Karte. Sorg dafür, dass er nicht gleich
      drankommt.
    hint: Den richtigen Wert hast du. Wie viele Karten davon solltest du legen?

  equal-card-skips:
    original: shqn-bbvf
    prompt: Ben legt eine Neun auf Anns Neun. Was gilt jetzt?

  scum-deals-and-leads:
    original: pqsg-smct
    prompt: An diesem Tisch gilt „Der Letzte gibt“. Was passiert in der nächsten Runde?

  a-small-revolution:
    original: qpqj-gzxp
    title: Die Welt steht kopf
    say: Anns niedrige Karten sehen hoffnungslos aus, Bens Karten unschlagbar.
    steps:
      1:
        for: Ann 5C 5D 5H 5S
        say: Revolution! Vier Fünfen räumen den Tisch ab und drehen die Rangfolge um.
      3:
        for: Ben try 2C
        say: Ben greift zu einer Zwei, aber die ist jetzt die schwächste Karte von allen.
      5:
        for: Cat 6D
        say: Cats Sechs ist niedriger als die Neun und schlägt sie deshalb.
      6:
        for: Ann 3D
        say: Anns Drei ist jetzt die stärkste Karte. Ann ist Präsident.
