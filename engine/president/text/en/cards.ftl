### The names of cards, titles and players. A sentence that needs another form of one asks for it
### with FORM().

# “Two 2s” is easier to read than “two twos”.
rank =
    { $rank ->
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [J] jack
        [Q] queen
        [K] king
        [A] ace
        [2] 2
       *[JK] joker
    }
    .plural =
        { $rank ->
            [3] threes
            [4] fours
            [5] fives
            [6] sixes
            [7] sevens
            [8] eights
            [9] nines
            [10] tens
            [J] jacks
            [Q] queens
            [K] kings
            [A] aces
            [2] 2s
           *[JK] jokers
        }
    .one =
        { $rank ->
            [8] an { rank }
            [A] an { rank }
           *[other] a { rank }
        }
# What a card shows in its corner. Two letters fit.
rank-letter =
    { $rank ->
        [J] J
        [Q] Q
        [K] K
        [A] A
        [JK] JK
       *[other] { $rank }
    }
# A row of rank-letter, as in "9 10 J". A longer one is built from the left.
rank-letters = { $first } { $second }
# $count cards of one rank.
set =
    { $count ->
        [one] { rank.one }
       *[other] { number } { rank.plural }
    }
suit =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
card =
    { $rank ->
        [2] two of { suit }
       *[other] { rank } of { suit }
    }
the-card = the { $card }
# $suits is `suit` messages, joined by list-and.
set-in-suits = the { rank.plural } of { $suits }
# $ranks is `rank` messages, joined by list-and.
run-in-suit = the { $ranks } of { suit }
joker-as = a joker as { rank.one }
# A card that covers, and the `set` that it is answered as.
covering = { $play } (as { $counted })
# A pass, where the cards of a move would be named or pictured.
no-cards-laid = pass

## Titles

title =
    { $title ->
        [president] President
        [vice-president] Vice President
        [vice-dishwasher] Vice Dishwasher
        [dishwasher] Dishwasher
        [vice-scum] Vice-Scum
        [scum] Scum
       *[citizen] Citizen
    }
    .short =
        { $title ->
            [vice-president] Vice Pres.
            [vice-dishwasher] Vice Dish.
           *[other] { title }
        }
    .one =
        { $title ->
            [citizen] a Citizen
           *[other] { title }
        }
# The titles of Full Tycoon. They stand wherever a table's own name for a title does.
tycoon-title =
    { $title ->
        [president] Tycoon
        [vice-president] Rich
        [vice-scum] Poor
        [scum] Beggar
       *[citizen] Commoner
    }
# The articles, with spaces between them. One is dropped from the start of a table's own title, in a
# sentence that brings its own: nobody is "the The Boss".
title-articles = the
citizens = { $count } Citizens
# The $title of the event- and shout- messages, as in “goes out as”, and of already-placed.
# $name is a title.one, or the table's own name for the title.
placed-as =
    { $title ->
        [citizen] { $name }, in { ordinal } place
       *[other] { $name }
    }

## Players whom nobody has named. They sit clockwise, so keep them in alphabetical order.

stand-in-1 = Ann
stand-in-2 = Ben
stand-in-3 = Cat
stand-in-4 = Dan
stand-in-5 = Eve
stand-in-6 = Fay
stand-in-7 = Gus
stand-in-8 = Hal
next-player = The next player
