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
