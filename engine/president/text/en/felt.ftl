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
felt-swap = The swap
felt-trick-over = Trick over.

## Under a player's name, where there is little room

seat-no-cards = no cards
seat-to-play = to play
seat-passed = passed
seat-skipped = skipped
# The set last played, as in "two 9s". $count is two or more, and $rank is the symbol. Where a symbol
# takes no plural, "{ $count } × { $rank }" or "{ number } { rank.plural }" will do.
seat-set = { number } { $rank }s
seat-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## The scenes of questions

scene-moves = The moves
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
