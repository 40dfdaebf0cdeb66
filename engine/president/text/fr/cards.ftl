### The cases are listed in basics.ftl.

rank =
    { $case ->
        [le] { rank.le }
        [un] { rank.one }
        [du] { rank.du }
        [de] { rank.de }
        [le-seul]
            { $rank ->
                [Q] { rank.le } seule
               *[other] { rank.le } seul
            }
       *[other] { rank.bare }
    }
    .bare =
        { $rank ->
            [3] trois
            [4] quatre
            [5] cinq
            [6] six
            [7] sept
            [8] huit
            [9] neuf
            [10] dix
            [J] valet
            [Q] dame
            [K] roi
            [A] as
            [2] 2
           *[JK] joker
        }
    .le =
        { $rank ->
            [Q] la { rank.bare }
            [A] l’{ rank.bare }
           *[other] le { rank.bare }
        }
    .one =
        { $rank ->
            [Q] une { rank.bare }
           *[other] un { rank.bare }
        }
    .du =
        { $rank ->
            [Q] de { rank.le }
            [A] de { rank.le }
           *[other] du { rank.bare }
        }
    .de =
        { $rank ->
            [A] d’{ rank.bare }
           *[other] de { rank.bare }
        }
    .plural =
        { $case ->
            [le] les { rank.several }
            [un] des { rank.several }
            [de]
                { $rank ->
                    [A] d’{ rank.several }
                   *[other] de { rank.several }
                }
           *[other] { rank.several }
        }
    .several =
        { $rank ->
            [J] valets
            [Q] dames
            [K] rois
            [JK] jokers
           *[other] { rank.bare }
        }
rank-letter =
    { $rank ->
        [J] V
        [Q] D
        [K] R
        [A] A
        [JK] JK
       *[other] { $rank }
    }
rank-letters = { $first } { $second }
set =
    { $count ->
        [1]
            { $case ->
                [que] qu’{ rank.one }
               *[other] { rank.one }
            }
       *[other]
            { $case ->
                [que] que { number } { rank.several }
               *[other] { number } { rank.several }
            }
    }
suit =
    { $case ->
        [de] de { suit.bare }
       *[other] { suit.bare }
    }
    .bare =
        { $suit ->
            [C] trèfle
            [D] carreau
            [H] cœur
           *[S] pique
        }
card = { rank } de { suit.bare }
the-card =
    { $case ->
        [que] que { FORM($card, case: "le") }
       *[other] { FORM($card, case: "le") }
    }
set-in-suits =
    { $case ->
        [que] que les { rank.several } { FORM($suits, case: "de") }
       *[other] les { rank.several } { FORM($suits, case: "de") }
    }
run-in-suit =
    { $case ->
        [que] que { FORM($ranks, case: "le") } de { suit.bare }
       *[other] { FORM($ranks, case: "le") } de { suit.bare }
    }
joker-as =
    { $case ->
        [que] qu’un joker valant { rank.one }
       *[other] un joker valant { rank.one }
    }
covering =
    { $case ->
        [que] { FORM($play, case: "que") } (valant { $counted })
       *[other] { $play } (valant { $counted })
    }
no-cards-laid = passe

# A title names a place, so it keeps its form whoever holds it.
title =
    { $title ->
        [president] Président
        [vice-president] Vice-président
        [vice-dishwasher] Vice-plongeur
        [dishwasher] Plongeur
        [vice-scum] Vice-trou
        [scum] Trou
       *[citizen] Neutre
    }
    .short =
        { $title ->
            [vice-president] Vice-prés.
            [vice-dishwasher] Vice-plong.
           *[other] { title }
        }
    .one = { title }
tycoon-title =
    { $title ->
        [president] Tycoon
        [vice-president] Riche
        [vice-scum] Pauvre
        [scum] Mendiant
       *[citizen] Roturier
    }
title-articles = le la l’
citizens = { $count } Neutres
placed-as =
    { $title ->
        [citizen] { $name } ({ ordinal } place)
       *[other] { $name }
    }

# A table's own title has no known gender, so it takes no article.
the-president =
    { $president ->
        [title] le { $president }
        [tycoon-title] le { $president }
       *[other] le joueur « { $president } »
    }

stand-in-1 = Ann
stand-in-2 = Ben
stand-in-3 = Cat
stand-in-4 = Dan
stand-in-5 = Eve
stand-in-6 = Fay
stand-in-7 = Gus
stand-in-8 = Hal
next-player =
    { $case ->
        [object] le joueur suivant
       *[other] Le joueur suivant
    }
