## Hors de son tour, où passer veut dire ne pas couper

no-jump-to-make = Rien dans cette main ne permet de couper : tu attends donc ton tour.
jump-let-go = Tu peux attendre, mais tu as des cartes qui permettent de couper.
