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
script-updating = Mise à jour en cours…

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

pages-quiz = Quiz
pages-your-turn = À toi de jouer
pages-play = Jouer contre des bots : { $rules }
pages-search = Recherche
pages-unstarted =
    Les quiz et les outils de cette page ne peuvent pas démarrer. L’hébergeur du site doit servir
    { $file } en text/javascript, mais il a répondu { $answer }.
pages-unreachable =
    Les quiz et les outils de cette page n’ont pas été téléchargés. Vérifie ta connexion, et
    recharge la page.
pages-on-disk =
    Les quiz et les outils ne démarrent pas dans une page ouverte depuis le disque. Publie le site,
    ou prévisualise-le avec « president-site serve ».
pages-language = Langue
pages-untranslated = Cette page n’existe qu’en { $language }.
pages-language-unreachable = Cette langue n’est pas encore sur cet appareil. Réessaie une fois en ligne.

frame-loading = Chargement du moteur de règles…
frame-loading-bar = Chargement du moteur de règles
frame-retry = Réessayer
frame-needs-scripts = Il faut JavaScript pour cela.
frame-close = Fermer
frame-changed-option = { $option } : { $value }
frame-own-titles = Titres personnalisés
menu-rules = Règles
menu-players = Joueurs

script-your-rules = Tes règles
script-your-rules-named = Tes règles : { $rules }
script-presets =
    { $family ->
        [basic] Les jeux habituels
        [variation] Variantes
        [abroad] Autour du monde
       *[site] Les règles de ce site
    }
