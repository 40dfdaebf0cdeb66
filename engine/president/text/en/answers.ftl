## Out of turn, where a pass means not jumping in

no-jump-to-make = Nothing in this hand can jump in, so you wait for your turn.
jump-let-go = You may wait, but you have cards that can jump in.

## “What would you play?”, where the answer is proved. $place is the best place that is left.

best-proved = Proved: it holds however the hidden cards lie, and whatever the others play.
best-is-sure = Play on well, and you are sure to finish { ordinal }.
best-is-not-sure = The others may still stop you from finishing { ordinal }.

## Why stated plays or a direction cannot have come about

flaw-pile-order = No earlier play could have left the order so that these plays lie on one another.
flaw-pile-seats = The turn could not have gone round so that all these plays were laid in one trick.
flaw-direction = No earlier play could have left play going this way round with these cards in sight.
