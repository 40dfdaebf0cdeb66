### The short course that `new --rules` writes.

starter-our-rules = Our rules
starter-order = Put these cards in order, weakest first.
starter-cards = The cards and the deal
starter-tricks = Playing a trick
starter-special = Special cards and plays
starter-rounds = From round to round
# The title of the file that `puzzles` prints.
starter-puzzles = Puzzles
