title: Eine ganze Runde
original: kwgb
items:
  whole-round:
    original: vpfw-qhhh
    title: Vom Geben bis zum Abwasch
    say: Dan hat gegeben, und Ann spielt aus. Jeder hat eine Zwei, und Dan hat alle vier Buben.
    steps:
      1:
        for: Ann 7C 7D
        say: Ann spielt ihre Siebenen aus. Die schlagen nichts, also wird sie sie nur beim Ausspielen los.
      2:
        for: Ben 9C 9D
        say: Ben überbietet mit seinem billigsten Paar, den Neunen.
      3:
        for: Cat 10C 10D
        say: Cats Siebenen und Achten sind schon zu schwach, also legt sie ihre Zehnen.
      4:
        for: Dan pass (4)
        say: >-
          Dan könnte zwei Buben legen, passt aber. Spielt er alle vier zusammen aus, räumen sie den
          Tisch ab.
      5:
        for: Ann QH QS
        say: Ann legt ihre Damen und hofft, wieder ausspielen zu dürfen.
      6:
        for: Ben KD KH
        say: Ben kann sich die Könige leisten, denn er hat noch zwei Asse.
      8:
        for: Ann pass (8)
        say: Auch Ann passt, und Dan ist schon raus. Der erste Stich geht an Ben.
      9:
        for: Ben 8C
        say: Ben spielt seine schwächste Karte aus. Es ist eine einzelne Acht, also setzt Cat aus.
      10:
        for: Dan QD
        say: Dan legt seine Dame. Die Acht und die Neun will er loswerden, sobald er ausspielen darf.
      11:
        for: Ann KS
        say: Anns König ist die billigste Karte, die reicht.
      12:
        for: Ben 2S
        say: "Ben opfert seine Zwei, denn er sieht einen Weg ins Ziel: als Nächstes zwei Asse, dann die Zehn."
      13:
        for: Cat pass (13)
        say: Cat kommt doch noch dran, aber ihre Zwei wäre nur gleich hoch. Sie passt.
      16:
        for: Ben AC AD
        say: Ben spielt die Asse aus. Nur ein Paar Zweien könnte ihn aufhalten.
      19:
        for: Ann pass (19)
        say: Auch Ann passt. Die anderen Zweien sind auf drei Hände verteilt, also spielt Ben wieder aus.
      20:
        for: Ben 10H
        say: Ben legt seine letzte Karte und ist Präsident. Die anderen spielen auf seiner Zehn weiter.
      21:
        for: Cat QC
        say: Cat wird ihre einzelne Dame los.
      22:
        for: Dan AH
        say: Dan legt sein Ass. Entweder holt es ihm das Ausspiel, oder es lockt eine Zwei heraus.
      23:
        for: Ann 2C
        say: >-
          Ann holt sich den Stich mit ihrer Zwei. Das ist gewagt, denn sie muss noch drei
          Einzelkarten loswerden.
      26:
        for: Ann 9H
        say: Ann spielt ihre schwächste Karte aus und hofft, dass das Ass ihr das Ausspiel zurückholt.
      27:
        for: Cat KC
        say: Cat legt den König. Ihr bleiben zwei niedrige Paare und eine Zwei.
      28:
        for: Dan 2H
        say: Dan opfert seine Zwei. Auf dieses Ausspiel haben seine Buben gewartet.
      31:
        for: Dan JC JD JH JS
        say: Vier Buben räumen den Tisch ab. Dan hat noch zwei Karten und spielt wieder aus.
      32:
        for: Dan 8S
        say: Dans Acht lässt Ann aussetzen. Wenn Cat passt, spielt er seine letzte Karte aus.
      33:
        for: Cat 2D
        say: >-
          Cat stoppt ihn mit der letzten Zwei. Sie hat gemerkt, dass Dan mit einer Karte kein Paar
          überbieten kann.
      36:
        for: Cat 7H 7S
        say: Cat spielt zwei Siebenen aus, das schwächste Paar überhaupt.
      38:
        for: Ann pass (38)
        say: Anns Karten sind beide höher, aber sie sind kein Paar. Die Siebenen gewinnen einen Stich!
      39:
        for: Cat 8D 8H
        say: Cat wird fertig und ist Vizepräsident. Bei einem Paar Achten setzt niemand aus.
      41:
        for: Ann pass (41)
        say: Cat ist fertig, also spielt der Nächste aus, der noch Karten hat. Das ist Dan.
      42:
        for: Dan 9S
        say: Dans Neun beendet die Runde. Ann bleibt auf ihrem Ass sitzen und macht den Abwasch.
