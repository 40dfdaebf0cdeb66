title: Fragen und Antworten
original: pbvn
items:
  faq-highest:
    original: nbcs-rvrc
    prompt: Auf dem Tisch liegt ein Ass. Lässt es sich schlagen?

  faq-equal:
    original: xcbs-sjsv
    prompt: Auf dem Tisch liegen zwei Zehnen. Reichen zwei weitere Zehnen?

  faq-after-pass:
    original: rzdj-qbsp
    prompt: Ben hat auf die Sieben gepasst. Jetzt würde er gern den Buben schlagen. Wer ist dran?

  faq-no-bomb:
    original: jqxp-gtnc
    prompt: Auf dem Tisch liegen zwei Neunen, und du hast vier Könige. Was darfst du legen?

  faq-who-starts:
    original: njbd-qjfn
    prompt: Cat gibt in der allerersten Runde. Wer spielt aus?

  faq-uneven-deal:
    original: frbj-hsxs
    prompt: Es spielen fünf, und Eve verteilt alle 72 Karten. Wer bekommt wie viele?

  faq-gives:
    original: wpvc-kqbf
    prompt: Cat ist Letzte geworden und würde die Asse gern zusammenlassen. Welche Karten muss sie abgeben?

  faq-last-leads:
    original: cgrw-qghb
    prompt: Ben hat die Runde gewonnen, und Ann ist Letzte geworden. Wer spielt in der nächsten aus?

  faq-points:
    original: knpq-dmcg
    prompt: Vier Leute spielen eine Runde um Punkte. Wer bekommt wie viele?

  faq-name:
    original: mhrs-qhrz
    prompt: Cat ist im klassischen Spiel Letzte geworden. Welchen Titel bekommt sie?

  faq-revolution:
    original: swwf-pzgn
    prompt: Nach einer Revolution liegt eine Neun auf dem Tisch. Was darf darauf?

  faq-clear-and-out:
    original: kksl-kmbd
    prompt: Ann räumt mit ihren letzten vier Karten den Tisch ab. Wer spielt aus?

  faq-run:
    original: wdgt-qgrb
    prompt: Du spielst aus. Welche Karten darfst du zusammen legen?

  faq-two-on-a-pair:
    original: xhls-vvjb
    prompt: Auf dem Tisch liegen zwei Asse. Wie viele Zweien brauchst du?

  faq-pass-by-choice:
    original: rvnp-fxrv
    prompt: Auf dem Tisch liegt eine Neun, und du hast ein Ass. Was darfst du tun?

  faq-end-on-a-2:
    original: vvws-dbxk
    prompt: >-
      Auf dem Tisch liegt ein König, und deine letzte Karte ist eine Zwei. Darfst du damit fertig
      werden?

  faq-round-ends:
    original: rhkd-rhzt
    title: Das Ende einer Runde

  faq-out-then-lead:
    original: txhj-tjqn
    title: Ann wird mit einem Ass fertig
    steps:
      4:
        for: Ben 7C
        say: Ben spielt aus. Dass er auf das Ass gepasst hat, spielt keine Rolle.
