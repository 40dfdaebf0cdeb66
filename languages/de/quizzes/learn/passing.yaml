title: Passen
original: pnps
items:
  nothing-fits:
    original: gsnv-gpmh
    prompt: Auf dem Tisch liegen zwei Könige. Was machst du?
    hint: Hast du ein höheres *Paar*? Wenn nicht, gibt es noch einen anderen Knopf.

  free-to-pass:
    original: kckg-kcrf
    prompt: Auf dem Tisch liegt eine Dame. Was darfst du tun?
    hint: "Frag dich zweierlei: Welche Karten sind höher, und musst du eine davon legen?"
    answers:
      2:
        for: pass
        explain: Du musst nie überbieten, auch wenn du es könntest.

  past-the-passer:
    original: ttgg-fddv
    prompt: Ben hat gepasst, und Ann hat gerade eine Dame gelegt. Wer ist dran?

  passed-over:
    original: jzgq-qzsp
    title: Ben schaut zu
    steps:
      2:
        for: Ben pass
        say: Ben könnte seine Zwei legen, aber er hebt sie auf und passt.
      3:
        for: Cat JH
        say: Der Stich geht ohne ihn weiter. Cat legt einen Buben.
      4:
        for: Ann KD
        say: Ann legt einen König. Ben kann es sich nicht mehr anders überlegen, also ist gleich Cat dran.
