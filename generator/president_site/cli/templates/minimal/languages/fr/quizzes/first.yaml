title: Un premier quiz
items:
  two-nines:
    prompt: Deux neuf sont sur la table. Quels coups sont permis ?
  beat-a-king:
    prompt: Un roi est sur la table. Bats-le.
