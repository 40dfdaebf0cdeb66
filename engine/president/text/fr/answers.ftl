## Hors de son tour, où passer veut dire ne pas couper

no-jump-to-make = Rien dans cette main ne permet de couper : tu attends donc ton tour.
jump-let-go = Tu peux attendre, mais tu as des cartes qui permettent de couper.

## « Que jouerais-tu ? », quand la réponse est démontrée

best-proved = C’est démontré, quels que soient les cartes cachées et le jeu des autres.
best-is-sure = Si tu joues bien ensuite, la { ordinal } place est à toi.
best-is-not-sure = Les autres peuvent encore te priver de la { ordinal } place.
