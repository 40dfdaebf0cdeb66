edit-title = Modifier les règles
edit-base = Point de départ
edit-name = Nom de ces règles
edit-name-placeholder = Vendredi soir
edit-save = Enregistrer et utiliser
edit-share = Partager le lien
edit-long-link =
    Ces règles donnent un long lien, que certaines messageries tronquent. S’il ne s’ouvre pas,
    raccourcis les notes, ou envoie plutôt un fichier de sauvegarde.
edit-yaml = En YAML, pour un fichier de quiz
edit-copy-yaml = Copier le YAML
edit-before = Modifié. Dans « { $preset } » : { $value }
edit-at-fault = { $option } : à corriger
edit-idle = { $option } : sans effet
edit-to-fault = Voir

edit-toggle-ranks = Touche une valeur pour l’ajouter au paquet ou l’en retirer.
edit-reorder = Pour changer l’ordre, touche une carte ci-dessous, puis l’endroit où elle doit aller.
edit-order = Leur ordre, de la plus faible à la plus forte
edit-strongest = La valeur la plus forte du moment
edit-rank-suits = Certaines couleurs sont plus fortes que d’autres
edit-own-titles = Nos propres noms
edit-title-of =
    { $title ->
        [president] Premier
        [vice-president] Deuxième
        [vice-scum] Avant-dernier
        [scum] Dernier
       *[citizen] Au milieu
    }
edit-title-missing = Il faut un nom pour chacune des cinq places.
edit-too-long = Cela fait { $length } caractères, et il y a de la place pour { $most }.
edit-title-limit = Jusqu’à { $most } caractères chacun.
edit-points-limit = Jusqu’à { $most } par place. Laisse tout vide pour garder les points habituels.
edit-not-points = Les points sont un nombre entier de 0 à { $most }.
edit-note = Note { $number }
edit-notes-limit =
    Tout ce que ta table fait d’autre, par exemple qui porte le chapeau. Le livret de règles
    l’imprime, et rien ne le vérifie. Jusqu’à { $count } notes de { $most } caractères.

edit-power-add = Ajouter une carte spéciale
edit-power-shortcuts =
    Les quatre menus qui désignent une valeur, comme « { rule-skip-rank } », permettent d’ajouter
    vite les plus courantes.
edit-power-full =
    Il y a de la place pour { $most }, en plus de celles des quatre menus. Retires-en une pour en
    ajouter une autre.
edit-power-title = Une carte spéciale
edit-power-step =
    { $key ->
        [suits] Certaines couleurs seulement ? Touche-les.
        [laid] Posée comment ?
        [goes_on] Se pose sur quoi ?
        [does] Avec quel effet ?
       *[cards] Quelles valeurs ?
    }
edit-power-pick =
    { $pick ->
        [any] Seule ou en groupe
        [alone] Seule uniquement
        [on-joker] Seule, sur un joker seul
        [usual] Sur ce qu’elle bat d’habitude
        [same-size] Aussi sur tout groupe de même taille
        [one-more] Aussi sur tout groupe d’une carte de plus
        [anything] Sur tout, sauf les jokers
        [skips] Fait sauter son tour au suivant
        [flips] Inverse les valeurs pour le pli
        [revolts] Déclenche une révolution
        [turns] Change le sens du jeu
        [covers] Est transparente
       *[clears] Ferme le pli
    }
edit-power-pick-cards = Touche une valeur pour commencer.
edit-power-keep = Terminé

script-editor-confirm-drop = Abandonner les modifications que tu n’as pas enregistrées ?
script-editor-name-taken = D’autres règles s’appellent déjà « { $rules } ».
script-editor-in-use = Le site suit maintenant les règles « { $rules } ».
script-editor-not-kept = Ces règles n’ont pas pu être enregistrées sur cet appareil. Pour les garder, copie leur lien.
script-editor-to-rulebook = Livret
script-editor-to-table = Jouer
script-editor-to-drills = Exercices
script-editor-to-referee = Arbitre
script-editor-shared = Quelqu’un a partagé avec toi les règles « { $rules } ».
script-editor-accept = Utiliser ces règles
script-editor-bad-link = { $problem } Tes règles enregistrées n’ont pas changé.
script-editor-order = De la plus faible à la plus forte : { $order }
script-editor-dropped = Les modifications que tu n’avais pas enregistrées ont été abandonnées.
script-editor-undrop = Les rétablir
script-special-edit = Modifier le pouvoir : { $cards }
script-special-remove = Retirer le pouvoir : { $cards }
script-special-remove-short = Retirer
script-special-removed = Pouvoir retiré : { $cards }.
script-saved-heading = Tes règles enregistrées
script-saved-in-use = { $rules } (en vigueur)
script-saved-use = Utiliser
script-saved-edit = Modifier
script-saved-rename = Renommer
script-saved-delete = Supprimer
script-saved-new-name = Un nouveau nom
script-saved-name-taken = D’autres règles s’appellent déjà « { $rules } » : rien n’a été renommé.
script-saved-confirm-delete = Supprimer « { $rules } » ?
script-saved-deleted =
    Les règles « { $deleted } » ont été supprimées. Le site suit les règles « { $rules } ».
