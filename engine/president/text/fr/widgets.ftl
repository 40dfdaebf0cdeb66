frame-loading = Chargement du moteur de règles…
frame-loading-bar = Chargement du moteur de règles
frame-retry = Réessayer
frame-needs-scripts = Il faut JavaScript pour cela.
frame-close = Fermer
frame-backup = Garder une sauvegarde
frame-export = Exporter
frame-import = Importer
frame-changed-option = { $option } : { $value }
frame-own-titles = Titres personnalisés
menu-rules = Règles
menu-players = Joueurs

course-mixed-test = Test mélangé
course-review = Révision
course-review-note =
    Une question reste ici jusqu’à ce que tu la réussisses deux fois d’affilée, à au moins dix
    minutes d’intervalle.
course-needs-scripts =
    Il faut JavaScript pour cela. Toutes les leçons et tous les quiz fonctionnent sans.
course-progress = Ta progression, règle par règle
course-progress-needs-scripts = Il faut JavaScript pour suivre ta progression.
course-reset = Remettre à zéro
course-lesson-size =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }

practice-title = Table d’entraînement
practice-waiting = Tes cartes arrivent.
practice-hint = Indice
practice-undo = Annuler
practice-moves = Coups
practice-scores = Scores
practice-share = Partager
practice-settings = Réglages
practice-review = Ta manche
practice-new = Nouvelle partie
practice-trick-over = Le pli est terminé
practice-reversed = Ordre inversé :{ $br }les petites gagnent
practice-best-left = Meilleures en jeu : { $cards }

new-match-everywhere = Utiliser aussi ces règles sur tout le site
new-match-rivals = Adversaires
new-match-length = Durée
new-match-open = Sans limite
new-match-rounds = En manches
new-match-target = Jusqu’à un total
new-match-limit = Combien
new-match-deal = Distribuer
rivals =
    { $level ->
        [easy] Débutants
        [rash] Fonceurs
        [steady] Réguliers
        [hoarder] Économes
        [eager] Impatients
        [tidy] Soigneux
       *[expert] Experts
    }

setting-pace = Rythme
setting-slow = Lent
setting-normal = Normal
setting-fast = Rapide
setting-instant = Sans attente
setting-sound = Jouer des sons discrets
setting-four-colours = Quatre couleurs : carreaux bleus, trèfles verts
setting-one-tap = Choisir d’un seul geste le groupe qui répond
setting-dim = Griser les cartes que je ne peux pas jouer
setting-auto-pass = Passer pour moi quand je ne peux pas jouer
setting-tracker = Montrer les grosses cartes encore en jeu

sharing-link-note = Envoie un lien qui donne à un ami ton siège et tes cartes.
sharing-link = Partager cette donne
sharing-download-note =
    Ou enregistre une manche comme exemple pour un fichier de quiz. Toutes les mains y sont
    visibles.
sharing-download =
    { $round ->
        [0]
            { $count ->
                [0] Télécharger la manche de départ
                [1] Télécharger la manche d’après
               *[other] Télécharger la manche jouée { number } manches plus tard
            }
       *[other] Télécharger la manche { $round }
    }

scores-round = Manche
scores-total = Total
scores-player = Joueur
scores-places = Places
scores-match-over = La partie est terminée
scores-none-yet = Aucune manche n’est encore terminée.
scores-open-ended = La partie est sans limite.
scores-lasts =
    { $count ->
        [1] La partie dure une manche.
       *[other] La partie dure { number } manches.
    }
scores-target = La partie se termine quand un total atteint { $total }.
scores-after =
    { $count ->
        [1] Après une manche à cette table
       *[other] Après { number } manches à cette table
    }
scores-unit =
    { $scoring ->
        [penalties] Pénalités
        [presidencies] Présidences
       *[points] Points
    }
    .before-columns = { scores-unit } :
scores-lowest-wins = Le total le plus bas gagne.
scores-highest-wins = Le total le plus haut gagne.
scores-won =
    { $player ->
        [you] Tu gagnes la partie
       *[other] { $player } gagne la partie
    }
scores-shared = Victoire partagée entre { FORM($players, case: "object") }
# Feminine, like `ordinal`.
scores-place =
    { $place ->
        [1] 1re
       *[other] { $place }e
    }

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

drill-title = Exercices
comparing-title = Comparer
comparing-first = Ces règles
comparing-second = Avec celles-ci
comparing-same = Ce sont les mêmes règles.

ask-quick = Qui bat quoi ?
ask-moves = Suivre des coups
ask-table = Sur la table
ask-play = Le coup
ask-move = Coup suivant
ask-reversed = L’ordre est inversé
ask-last-cards = Ses dernières cartes
ask-joker = Dont un joker
ask-undo = Annuler
ask-pass = Passer
ask-add = Ajouter le coup
ask-share = Envoyer la décision
ask-clear = Recommencer
ask-keys =
    { $keys ->
        [rank] { $picker } : valeur
       *[size] { $picker } : nombre de cartes
    }

answer-presets-agree = Toutes les variantes qui ont ces cartes sont d’accord.
answer-under = Avec les règles « { $rules } » :
answer-undo = Annule ce coup pour continuer.
answer-elsewhere = Il en va autrement avec : { $presets }
answer-presets = { $first } ; { $second }
answer-preset = { $preset } :
