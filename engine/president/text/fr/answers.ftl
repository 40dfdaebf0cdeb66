## Hors de son tour, où passer veut dire ne pas couper

no-jump-to-make = Rien dans cette main ne permet de couper : tu attends donc ton tour.
jump-let-go = Tu peux attendre, mais tu as des cartes qui permettent de couper.

## « Que jouerais-tu ? », quand la réponse est démontrée

best-proved = C’est démontré, quels que soient les cartes cachées et le jeu des autres.
best-is-sure = Si tu joues bien ensuite, la { ordinal } place est à toi.
best-is-not-sure = Les autres peuvent encore te priver de la { ordinal } place.

## Pourquoi des coups ou un sens de jeu n’ont pas pu se produire

flaw-pile-order = Aucun coup précédent n’a pu laisser un ordre où ces coups se posent l’un sur l’autre.
flaw-pile-seats = Vu la façon dont le tour passe, ces coups n’ont pas pu être tous joués dans un même pli.
flaw-direction = Avec ces cartes en vue, aucun coup précédent n’a pu faire tourner le jeu dans ce sens.
