title: Zwischen den Runden
original: shtf
items:
  three-titles:
    original: jfhh-tpfs
    prompt: Bei drei Spielern ist der Zweite zugleich der Vorletzte. Welche Titel stimmen?
    hint: Einen Vize-Tellerwäscher gibt es erst ab vier Spielern.

  three-player-swap:
    original: wwwh-jzff
    prompt: Es spielen nur drei. Was passiert beim Kartentausch?

  vice-pays-one:
    original: bbsc-gzcc
    prompt: Cat ist Dritte von vier Spielern geworden. Was gibt sie ab?

  presidents-choice:
    original: bqfr-tnjz
    prompt: Ann ist Präsident und bekommt Cats zwei beste Karten. Was darf sie zurückgeben?

  classic-swap-for-four:
    original: jtxb-wcvq
    prompt: Vier Leute spielen klassisch. Wer tauscht?

  two-deck-next-round:
    original: qhgc-wfbr
    prompt: Gespielt wird mit zwei Decks, und in dieser Runde hat Dan gegeben. Was passiert in der nächsten?

  uneven-deal:
    original: ppmh-twmv
    prompt: Eve verteilt für die erste Runde alle 72 Karten an fünf Spieler. Was stimmt?
    hint: Fünf mal vierzehn ist 70. Wer bekommt die beiden übrigen Karten?

  deal-after-reseating:
    original: gctv-vscp
    prompt: In dieser klassischen Runde hat Dan gegeben. Wer gibt, nachdem sich alle umgesetzt haben?
    hint: >-
      Setz erst alle in der Reihenfolge hin, in der sie fertig wurden. Geh dann von Dan aus einen
      Platz weiter.

  steady-ties-the-match:
    original: pplk-dtdc
    prompt: Ann war zweimal Präsident, Ben nie. Wer gewinnt diese Partie nach Strafpunkten?
    explain: Drei zweite Plätze kosten so viel wie ein letzter, und bei Gleichstand wird der Sieg geteilt.

  classic-five-titles:
    original: dwss-svkh
    prompt: Eine klassische Runde zu fünft ist vorbei. Welche Titel stimmen?

  points-for-places:
    original: gxdk-vxtx
    prompt: >-
      An diesem Tisch bringen die vier Plätze 4, 3, 2 und 0 Punkte. Wer die meisten hat, gewinnt.
      Was stimmt?
    explain: Veröffentlichte Regeln lassen die genauen Punkte offen. Diese hier sind unsere Festlegung.

  counting-presidencies:
    original: bskf-crsf
    prompt: Hier punktet nur der Präsident. Die Partie endet nach drei Runden. Was stimmt?
