title: Hausregeln
items:
  house-may-return-question:
    prompt: Hier darfst du nach dem Passen wieder einsteigen. Ben hat vorhin gepasst. Wer ist jetzt dran?

  house-jokers-question:
    prompt: Ein Joker ersetzt jede Karte. Was darf auf zwei Damen?

  house-clear-rank-question:
    prompt: Achten räumen ab. Gewinn diesen Stich sofort.

  house-trump-rank-question:
    prompt: Eine einzelne Zwei schlägt alles. Was darf auf drei Asse?

  house-bomb-question:
    prompt: Ein Vierling ist eine Bombe. Was darf auf zwei Asse?

  house-completing-question:
    prompt: Wer den Vierling vollmacht, räumt ab. Ben legt zwei Siebenen auf Anns Paar. Was passiert?

  house-reverse-rank-question:
    prompt: Dieser Bube hat gerade die Rangfolge umgedreht. Was darf darauf?

  house-forbidden-finish-question:
    prompt: Wer mit einer Zwei fertig wird, wird hier bestraft. Ben tut es trotzdem. Was ist er jetzt?

  house-opening-card-question:
    prompt: Das Spiel muss mit der :cards[3C] beginnen, und du hast sie. Was darfst du ausspielen?

  house-president-falls-question:
    prompt: Ann ist Präsident, und Präsidenten können stürzen. Cat wird als Erste fertig. Was gilt jetzt?

  house-may-return:
    title: Ben steigt wieder ein
    steps:
      5:
        say: Seit Cats Neun zählt Bens Passen nicht mehr, also darf er sein Ass legen.

  house-jokers:
    title: Ein Joker macht ein Paar
    steps:
      2:
        say: Bens Joker ersetzt eine Dame. Das sind also zwei Damen.

  house-clear-rank:
    title: Eine Acht beendet den Stich
    steps:
      3:
        say: Ben spielt gleich wieder aus. Cat kam gar nicht dazu, seine Acht zu schlagen.

  house-trump-rank:
    title: Eine Zwei schlägt drei Könige

  house-bomb:
    title: Vier Fünfen auf ein Ass

  house-completing:
    title: Die vierte Sechs

  house-reverse-rank:
    title: Der Bube dreht um

  house-forbidden-finish:
    title: Zuerst fertig, trotzdem Letzte

  house-opening-card:
    title: Die Kreuz-Drei kommt zuerst

  house-president-falls:
    title: Vom ersten auf den letzten Platz
    say: Ann ist Präsident, und die Runde geht dem Ende zu. Ben hat nur noch eine Karte.
