### Runs, jokers, jumping in and asking for cards, at the practice table and in puzzles.

## Picking

# Beside the runs in the learner's hand.
pick-runs = Runs
pick-reading =
    { $count ->
        [one] What is the joker?
       *[other] What are the jokers?
    }
pick-cancel = Cancel
pick-rank = The rank to ask for
pick-rank-refused = { $name }: refused
# A run by the `rank` at each end.
run-from-to = { $first } to { $last }

## Buttons that make a move

# $run is a run-from-to.
label-run = Play a run, { $run }
# A question follows these two.
label-some-run = Play a run of { number }…
label-set-or-run = Play a set or a run…
label-jump = Jump in with { $cards }
label-let-go = Let it go
label-miss = Miss a turn
label-take = Take the trick
label-pick-rank = Pick a rank
label-ask = Ask for { rank.one }

## What the learner has to do

task-jump = Jump in with { $cards }, or let it go
task-may-jump = You can jump in with { $cards }.
task-must-answer = Your turn: you can answer { $table }, so you must
task-ask = Ask { $giver } for a card
task-ask-due =
    { $count ->
        [one] { $giver } owes you one card. Name a rank.
       *[other] { $giver } owes you { number } cards. Name a rank for each.
    }
waiting-for-jumps = Anyone jumping in?

## What happened

# $ranks lists what was named, in order, as in "a joker, a 2 and an ace".
asks-you-for = { $player } asks you for { $ranks }.
you-ask-for = You ask { $giver } for { $ranks }.
table-weakest-back = The weakest cards go back, with no choice.
table-set-aside =
    { $count ->
        [one] One card is set aside, face down.
       *[other] { CAPITAL(number) } cards are set aside, face down.
    }
table-start-aside =
    { $player ->
        [you] Nobody holds the { $card }, so you lead.
       *[other] Nobody holds the { $card }, so { $player } leads.
    }
table-clockwise = Play goes clockwise
shout-jumped =
    { $player ->
        [you] You jump in!
       *[other] { $player } jumps in!
    }
shout-locked = Suit lock!
shout-turned = Change of direction!

## The coach

hint-ask = Think of the best card that you haven't seen.
    .reason = Ask for { rank.one }. Of the cards that you may still get, none is worth more.

## Beside a wide table

side-unseen = Cards still out
# In the list of moves, after a player's name.
side-pass = pass
script-side-coach = Coach
# Over a chart of the place that the learner could expect at each turn.
side-so-far = Your round so far
