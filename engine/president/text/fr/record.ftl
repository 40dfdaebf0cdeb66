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
