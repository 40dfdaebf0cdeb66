title: Eine ganze Runde
original: kwgb
items:
  whole-round:
    original: vpfw-qhhh
    title: Vom Geben bis zum Abwasch
    say: Dan hat gegeben, und Ann spielt aus. Jeder hat eine Zwei, und Dan hat alle vier Buben.
    steps:
      1:
        say: Ann spielt ihre Siebenen aus. Die schlagen nichts, also wird sie sie nur beim Ausspielen los.
      2:
        say: Ben überbietet mit seinem billigsten Paar, den Neunen.
      3:
        say: Cats Siebenen und Achten sind schon zu schwach, also legt sie ihre Zehnen.
      4:
        say: >-
          Dan könnte zwei Buben legen, passt aber. Spielt er alle vier zusammen aus, räumen sie den
          Tisch ab.
      5:
        say: Ann legt ihre Damen und hofft, wieder ausspielen zu dürfen.
      6:
        say: Ben kann sich die Könige leisten, denn er hat noch zwei Asse.
      8:
        say: Auch Ann passt, und Dan ist schon raus. Der erste Stich geht an Ben.
      9:
        say: Ben spielt seine schwächste Karte aus. Es ist eine einzelne Acht, also setzt Cat aus.
      10:
        say: Dan legt seine Dame. Die Acht und die Neun will er loswerden, sobald er ausspielen darf.
      11:
        say: Anns König ist die billigste Karte, die reicht.
      12:
        say: "Ben opfert seine Zwei, denn er sieht einen Weg ins Ziel: als Nächstes zwei Asse, dann die Zehn."
      13:
        say: Cat kommt doch noch dran, aber ihre Zwei wäre nur gleich hoch. Sie passt.
      16:
        say: Ben spielt die Asse aus. Nur ein Paar Zweien könnte ihn aufhalten.
      19:
        say: Auch Ann passt. Die anderen Zweien sind auf drei Hände verteilt, also spielt Ben wieder aus.
      20:
        say: Ben legt seine letzte Karte und ist Präsident. Die anderen spielen auf seiner Zehn weiter.
      21:
        say: Cat wird ihre einzelne Dame los.
      22:
        say: Dan legt sein Ass. Entweder holt es ihm das Ausspiel, oder es lockt eine Zwei heraus.
      23:
        say: >-
          Ann holt sich den Stich mit ihrer Zwei. Das ist gewagt, denn sie muss noch drei
          Einzelkarten loswerden.
      26:
        say: Ann spielt ihre schwächste Karte aus und hofft, dass das Ass ihr das Ausspiel zurückholt.
      27:
        say: Cat legt den König. Ihr bleiben zwei niedrige Paare und eine Zwei.
      28:
        say: Dan opfert seine Zwei. Auf dieses Ausspiel haben seine Buben gewartet.
      31:
        say: Vier Buben räumen den Tisch ab. Dan hat noch zwei Karten und spielt wieder aus.
      32:
        say: Dans Acht lässt Ann aussetzen. Wenn Cat passt, spielt er seine letzte Karte aus.
      33:
        say: >-
          Cat stoppt ihn mit der letzten Zwei. Sie hat gemerkt, dass Dan mit einer Karte kein Paar
          überbieten kann.
      36:
        say: Cat spielt zwei Siebenen aus, das schwächste Paar überhaupt.
      38:
        say: Anns Karten sind beide höher, aber sie sind kein Paar. Die Siebenen gewinnen einen Stich!
      39:
        say: Cat wird fertig und ist Vizepräsident. Bei einem Paar Achten setzt niemand aus.
      41:
        say: Cat ist fertig, also spielt der Nächste aus, der noch Karten hat. Das ist Dan.
      42:
        say: Dans Neun beendet die Runde. Ann bleibt auf ihrem Ass sitzen und macht den Abwasch.
