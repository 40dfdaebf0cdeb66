title: Hausregeln
original: cfdn
items:
  house-may-return-question:
    original: gglq-cvtz
    prompt: Hier darfst du nach dem Passen wieder einsteigen. Ben hat vorhin gepasst. Wer ist jetzt dran?

  house-jokers-question:
    original: xzjh-nnjk
    prompt: Ein Joker ersetzt jede Karte. Was darf auf zwei Damen?

  house-clear-rank-question:
    original: jrqq-vnrv
    prompt: Achten räumen ab. Gewinn diesen Stich sofort.

  house-trump-rank-question:
    original: klnk-cbmg
    prompt: Eine einzelne Zwei schlägt alles. Was darf auf drei Asse?

  house-bomb-question:
    original: rksd-qcsw
    prompt: Ein Vierling ist eine Bombe. Was darf auf zwei Asse?

  house-completing-question:
    original: fvnf-wnwh
    prompt: Wer den Vierling vollmacht, räumt ab. Ben legt zwei Siebenen auf Anns Paar. Was passiert?

  house-reverse-rank-question:
    original: scvj-hrqc
    prompt: Dieser Bube hat gerade die Rangfolge umgedreht. Was darf darauf?

  house-forbidden-finish-question:
    original: ncpd-cwjc
    prompt: Wer mit einer Zwei fertig wird, wird hier bestraft. Ben tut es trotzdem. Was ist er jetzt?

  house-opening-card-question:
    original: lvxh-vcvf
    prompt: Das Spiel muss mit der :cards[3C] beginnen, und du hast sie. Was darfst du ausspielen?

  house-president-falls-question:
    original: zrtr-pcmg
    prompt: Ann ist Präsident, und Präsidenten können stürzen. Cat wird als Erste fertig. Was gilt jetzt?

  house-may-return:
    original: nfjc-khkj
    title: Ben steigt wieder ein
    steps:
      5:
        for: Ben AC
        say: Seit Cats Neun zählt Bens Passen nicht mehr, also darf er sein Ass legen.

  house-jokers:
    original: fstc-ksbs
    title: Ein Joker macht ein Paar
    steps:
      2:
        for: Ben QC JK
        say: Bens Joker ersetzt eine Dame. Das sind also zwei Damen.

  house-clear-rank:
    original: lljc-xttz
    title: Eine Acht beendet den Stich
    steps:
      3:
        for: Ben 4C
        say: Ben spielt gleich wieder aus. Cat kam gar nicht dazu, seine Acht zu schlagen.

  house-trump-rank:
    original: cszf-mrbn
    title: Eine Zwei schlägt drei Könige

  house-bomb:
    original: flgf-jszh
    title: Vier Fünfen auf ein Ass

  house-completing:
    original: djtw-cpqx
    title: Die vierte Sechs

  house-reverse-rank:
    original: wphk-tvvb
    title: Der Bube dreht um

  house-forbidden-finish:
    original: bmjf-wrnc
    title: Zuerst fertig, trotzdem Letzte

  house-opening-card:
    original: sptj-ftbz
    title: Die Kreuz-Drei kommt zuerst

  house-president-falls:
    original: xbns-rvbf
    title: Vom ersten auf den letzten Platz
    say: Ann ist Präsident, und die Runde geht dem Ende zu. Ben hat nur noch eine Karte.
