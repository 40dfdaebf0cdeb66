## Out of turn, where a pass means not jumping in

no-jump-to-make = Nothing in this hand can jump in, so you wait for your turn.
jump-let-go = You may wait, but you have cards that can jump in.

## “What would you play?”, where the answer is proved. $place is the best place that is left.

best-proved = Proved: it holds however the hidden cards lie, and whatever the others play.
best-is-sure = Play on well, and you are sure to finish { ordinal }.
best-is-not-sure = The others may still stop you from finishing { ordinal }.
