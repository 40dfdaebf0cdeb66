### The learner is "tu", and their table is "on".

find-title = Trouver nos règles
find-number = Question { $count }
find-what-happens = À ta table, que se passe-t-il ?
find-tick-all =
    { $form ->
        [cards] Touche toutes les cartes qui conviennent.
       *[other] Coche tout ce qui convient.
    }
find-none =
    { $form ->
        [happens] Rien de spécial
        [plays] Rien n’est permis
       *[other] Rien de tout cela
    }
find-never = On ne fait jamais ça
find-other = Autre chose
find-unsure = Je ne sais pas
find-every = Les quatre
find-next = Suivant
find-back = Retour
find-finish = Terminer
find-restart = Recommencer
find-you-hold = Tu as en main

find-ask-lead = { $first } ouvre avec { $play }. { find-what-happens }
find-ask-answer = { $second } pose { $play } sur { $table }. { find-what-happens }
find-ask-leads = La table est vide, et c’est à toi d’ouvrir. Qu’est-ce qui est permis ?
find-pass-lead = Passer, pour que le joueur suivant ouvre
find-ask-on = { $first } ouvre avec { $table }. Que peut-on poser dessus ?
find-jump = Par { $third }, hors de son tour
find-ask-one-suit = Deux cœurs d’affilée, et c’est ton tour. Qu’est-ce qui est permis ?
find-pass-able = Passer, alors que tu pourrais jouer
find-ask-on-run = { $first } ouvre avec une suite. Que peut-on poser dessus ?
find-ask-long-runs =
    Lesquelles de ces suites déclenchent une révolution, où les petites cartes battent les grosses ?
find-ask-another-turn =
    Personne ne bat la carte posée par { $third }. Avant la fin du pli, qui a droit à un autre
    tour ?
find-fact-turn-0 = { $first }, qui a déjà joué une fois
find-fact-turn-1 = { $second }, qui a passé
find-fact-turn-2 = { $third }, qui peut monter sur sa propre carte
find-ask-going-out =
    { $first } finit en tête, sur une carte que personne ne bat. { $fourth } a gagné la manche
    précédente. { find-what-happens }
find-ask-finishes =
    Sur quelles cartes est-il interdit de finir, sous peine de prendre la dernière place ?
find-ask-reversed-finishes =
    L’ordre est inversé : { FORM($best, case: "le") } sont donc tout en haut. Sur quelle carte
    est-il maintenant interdit de finir ?
find-ask-in-run =
    { $first } ouvre avec une suite qui contient { FORM($special, case: "le") }.
    { find-what-happens }
find-ask-goes-on = Sur lesquels de ces coups pourrais-tu poser { $play } ?
find-fact-cleared = Le pli est aussitôt fermé
find-fact-skipped = Le joueur suivant saute son tour
find-fact-bound = Le joueur suivant doit poser la même valeur, ou sauter son tour
find-fact-kept = Si personne ne monte, { $first } remporte quand même le pli
find-fact-flipped = Les petites cartes battent les grosses jusqu’à la fin du pli
find-fact-revolution =
    Révolution : les petites cartes battent les grosses jusqu’à la fin de la manche
find-fact-turned = Le jeu change de sens
find-fact-covered = Le coup est transparent : le joueur suivant répond à ce qui est dessous
find-fact-fell = { $fourth } tombe directement à la dernière place
find-fact-leads-2 = Au lieu du joueur suivant, le moins bien classé de la manche précédente ouvre
find-fact-leads-3 = Au lieu du joueur suivant, le mieux classé de la manche précédente ouvre

find-ask-ranks = Avec quelles cartes joues-tu, de la plus faible à la plus forte ?
find-ask-extras = En plus d’un jeu de ces cartes, qu’ajoutes-tu au paquet ?
find-tick-second-deck = Un deuxième jeu
find-tick-jokers = Un ou plusieurs jokers
find-ask-jokers = Avec combien de jokers joues-tu ?
find-ask-special = Quelles cartes ont un pouvoir spécial ?
    .note =
        Touche toute valeur qui ferme le pli, fait sauter un tour, bat un joker ou autre, même dans
        une seule couleur. Être forte ou remplacer une autre carte ne compte pas.
find-ask-suits = Parmi { FORM($ranks, case: "le") }, quelles cartes sont spéciales ?
find-ask-first-lead = Qui commence la toute première manche ?
find-value-first-lead =
    { $value ->
        [first-seat] Le joueur à gauche du donneur
        [lowest-club] Le joueur qui a le plus petit trèfle
       *[named] Le joueur qui a { FORM($card, case: "le") }
    }
find-ask-opening = Une carte décide qui commence. Ceci est-il vrai à ta table ?
find-tick-must-open = Le premier coup doit contenir cette carte
find-ask-swap = Avant une nouvelle manche, combien de cartes le dernier donne-t-il au gagnant ?
find-value-swap =
    { $value ->
        [sum-2-1] Deux, et l’avant-dernier en donne une au deuxième
        [sum-3-2-1] Trois à une grande table, puis deux et une pour les places suivantes
        [2] Deux, et personne d’autre n’échange
        [1] Une
       *[none] Aucune : on n’échange pas
    }
find-ask-trade = Si on échange des cartes avant une nouvelle manche, qu’est-ce qui est vrai ?
find-tick-asks = Le gagnant demande les valeurs qu’il veut
find-tick-returns-weakest = Le gagnant doit rendre ses plus mauvaises cartes
find-tick-four-have-vices = Même à quatre joueurs, l’avant-dernier a son propre titre
find-ask-between = Une manche vient de se terminer. Que se passe-t-il pour la suivante ?
find-tick-reseat = On change de siège, selon l’ordre d’arrivée
find-tick-last-deals = Le dernier distribue
find-tick-last-leads = Le dernier commence
find-tick-president-leads = Le gagnant commence
find-ask-spare-cards = La donne ne tombe pas juste. Que deviennent les cartes en trop ?
find-ask-scoring = Comment comptes-tu les points ?
find-value-scoring =
    { $value ->
        [none] On ne les compte pas
        [penalties] Des pénalités, et le total le plus bas gagne
        [points] Des points, et le total le plus haut gagne
       *[presidencies] On compte qui gagne le plus de manches
    }
find-ask-points = Combien de points rapporte chaque place ?
find-value-points =
    { $value ->
        [none] Un de moins à chaque place, comme 4, 3, 2, et aucun pour le dernier
       *[named] { $numbers }, à partir de la première place
    }
find-ask-titles = Comment appelles-tu le gagnant et le perdant ?
find-value-titles =
    { $value ->
        [own] { $first } et { $last }
        [dishwasher] Président et Plongeur
       *[scum] Président et Trou
    }

find-again = Revoyons cette question, pour être sûrs.
find-ask-confirm = Pour être sûrs : qu’est-ce qui est vrai à ta table ?
find-not-special = { CAPITAL(FORM($ranks, case: "le")) } n’ont aucun pouvoir spécial.
find-summary = Est-ce ainsi que tu joues ?
find-exactly = Tes réponses correspondent aux règles que nous appelons « { $preset } ».
find-nearest = Nos règles les plus proches s’appellent « { $preset } ».
find-some-assumed = Une ligne marquée « { find-assumed } » est notre meilleure hypothèse.
find-special =
    { $count ->
        [0] Aucune carte n’a de pouvoir spécial.
       *[other] Seules cartes spéciales : { FORM($ranks, case: "le") }.
    }
find-assumed = Supposé
find-change = Modifier
find-change-line = Modifier : { $line }
find-without = Règles que tu n’utilises pas
    .assumed =
        { $count ->
            [one] { find-without } ({ $count } supposée)
           *[other] { find-without } ({ $count } supposées)
        }
find-more = D’autres questions
find-name = Un nom pour tes règles
    .example = Vendredi soir
find-save = Enregistrer ces règles
find-share = Copier un lien
find-edit = Ouvrir dans l’éditeur
script-find-confirm-restart = Oublier ces réponses, et recommencer ?
script-find-lost = Tes réponses précédentes étaient illisibles : on repart donc de zéro.
