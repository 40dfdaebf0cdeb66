script-reload = Recharger
script-part-missing = Une partie de cette page ne s’est pas chargée. { $cause }
script-data-missing = Le chargement a échoué. { $cause }
script-offline-failed =
    { $copy ->
        [later] Ta copie hors ligne de ce site n’a pas pu être mise à jour.
       *[first] Ce site n’a pas pu être enregistré pour un usage hors ligne.
    } { $cause }
script-update-ready = Une nouvelle version de ce site est prête.
script-update = Mettre à jour

script-check-connection = Un fichier n’a pas été téléchargé. Vérifie ta connexion.
script-fault =
    { $fault ->
        [unreachable] { script-check-connection }
        [status] Le site a répondu { $detail } pour { $file }.
        [page] L’hébergeur du site a envoyé une page web à la place du fichier { $file }, qui lui
            manque peut-être.
        [pointer] L’hébergeur du site a envoyé un pointeur Git LFS à la place du fichier { $file }.
        [compressed] L’hébergeur du site compresse { $file } deux fois, ou sans le signaler.
        [type] L’hébergeur du site ne sert pas { $file } en { $detail }.
        [damaged] Le fichier { $file } est arrivé tronqué ou abîmé.
        [altered] L’hébergeur du site a envoyé une copie modifiée du fichier { $file }.
        [full] Le stockage de ce navigateur est plein.
       *[other] { $detail }
    }

# These differ in gender and number, so they are only ever objects.
script-store =
    { $store ->
        [progress] ta progression
        [attempts] tes réponses
        [rules] tes règles
        [match] ta partie
        [record] ton bilan
        [pad] ton carnet de scores
        [results] tes résultats
       *[settings] tes réglages
    }
script-store-newer =
    Une version plus récente de ce site a enregistré { script-store }. Recharge la page pour
    l’utiliser.
script-store-damaged = Impossible de lire { script-store } : la copie abîmée a été mise de côté.
script-store-blocked = Ce navigateur bloque le stockage : il ne gardera donc pas { script-store }.
script-store-full =
    Le stockage de ce navigateur est plein : il ne gardera donc pas { script-store }.

script-copy-box =
    { $what ->
        [yaml] YAML
        [result] Résultat
       *[link] Lien
    }
script-copied = { script-copy-box } copié.
script-copy-by-hand = { script-copy-box } à copier :

script-engine-failed = Le moteur de règles n’a pas pu démarrer. { $cause }
script-engine-stalled = Rien n’est arrivé depuis trente secondes.
script-engine-crashed = Une erreur s’est produite : { $detail }

script-search-prompt = Écris pour lancer la recherche
script-search-found =
    { $count ->
        [0] Aucun document trouvé
        [one] { $count } document trouvé
       *[other] { $count } documents trouvés
    }

script-answer-right = ✓ C’est juste.
script-answer-wrong = ✗ Pas tout à fait.
script-choice-right = ✓ Juste
script-choice-the-one = C’était celle-ci
script-choice-missed = Tu as oublié celle-ci
script-choice-left-out = Écartée à juste titre
script-order-so-far = Ton ordre : { $ranks }
# A script has each rank as finished text, so the article goes by the word.
script-order-slip =
    Ici, { $weaker ->
        [dame] la dame
        [as] l’as
       *[other] le { $weaker }
    } est plus faible que { $stronger ->
        [dame] la dame
        [as] l’as
       *[other] le { $stronger }
    }.
script-example-pause = Pause

script-score =
    { $right ->
        [one] { $right } juste sur { $asked }
       *[other] { $right } justes sur { $asked }
    }
script-quiz-place = { $number } sur { $count }
script-quiz-next = Question suivante
script-quiz-finish = Terminer
script-quiz-skip = Sauter
script-quiz-results = Résultats
script-quiz-skipped = Sautée :
script-quiz-mended = (après une erreur)
script-quiz-restart = Recommencer
script-quiz-retry = Refaire celles-ci
script-quiz-next-page = Page suivante
script-quiz-review = Revoir toutes mes erreurs
script-review-empty = Rien à réviser. Les questions que tu rates reviennent ici.

script-path-done = ✓ Fait
script-path-start = Commence ici
script-path-continue = Continue ici
script-progress-topic = { $right } sur { $asked }
script-progress-untried = pas essayé
script-progress-total = { script-score }, et { $review } à réviser.
script-progress-left = Encore à réussir : { $count }
script-progress-confirm-reset =
    Oublier toutes tes réponses ? Tes règles et tes parties sont conservées.
script-progress-reset = Ta progression a été remise à zéro.
