starter-our-rules = Nos règles
starter-order = Range ces cartes de la plus faible à la plus forte.
starter-cards = Les cartes et la donne
starter-tricks = Jouer un pli
starter-special = Cartes et coups spéciaux
starter-rounds = D’une manche à l’autre
starter-puzzles = Casse-têtes
