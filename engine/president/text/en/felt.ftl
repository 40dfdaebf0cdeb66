### Cards, and the green table that they lie on.

## Cards

# The two ends of a row of ranks.
cards-weakest = weakest
cards-strongest = strongest
cards-hand = Your hand
# A pass, where a move is shown on its own.
cards-pass = Pass
# $ranks is their symbols, as in "7 8 9".
cards-ladder = Weakest to strongest: { $ranks }

## The table

felt-empty = Empty table
felt-on-table = On the table
felt-laid = Laid on top
felt-refused = ✗ Not allowed
felt-reversed = Reversed: low beats high
# Over the plays that lie under the top one, oldest first.
felt-beneath = Played before it
# Tags under the pile. $counted and $series are `set` messages, and $suits is `suit` messages.
felt-joker-as = Joker as { rank.one }
felt-counts-as = Counts as { $counted }
felt-series = { CAPITAL($series) } in a row
felt-must-match = Match it, or miss a turn
felt-not-your-turn = It is not your turn
felt-locked = Locked to { $suits }
felt-before =
    { $moves ->
        [1] Before this move: { $fact }
       *[other] Before these moves: { $fact }
    }
felt-backwards = Play goes anticlockwise
felt-swap = The swap
felt-trick-over = Trick over.

## Under a player's name, where there is little room

seat-no-cards = no cards
seat-to-play = to play
seat-passed = passed
seat-skipped = skipped
seat-missed = missed a turn
seat-had-turn = had a turn
# The run last played, by the symbols at its two ends.
seat-run = run { $first }–{ $last }
# One card, in about nine letters. It has a $rank too.
seat-single = { $play }
# The set last played, as in "two 9s". $count is two or more, and $rank is the symbol. Where a symbol
# takes no plural, "{ $count } × { rank-letter }" or "{ number } { rank.plural }" will do.
seat-set = { number } { rank-letter }s
seat-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## The scenes of questions

scene-moves = The moves
# Among them, a play that was on the table already.
scene-earlier = Earlier: { $play }
# Under a player's name: where they finished, and whether they deal.
scene-came = came { ordinal }
scene-dealer = dealer
scene-dealt-last = dealt last
scene-seating = Seated clockwise: { $players }
scene-after-deal =
    { $count ->
        [one] One player, after the deal
       *[other] { CAPITAL(number) } players, after the deal
    }
scene-order = Finishing order
# A line of the finishing order. $place is a figure.
scene-placed = { $place }. { $player }
