### French. The learner is "tu". A no-break space stands before : ; ! ? and inside « ».
###
### A name may be of any gender and start with a vowel, so none follows "de" or "que", and no
### adjective or participle agrees with a player. 0 is singular: write [1] where "un" is spelt out.
###
### A sentence asks for articles and elision with FORM($x, case: "…"):
###   le, un, du   a rank or card: "l’as", "une dame de cœur", "du roi", "les neuf", "des neuf"
###   de           the same after "pas" or "assez", or a suit: "d’as", "de dames", "de cœur"
###   que          a play: "qu’un neuf", "que deux neuf"
###   si           a `doing`: "si tu passes"
###   object       a player within a sentence: "toi"

sentences = { $first } { $second }
list-comma = { list-first }, { list-second }
list-decimals = { $first } ; { $second }
list-and = { list-first } et { list-second }
list-or =
    { $case ->
        [de] { list-first } ni { list-second }
       *[other] { list-first } ou { list-second }
    }
# These two hand the case on to the items. Only the first takes "que".
list-first =
    { $case ->
        [le] { FORM($first, case: "le") }
        [un] { FORM($first, case: "un") }
        [du] { FORM($first, case: "du") }
        [de] { FORM($first, case: "de") }
        [que] { FORM($first, case: "que") }
        [object] { FORM($first, case: "object") }
       *[other] { $first }
    }
list-second =
    { $case ->
        [le] { FORM($second, case: "le") }
        [un] { FORM($second, case: "un") }
        [du] { FORM($second, case: "du") }
        [de] { FORM($second, case: "de") }
       *[other] { FORM($second, case: "object") }
    }

number =
    { $count ->
        [0] zéro
        [1]
            { $case ->
                [feminine] une
               *[other] un
            }
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { $count }
    }
# Feminine: it agrees with "place", never with a player.
ordinal =
    { $case ->
        [le] la { ordinal.bare }
       *[other] { ordinal.bare }
    }
    .bare =
        { $place ->
            [1] première
            [2] deuxième
            [3] troisième
            [4] quatrième
            [5] cinquième
            [6] sixième
            [7] septième
           *[8] huitième
        }
card-count =
    { $count ->
        [0] zéro carte
        [1] une carte
       *[other] { number } cartes
    }

# On its own it is a label. A sentence with the learner as its subject has a [you] variant.
you =
    { $case ->
        [object] toi
       *[other] Toi
    }

decimal = { $whole },{ $fraction }
signed =
    { $sign ->
        [up] +{ $number }
        [down] −{ $number }
       *[none] { $number }
    }
