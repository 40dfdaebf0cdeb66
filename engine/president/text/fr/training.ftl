script-drill-another = Un autre

drill-title = Exercices

puzzle-win-gone = Après ce coup, tu ne peux plus gagner. Voici une fin possible :
puzzle-missed-lead = Jusque-là, tu avais tout bon. La solution quand tu as ouvert : { $moves }
puzzle-missed-answer = Jusque-là, tu avais tout bon. La solution sur { $table } : { $moves }

training-title = Que jouerais-tu ?
best-prompt =
    { $own ->
        [yes]
            { $swap ->
                [yes] Dans une de tes parties : que vaut-il mieux rendre ?
               *[no] Dans une de tes parties : quel est le meilleur coup ?
            }
       *[no]
            { $swap ->
                [yes] Tu es Président. Que vaut-il mieux rendre ?
               *[no] Quel est le meilleur coup ?
            }
    }
question-best-verdict =
    { $right ->
        [yes] ✓ Le meilleur
       *[no] ✗ Moins bon
    }
best-average = Place moyenne : { $place }.
best-measured =
    Mesuré, pas prouvé : des bots ont joué chaque réponse { $deals } fois jusqu’au bout, en
    redistribuant les cartes cachées.
best-judged = Jugé par le coach d’après ce seul moment, pas prouvé.
puzzles-title = Un casse-tête inédit
puzzles-how-hard = Difficulté
puzzles-grade =
    { $grade ->
        [easy] Facile
        [medium] Moyen
       *[hard] Difficile
    }
puzzle-prompt = Finis en tête, quoi que fassent les autres.
course-picker = Choisis un casse-tête
script-picker-key =
    { $state ->
        [right] Casse-tête { $number }, résolu
        [wrong] Casse-tête { $number }, raté
       *[new] Casse-tête { $number }
    }
script-endless-looking = Recherche en cours…
script-endless-none = Rien d’assez net n’a été trouvé avec ces règles.
script-training-comes-back =
    { $days ->
        [0] Cette question reviendra dans quelques minutes.
        [1] Cette question reviendra demain.
       *[other] Cette question reviendra dans { $days } jours.
    }
script-training-learned = Juste trois fois d’affilée. Cette question ne reviendra plus.
