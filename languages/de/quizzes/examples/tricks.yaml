title: Beispiele
original: ndgw
items:
  the-patient-two:
    original: mmwx-wfqd
    title: Die geduldige Zwei
    say: >-
      Ben hat eine sehr gute Karte und drei schlechte. Um die Siebenen loszuwerden, muss er
      ausspielen dürfen.
    steps:
      2:
        for: Ben 10S
        say: >-
          Ben legt zuerst die Zehn. Würde er die Zwei schon jetzt opfern, bräuchte er danach noch
          zwei Züge.
      5:
        for: Ben 2D
        say: Jetzt die Zwei. Nichts schlägt sie, und Ben braucht nur noch einen Zug.
      8:
        for: Ben 7C 7H
        say: >-
          Ben spielt seine Siebenen aus und ist Präsident. Zum Fertigwerden reichen auch die
          schwächsten Karten.

  inherited-lead:
    original: kjnr-djhs
    title: Cat erbt das Ausspiel
    say: Ben hat nur noch zwei Karten. Achte darauf, wem es nützt, wenn er fertig wird.
    steps:
      3:
        for: Cat pass
        say: Cats Siebenen schlagen nichts, also passt sie.
      5:
        for: Ben 2C
        say: Ben wird mit einer Zwei fertig und ist Präsident. Ann ist noch im Stich und kommt deshalb dran.
      6:
        for: Ann pass
        say: >-
          Ben gewinnt den Stich, hat aber keine Karten mehr. Nach ihm sitzt Cat. Sie spielt aus,
          obwohl sie gepasst hat.
      7:
        for: Cat 7D 7S
        say: Cat wird fertig, ohne je eine Karte geschlagen zu haben. Ann macht den Abwasch.

  double-swap:
    original: zdfj-twpg
    title: Doppelter Kartentausch
    say: "Die letzte Runde ging so aus: Ann, Ben, Cat, Dan. Bei vier Spielern tauschen alle."
    steps:
      1:
        for: Dan give KD 2S
        say: Dans zwei beste Karten gehen an Ann. Das trennt seine Könige, aber er hat keine Wahl.
      2:
        for: Ann give 9H JS
        say: >-
          Ann gibt zwei Einzelkarten zurück. Ihre Siebenen sind schwächer, aber die wird sie in
          einem Zug los.
      3:
        for: Cat give AH
        say: Cat ist Vize-Tellerwäscher und schuldet Ben nur ihre beste Karte.
      4:
        for: Ben give 8S
        say: Ben hat jetzt zwei starke Paare und gibt seine einsame Acht zurück.
      5:
        for: Dan 9H 9S
        say: Der Tellerwäscher spielt aus. Dank Anns Neun hat er ein Paar.

  humble-two:
    original: szxd-bjpm
    title: Die bescheidene Zwei
    say: An diesem Tisch ist die Zwei die schwächste Karte, und das Ass steht ganz oben.
    steps:
      1:
        for: Ann 2C
        say: Ann spielt ihre Zwei aus, solange sie kann. Schlagen wird sie damit nie etwas.
      4:
        for: Ann AD
        say: Ann legt das Ass, die beste Karte in dieser Spielart.
      5:
        for: Ben try 2S
        say: >-
          Die Macht der Gewohnheit! Ben versucht es mit seiner Zwei, aber hier ist sogar eine Sieben
          stärker.

  skipped-and-back:
    original: xtzx-ppmj
    title: Ausgesetzt, aber noch dabei
    say: Cat hat nur noch eine Karte, und die schlägt fast alles.
    steps:
      2:
        for: Ben 8H
        say: Bens einzelne Acht lässt Cat aussetzen, und schon ist Ann dran.
      3:
        for: Ann JH
        say: Ann schlägt die Acht mit einem Buben, und der Stich geht weiter.
      4:
        for: Ben QC
        say: Cat musste aussetzen, aber gepasst hat sie nicht. Jetzt ist sie dran.
      5:
        for: Cat AS
        say: Cat wird fertig und ist Präsident. Das Aussetzen hat sie nur aufgehalten.

  equal-but-not-winning:
    original: ddzl-pwkc
    title: Gleichziehen ist nicht schlagen
    say: Hier darfst du denselben Wert legen, der schon auf dem Tisch liegt. Dann setzt der Nächste aus.
    steps:
      2:
        for: Ben 10S
        say: Ben legt auch eine Zehn. Cat hatte schon ein Ass parat, aber sie muss aussetzen.
      3:
        for: Dan pass
        say: Bens Zehn war nur gleich hoch, also lag Ann weiter vorn. Sie spielt aus.
      4:
        for: Ann 4C
        say: Ann wird fertig und ist Präsident, weil Ben Cat aussetzen ließ.

  counter-revolution:
    original: xcjz-wbgp
    title: Hin und wieder zurück
    say: Ann will, dass die niedrigen Karten regieren. Ben hat seinen eigenen Plan.
    steps:
      1:
        for: Ann 6C 6D 6H 6S
        say: Vier Sechsen räumen den Tisch ab und drehen die Rangfolge um.
      2:
        for: Ann 9H
        say: Ann spielt die Neun aus und behält ihre Vier, die jetzt stark ist.
      3:
        for: Ben 3S
        say: Ben legt seine Drei, solange sie die beste Karte im Spiel ist.
      5:
        for: Ann pass
        say: Ann passt, und Ben spielt aus. Die Revolution gilt auch nach dem Stich weiter.
      6:
        for: Ben JC JD JH JS
        say: Ein zweiter Vierling dreht die Rangfolge zurück, und Ben spielt wieder aus.
      7:
        for: Ben AD
        say: Ben wird fertig und ist Präsident. Anns Vier ist wieder nur eine Vier.

  the-president-falls:
    original: wjjr-qvpw
    title: Der Präsident stürzt
    say: >-
      Ann ist Präsident, aber hier muss sie wieder Erste werden, sonst fällt sie auf den letzten
      Platz. Ein Joker ersetzt jede Karte, und Achten räumen ab.
    steps:
      1:
        for: Dan 8D 8H
        say: Dans Achten räumen den Tisch ab, bevor Ann ihre Asse einsetzen kann.
      2:
        for: Dan 5C JK
        say: >-
          Der Joker zählt als zweite Fünf, und Dan ist als Erster fertig. Ann stürzt und ist sofort
          Bettler.
      4:
        for: Cat pass
        say: Beide haben kein Paar. Ben spielt aus, und die beiden machen den zweiten Platz unter sich aus.
