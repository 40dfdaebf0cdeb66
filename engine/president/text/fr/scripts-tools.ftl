script-your-rules = Tes règles
script-your-rules-named = Tes règles : { $rules }
script-presets =
    { $family ->
        [basic] Les jeux habituels
        [variation] Variantes
        [abroad] Autour du monde
       *[site] Les règles de ce site
    }

script-drill-another = Un autre
script-compare-working = Recherche de positions qui les distinguent…
script-compare-found = Différences : { $count }

script-referee-begin =
    { stand-in-1 } ouvre, et les autres suivent par ordre alphabétique. Ajoute son coup.
script-referee-allowed = ✓ Permis.
script-referee-refused = ✗ Interdit.
script-referee-impossible = Cela ne peut pas arriver.
script-referee-allowed-elsewhere = Ce serait permis avec : { $presets }.
script-referee-refused-elsewhere = Ce serait interdit avec : { $presets }.
script-referee-effect-elsewhere = L’effet serait différent avec : { $presets }.
script-referee-all-agree = Toutes les variantes où cela peut arriver sont d’accord.

script-table-start = Commencer
script-table-review = Analyse
script-table-next-round = Manche suivante
script-table-hurry = Accélérer
script-table-hint = Indice.
script-table-show-me = Montre-moi
script-table-round-file = manche-{ $number }.yaml
script-table-confirm-end = Tu as déjà une partie en cours. L’arrêter, et redistribuer ?
script-table-import-undone =
    La partie importée ne peut pas être ouverte. Voici celle que tu avais avant.
script-table-ok = OK
script-table-restart = Recommencer
script-table-another-try = Nouvel essai.
script-table-to-review = Retour à l’analyse
script-table-linked = Une partie venue d’un lien.
script-table-to-own = Retour à ma partie
script-table-deal-own = Lancer ma partie
script-table-other-rules =
    Le site suit maintenant les règles « { $rules } », mais cette partie en a d’autres.
script-table-play-on = Continuer
script-table-deal-anew = Arrêter et redistribuer
script-table-other-tab = Ta partie a changé dans un autre onglet.
script-table-catch-up = Actualiser
