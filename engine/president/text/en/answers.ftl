## Out of turn, where a pass means not jumping in

no-jump-to-make = Nothing in this hand can jump in, so you wait for your turn.
jump-let-go = You may wait, but you have cards that can jump in.
