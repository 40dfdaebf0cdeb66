decimal = { $whole },{ $fraction }
signed =
    { $sign ->
        [up] +{ $number }
        [down] −{ $number }
       *[none] { $number }
    }
cards-unseen = Cartes que tu n’as pas vues
cards-unseen-aloud = Cartes que tu n’as pas vues : { $cards }

practice-review-rounds = Analyser une manche terminée
look-back-round = Manche
look-back-nothing = Tu n’as joué aucun coup dans cette manche : il n’y a donc rien à juger.
look-back-dealt = D’après la donne
look-back-choices = Coût de tes choix
look-back-luck = Hasard du jeu
look-back-finish = Ta place
look-back-title = Ta place attendue. Un plus veut dire moins bien.
look-back-chart = Place attendue après chacun de tes coups : { $places }
look-back-own-back = Ton choix précédent
look-back-back = Coup précédent
look-back-on = Coup suivant
look-back-own-on = Ton choix suivant
look-back-hands = Toutes les mains
look-back-moments = Moments clés
look-back-no-mistake = Aucun de tes coups n’était nettement moins bon que le meilleur.
look-back-basis = Le coach juge d’après ce que tu pouvais voir, face à des adversaires variés.
look-back-mistake =
    { $move ->
        [0] L’échange : { $made } était une erreur.
       *[other] Coup { $move } : { $made } était une erreur.
    }
look-back-repeated =
    Tu as manqué { number } fois la même chose. Cela compte pour une erreur, dont les coûts
    s’additionnent.
look-back-counted-with = C’est la même erreur qu’au coup { $move }, et elle ne compte qu’une fois.
look-back-swing =
    { $good ->
        [yes] Coup de chance.
       *[no] Pas de chance.
    }
look-back-swing-at =
    { $good ->
        [yes] Avant le coup { $move } : de la chance.
       *[no] Avant le coup { $move } : pas de chance.
    }
look-back-before = Juste avant : { $story }
look-back-chose =
    { $player ->
        [you] Ton choix : { $made }.
       *[other] { $player } a fait ce choix : { $made }.
    }
# "Place" would agree with a decimal, which arrives as text, so the cost follows a colon.
look-back-grade =
    { $grade ->
        [forced] Il n’y avait pas d’autre coup.
        [best] Le coach ne trouve rien de mieux.
        [close] C’est serré : { $best } revient à peu près au même.
        [loose] { CAPITAL($best) } est un peu mieux.
       *[mistake] Une erreur : il valait mieux { $best }. Places perdues en moyenne : { $cost }.
    }
look-back-lesson = Lire la leçon
look-back-choice = Choix
look-back-expected = Place attendue
look-back-played = choisi
look-back-sure = certain
look-back-try = Essayer
look-back-try-this = Essayer : { $choice }
look-back-retry = Rejouer ce coup

training-title = Que jouerais-tu ?
best-prompt =
    { $own ->
        [yes]
            { $swap ->
                [yes] Dans une de tes parties : que vaut-il mieux rendre ?
               *[no] Dans une de tes parties : quel est le meilleur coup ?
            }
       *[no]
            { $swap ->
                [yes] Tu es Président. Que vaut-il mieux rendre ?
               *[no] Quel est le meilleur coup ?
            }
    }
question-best-verdict =
    { $right ->
        [yes] ✓ Le meilleur
       *[no] ✗ Moins bon
    }
best-average = Place moyenne : { $place }.
best-measured =
    Mesuré, pas prouvé : des bots ont joué chaque réponse { $deals } fois jusqu’au bout, en
    redistribuant les cartes cachées.
best-judged = Jugé par le coach d’après ce seul moment, pas prouvé.
puzzles-title = Un casse-tête inédit
puzzles-how-hard = Difficulté
puzzles-grade =
    { $grade ->
        [easy] Facile
        [medium] Moyen
       *[hard] Difficile
    }
puzzle-prompt = Finis en tête, quoi que fassent les autres.
course-picker = Choisis un casse-tête
script-picker-key =
    { $state ->
        [right] Casse-tête { $number }, résolu
        [wrong] Casse-tête { $number }, raté
       *[new] Casse-tête { $number }
    }
script-endless-looking = Recherche en cours…
script-endless-none = Rien d’assez net n’a été trouvé avec ces règles.
script-training-comes-back =
    { $days ->
        [0] Cette question reviendra dans quelques minutes.
        [1] Cette question reviendra demain.
       *[other] Cette question reviendra dans { $days } jours.
    }
script-training-learned = Juste trois fois d’affilée. Cette question ne reviendra plus.

script-rivals-style =
    { $level ->
        [easy] Des débutants, qui posent souvent la première carte venue.
        [rash] Ils abattent tôt leurs meilleures cartes, et n’ont plus grand-chose à la fin.
        [steady] Ils posent toujours le plus petit groupe qui convient.
        [hoarder] Ils couvent leurs grosses cartes, et ne cassent jamais un groupe de petites.
        [eager] De bons joueurs, qui ne supportent pas de passer.
        [tidy] De bons joueurs, qui ne cassent jamais un groupe.
       *[expert] Ils jouent comme le ferait le coach.
    }

record-daily = La donne du jour
record-play-daily = Jouer la donne du jour
script-record-resume-daily = Reprendre la donne du jour
record-share-daily = Partager mon résultat
script-daily-intro = Une manche, avec les mêmes cartes pour tout le monde.
script-daily-result =
    { $helped ->
        [yes] Tu as pris la { scores-place } place sur { $players }, avec de l’aide. Le coach
            prévoyait { $dealt }.
       *[no] Tu as pris la { scores-place } place sur { $players }. Le coach prévoyait { $dealt }.
    }
script-daily-first-try = Seul le premier essai compte.
record-squares =
    Un résultat partagé montre un carré par choix : vert s’il est bon, jaune s’il est un peu moins
    bon, rouge si c’est une erreur.
script-daily-streak =
    { $count ->
        [0] Joue-la pour commencer une série.
        [1] Série : un jour.
       *[other] Série : { $count } jours.
    }
script-daily-keep-streak = Joue aujourd’hui pour la prolonger.
script-daily-late = Il est trop tard pour ta série.
script-daily-shared =
    { $helped ->
        [yes] Président, { $day } : { scores-place } place sur { $players }, avec de l’aide.
       *[no] Président, { $day } : { scores-place } place sur { $players }.
    }

record-rating = Ta cote
record-mistakes = Tes erreurs habituelles
record-matches = Parties passées
record-kind =
    { $lesson ->
        [lead] Avec quoi ouvrir
        [counting] Compter les cartes
        [passing] Quand passer
        [splitting] Casser un groupe
        [swap] L’échange
       *[endgame] La fin de manche
    }
record-lesson = Leçon
record-train = Travailler mes erreurs
record-forget = Effacer mon bilan
script-record-confirm-forget =
    Effacer ta cote, tes parties passées, tes erreurs et ta série ? La partie en cours est
    conservée.
script-record-unrated =
    Termine une manche à la table, sans indice ni coup annulé, pour obtenir une cote.
script-record-rated =
    { $count ->
        [1] Après une manche cotée.
       *[other] Après { $count } manches cotées.
    } Ta cote tient compte du hasard de la donne. Les manches avec un indice ou un coup annulé ne
    comptent pas.
script-record-settling = Elle variera beaucoup tant que tu n’auras pas joué { $count } manches.
script-record-chart = Ta cote est passée de { $first } à { $last }.
script-record-no-mistakes = Aucune pour l’instant. Le coach analyse chaque manche que tu termines.
script-record-mistakes =
    { $count ->
        [one] Dans ta dernière manche :
       *[other] Dans tes { $count } dernières manches :
    }
script-record-daily = Donne du jour : { $rules }
script-record-no-matches = Chaque partie apparaît ici dès que tu en as terminé une manche.
script-record-match = { $date }. Adversaires : { rivals }. Classement : { $places }.
script-table-daily = La donne du jour.
script-table-daily-of = La donne du { $date }.
script-table-past = Une partie passée. Rien de ce que tu joues ici n’est gardé.
script-table-past-shortened =
    { $count ->
        [1] Faute de place, seule sa première manche a été gardée.
       *[other] Faute de place, seules ses { $count } premières manches ont été gardées.
    }
script-table-past-gone = Cette partie n’est plus dans ton bilan.
script-table-to-record = Mon bilan

next-title = Te revoilà
next-match = Reprendre ta partie
next-lesson = Leçon suivante : { $title }
next-daily = Jouer la donne du jour
next-mistakes = Corriger tes erreurs
next-review = Réviser les questions ratées
next-record = Voir ton bilan
script-next-waiting = En attente : { $count }
script-next-rating = Ta cote : { $rating }
