paper-link = Imprimer en fiche
paper-name = Nom
paper-alphabet = abcdefghijklmnopqrstuvwxyz
paper-letter =
    { $version ->
        [B] B
       *[A] A
    }
paper-version = Version { paper-letter }
paper-number-them = Numérote les cartes, en donnant le 1 à la plus faible.
paper-first-move = Choisis ton premier coup.
paper-tick-cards = Coche les cartes que tu poses.
paper-any-suits = Les mêmes valeurs dans d’autres couleurs sont justes aussi.
paper-only-win = Après tout autre premier coup, les autres peuvent t’empêcher de finir en tête.

paper-quiz = Quiz
paper-show = Afficher
paper-sheet = Fiche
paper-key = Corrigé
paper-order = Ordre
paper-sheet-number = Numéro de fiche
paper-fresh = Autres exercices
paper-print = Imprimer
script-paper-drills = Exercices inédits, avec les règles de ton choix
script-paper-drills-title = Exercices : { $rules }, fiche { $number }
script-paper-version =
    { $side ->
        [key] Corrigé, version { paper-letter }
       *[sheet] { paper-version }
    }
script-paper-linked = Questions choisies
script-paper-no-quiz = Le quiz demandé par ce lien n’est plus sur le site.
script-paper-gone =
    Ce lien demande des questions qui ne sont plus sur le site. Elles sont laissées de côté.
script-paper-number = Un numéro de fiche est un nombre entier de 1 à { $most }.

script-hand-in = Rendre au professeur
script-hand-name = Ton nom
script-hand-counts = Ce sont tes premières réponses qui comptent : { script-score }.
script-hand-trust =
    Rien n’est envoyé d’ici : c’est toi qui transmets ton résultat. Tout repose sur la confiance.
script-hand-link = Copier le lien
script-hand-file = Enregistrer
script-hand-code = Voir le code QR
script-hand-needs-name = Écris d’abord ton nom.
script-hand-code-of = { $name } : résultat à faire scanner par le professeur.
script-hand-code-too-long =
    Ce résultat est trop long pour un code QR. Utilise le lien ou le fichier.
script-hand-too-long = Un résultat contient au plus { $most } questions, et ce quiz en a davantage.
script-hand-file-name = résultat { $name }
script-hand-file-text =
    { $name } : { $title }. Ouvre ce lien, ou ajoute ce fichier sur la page où il mène.

results-title = Recueillir les résultats
results-paste = Colle les liens ici, même avec du texte autour
results-stale =
    Cette copie du site est ancienne : ses notes peuvent être fausses. Prends la nouvelle version
    proposée en bas de la fenêtre. S’il n’y en a pas, recharge d’abord la page.
results-add = Ajouter
results-files = Ajouter des fichiers
results-on-trust =
    Les résultats reposent sur la confiance. Un élève peut chercher les réponses, prendre un autre
    nom ou modifier un résultat, sans que rien ici ne le détecte. Ils ne sont gardés que dans ce
    navigateur, à part de ta propre progression.
script-results-added = Ajout : { $names }.
script-results-duplicate = Doublon : ce résultat ({ $name }) est déjà là, et ne compte qu’une fois.
script-results-damaged = Un résultat est tronqué ou modifié dans { $where }. Redemande-le.
script-results-newer =
    Dans { $where }, un résultat vient d’une version plus récente du site. Recharge la page, et
    ajoute-le de nouveau.
script-results-line = la ligne { $line }
script-results-link = ce lien
script-results-pasted = le texte collé
script-results-none-in = Il n’y a aucun résultat dans { $where }.
script-results-large = Il y a trop de données dans { $where } pour que ce soit un résultat.
script-results-full =
    Cette page contient au plus { $most } résultats. Pour faire de la place, enregistres-en en CSV,
    puis retire-les.
script-results-empty =
    Aucun résultat pour l’instant. À la fin d’un quiz, chaque élève touche « { script-hand-in } ».
script-results-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
script-results-name = Nom
script-results-score = Justes
script-results-out-of = Sur
script-results-separator = ;
script-results-when = Date
script-results-note = Remarque
script-results-class = Classe
script-results-mark =
    { $mark ->
        [right] Juste
        [wrong] Faux
        [skipped] Sans réponse
        [older] Ancienne version
       *[gone] Pas sur ce site
    }
script-results-older =
    Une question dans une ancienne version, ou absente de ce site, ne compte pas dans le score.
script-results-again =
    { $why ->
        [copy] Non compté : cet essai a été rendu plusieurs fois, et seul l’envoi le plus complet compte.
        [blank] Non compté : cet essai est sans réponses.
       *[later] Non compté : seul le premier essai compte.
    }
script-results-copied = Essai identique à un autre : { $name }.
script-results-remove-one = Retirer
script-results-remove = Retirer ce résultat ({ $name })
script-results-confirm-one = Retirer ce résultat ({ $name }) ?
script-results-csv = Exporter en CSV
script-results-clear = Tout retirer
script-results-confirm-all = Retirer tous les résultats pour « { $title } » ?
script-results-questions = Les questions
script-results-commonest = Erreurs les plus fréquentes
script-results-more = Les autres erreurs
script-results-how-many = { $count } sur { $asked }
script-results-question = Question { $number }.

results-class = Classe
results-sort = Trier par
results-order =
    { $by ->
        [class] Classe
        [date] Date
       *[name] Nom
    }
results-from = Premier jour
results-until = Dernier jour
results-separator = Séparateur CSV
results-commas = Virgule
results-semicolons = Point-virgule
script-results-every-class = Toutes
script-results-no-class = Sans classe
script-results-hidden =
    { $count ->
        [one] { $count } résultat vient d’une autre classe ou d’un autre jour.
       *[other] { $count } résultats viennent d’autres classes ou d’autres jours.
    }
script-results-show-all = Tout afficher
script-results-show-more = Afficher la suite ({ $shown } sur { $count } pour l’instant)
script-results-added-many = Ajout : { $count } résultats.
script-results-not-stored =
    Non enregistré : ce navigateur n’a pas pu garder les nouveaux résultats. Ils disparaîtront quand tu quitteras
    la page. Exporte-les en CSV, ou fais de la place et ajoute-les de nouveau.
script-results-namesake = Un autre élève porte ce nom. Chacun compte.
script-results-typed-name = Rendu sous le nom { $name }.
script-results-tick-all = Tout cocher
script-results-how-to-edit =
    Coche des élèves pour les modifier. Fusionne les résultats d’un même élève, et sépare les autres.
script-results-set-class = Choisir la classe
script-results-ask-class = Quelle classe, par exemple 5e B ? Laisse vide pour n’en mettre aucune.
script-results-rename = Renommer
script-results-ask-name = Quel nom donner à { $name } ?
script-results-merge = Fusionner
script-results-separate = Séparer
script-results-changed = La modification est enregistrée.
script-results-confirm-shown =
    { $count ->
        [one] Retirer le résultat affiché pour « { $title } » ?
       *[other] Retirer les { $count } résultats affichés pour « { $title } » ?
    }

slip-choice =
    { $missed ->
        [yes] Oubli : { $answer }
       *[no] Choix : { $answer }
    }
slip-move = Choix : { $move }
slip-order = Carte classée trop bas : { $card }
slip-puzzle = N’a pas fini en tête

script-hand-mix = { $title }, série { $mix }
script-hand-namesake = Une personne nommée { $name } a déjà rendu un quiz depuis cet appareil. C’était toi ?
script-hand-was-me = Oui, c’était moi
script-hand-was-me-on = Oui : { $when }
script-hand-was-not-me = Non, je m’appelle aussi { $name }
