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
script-pad-same-players = Il faut un nom pour chaque joueur. Si quelqu’un est parti, annule et touche « { pad-come-or-go } ».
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
script-pad-undoes =
    { $step ->
        [correction] la correction de la manche { $round }
        [deletion] la suppression de la manche { $round }
        [start] le début de la manche { $round }
        [round] toute la manche { $round }
       *[tap] l’appui sur { $name }
    }
pad-change = Modifier noms ou règles
pad-new = Nouveau carnet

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
script-pad-linked = Cette soirée vient d’un lien. La consulter ne change rien à ton propre carnet.
pad-leave-link = Voir mon carnet
pad-adopt = La continuer ici
script-pad-already-kept = Tu as déjà cette soirée : voici ton propre exemplaire.

pad-come-or-go = Arrivée, départ ou pause
pad-players = Qui est à table ?
script-pad-from-round =
    Cela vaut dès la manche { $round }, jusqu’à ce que tu le changes. Chacun garde son total.
script-pad-presence =
    { $presence ->
        [resting] En pause
        [left] Plus là
       *[playing] Joue
    }
script-pad-deal-in = Faire jouer { $name }
pad-newcomer = Nouveau joueur
pad-sits-left-of = S’assoit à gauche de
pad-join = Ajouter à la table
pad-done = Terminé
script-pad-table-full = { $name } attend pour l’instant : une manche se joue à { $most } au plus.
script-pad-too-many-names = Un carnet peut contenir { $most } noms. Au-delà, commence un nouveau carnet.
pad-gone =
    { $count ->
        [one] { $players } ne joue pas cette manche.
       *[other] { $players } ne jouent pas cette manche.
    }
pad-come =
    { $count ->
        [one] { $players } entre au milieu du classement.
       *[other] { $players } entrent au milieu du classement.
    }
pad-titles-now = Les titres sont maintenant : { $holders }.
pad-holder = { $player } ({ $title })
pad-cannot-fall = { $player } n’a pas gagné la première place, et ne peut donc pas en tomber.
pad-afresh =
    Il reste trop peu de joueurs pour donner les titres : cette manche commence comme la première.
pad-has-left = Plus là
pad-sat-out = N’a pas joué
pad-handicap = dont { $extra } d’absence
pad-missed-rounds =
    Pour que personne ne gagne en s’absentant, une manche manquée compte comme une place du milieu.

pad-correct = Corriger une manche
script-pad-correcting = Tu corriges la manche { $round }. Le carnet indique : { $places }.
pad-who-played = Qui a joué cette manche ?
pad-save-round = Enregistrer la manche
pad-delete-round = Supprimer la manche
script-pad-confirm-delete-round =
    Supprimer la manche { $round } ? Les totaux seront recalculés.
script-pad-check-later =
    Vérifie aussi la manche { $round } : elle garde ses places, mais l’ordre de sortie en donnerait
    maintenant d’autres.
script-pad-round-changed =
    Le carnet a été modifié dans un autre onglet : ta correction n’a pas été enregistrée.
script-pad-fouled-name = { $name } (carte interdite)
script-pad-stale = Ces places sont gardées, mais l’ordre de sortie ne les explique pas.

pad-evenings = Toutes les soirées
script-pad-rounds-played =
    { $count ->
        [0] Aucune manche finie
        [1] Une manche
       *[other] { $count } manches
    }
script-pad-is-open = Ouverte
script-pad-reopen = Ouvrir
script-pad-looked-up = Tu ne fais que consulter cette soirée. Ton carnet reste tel quel.
script-pad-delete = Supprimer
script-pad-confirm-delete = Supprimer définitivement la soirée avec { $names } ?

script-pad-copy = Exemplaire { $copy }
script-pad-copy-differs =
    { $count ->
        [one] Diffère de l’exemplaire { $copy } à la manche { $rounds }.
       *[other] Diffère de l’exemplaire { $copy } aux manches { $rounds }.
    }
script-pad-own-differs =
    { $count ->
        [one] Ton propre exemplaire de cette soirée diffère à la manche { $rounds }.
       *[other] Ton propre exemplaire de cette soirée diffère aux manches { $rounds }.
    }
script-pad-own-settings-differ = Ton propre exemplaire a d’autres noms, d’autres règles ou une autre durée.
script-pad-own-stays =
    Si tu continues celui-ci, le tien reste dans « { pad-evenings } » comme exemplaire { $copy }.
