ask-quick = Qui bat quoi ?
ask-moves = Suivre des coups
ask-table = Sur la table
ask-play = Le coup
ask-move = Coup suivant
ask-reversed = L’ordre est inversé
ask-last-cards = Ses dernières cartes
ask-joker = Dont un joker
ask-undo = Annuler
ask-pass = Passer
ask-add = Ajouter le coup
ask-share = Envoyer la décision
ask-clear = Recommencer
ask-keys =
    { $keys ->
        [rank] { $picker } : valeur
       *[size] { $picker } : nombre de cartes
    }

answer-presets-agree = Toutes les variantes qui ont ces cartes sont d’accord.
answer-under = Avec les règles « { $rules } » :
answer-undo = Annule ce coup pour continuer.
answer-elsewhere = Il en va autrement avec : { $presets }
answer-presets = { $first } ; { $second }
answer-preset = { $preset } :

referee-parting = Coup { $number } : { $consequence }

script-referee-begin =
    { stand-in-1 } ouvre, et les autres suivent par ordre alphabétique. Ajoute son coup.
script-referee-allowed = ✓ Permis.
script-referee-refused = ✗ Interdit.
script-referee-impossible = Cela ne peut pas arriver.
script-referee-allowed-elsewhere = Ce serait permis avec : { $presets }.
script-referee-refused-elsewhere = Ce serait interdit avec : { $presets }.
script-referee-effect-elsewhere = L’effet serait différent avec : { $presets }.
script-referee-all-agree = Toutes les variantes où cela peut arriver sont d’accord.

ruled-allowed = Permis.
ruled-costly = Permis, mais cela se paie.
ruled-refused = Interdit.
ruled-impossible = Cela ne peut pas arriver.
tick-reversed = Coche « { ask-reversed } ».
lays-last-cards =
    { $leading ->
        [yes] { $player } ouvre avec { $play }, et vide sa main.
       *[no] { $player } pose { $play }, et vide sa main.
    }
passes-with-answer = { $player } pourrait jouer, mais passe.
cuts-in =
    { $last ->
        [yes] Hors de son tour, { $player } pose { $play }, et vide sa main.
       *[no] Hors de son tour, { $player } pose { $play }.
    }
is-next = C’est à { $player } de jouer sur { $table }.
effect-revolution = Ce coup inverse l’ordre des valeurs.
effect-flipped = Ce coup inverse l’ordre des valeurs pour ce pli.
effect-cleared = Ce coup ferme le pli.
effect-skipped = Le joueur suivant saute son tour.
doubt-cleared = Mais avec ces règles, le premier coup aurait déjà fermé le pli.
doubt-reversed = Mais le premier coup retourne l’ordre : s’il est maintenant inversé, coche la case.
deck-lacks = Ici, il n’y a pas { FORM($ranks, case: "de") }.
deck-is-short =
    { $count ->
        [1] { CAPITAL(FORM($card, case: "le")) } ne figure qu’une fois dans ce paquet.
       *[other] { CAPITAL(FORM($card, case: "le")) } ne figure que { number } fois dans ce paquet.
    }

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
