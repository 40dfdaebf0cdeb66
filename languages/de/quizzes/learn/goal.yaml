title: Das Ziel
original: mjnt
items:
  first-card:
    original: vxbb-pvmn
    prompt: Leg eine Karte, die die Zehn schlägt.
    hint: Nach der 10 kommen Bube (B), Dame (D), König (K) und Ass (A).

  five-ranks:
    original: pfcd-vdkk
    prompt: Sortier diese Karten, die schwächste zuerst.
    hint: Eine kleine Zahl gehört ganz nach oben.

  over-the-ace:
    original: lvrf-fjfq
    prompt: Ein Ass! Kann eine deiner Karten es schlagen?
    hint: Schau ans starke Ende der Rangfolge.

  race-to-the-top:
    original: kqbj-lqpg
    title: Immer höher
    say: Auf dem Tisch liegt die :cards[table]. Ann braucht etwas Stärkeres.
    steps:
      1:
        for: Ann 10H
        say: Anns Zehn schlägt die Sieben. Jetzt hat sie nur noch eine Karte.
      2:
        for: Ben AS
        say: Ben legt gleich ein Ass. Jede stärkere Karte ist erlaubt.
      3:
        for: Cat 2D
        say: Cats Zwei schlägt das Ass. Ihre Hand ist leer, also ist sie Präsident!
