### Numbers, lists and players.
###
### Two functions work in every file. CAPITAL($x) starts $x with a capital letter.
### FORM($x, case: "object") gives the message in $x one more argument to choose by.

sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }

number =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
# $place counts from 1.
ordinal =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
       *[8] eighth
    }
card-count =
    { number } { $count ->
        [one] card
       *[other] cards
    }

# The learner, wherever a player's name could stand. A sentence chooses by it with [you].
you =
    { $case ->
        [object] you
       *[subject] You
    }
