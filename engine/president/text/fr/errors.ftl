did-you-mean = Voulais-tu dire « { $word } » ?
choose-from =
    { $more ->
        [yes] Choix possibles : { $choices }…
       *[no] Choix possibles : { $choices }.
    }
no-choices = Il n’y a aucun choix possible.

# What is typed is notation, so the examples keep their English words and letters.
not-a-rank = « { $word } » n’est pas une valeur. Écris les valeurs ainsi : 7 10 J A 2.
cards-too-long = Des cartes s’écrivent en { $limit } caractères au plus.
how-many = « { $word } », mais combien ? Écris aussi le nombre, comme dans « two { $word } ».
not-a-card =
    « { $word } » n’est pas une carte. Écris une valeur et une couleur (C, D, H ou S), comme 9H ou
    10S, ou des mots anglais, comme « two nines ».
two-readings = « { $words } » se lit de deux façons. Écris « { $one } » ou « { $other } ».
no-ranges = « { $words } » pourrait être un intervalle. Écris tout en entier, comme « { $each } ».
no-counting = « { $words } » compte des cartes, mais ici on les nomme seulement. Écris chacune une fois, sans nombre.
unclear-order = Cet ordre peut se lire de deux façons. Mets seulement des espaces, ou partout le même signe, < ou >.
not-a-said-rank =
    « { $word } » ne désigne aucune valeur. Indique ainsi ce que remplace un joker : JK=7.
no-move-written = Écris des cartes, comme 9H 9S, ou « pass ».

no-such-preset = Aucune variante ne s’appelle « { $name } ».
no-such-option = Aucune option ne s’appelle « { $name } ».
no-such-value = « { $value } » n’est pas une valeur possible pour { $option }.
rank-listed-twice = Une valeur figure deux fois. N’indique chacune qu’une fois.
too-few-ranks = Il faut au moins { $count } valeurs dans le paquet, sans compter les jokers.
option-names-missing =
    « { $option } » désigne { FORM($what, case: "le") }, mais ce paquet n’en contient pas. Choisis
    une autre carte, ou ajoute celle-ci au paquet.
skips-and-clears =
    { CAPITAL(FORM($rank, case: "le")) } ne peut pas à la fois faire sauter un tour et fermer le
    pli : une fois le pli fermé, il n’y a plus de tour à sauter. Choisis deux valeurs différentes.
no-card-to-open-with =
    Le premier coup ne peut être lié à une carte que si une carte décide qui ouvre. Choisis-en une
    sous « { rule-first-lead } ».
clash-lock-and-mixed-runs =
    La couleur ne peut pas être imposée si les suites mélangent les couleurs. Limite les suites à
    une seule couleur, ou joue sans couleur imposée.
clash-lock-and-larger-answers =
    La couleur est imposée carte par carte : cela ne tient donc pas si on peut répondre avec plus de
    cartes. Choisis l’une des deux règles.
clash-must-play-and-leader-passes =
    Si on doit jouer dès qu’on le peut, on ne peut jamais passer au lieu d’ouvrir. Choisis l’une des
    deux règles.
clash-one-turn-and-return =
    Avec un seul tour chacun, personne ne peut revenir après avoir passé. Choisis l’une des deux
    règles.
clash-one-turn-and-owner =
    Avec un seul tour chacun, personne n’a de second tour pour monter sur ses propres cartes.
    Choisis l’une des deux règles.
not-a-suit-order =
    Indique les quatre couleurs une fois chacune, de la plus faible à la plus forte, comme dans C D
    H S.
five-titles =
    Les titres d’une table sont cinq noms : premier, deuxième, milieu, avant-dernier et dernier.
not-points =
    Les points sont au plus { $places } nombres entiers de 0 à { $most }, en partant de la meilleure
    place, comme dans 30 20 10. L’un au moins doit dépasser 0, et aucun ne contient de virgule.
too-many-notes = Il y a de la place pour { $most } notes. Regroupes-en, ou retires-en.
not-text = Il faut ici du texte simple. S’il contient un deux-points, mets-le entre guillemets.
wrong-text-length =
    { $option ->
        [titles] Chaque titre compte de 1 à { $most } caractères.
       *[notes] Chaque note compte de 1 à { $most } caractères.
    }

too-many-powers =
    Il y a de la place pour { $most } cartes spéciales. Chacune peut désigner plusieurs valeurs à la
    fois.
power-not-a-mapping = Écris chaque pouvoir ainsi : { "{" }cards: 8, does: clears{ "}" }.
power-no-such-key = Un pouvoir n’a pas de clé « { $key } ».
power-one-value = « { $key } » ne prend qu’une valeur.
power-without-cards = Indique quelles cartes ont ce pouvoir.
power-does-nothing =
    Le pouvoir { FORM($cards, case: "du") } ne fait rien. Permets de poser cette carte sur plus de
    coups que d’habitude, ou donne-lui un effet.
power-needs-joker =
    On ne pourra jamais poser { FORM($cards, case: "le") } sur un joker, car ce paquet n’en a pas.
    Ajoute un joker, ou change le pouvoir.

wrong-player-count = Le Président se joue de { $least } à { $most } joueurs, pas à { $players }.
no-such-seat = Ici, les sièges vont de 0 à { $last }.
incomplete-last-places = Le classement de la manche précédente doit citer chaque joueur une fois.
too-few-holders = Au moins deux joueurs doivent avoir des cartes, sinon la manche est terminée.
impossible-turn = Ce ne peut pas être le tour d’un joueur qui a passé ou qui a fini.
impossible-pass = Personne ne peut avoir passé avant l’ouverture.
impossible-owner = Le joueur qui tient le pli ne peut ni avoir passé ni être le prochain à jouer.
impossible-reversal =
    Rien dans ces règles n’a pu inverser l’ordre ici. Prends des règles avec révolution, ou retire
    « reversed ».
impossible-turning =
    Avec ces règles, aucune carte ne change le sens du jeu : on joue donc dans le sens horaire.
impossible-table =
    { $rule ->
        [runs] Les cartes sur la table doivent former un groupe ou une suite, mais { $cards } ne
            forment ni l’un ni l’autre.
        [jokers-wild] Ici, le joker ne remplace aucune carte : il ne peut donc pas y avoir
            { $cards } sur la table.
       *[other] Les cartes sur la table doivent être de la même valeur, mais { $cards } ne le sont
            pas.
    }
impossible-pile =
    Ces coups ne peuvent pas se suivre, car le coup { $cards } est refusé. { $why } Indique chaque
    coup à part, du plus ancien au plus récent, comme dans [4H, 5H].
pile-with-pass = Passer ne laisse aucune carte sur la table. N’indique que les cartes posées.
pile-in-other-order =
    { $reversed ->
        [yes] Ces coups ne peuvent se suivre que si l’ordre est maintenant inversé. Ajoute
            « reversed: true ».
       *[no] Ces coups ne peuvent se suivre que si l’ordre est maintenant normal. Écris « reversed:
            false ».
    }
pile-needs-players =
    Avec ces règles, il faut savoir qui a posé chacun de ces coups. Commence plus tôt, et joue-les
    un par un.
or-strongest = Pour la valeur la plus forte du moment, écris « strongest ».
rank-not-in-deck =
    Il n’y a pas { FORM($rank, case: "de") } dans ce paquet ({ $ranks }). Change la carte ou les
    règles.
too-many-of-rank = Ce paquet ne contient que { number } { $ranks }. Utilises-en moins.
too-many-of-card =
    { $count ->
        [1] { CAPITAL(FORM($card, case: "le")) } ({ $code }) ne figure qu’une fois dans ce paquet.
            Prends une autre carte.
       *[other] { CAPITAL(FORM($card, case: "le")) } ({ $code }) ne figure que { number } fois dans
            ce paquet. Prends une autre carte.
    }
empty-hand-dealt = À la donne, chaque joueur reçoit des cartes.
target-without-score =
    Ces règles ne comptent pas les points : il n’y a donc pas de score à atteindre.
length-too-short = « { $part } » doit valoir au moins 1.
no-gift-due = Personne n’a de cartes à rendre.
gift-due = Personne n’ouvre avant la fin de l’échange.
gift-not-weakest = Avec ces règles, on rend les cartes les plus faibles reçues à la donne.
no-ask-due = Personne n’a de carte à demander.
ask-refused =
    { $again ->
        [yes] Ce joueur a déjà dit qu’il n’avait pas { FORM($ranks, case: "de") }. Nomme une autre
            valeur.
       *[no] Ce paquet ne contient pas { FORM($ranks, case: "de") }. Nomme une autre valeur.
    }
gift-not-held = Tu ne peux donner que des cartes de ta main.
gift-wrong-count = Donne exactement { card-count }.
no-next-round =
    { $over ->
        [yes] La partie est terminée.
       *[no] Cette manche n’est pas encore terminée.
    }
too-hard = Cette position a trop de possibilités pour être résolue. Utilise moins de cartes.

flaw-too-many = Ce paquet ne contient pas assez { FORM($ranks, case: "de") } pour cela.
flaw-big-hand =
    Un paquet de { $deck } cartes ne donne pas d’aussi grandes mains à { $players } joueurs.
flaw-spare-card =
    Les cartes en trop vont aux dernières places : il n’y en aurait donc pas pour
    { FORM($player, case: "object") }.
flaw-seating =
    Avec ces règles, on s’assoit dans le sens horaire, selon l’ordre d’arrivée de la manche
    précédente.
flaw-fallen =
    Le Président ({ FORM($player, case: "object") }) serait tombé quand { $first ->
        [you] tu as
       *[other] { $first } a
    } pris la première place.
flaw-just-dealt = Les cartes viennent d’être distribuées : rien n’a donc encore pu être joué.
flaw-leader = C’est à { FORM($player, case: "object") } d’ouvrir cette manche.
flaw-cleared = Poser { $table } aurait aussitôt fermé le pli.
flaw-skipped =
    { $player ->
        [you] En posant { $table }, le joueur précédent t’aurait fait sauter ton tour.
       *[other] En posant { $table }, le joueur précédent aurait fait sauter son tour à { $player }.
    }
flaw-reversed = Poser { $table } aurait inversé l’ordre.
flaw-not-reversed = Avec ces cartes en vue, aucun coup précédent n’a pu laisser l’ordre inversé.

## Pourquoi des coups ou un sens de jeu n’ont pas pu se produire

flaw-pile-order = Aucun coup précédent n’a pu laisser un ordre où ces coups se posent l’un sur l’autre.
flaw-pile-seats = Vu la façon dont le tour passe, ces coups n’ont pas pu être tous joués dans un même pli.
flaw-direction = Avec ces cartes en vue, aucun coup précédent n’a pu faire tourner le jeu dans ce sens.

unreadable-thing =
    { $what ->
        [match] Cette partie enregistrée
        [rules] Cet ensemble de règles
        [ruling] Cette décision
       *[link] Ce lien
    }
unreadable-newer =
    { unreadable-thing } vient d’une version plus récente du site. Recharge la page, et réessaie.
unreadable-damaged = { unreadable-thing } ne peut pas s’ouvrir : son contenu est abîmé ou incomplet.
unreadable-because = { unreadable-thing } ne peut pas s’ouvrir. { $reason }
unreadable-long-link = Ce lien est trop long pour venir de ce site.
unreadable-large-link = Ce lien contient trop de données pour venir de ce site.
unreadable-long-name = Un nom compte au plus { $most } caractères.
unreadable-long-ruling = L’arbitre suit au plus { $most } coups.
