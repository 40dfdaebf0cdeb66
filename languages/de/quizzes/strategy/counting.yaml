title: Karten mitzählen
original: qsnx
items:
  strategy-track:
    original: tkpl-strg
    title: Wenn der König die höchste Karte ist
    say: Alle Asse und Zweien sind weg. Ann hat mitgezählt und weiß, dass ihr König nicht zu schlagen ist.
    steps:
      1:
        for: Ann KH
        say: >-
          Sie spielt zuerst den König aus. Hätte sie die Acht ausgespielt, wäre Ben mit seiner Dame
          fertig geworden.
      4:
        for: Ann 8C
        say: Sie darf wieder ausspielen und wird mit der Acht fertig.

  strategy-count-the-queen:
    original: hqdb-gzdv
    prompt: Schau, welche Karten du noch nicht gesehen hast. Was spielst du aus?
    explain: Könige, Asse und Zweien sind alle weg. Deine Dame ist also so gut wie eine Zwei.

  strategy-count-the-sets:
    original: kfck-wgvp
    prompt: "Überleg bei jedem Ausspiel: Wer könnte es überbieten?"
    explain: Niemand kann drei Könige, Asse oder Zweien haben. Die Damen kosten dich also nichts.

  strategy-count-the-ace:
    original: qlcf-pvcf
    prompt: Das Ass legen oder passen?
    explain: Alle vier Zweien sind weg. Das Ass gewinnt den Stich, und mit den Fünfen wirst du fertig.
