effect-covered = Ce coup prend la valeur qu’il recouvre.
effect-locked = Ce coup impose ses couleurs pour le reste du pli.
effect-unlocked = La couleur n’est plus imposée.
effect-turned = Le jeu change de sens.
effect-bound = Le joueur suivant doit égaler ce coup, ou sauter son tour.
flaw-no-play = Avec ces règles, les cartes sur la table ne forment pas un coup.
flaw-card-twice = On pose { FORM($card, case: "le") } plus de fois que ce paquet ne le permet.
these-cards = ces cartes
other-suits = d’autres couleurs

# A clause follows "si", so none starts with "il".
fact-mover = Qui joue ce coup ?
    .answer =
        { $value ->
            [other] Un autre, hors de son tour
            [layer] Le même joueur, hors de son tour
            [owner] Le même joueur, à son tour
           *[no] Le joueur suivant
        }
    .clause =
        { $value ->
            [other] le coup est joué hors tour
            [layer] le même joueur pose les deux coups, hors de son tour
            [owner] le même joueur pose les deux coups, à son tour
           *[no] le joueur pose ce coup à son tour
        }
fact-cards = Quelles cartes composent le coup ?
    .answer =
        { $value ->
            [no] D’autres cartes
           *[other] Seulement { $cards }
        }
    .clause =
        { $value ->
            [no] le coup est autre chose { FORM($cards, case: "que") }
           *[other] le coup ne contient { FORM($cards, case: "que") }
        }
fact-mixed = Le coup est-il d’une seule couleur ?
    .answer =
        { $value ->
            [yes] Non, il en mélange plusieurs
           *[no] Oui
        }
    .clause =
        { $value ->
            [yes] le coup mélange les couleurs
           *[no] le coup est d’une seule couleur
        }
fact-beneath = Les cartes sur la table recouvrent-elles une autre valeur ?
    .answer =
        { $value ->
            [no] Non
           *[other] { $value }
        }
    .clause =
        { $value ->
            [no] les cartes sur la table ne recouvrent rien
           *[other] les cartes sur la table recouvrent des { rank.several }
        }
fact-bound = Le coup juste avant était-il un coup égal ?
    .answer =
        { $value ->
            [yes] Oui
           *[no] Non
        }
    .clause =
        { $value ->
            [yes] le coup juste avant était un coup égal
           *[no] le coup juste avant n’était pas un coup égal
        }
fact-series = Combien de cartes de la valeur du dessus ont été posées d’affilée ?
    .answer =
        { $value ->
            [no] Seulement celles du dessus
            [4] 4 ou plus
           *[other] { $value }
        }
    .clause =
        { $value ->
            [no] aucun coup égal ne se trouve sous celui du dessus
            [4] au moins quatre cartes de cette valeur sont déjà posées d’affilée
           *[other] { $value } cartes de cette valeur sont déjà posées d’affilée
        }
fact-lock = La couleur est-elle imposée dans ce pli ?
    .answer =
        { $value ->
            [yes] Oui
            [fits] Oui, et le coup la respecte
            [other] Oui, et le coup ne la respecte pas
           *[no] Non
        }
    .clause =
        { $value ->
            [yes] la couleur est imposée
            [fits] le coup respecte la couleur imposée
            [other] le coup ne respecte pas la couleur imposée
           *[no] la couleur n’est pas imposée
        }
fact-edge = Qui a la meilleure couleur ?
    .answer =
        { $value ->
            [worse] La table
            [level] Les deux
           *[no] Le coup
        }
    .clause =
        { $value ->
            [worse] la table a la meilleure couleur
            [level] la meilleure couleur est la même des deux côtés
           *[no] le coup a la meilleure couleur
        }
fact-joker = Le coup contient-il un joker ?
    .answer = { fact-bound.answer }
    .clause =
        { $value ->
            [yes] le coup contient un joker
           *[no] le coup ne contient aucun joker
        }
fact-same = Le coup a-t-il les mêmes couleurs que la table ?
    .answer =
        { $value ->
            [yes] Oui, et sans joker
           *[no] Non, ou il y a un joker
        }
    .clause =
        { $value ->
            [yes] les deux coups ont les mêmes couleurs, sans joker
           *[no] les couleurs ne sont pas les mêmes
        }

script-referee-allowed-if = ✓ Permis si { $facts }.
script-referee-refused-if = ✗ Interdit si { $facts }.
script-referee-given = Ici, { $facts }.
script-referee-may-do-more = Son effet dépend ensuite des réponses ci-dessous.
script-referee-open-elsewhere =
    Les couleurs ou les coups précédents en décident avec ces variantes : { $presets }.
script-referee-pick-run = Touche chaque valeur de la suite.

ask-run = C’est une suite
ask-wild = Les jokers remplacent
ask-suits = Couleurs
ask-run-ranks = { $picker } : les valeurs de la suite
ask-who = Qui joue
ask-whoever = Le joueur suivant

rests-on-suits =
    Ici, les couleurs comptent, et toutes n’ont pas été indiquées : cette décision vaut donc pour
    les couleurs affichées.
rests-on-no-answer = Cela ne vaut que si { $player } n’a rien à poser.
rests-on-round-one =
    C’est le cas à la première manche. Aux suivantes, les titres décident qui ouvre.
