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

script-hand-mix = { $title }, série { $mix }
script-hand-namesake = Une personne nommée { $name } a déjà rendu un quiz depuis cet appareil. C’était toi ?
script-hand-was-me = Oui, c’était moi
script-hand-was-me-on = Oui : { $when }
script-hand-was-not-me = Non, je m’appelle aussi { $name }
