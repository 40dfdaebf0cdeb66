comparing-title = Comparer
comparing-first = Ces règles
comparing-second = Avec celles-ci
comparing-same = Ce sont les mêmes règles.

script-compare-working = Recherche de positions qui les distinguent…
script-compare-found = Différences : { $count }

usual-players =
    Dans les exemples, { $players } jouent dans cet ordre, sauf si d’autres joueurs sont nommés.
are-playing = { $players } jouent.
goes-next = C’est à { $player } de jouer.
finished-last-round = Ordre d’arrivée de la manche précédente : { $order }.
stops-early = Ici, on n’en arriverait pas là.
no-runs-here = Ici, il n’y a pas de suites.
other-rules-decide = Ici, c’est une autre règle qui en décide.
twins = deux fois { FORM($card, case: "le") }
first-deal = C’est la première manche. { $player } est à gauche du donneur. { $held }.
holds = { $player } a { FORM($card, case: "le") }
is-leader = { $player } ouvre.
opens-without =
    { $player } commence la première manche, et a { FORM($card, case: "le") } en main, mais ouvre
    avec { $play }.
round-finished =
    { $seated } sont à table dans cet ordre, et { $dealer } a distribué. Ordre d’arrivée :
    { $order }.
nobody-swaps = Personne n’échange de cartes.
next-seats = À la manche suivante, on s’assoit dans cet ordre : { $order }.
deals-next = { $player } distribue la manche suivante.
no-score = On ne note rien.
one-score = { $score } pour { $player }
the-score = Le score : { $scores }.
holder-leads = Le joueur qui a { FORM($card, case: "le") } après l’échange ouvre.
next-hands =
    { $spare ->
        [0] Nombre de cartes à la donne suivante : { $counts }.
       *[other] Nombre de cartes à la donne suivante : { $counts }. Il en reste { $spare }, face
            cachée.
    }
swap-takes =
    { $how ->
        [asked] { $high } nomme des valeurs, et { $low } lui donne ainsi { card-count }.
       *[strongest] { $high } ne choisit pas : { $low } lui donne ce que sa main a de meilleur.
    }
swap-returns =
    { $how ->
        [weakest] { $high } ne choisit pas, et rend à { $low } ce que sa main de départ a de plus
            faible.
       *[any] { $high } rend à { $low } { card-count } de son choix.
    }
special-cards = Carte spéciale : { $cards }
no-such-power = Pas de telle règle
written-otherwise = Écrite autrement
plays-alike =
    { $why ->
        [titles] Seuls les noms diffèrent. Les titres ne changent rien au jeu.
        [notes] Ce sont des coutumes, pas des règles. Elles ne changent rien au jeu.
        [idle] Cela ne change rien : cette règle n’a d’effet à aucune des deux tables.
        [same-power] Cela ne change rien. Les deux tables ont cette règle, écrite de deux façons.
       *[none] Les autres règles étant ce qu’elles sont, cela ne change rien au jeu.
    }
all-play-alike = Ces deux tables jouent exactement au même jeu.
