pad-title = Carnet de scores
pad-works-offline = ✓ Enregistré sur cet appareil : il fonctionne hors ligne.

pad-who = Qui joue ?
pad-who-note = Saisis les noms dans l’ordre des sièges, dans le sens horaire.
pad-player = Joueur { $number }
pad-add = Ajouter un joueur
pad-first-dealer = Qui distribue la première manche ?
pad-no-score =
    Ces règles ne comptent pas les points : le carnet ne note que les places et les titres.
script-pad-start = Commencer
script-pad-save = Enregistrer
script-pad-same-name = Deux joueurs s’appellent { $name }. Ajoute une initiale pour les distinguer.
script-pad-same-players =
    Il faut un nom pour chaque joueur. Si quelqu’un est arrivé ou parti, annule et commence un
    nouveau carnet.
script-pad-confirm-rules =
    Passer aux règles « { $rules } » ? Les places restent, mais les titres et les totaux sont
    recalculés.
script-pad-other-rules =
    Le site suit maintenant les règles « { $rules } ». Ce carnet garde les siennes.

script-pad-prompt =
    { $count ->
        [0] Qui a fini en premier ?
       *[other] Qui a fini ensuite ?
    }
script-pad-out = { scores-place } place
pad-mark = { scores-place } · { $title }
pad-fouled = Le prochain que je touche a fini sur une carte interdite
pad-demoted =
    { $how ->
        [fell] { $player } n’a pas gardé la première place, et tombe donc à la { ordinal }.
       *[fouled] { $player } a fini sur une carte interdite, et prend donc la { ordinal } place.
    }
script-pad-next = Manche suivante
script-pad-play-on = Continuer
pad-undo = Annuler
script-pad-undo-round = Annuler la manche { $round }
pad-change = Modifier noms ou règles
pad-new = Nouveau carnet
pad-restore = Rétablir le dernier carnet

pad-before = Pour commencer la manche { $round }
pad-same-seats = Chacun garde son siège.
pad-seats = On s’assoit ainsi, dans le sens horaire : { $players }.
pad-deals = { $player } distribue.
pad-gives =
    { $how ->
        [asked] { $high } nomme des valeurs, et { $low } lui donne ainsi { card-count }.
       *[strongest]
            { $count ->
                [1] { $low } donne sa meilleure carte à { $high }.
               *[other] { $low } donne ses { number } meilleures cartes à { $high }.
            }
    }
pad-gives-back =
    { $how ->
        [weakest]
            { $count ->
                [1] { $high } rend la plus faible carte de sa main de départ.
               *[other] { $high } rend les { number } plus faibles cartes de sa main de départ.
            }
       *[any] { $high } rend { card-count } de son choix.
    }
pad-holder-leads = Le joueur qui a { FORM($card, case: "le") } ouvre.
pad-must-open = Le premier coup doit contenir cette carte.
pad-two-holders = Si deux joueurs ont cette carte, on tire au sort.
pad-no-holder = Si personne ne l’a, { $player } ouvre.
pad-plan = Les sièges, dans le sens horaire
pad-dealer-tag = Distribue
pad-leader-tag = Ouvre

pad-after =
    { $count ->
        [1] Après une manche
       *[other] Après { number } manches
    }
pad-ahead =
    { $count ->
        [one] { $players } est en tête
       *[other] { $players } sont en tête, à égalité
    }
pad-latest-places = … { $places }
pad-share = Partager le résultat
pad-copy-link = Copier un lien
pad-summary =
    { $count ->
        [1] Président ({ $rules }), après une manche
       *[other] Président ({ $rules }), après { number } manches
    }
pad-summary-line =
    { $scoring ->
        [none] { $player } : { $title } ({ $places })
        [penalties]
            { $total ->
                [one] { $player } : { $total } pénalité ({ $places })
               *[other] { $player } : { $total } pénalités ({ $places })
            }
        [presidencies]
            { $total ->
                [one] { $player } : { $total } présidence ({ $places })
               *[other] { $player } : { $total } présidences ({ $places })
            }
       *[points]
            { $total ->
                [one] { $player } : { $total } point ({ $places })
               *[other] { $player } : { $total } points ({ $places })
            }
    }
pad-linked = Cette soirée vient d’un lien. La consulter ne change rien à ton propre carnet.
pad-leave-link = Voir mon carnet
pad-adopt = La continuer ici
script-pad-confirm-adopt = Mettre ton propre carnet de côté, et continuer avec celui-ci ?
