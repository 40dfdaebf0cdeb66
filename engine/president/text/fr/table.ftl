pick-runs = Suites
pick-reading =
    { $count ->
        [one] Que vaut le joker ?
       *[other] Que valent les jokers ?
    }
pick-cancel = Annuler
pick-rank = La valeur à demander
pick-rank-refused = { $name } : valeur refusée
run-from-to = { $first }–{ $last }

label-run = Poser la suite { $run }
label-some-run = Poser une suite de { number }…
label-set-or-run = Poser un groupe ou une suite…
label-jump = Couper avec { $cards }
label-let-go = Laisser
label-miss = Sauter le tour
label-take = Prendre le pli
label-pick-rank = Choisis une valeur
label-ask = Demander { rank.one }

task-jump = Coupe avec { $cards }, ou laisse jouer
task-may-jump = Tu peux couper avec { $cards }.
task-must-answer = À toi : tu peux jouer sur { $table }, donc tu dois le faire
task-ask = Demande une carte à { $giver }
task-ask-due =
    { $count ->
        [1] { $giver } te doit une carte. Nomme une valeur.
       *[other] { $giver } te doit { number } cartes. Nomme une valeur pour chacune.
    }
waiting-for-jumps = Quelqu’un coupe ?

asks-you-for = { $player } te demande { $ranks }.
you-ask-for = Tu demandes { $ranks } à { $giver }.
table-weakest-back = On rend ses cartes les plus faibles, sans choisir.
table-set-aside =
    { $count ->
        [1] Une carte est mise de côté, face cachée.
       *[other] { CAPITAL(number) } cartes sont mises de côté, face cachée.
    }
table-start-aside =
    { $player ->
        [you] Personne n’a { FORM($card, case: "le") } : c’est donc toi qui ouvres.
       *[other] Personne n’a { FORM($card, case: "le") } : c’est donc { $player } qui ouvre.
    }
table-clockwise = Sens horaire
shout-jumped =
    { $player ->
        [you] Tu coupes !
       *[other] { $player } coupe !
    }
shout-locked = Couleur imposée !
shout-turned = Changement de sens !

hint-ask = Pense à la meilleure carte que tu n’as pas vue.
    .reason =
        Demande { rank.one }. Parmi les cartes que tu peux encore obtenir, aucune ne vaut plus.

side-unseen = Cartes encore en jeu
side-pass = passe
script-side-coach = Coach
side-so-far = Ta manche jusqu’ici
