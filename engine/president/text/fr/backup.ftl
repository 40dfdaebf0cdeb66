script-backup-file = president-sauvegarde.json
script-backup-local =
    Tes réponses, tes règles, tes parties, tes carnets de scores et les résultats d’une classe ne sont que dans ce navigateur.
script-backup-safe = Il a accepté de les garder jusqu’à ce que tu effaces ses données.
script-backup-unsafe = Il peut les supprimer : Safari le fait après sept jours sans visite.
script-backup-installed = Sur un iPhone ou un iPad, une copie installée du site est vide au départ.
script-backup-export = « { frame-export } » enregistre tout dans un seul fichier.
script-backup-refused =
    { $fault ->
        [large] Ce fichier dépasse 16 Mo : il est trop gros pour être une sauvegarde.
        [newer] Ce fichier vient d’une version plus récente de ce site.
       *[damaged] Ce fichier n’est pas une sauvegarde de ce site, ou il est abîmé.
    } Rien n’a été modifié.
script-backup-confirm-match =
    Le fichier contient une autre partie. Arrêter celle que tu joues ici, et prendre celle du
    fichier ?
script-backup-imported = Tu as importé { $things }. Ce qui était plus récent ici a été conservé.
script-backup-answers =
    { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
script-backup-sets =
    { $count ->
        [one] { $count } ensemble de règles
       *[other] { $count } ensembles de règles
    }
script-backup-matches =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
script-backup-rounds =
    { $count ->
        [one] { $count } manche terminée
       *[other] { $count } manches terminées
    }
script-backup-attempts =
    { $count ->
        [one] { $count } essai de quiz
       *[other] { $count } essais de quiz
    }
script-backup-evenings =
    { $count ->
        [one] { $count } soirée du carnet de scores
       *[other] { $count } soirées du carnet de scores
    }
script-backup-results =
    { $count ->
        [one] { $count } résultat d’élève
       *[other] { $count } résultats d’élèves
    }
script-backup-not-saved =
    Ce navigateur n’a pas pu tout enregistrer. Garde le fichier, fais de la place, et importe-le de nouveau.
script-backup-nothing-new =
    Rien de nouveau n’a été importé. Ce qui était plus récent ici a été conservé.
script-backup-offer =
    Tu as déjà utilisé ce site dans ton navigateur ? Exportes-y une sauvegarde pour tout retrouver
    ici.
script-backup-offer-link = L’importer ici

frame-backup = Garder une sauvegarde
frame-export = Exporter
frame-import = Importer
