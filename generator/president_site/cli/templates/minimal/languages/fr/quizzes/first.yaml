title: Un premier quiz
original: vngn
items:
  two-nines:
    original: csfg-jtrr
    prompt: Deux neuf sont sur la table. Quels coups sont permis ?
  beat-a-king:
    original: jkdq-tnqd
    prompt: Un roi est sur la table. Bats-le.
