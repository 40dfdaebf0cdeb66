### Numbers, lists and players.
###
### Besides NUMBER(), two functions work in every file. CAPITAL($x) starts $x with a capital letter.
### FORM($x, case: "object") gives the message in $x one more argument to choose by.
###
### A message that stands inside another gets the same arguments: { number } and { card-count } show
### its $count, { ordinal } its $place, { title } its $title and { rank } its $rank.
###
### These arguments mean the same everywhere:
###   $player, $taker, $partner, $dealer, $winner: a name, or `you`. A sentence can choose by [you],
###     and by [stand-in-1] and so on.
###   $play, $table, $cards: cards in words, as in "a nine" or "two jacks and a joker". They are made
###     of `set` and `list-and`. $table is the play to be answered.
###   $card: one `card`, with no article, as in "nine of clubs".
###   $deck: how many cards the deck has.
###   $option, $preset, $rules: the label of an option, or the name of some rules.

# Two whole sentences, one after the other.
sentences = { $first } { $second }
# A longer list is built from the left: $first may itself be a list-comma.
list-comma = { $first }, { $second }
# Where a decimal has a comma in it, this needs another mark.
list-decimals = { $first }, { $second }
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

## Decimals

decimal = { $whole }.{ $fraction }
# A change in the place to expect. $number is a decimal.
signed =
    { $sign ->
        [up] +{ $number }
        [down] −{ $number }
       *[none] { $number }
    }
