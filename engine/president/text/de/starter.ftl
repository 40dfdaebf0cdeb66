starter-our-rules = Unsere Regeln
starter-order = Ordne diese Karten von schwach nach stark.
starter-cards = Die Karten und das Geben
starter-tricks = Ein Stich
starter-special = Sonderkarten und besondere Züge
starter-rounds = Von Runde zu Runde
starter-puzzles = Rätsel
