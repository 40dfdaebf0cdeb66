### Exporting and importing a backup.

script-backup-file = president-backup.json
script-backup-local =
    Your answers, rules, matches, score pads and any class results are only in this browser.
script-backup-safe = It has agreed to keep them until you clear its data.
script-backup-unsafe = It may delete them: Safari does after seven days without a visit.
script-backup-installed = On an iPhone or iPad, an installed copy of the site starts empty.
script-backup-export = Export saves them all in one file.
script-backup-refused =
    { $fault ->
        [large] That file is over 16 MB, too large to be a backup.
        [newer] That file is from a newer version of this site.
       *[damaged] That is not a backup from this site, or it is damaged.
    } Nothing was changed.
script-backup-confirm-match =
    The file holds a different match. End the one you are playing here, and use the file's?
# $things lists those of the counts below that the file added.
script-backup-imported = Imported { $things }. Any newer work here was kept.
script-backup-answers =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
script-backup-sets =
    { $count ->
        [one] { $count } set of rules
       *[other] { $count } sets of rules
    }
script-backup-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
script-backup-rounds =
    { $count ->
        [one] { $count } finished round
       *[other] { $count } finished rounds
    }
script-backup-attempts =
    { $count ->
        [one] { $count } try at a quiz
       *[other] { $count } tries at quizzes
    }
script-backup-evenings =
    { $count ->
        [one] { $count } evening on the score pad
       *[other] { $count } evenings on the score pad
    }
script-backup-results =
    { $count ->
        [one] { $count } pupil's result
       *[other] { $count } pupils' results
    }
script-backup-not-saved =
    This browser could not save all of the file. Keep the file, make some room, and import it again.
script-backup-nothing-new = Imported nothing new. Any newer work here was kept.
script-backup-offer =
    Used this site in your browser before? Export a backup there, to bring your work with you.
script-backup-offer-link = Import it here

## The buttons

frame-backup = Keep a backup
frame-export = Export
frame-import = Import
