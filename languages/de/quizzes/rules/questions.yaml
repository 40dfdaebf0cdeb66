title: Fragen und Antworten
items:
  faq-highest:
    prompt: Auf dem Tisch liegt ein Ass. Lässt es sich schlagen?

  faq-equal:
    prompt: Auf dem Tisch liegen zwei Zehnen. Reichen zwei weitere Zehnen?

  faq-after-pass:
    prompt: Ben hat auf die Sieben gepasst. Jetzt würde er gern den Buben schlagen. Wer ist dran?

  faq-no-bomb:
    prompt: Auf dem Tisch liegen zwei Neunen, und du hast vier Könige. Was darfst du legen?

  faq-who-starts:
    prompt: Cat gibt in der allerersten Runde. Wer spielt aus?

  faq-uneven-deal:
    prompt: Es spielen fünf, und Eve verteilt alle 72 Karten. Wer bekommt wie viele?

  faq-gives:
    prompt: Cat ist Letzte geworden und würde die Asse gern zusammenlassen. Welche Karten muss sie abgeben?

  faq-last-leads:
    prompt: Ben hat die Runde gewonnen, und Ann ist Letzte geworden. Wer spielt in der nächsten aus?

  faq-points:
    prompt: Vier Leute spielen eine Runde um Punkte. Wer bekommt wie viele?

  faq-name:
    prompt: Cat ist im klassischen Spiel Letzte geworden. Welchen Titel bekommt sie?

  faq-revolution:
    prompt: Nach einer Revolution liegt eine Neun auf dem Tisch. Was darf darauf?

  faq-clear-and-out:
    prompt: Ann räumt mit ihren letzten vier Karten den Tisch ab. Wer spielt aus?

  faq-run:
    prompt: Du spielst aus. Welche Karten darfst du zusammen legen?

  faq-two-on-a-pair:
    prompt: Auf dem Tisch liegen zwei Asse. Wie viele Zweien brauchst du?

  faq-pass-by-choice:
    prompt: Auf dem Tisch liegt eine Neun, und du hast ein Ass. Was darfst du tun?

  faq-end-on-a-2:
    prompt: >-
      Auf dem Tisch liegt ein König, und deine letzte Karte ist eine Zwei. Darfst du damit fertig
      werden?

  faq-round-ends:
    title: Das Ende einer Runde

  faq-out-then-lead:
    title: Ann wird mit einem Ass fertig
    steps:
      4:
        say: Ben spielt aus. Dass er auf das Ass gepasst hat, spielt keine Rolle.
