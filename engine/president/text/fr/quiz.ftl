rule-link = La règle

question-check = Vérifier
question-again = Réessayer
question-hint = Indice
question-reveal = Voir la réponse
question-what-if = Simple supposition : une vraie partie n’en arriverait pas là.
question-answer = La réponse : { $moves }

question-choose-one = Choisis une réponse.
question-choose-all = Coche toutes les bonnes réponses.
question-unproved =
    Cette réponse est celle de l’auteur. Le moteur de règles ne peut pas la vérifier.
question-text-verdict =
    { $right ->
        [yes] ✓ Juste
       *[no] ✗ Faux
    }
question-play-verdict =
    { $right ->
        [yes] ✓ Permis
       *[no] ✗ Interdit
    }
question-claim-verdict =
    { $right ->
        [yes] ✓ Vrai
       *[no] ✗ Faux
    }

question-tap-to-pick = Touche des cartes pour les choisir.
question-grade =
    { $grade ->
        [easy] Facile.
        [medium] Moyen.
       *[hard] Difficile.
    }
question-open-hands = Tout le monde voit toutes les cartes.

question-order-how =
    Touche les cartes de la plus faible à la plus forte. Touches-en une de nouveau pour la
    reprendre.
question-order-reversed = L’ordre est inversé
question-order-line = Ton ordre, de la plus faible à la plus forte
question-order-pool = Cartes à placer
question-order-hint = L’ordre ne suit pas simplement les chiffres des cartes.
question-order-answer = De la plus faible à la plus forte : { $cards }

example-label = Exemple : { $title }
example-back = ‹ Retour
example-next = Suivant ›
example-auto = Lecture
example-play-on = Continuer à partir d’ici
example-moves = Coups
example-start = Début
example-swap-first = On commence par l’échange.
example-moves-first =
    { $player ->
        [you] Tu commences.
       *[other] { $player } commence.
    }
example-step-through = Avance pas à pas pour voir ce qui se passe.
example-gives =
    { $player ->
        [you] Tu donnes { $cards }
       *[other] { $player } donne { $cards }
    }
example-what-now = Que se passe-t-il maintenant ?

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

script-offer-answered =
    Ce quiz a déjà été commencé sur cet appareil (réponses : { $answered } sur { $asked }). C’était toi ?
script-offer-handed-in = { $name } a rendu ce quiz depuis cet appareil. C’est toi ?
script-offer-go-on = Reprendre là
script-offer-results = Voir ces résultats
script-offer-afresh = Repartir de zéro
script-offer-older = Essais plus anciens sur cet appareil
script-offer-older-named = { $name }, { $when }
script-offer-older-answered = { $when } (réponses : { $answered } sur { $asked })

script-quiz-at-first = Au premier essai : { script-score }.
script-quiz-other-questions = D’autres questions
script-review-cleared =
    { $count ->
        [one] Une question a quitté ta révision. Bravo !
       *[other] { $count } questions ont quitté ta révision. Bravo !
    }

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
