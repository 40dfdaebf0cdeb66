### Bube, König and Joker are masculine, Ass is neuter, and every other rank is feminine.

rank = { rank.article }{ rank.noun }
    .noun =
        { $rank ->
            [3] Drei
            [4] Vier
            [5] Fünf
            [6] Sechs
            [7] Sieben
            [8] Acht
            [9] Neun
            [10] Zehn
            [J]
                { $case ->
                    [acc] Buben
                    [dat] Buben
                   *[nom] Bube
                }
            [Q] Dame
            [K] König
            [A] Ass
            [2] Zwei
           *[JK] Joker
        }
    .plural =
        { $rank ->
            [3] Dreien
            [4] Vieren
            [5] Fünfen
            [6] Sechsen
            [7] Siebenen
            [8] Achten
            [9] Neunen
            [10] Zehnen
            [J] Buben
            [Q] Damen
            [K] Könige{ dative-n }
            [A] Asse{ dative-n }
            [2] Zweien
           *[JK] Joker{ dative-n }
        }
    .one = { rank.a } { rank.noun }
    .article =
        { $article ->
            [the] { rank.the }{ " " }
            [a] { rank.a }{ " " }
            [lone] { rank.a } einzeln{ rank.ending }{ " " }
            [another] { rank.a } weiter{ rank.ending }{ " " }
            [every] jed{ rank.ending }{ " " }
           *[none] { "" }
        }
    .the =
        { $rank ->
            [J] { masculine.the }
            [K] { masculine.the }
            [JK] { masculine.the }
            [A] { neuter.the }
           *[other] { feminine.the }
        }
    .a =
        { $rank ->
            [J] { masculine.a }
            [K] { masculine.a }
            [JK] { masculine.a }
            [A] { neuter.a }
           *[other] { feminine.a }
        }
    .ending =
        { $rank ->
            [J] er
            [K] er
            [JK] er
            [A] es
           *[other] e
        }
masculine =
    .the =
        { $case ->
            [acc] den
            [dat] dem
           *[nom] der
        }
    .a =
        { $case ->
            [acc] einen
            [dat] einem
           *[nom] ein
        }
feminine =
    .the =
        { $case ->
            [dat] der
           *[nom] die
        }
    .a =
        { $case ->
            [dat] einer
           *[nom] eine
        }
neuter =
    .the =
        { $case ->
            [dat] dem
           *[nom] das
        }
    .a =
        { $case ->
            [dat] einem
           *[nom] ein
        }
rank-letter =
    { $rank ->
        [J] B
        [Q] D
        [K] K
        [A] A
        [JK] JK
       *[other] { $rank }
    }
rank-letters = { $first } { $second }
dative-n =
    { $case ->
        [dat] n
       *[other] { "" }
    }
set =
    { $count ->
        [one]
            { $article ->
                [none] { rank.noun }
               *[a] { rank.one }
            }
       *[other] { number } { rank.plural }
    }
suit =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
card = { rank.article }{ suit }-{ rank.noun }
the-card =
    { $case ->
        [acc] { FORM($card, article: "the", case: "acc") }
        [dat] { FORM($card, article: "the", case: "dat") }
       *[nom] { FORM($card, article: "the") }
    }
set-in-suits =
    { $case ->
        [dat] den
       *[nom] die
    } { rank.plural } in { $suits }
run-in-suit = { $ranks } in { suit }
joker-as = { masculine.a } Joker als { rank.noun }
covering =
    { $case ->
        [acc] { FORM($play, case: "acc") }
        [dat] { FORM($play, case: "dat") }
       *[nom] { $play }
    } (gewertet als { FORM($counted, article: "none") })
no-cards-laid = Passen

## Titles. They take no article after „als“, „sein“ and „werden“.

title =
    { $title ->
        [president] Präsident{ accusative-en }
        [vice-president] Vizepräsident{ accusative-en }
        [vice-dishwasher] Vize-Tellerwäscher
        [dishwasher] Tellerwäscher
        [vice-scum] Vize-Bettler
        [scum] Bettler
       *[citizen] Bürger
    }
    .short =
        { $title ->
            [vice-president] Vizepräs.
            [vice-dishwasher] Vize-Tellerw.
            [dishwasher] Teller{ "\u00AD" }wäscher
           *[other] { title }
        }
    .one = { title }
tycoon-title =
    { $title ->
        [president] Tycoon
        [vice-president]
            { $case ->
                [acc] Reichen
               *[nom] Reicher
            }
        [vice-scum] Armer
        [scum] Bettler
       *[citizen] Bürger
    }
title-articles = der die das
accusative-en =
    { $case ->
        [acc] en
       *[other] { "" }
    }
citizens = { $count } Bürger
placed-as =
    { $title ->
        [citizen] { $name } auf Platz { $place }
       *[other] { $name }
    }

# A table's own title has no known gender, so it stands in brackets.
the-president =
    { $president ->
        [title] der { $president }
        [tycoon-title] der { $president }
       *[other] der Erste ({ $president })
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
        [nom] der Nächste
        [acc] den Nächsten
        [dat] dem Nächsten
       *[other] Der Nächste
    }
