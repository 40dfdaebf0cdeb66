### Cards, and the green table that they lie on.

## Cards

# The two ends of a row of ranks.
cards-weakest = weakest
cards-strongest = strongest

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
scene-round = Round { $round }
scene-order = Finishing order
scene-placed = { $place }. { $player }
