### German grammar.
###
### A sentence asks for the form of a name with FORM():
###   case: "nom", "acc" or "dat". With none, a name is in the nominative and `you` starts a sentence.
###   article: "the", "a", "lone", "every" or "another", for a `rank` or a `card`, which are bare
###     without it. "none" takes the article from a `set` of one card.
###
### A player's gender is unknown, so no sentence has a pronoun or a gendered ordinal for one.
### „passen“ always means to pass, never to fit.

sentences = { $first } { $second }
list-comma = { list-first }, { list-second }
list-decimals = { $first }; { $second }
list-and = { list-first } und { list-second }
# German says „jede Acht und jeder Bube“, and likewise joins what is missing with „und“.
list-or =
    { list-first } { $article ->
        [every] und
        [another] und
       *[other] oder
    } { list-second }
# A list hands the form that it was asked for on to its items.
list-first =
    { $article ->
        [a] { FORM($first, article: "a") }
        [lone] { FORM($first, article: "lone") }
        [every] { FORM($first, article: "every") }
       *[other]
            { $case ->
                [nom] { FORM($first, case: "nom") }
                [acc] { FORM($first, case: "acc") }
                [dat] { FORM($first, case: "dat") }
               *[other] { $first }
            }
    }
list-second =
    { $article ->
        [a] { FORM($second, article: "a") }
        [lone] { FORM($second, article: "lone") }
        [every] { FORM($second, article: "every") }
       *[other]
            { $case ->
                [acc] { FORM($second, case: "acc") }
                [dat] { FORM($second, case: "dat") }
               *[other] { FORM($second, case: "nom") }
            }
    }

# One is feminine, for „Karte“ and „Runde“.
number =
    { $count ->
        [0] keine
        [1]
            { $case ->
                [dat] einer
               *[other] eine
            }
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $count }
    }
# As in „auf den ersten Platz“ and „auf dem ersten Platz“.
ordinal =
    { $place ->
        [1] ersten
        [2] zweiten
        [3] dritten
        [4] vierten
        [5] fünften
        [6] sechsten
        [7] siebten
       *[8] achten
    }
card-count =
    { number } { $count ->
        [one] Karte
       *[other] Karten
    }

you =
    { $case ->
        [nom] du
        [acc] dich
        [dat] dir
       *[other] Du
    }

decimal = { $whole },{ $fraction }
signed =
    { $sign ->
        [up] +{ $number }
        [down] −{ $number }
       *[none] { $number }
    }
