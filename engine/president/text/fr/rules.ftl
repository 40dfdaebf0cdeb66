### A set is "un groupe", a play "un coup", a rank "une valeur". The owner of a trick "tient le pli".

section-cards = Les cartes
section-trick = Jouer un pli
section-special = Coups spéciaux
section-runs = Suites et couleurs
section-finish = Finir
section-start = La première ouverture
section-next = La manche suivante
section-score = Compter les points
section-notes = Nos coutumes

preset-two-deck = Deux jeux
preset-two-low = Le 2 tout en bas
preset-no-twos = Sans le 2
preset-eight-skips = Un jeu, le 8 fait sauter
preset-hearts-seven = Le 7 de cœur ouvre
preset-classic = Classique
preset-revolution = Révolution
preset-equal-skip = L’égalité fait sauter
preset-party = Soirée
preset-tycoon = Tycoon
preset-daifugo = Daifugō
preset-tycoon-full = Tycoon complet
preset-french = À la française
preset-german = À l’allemande
preset-dutch = À la néerlandaise
preset-college = Campus
changed-preset = { $preset }, avec retouches

rule-round-over = La fin d’une manche
    .says = La manche s’arrête quand tous les joueurs sauf un ont fini.
rule-must-lead = Ouvrir
    .says = Quelqu’un doit ouvrir chaque pli en posant des cartes.
rule-not-in-hand = Tes propres cartes
    .says = Tu ne peux poser que des cartes que tu as en main.
rule-mixed-ranks = Une valeur à la fois
    .says = Toutes les cartes d’un coup sont de la même valeur.
rule-wrong-count = Autant de cartes
    .says = Réponds avec autant de cartes qu’il y en a sur la table.
rule-too-weak = Monter
    .says = Une réponse ne peut pas être plus faible que les cartes sur la table.
rule-trick-end = Qui ouvre ensuite
    .says =
        Un pli se termine quand le tour revient à la place du joueur qui le tient. Ce joueur ouvre
        le pli suivant. S’il a fini, c’est le prochain joueur qui a encore des cartes.
rule-going-out = Finir
    .says = Pose ta dernière carte, et tu prends la meilleure place encore libre.
rule-deal = La donne
    .says =
        { $spare_cards ->
           *[dealt] On distribue toutes les cartes, une par une, en commençant à gauche du donneur.
                Les premiers joueurs peuvent donc en recevoir une de plus.
            [set-aside] On distribue les cartes une par une, en commençant à gauche du donneur.
            [to-lowest] On distribue toutes les cartes, une par une, en commençant à gauche du
                donneur.
        }

house-rule = Règle maison : { $title }
yes-or-no =
    { $value ->
        [no] Non
       *[yes] Oui
    }
idle-rule = La règle « { $option } » est sans effet ici.
rule-ranks = Valeurs, par ordre croissant
    .title = Ordre des valeurs
    .brief = { $ranks }
    .says = De la plus faible à la plus forte, les valeurs sont { $ranks }.
rule-decks = Jeux de cartes
    .brief =
        { $value ->
            [1] Un
           *[2] Deux
        }
    .says =
        { $value ->
            [1] On joue avec un seul jeu.
           *[2] On joue avec deux jeux mélangés.
        }
rule-jokers = Jokers
    .brief =
        { $value ->
            [0] Aucun
            [1] Un joker
            [2] Deux jokers
            [3] Trois jokers
           *[4] Quatre jokers
        }
    .says =
        { $value ->
            [0] On joue sans jokers.
            [1] Le paquet contient un joker. { jokers-are-wild }
            [2] Le paquet contient deux jokers. { jokers-are-wild }
            [3] Le paquet contient trois jokers. { jokers-are-wild }
           *[4] Le paquet contient quatre jokers. { jokers-are-wild }
        }
jokers-are-wild =
    { $jokers_wild ->
       *[yes] Un joker s’ajoute à n’importe quel groupe, comme une carte de plus de cette valeur.
            Sans autre carte, les jokers sont le coup le plus fort de leur taille, et rien ne les
            égale.
        [no] Les jokers sont le coup le plus fort de leur taille, et rien ne les égale.
    }
rule-jokers-wild = Le joker remplace toute carte
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Un joker ne remplace aucune carte : il ne s’ajoute jamais à d’autres valeurs.
           *[yes] Un joker peut remplacer une autre carte.
        }
rule-spare-cards = Cartes en trop
    .brief =
        { $value ->
            [dealt] Distribuées
            [set-aside] Mises de côté
           *[to-lowest] Aux dernières places
        }
    .says =
        { $value ->
            [dealt] Les cartes qui restent après une donne égale sont distribuées aussi.
            [set-aside] Les cartes qui restent après une donne égale sont mises de côté, face
                cachée. Si la carte qui désigne le premier à jouer en fait partie, le joueur à
                gauche du donneur ouvre.
           *[to-lowest] Dès la deuxième manche, les cartes qui restent après une donne égale vont au
                dernier, à l’avant-dernier et ainsi de suite, une chacun.
        }
rule-equal-rank = Poser la même valeur
    .title = Cartes égales
    .brief =
        { $value ->
            [forbidden] Interdit
            [beats] Permis
            [beats-and-skips] Permis, et fait sauter un tour
            [clears] Permis, et ferme le pli
            [match-or-skip] Permis, et le suivant doit égaler
           *[skips] Fait sauter, sans prendre le pli
        }
    .says =
        { $value ->
            [forbidden]
                { $suit_order ->
                    [named] La même valeur ne suffit qu’avec une meilleure couleur.
                   *[none] La même valeur ne suffit pas : il faut monter.
                }
            [beats] Tu peux répondre avec la même valeur. Ce coup compte comme n’importe quel autre.
            [beats-and-skips] Tu peux répondre avec la même valeur. Ce coup compte comme n’importe
                quel autre, et le joueur suivant saute son tour.
            [clears] Tu peux répondre avec la même valeur. Cela ferme le pli, et tu ouvres le
                suivant.
            [match-or-skip]
                { $one_turn_each ->
                    [yes] Tu peux répondre avec la même valeur. Le joueur suivant doit alors la
                        poser aussi, ou passer. S’il passe, celui d’après joue librement.
                   *[no] Tu peux répondre avec la même valeur. Le joueur suivant doit alors la poser
                        aussi, ou sauter son tour. Il reste dans le pli, et celui d’après joue
                        librement.
                }
           *[skips] Tu peux répondre avec la même valeur, et le joueur suivant saute son tour. Le
                pli reste au joueur que tu as égalé.
        }
skips-equal-rank = Un coup égal fait sauter son tour au joueur suivant.
rule-after-pass = Après avoir passé
    .title = Passer
    .brief =
        { $value ->
            [out] Hors du pli
           *[may-return] On peut revenir
        }
    .says =
        { $value ->
            [out] Une fois que tu as passé, tu ne joues plus jusqu’à la fin du pli.
           *[may-return] Quand tu passes, c’est seulement jusqu’à ce que quelqu’un joue. Tu reviens
                alors dans le pli.
        }
rule-leader-may-pass = On peut passer au lieu d’ouvrir
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Le joueur qui a la main doit poser des cartes : il ne peut pas passer.
           *[yes] Le joueur qui a la main peut passer : c’est alors au suivant d’ouvrir. Le dernier
                à pouvoir ouvrir doit le faire.
        }
rule-answer-size = Répondre avec plus de cartes
    .brief =
        { $value ->
            [same] Interdit
            [same-or-more] Si la valeur suffit
           *[more-beats] Le nombre l’emporte toujours
        }
    .says =
        { $value ->
            [same] Une réponse ne peut pas compter plus de cartes qu’il n’y en a sur la table.
            [same-or-more] Tu peux répondre à un groupe par un groupe plus grand, si sa valeur
                suffit. Il fixe le nouveau nombre de cartes du pli.
           *[more-beats] Tout groupe en bat un plus petit, quelle que soit sa valeur. Il fixe le
                nouveau nombre de cartes du pli.
        }
rule-must-play = Qui peut jouer doit jouer
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Tu peux passer même quand tu pourrais jouer.
           *[yes] Tu ne peux passer que si tu n’as rien à poser, ou si tu tiens le pli.
        }
rule-owner-may-answer = On peut monter sur ses propres cartes
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Personne ne joue sur ses propres cartes.
           *[yes] Quand le tour revient au joueur qui tient le pli, il peut rejouer s’il a encore
                des cartes. Le pli ne se termine que lorsqu’il passe.
        }
rule-one-turn-each = Un seul tour chacun
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Un pli peut faire plusieurs tours de table.
           *[yes] Chacun n’a qu’un tour par pli, qu’il joue, qu’il passe ou qu’on le lui fasse
                sauter.
        }
rule-jump-in = Couper
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Personne ne joue hors de son tour.
           *[yes]
                { $any_jokers ->
                    [yes] { jumping-in } Tu ne peux pas non plus couper avec un joker.
                   *[no] { jumping-in }
                }
        }
jumping-in =
    Si tes cartes portent la valeur du dessus à exactement quatre cartes d’affilée, tu peux les
    poser à tout moment, même après avoir passé. Cela ferme le pli, et tu ouvres le suivant. Tu ne
    peux pas couper sur ton propre coup.
rule-four-clears = Le carré ferme le pli
    .brief =
        { $value ->
            [never] Non
            [four-or-more] Quatre cartes ou plus
           *[exactly-four] Exactement quatre
        }
    .says =
        { $value ->
            [never] Poser un carré ne suffit pas, en soi, à fermer le pli.
            [four-or-more] Quatre cartes de même valeur ou plus, posées d’un coup, ferment le pli,
                et leur joueur ouvre le suivant.
           *[exactly-four] Quatre cartes de même valeur, posées d’un coup, ferment le pli, et leur
                joueur ouvre le suivant. Cette règle vaut pour quatre cartes exactement, jamais
                plus.
        }
rule-revolution = Révolution
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Il n’y a pas de révolution.
           *[yes] Quatre cartes de même valeur ou plus, posées d’un coup, inversent l’ordre des
                valeurs jusqu’à la fin de la manche, ou jusqu’à ce que quelqu’un recommence.
        }
rule-skip-rank = Valeur qui fait sauter un tour
    .brief =
        { $value ->
            [none] Aucune
           *[named] { CAPITAL(FORM($rank, case: "le-seul")) }
        }
    .says =
        { $value ->
            [none] Aucune valeur ne fait sauter son tour au joueur suivant.
           *[named] { CAPITAL(FORM($rank, case: "un")) } fait sauter son tour au joueur suivant.
                Cette règle vaut pour une carte seule, jamais pour plusieurs.
        }
skips-skip-rank =
    En carte seule, { FORM($rank, case: "un") } fait sauter son tour au joueur suivant.
rule-clear-rank = Valeur qui ferme le pli
    .brief =
        { $value ->
            [none] Aucune
           *[named] { CAPITAL(FORM($rank, case: "le")) }
        }
    .says =
        { $value ->
            [none] Aucune valeur ne ferme le pli à elle seule.
           *[named] En carte seule ou en groupe, { FORM($rank, case: "le") } ferme le pli, et son
                joueur ouvre le suivant.
        }
rule-trump-rank = Valeur qui bat tout
    .brief =
        { $value ->
            [none] Aucune
           *[named] { CAPITAL(FORM($rank, case: "le-seul")) }
        }
    .says =
        { $value ->
            [none] Aucune carte seule ne se pose sur tout.
           *[named]
                { $any_jokers ->
                    [no] En carte seule, { FORM($rank, case: "le") } est un atout : il se pose sur
                        tout et ferme le pli, même à l’ouverture. En groupe, ce n’est pas un atout.
                   *[yes] En carte seule, { FORM($rank, case: "le") } est un atout : il se pose sur
                        tout, sauf sur un coup fait uniquement de jokers, et ferme le pli, même à
                        l’ouverture. En groupe, ce n’est pas un atout.
                }
        }
allowed-trump-rank = Ici, { $play } en carte seule est un atout, et se pose donc sur { $table }.
rule-reverse-rank = Valeur qui inverse un pli
    .brief =
        { $value ->
            [none] Aucune
           *[named] { CAPITAL(FORM($rank, case: "le")) }
        }
    .says =
        { $value ->
            [none] Aucune valeur n’inverse l’ordre.
           *[named] En carte seule ou en groupe, { FORM($rank, case: "le") } inverse l’ordre des
                valeurs jusqu’à la fin du pli.
        }
rule-four-beats-any = Le carré est une bombe
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Un carré n’est pas une bombe : il ne sert qu’à ouvrir, ou à répondre à quatre
                cartes.
           *[yes] Quatre cartes de même valeur ou plus se posent sur tout coup d’une à trois cartes,
                et fixent le nouveau nombre de cartes du pli.
        }
allowed-four-beats-any = Ici, { $play } forment une bombe, et se posent donc sur { $table }.
rule-completing-four-clears = Compléter un carré ferme le pli
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Des coups égaux d’affilée ne s’additionnent pas pour faire un carré.
           *[yes] Un coup égal qui porte une valeur à quatre cartes d’affilée ou plus ferme le pli,
                et son joueur ouvre le suivant.
        }
rule-powers = Cartes spéciales
    .brief =
        { $value ->
            [none] Aucune
           *[named] { CAPITAL($cards) }
        }
    .says =
        { $value ->
            [none] Aucune autre carte n’a de pouvoir spécial.
           *[named] { $powers }
        }
# The cards may be of either gender, so what follows speaks of "ce coup".
power-laid =
    { $laid ->
        [alone] Poser { FORM($cards, case: "un") } en carte seule est un coup spécial.
        [on-joker] En carte seule, { FORM($cards, case: "un") } se pose sur un joker seul.
       *[any]
            { $whole_ranks ->
                [yes] Poser { FORM($cards, case: "un") }, en carte seule ou en groupe, est un coup
                    spécial.
               *[no] Poser { FORM($cards, case: "un") }, en carte seule ou dans un groupe de telles
                    cartes, est un coup spécial.
            }
    }
power-goes-on =
    { $on ->
        [same-size] Ce coup se joue sur tout groupe de même taille{ but-not-jokers }.
        [one-more] Ce coup se joue aussi sur tout groupe qui a une carte de plus{ but-not-jokers }.
       *[anything] Ce coup se joue sur tout{ but-not-jokers }.
    }
but-not-jokers =
    { $any_jokers ->
        [yes] , sauf sur des jokers sans autre carte
       *[no] { "" }
    }
power-does =
    { $deed ->
        [skips] Ce coup fait sauter son tour au joueur suivant.
        [flips] Ce coup inverse l’ordre des valeurs jusqu’à la fin du pli.
        [revolts] Ce coup déclenche une révolution, qui inverse l’ordre des valeurs jusqu’à la fin
            de la manche ou jusqu’à la révolution suivante.
        [turns] Ce coup change le sens du jeu.
        [covers] Ce coup est transparent sur un groupe de même taille{ but-not-jokers } : le joueur
            suivant répond à la valeur recouverte.
       *[clears] Ce coup ferme le pli, et son joueur ouvre le suivant.
    }
power-covers-weaker =
    Ce coup est transparent, mais seulement sur un groupe de même taille où il serait permis de toute
    façon : le joueur suivant répond à la valeur recouverte.
power-idle =
    { $why ->
        [too-weak] Poser { FORM($cards, case: "un") } ne sera presque jamais un coup transparent, car cette carte ne se joue sur presque rien.
        [needless] Poser { FORM($cards, case: "un") } ne permet presque rien de plus, car cette carte bat déjà ces coups.
        [no-joker] Il n’y a jamais de joker seul sur lequel poser { FORM($cards, case: "un") }.
       *[cleared]
            { $part ->
                [skips] Poser { FORM($cards, case: "un") } ne fait jamais sauter de tour, car ce coup ferme le pli.
                [flips] Poser { FORM($cards, case: "un") } n’inverse jamais l’ordre pour le pli, car ce coup le ferme.
               *[covers] Poser { FORM($cards, case: "un") } n’est jamais un coup transparent, car il ferme le pli.
            }
    }
skips-powers = Une carte spéciale fait sauter son tour au joueur suivant.
rule-runs = Suites
    .brief =
        { $value ->
            [none] Aucune
            [one-suit] D’une seule couleur
           *[any-suits] Toutes couleurs
        }
    .says =
        { $value ->
            [none] Il n’y a pas de suites.
            [one-suit] Tu peux aussi poser une suite : au moins trois valeurs qui se suivent, dans
                une même couleur. On n’y répond que par une suite plus forte de même longueur.
           *[any-suits] Tu peux aussi poser une suite : au moins trois valeurs qui se suivent, peu
                importent les couleurs. On n’y répond que par une suite plus forte de même longueur.
        }
rule-run-overlap = Les suites peuvent se chevaucher
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Une suite doit commencer après la fin de celle qu’elle bat.
           *[yes] Pour en battre une autre, il suffit qu’une suite commence par une valeur plus
                forte.
        }
rule-run-revolution = Une longue suite fait révolution
    .brief =
        { $value ->
            [none] Non
           *[other] { $value } cartes ou plus
        }
    .says =
        { $value ->
            [none] Aucune suite ne déclenche de révolution.
           *[other] Une suite de { $value } cartes ou plus inverse l’ordre des valeurs, jusqu’à la
                fin de la manche ou jusqu’à la révolution suivante.
        }
rule-run-powers = Les valeurs spéciales agissent en suite
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Une valeur spéciale n’a aucun effet dans une suite.
           *[yes]
                { $any_jokers ->
                    [no] Une valeur qui a un effet dans un groupe l’a aussi dans une suite.
                   *[yes] Une valeur qui a un effet dans un groupe l’a aussi dans une suite, même si
                        un joker la remplace.
                }
        }
skips-run-powers = Une valeur spéciale de la suite fait sauter son tour au joueur suivant.
rule-suit-lock = Couleur imposée
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] On peut répondre dans n’importe quelles couleurs.
           *[yes]
                { $any_jokers ->
                    [no] Répondre exactement dans les mêmes couleurs les impose pour le reste du
                        pli. Toute réponse doit ensuite avoir ces couleurs.
                   *[yes] Répondre exactement dans les mêmes couleurs, sans joker dans aucun des
                        deux coups, les impose pour le reste du pli. Toute réponse doit ensuite
                        avoir ces couleurs, et un joker remplace n’importe laquelle.
                }
        }
rule-suit-order = Couleurs, par ordre croissant
    .brief =
        { $value ->
            [none] Toutes égales
           *[named] { CAPITAL($suits) }
        }
    .says =
        { $value ->
            [none] Aucune couleur n’est plus forte qu’une autre.
           *[named] Entre deux groupes de même valeur et de même taille, celui qui a la meilleure
                couleur est le plus fort : ils ne sont pas égaux. De la plus faible à la plus forte,
                les couleurs sont toujours { $suits }.
        }
rule-forbidden-finish = Valeurs interdites pour finir
    .brief =
        { $value ->
            [none] Aucune
            [strongest] La plus forte
           *[named]
                { $strongest ->
                    [yes] { $ranks } et la plus forte
                   *[no] { $ranks }
                }
        }
    .says =
        { $value ->
            [none] Tu peux finir sur n’importe quelle carte.
            [strongest] Si tu finis sur un coup qui contient la valeur la plus forte du moment,
                jokers mis à part, tu prends la pire place encore libre.
           *[named]
                { $strongest ->
                    [yes] Si tu finis sur un coup qui contient { FORM($names, case: "un") }, ou la
                        valeur la plus forte du moment, tu prends la pire place encore libre.
                   *[no] Si tu finis sur un coup qui contient { FORM($names, case: "un") }, tu
                        prends la pire place encore libre.
                }
        }
rule-president-falls = Le Président tombe
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Si { the-president } ne finit pas premier, il continue comme tout le monde.
           *[yes] Si quelqu’un d’autre prend la première place, { the-president } quitte aussitôt la
                manche, et prend la pire place encore libre.
        }
rule-going-out-clears = Finir ferme le pli
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Quand un joueur finit, le pli continue.
           *[yes] Les dernières cartes d’un joueur ferment le pli.
        }
rule-lead-after-out = Qui ouvre quand un joueur a fini
    .brief =
        { $value ->
            [next] Le joueur suivant
            [lowest-title] Le titre le plus bas
           *[highest-title] Le titre le plus haut
        }
    .says =
        { $value ->
            [next] Si le gagnant d’un pli a fini, le prochain joueur qui a encore des cartes ouvre.
            [lowest-title] Dès la deuxième manche, si le gagnant d’un pli a fini, la main va plutôt
                au moins bien classé de la manche précédente, parmi ceux qui ont encore des cartes.
           *[highest-title] Dès la deuxième manche, si le gagnant d’un pli a fini, la main va plutôt
                au mieux classé de la manche précédente, parmi ceux qui ont encore des cartes.
        }
rule-titles = Titres
    .title = Titres
    .brief =
        { $value ->
            [dishwasher] Plongeur
            [own] { $names }
           *[scum] Trou
        }
    .says =
        { $value ->
            [dishwasher] Le premier à finir est Président, le deuxième Vice-président, et le dernier
                Plongeur.
            [own] Le premier à finir est { $first }, le deuxième { $second }, et le dernier
                { $last }. L’avant-dernier est { $penultimate }, et tout autre joueur est
                { $middle }.
           *[scum] Le premier à finir est Président, le deuxième Vice-président, et le dernier Trou.
        }
rule-first-lead = Qui ouvre la première manche
    .brief =
        { $value ->
            [first-seat] À gauche du donneur
            [lowest-club] Le plus petit trèfle
           *[named] { CAPITAL(FORM($card, case: "le")) }
        }
    .says =
        { $value ->
            [first-seat] À la première manche, le joueur à gauche du donneur ouvre.
            [lowest-club] À la première manche, le joueur qui a le plus petit trèfle ouvre.
           *[named] À la première manche, le joueur qui a { FORM($card, case: "le") } ouvre.
        }
rule-must-open-with-card = Cette carte doit être jouée
    .title = La carte d’ouverture
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Le premier coup peut être n’importe quelle carte ou n’importe quel groupe.
           *[yes]
                { $next_lead ->
                    [first-lead] Le premier coup de chaque manche doit contenir la carte
                        d’ouverture.
                   *[other] Le tout premier coup doit contenir la carte d’ouverture.
                }
        }
rule-swap = Cartes échangées
    .title = L’échange
    .brief =
        { $value ->
            [sum-2-1] Deux, et une entre les « vice »
            [sum-3-2-1] Trois, deux et une
            [2] Deux
            [1] Une
           *[none] Aucune
        }
    .says =
        { $value ->
            [sum-2-1] Une nouvelle manche commence par un échange. { swap-of-two } À partir de
                { $vices_from } joueurs, { the-vices } font de même avec une seule carte.
            [sum-3-2-1] Une nouvelle manche commence par un échange. { swap-of-two } À partir de
                { $vices_from } joueurs, { the-vices } font de même avec une seule carte. À partir
                de 6, le premier et le dernier échangent trois cartes, { the-vices } deux, et le
                troisième et l’avant-avant-dernier une.
            [2] Une nouvelle manche commence par un seul échange. { swap-of-two }
            [1] Une nouvelle manche commence par un seul échange. { swap-of-one }
           *[none] On n’échange aucune carte.
        }
the-vices = le deuxième et l’avant-dernier
swap-of-two =
    { $takes ->
        [asked] { CAPITAL(the-president) } reçoit deux cartes du dernier, et { sends-two }.
       *[strongest] Le dernier doit céder ses deux meilleures cartes, et { the-president }, qui les
            reçoit, { sends-two }.
    }
sends-two =
    { $give_back ->
        [weakest] lui en rend deux
       *[any] lui en rend deux de son choix
    }
swap-of-one =
    { $takes ->
        [asked] { CAPITAL(the-president) } reçoit une carte du dernier, et { sends-one }.
       *[strongest] Le dernier doit céder sa meilleure carte, et { the-president }, qui la reçoit,
            { sends-one }.
    }
sends-one =
    { $give_back ->
        [weakest] lui en rend une
       *[any] lui en rend une de son choix
    }
rule-takes = Ce que reçoit le mieux classé
    .brief =
        { $value ->
            [strongest] Les meilleures cartes
           *[asked] Les valeurs qu’il demande
        }
    .says =
        { $value ->
            [strongest] Lors de l’échange, le moins bien classé donne ses cartes les plus fortes.
           *[asked] Pour chaque carte due lors de l’échange, le mieux classé nomme des valeurs
                jusqu’à ce que l’autre en ait une, et reçoit cette carte.
        }
rule-give-back = Ce que rend le mieux classé
    .brief =
        { $value ->
            [any] Les cartes de son choix
           *[weakest] Ses plus faibles cartes
        }
    .says =
        { $value ->
            [any] Lors de l’échange, le mieux classé rend les cartes de son choix.
           *[weakest] Lors de l’échange, le mieux classé ne choisit pas ce qu’il rend : ce sont les
                cartes les plus faibles qu’on lui a distribuées.
        }
rule-vices-from = L’avant-dernier a un titre
    .brief = À partir de { $value } joueurs
    .says =
        { $own_titles ->
            [yes] À moins de { $value } joueurs, personne n’est { $vice }.
           *[no] L’avant-dernier n’a un titre de « vice » qu’à partir de { $value } joueurs.
        }
rule-next-lead = Qui ouvre les manches suivantes
    .brief =
        { $value ->
            [last] Le dernier
            [first-lead] Comme à la première
           *[president] Le premier
        }
    .says =
        { $value ->
            [last] Dès la deuxième manche, le dernier de la manche précédente ouvre.
            [first-lead] Une fois l’échange fait, chaque manche commence comme la première.
           *[president] Dès la deuxième manche, { the-president } ouvre.
        }
rule-reseat = Changer de siège
    .brief =
        { $value ->
            [no] Non
           *[yes] Dans l’ordre d’arrivée
        }
    .says =
        { $value ->
            [no] Chacun garde son siège.
           *[yes] Après une manche, on s’assoit par ordre d’arrivée, dans le sens horaire.
        }
rule-dealer = Qui distribue
    .brief =
        { $value ->
            [rotates] La donne tourne à gauche
           *[last] Le dernier
        }
    .says =
        { $value ->
            [rotates] La donne passe au joueur à gauche du donneur précédent.
           *[last] Le dernier de la manche précédente distribue.
        }
rule-scoring = Score
    .brief =
        { $value ->
            [none] Places seulement
            [penalties] Pénalités
            [points] Points
           *[presidencies] Présidences
        }
    .says =
        { $value ->
            [none] On ne compte pas les points : on joue pour les titres.
            [penalties] { CAPITAL(the-president) } n’a aucune pénalité, et chaque place suivante en
                coûte une de plus. Le total le plus bas gagne.
            [points]
                { $points ->
                    [named] Chaque manche rapporte des points, et le total le plus haut gagne.
                   *[none] { CAPITAL(the-president) } marque autant de points qu’il y a de joueurs,
                        chaque place suivante un de moins, et le dernier aucun. Le total le plus
                        haut gagne.
                }
           *[presidencies] On compte combien de fois chacun est { $president }. Celui qui a le plus
                de présidences gagne.
        }
rule-points = Points par place
    .brief =
        { $value ->
            [none] Comme d’habitude
           *[named] { $numbers }
        }
    .says =
        { $value ->
            [none] Les points d’une place dépendent du nombre de joueurs.
           *[named] À partir de la première place, les points sont : { $numbers }. Les places
                suivantes ne rapportent rien, et la dernière non plus.
        }
rule-notes = Notes
    .title = Nos coutumes
    .brief =
        { $value ->
            [none] Aucune
           *[named] { $notes }
        }
    .says =
        { $value ->
            [none] Cette table n’a pas de coutumes à elle.
           *[named] { $notes }
        }
