book-aim =
    Le Président se joue de { $least } à { $most } joueurs. Le but : te débarrasser de tes cartes
    avant les autres, et surtout éviter la dernière place.
book-take-out = Retire { $ranks }.
book-rank =
    { $rank ->
        [J] les { rank.several }
        [Q] les { rank.several }
        [K] les { rank.several }
        [A] les { rank.several }
        [JK] les { rank.several }
       *[other] les { rank-letter }
    }
book-deck-size = Cela fait { $deck } cartes.
book-suits =
    { $matter ->
        [no] Les couleurs ne comptent pas.
        [ordered] Les couleurs départagent les égalités : voir « { section-runs } ».
       *[yes] Aucune couleur n’est plus forte qu’une autre.
    }
book-deal =
    { $spare_cards ->
        [set-aside] Distribue à chacun le même nombre de cartes, le plus possible. Ne montre pas ta
            main.
       *[other] Distribue toutes les cartes, une par une, en commençant à gauche du donneur. Ne
            montre pas ta main.
    }
book-lots = Si deux joueurs ont cette carte, on tire au sort.
book-free-opening = Le premier coup n’a pas à contenir cette carte.

book-lead =
    { $runs ->
        [yes] Le joueur qui ouvre pose un groupe, c’est-à-dire une carte seule ou plusieurs de même
            valeur, ou bien une suite. On a le droit de casser un groupe ou une suite.
       *[no] Le joueur qui ouvre pose une carte seule, ou un groupe de même valeur : paire, brelan,
            carré… On a le droit de casser un groupe.
    }
book-answer =
    { $equal ->
        [yes] Dans le sens horaire, chacun pose autant de cartes d’une même valeur, égale ou plus
            forte, ou passe.
       *[no] Dans le sens horaire, chacun pose autant de cartes d’une même valeur plus forte, ou
            passe.
    }
book-turns =
    { $turns ->
        [yes] On commence dans le sens horaire, et chacun à son tour répond ou passe.
       *[no] Dans le sens horaire, chacun répond ou passe.
    }
book-answer-a-set =
    { $equal ->
        [yes] Tu peux répondre à un groupe par autant de cartes d’une même valeur, égale ou plus
            forte.
       *[no] Tu peux répondre à un groupe par autant de cartes d’une même valeur plus forte.
    }
book-free-pass = Tu peux passer même quand tu pourrais jouer.
book-exceptions =
    { $where ->
        [both] Pour les exceptions, voir « { section-special } » et « { section-runs } ».
        [runs] Pour les exceptions, voir « { section-runs } ».
       *[special] Pour les exceptions, voir « { section-special } ».
    }
book-equal-by-suit = Deux groupes ne sont égaux que si leur meilleure couleur est aussi la même.
book-owner-out = S’il a fini, le pli se termine quand le tour arrive à sa place.
book-trick-end = Un pli se termine quand le tour revient à la place du joueur qui le tient.
book-next-leader =
    { $by_title ->
        [yes] Le gagnant d’un pli ouvre le suivant. À la première manche, s’il a fini, c’est le
            prochain joueur qui a encore des cartes.
       *[no] Le gagnant d’un pli ouvre le suivant. S’il a fini, c’est le prochain joueur qui a
            encore des cartes.
    }

book-skips =
    { $once ->
        [yes] Le joueur qui tient le pli ne saute jamais son tour.
       *[no] Sauter son tour, ce n’est pas passer : tu peux jouer si le tour te revient. Le joueur
            qui tient le pli ne saute jamais son tour.
    }
book-direction =
    Le jeu garde son nouveau sens jusqu’au changement suivant, ou jusqu’à la fin de la manche.
book-run-ends = Une suite ne boucle jamais : on n’enchaîne pas { $last } et { $first }.
book-run-jokers = Un joker peut remplacer n’importe quelle carte d’une suite.
book-run-ranks = Ici, cela vaut pour { FORM($ranks, case: "le") }.
book-unlocks =
    Un coup spécial qui se pose quelle que soit sa valeur ignore la couleur imposée, et lève cette
    contrainte.

book-small-swap = Personne n’échange plus de cartes que n’en reçoit la plus petite main.
book-length =
    On convient d’un nombre de manches ou d’un score à atteindre. Les ex æquo se partagent la
    victoire.

facts-rule = Règle
facts-players = Joueurs
facts-cards = Cartes
facts-glance = En un coup d’œil
facts-differences = Ce qui change
facts-hands = Cartes, depuis la gauche du donneur
facts-swap = L’échange
facts-swap-who = Qui
facts-swap-gives =
    { $asked ->
        [yes] Donne ce qu’on lui demande
       *[no] Donne ses meilleures cartes
    }
facts-swap-when = Quand
facts-swap-always = Toujours
facts-titles = Titres
facts-titles-order = Du premier au dernier
facts-place = Place
facts-scores = Scores
facts-player-range = { $min } à { $max }
facts-dealing = Distribuer { $count } cartes
facts-even-hands = { $size } chacun
facts-spare-dealt =
    { $count ->
        [1] { $size } chacun, et une de plus pour le premier joueur
       *[other] { $size } chacun, et une de plus pour les { number } premiers joueurs
    }
facts-spare-set-aside =
    { $count ->
        [1] { $size } chacun, et une mise de côté
       *[other] { $size } chacun, et { number } mises de côté
    }
facts-spare-to-lowest =
    { $count ->
        [1] { facts-spare-dealt } ; dès la deuxième manche, pour le dernier du classement
       *[other] { facts-spare-dealt } ; dès la deuxième manche, pour les { number } derniers du
            classement
    }
facts-swap-gift =
    { $title ->
        [title] { CAPITAL(card-count) }, au { $title }
        [tycoon-title] { CAPITAL(card-count) }, au { $title }
       *[other] { CAPITAL(card-count) }, au joueur « { $title } »
    }
facts-swap-from = À partir de { $count } joueurs
facts-swap-between =
    { $one ->
        [yes] À { $min } joueurs
       *[no] De { $min } à { $max } joueurs
    }
facts-third-last = Avant-avant-dernier
facts-swap-third = { CAPITAL(card-count) }, au troisième
facts-several = { $title } × { $count }
facts-moot = Sans objet
facts-who-plays = Qui joue comment
facts-played-by = { $value } : { $tables }
facts-tables = { $first } · { $second }
facts-the-rest = les autres
facts-nth-place = { CAPITAL(ordinal) }
facts-table-size = Sur { $count }

book-print = Imprimer cette fiche
book-whole = Livret de règles
book-sheet = Fiche d’une page
book-heading = Président : { $rules }
