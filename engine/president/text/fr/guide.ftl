guide-answer = Bats { $cards }.
    .words =
        { $count ->
            [1] Pose une carte de valeur plus forte. Touche une carte claire, puis « Poser ».
           *[other] Pose { number } cartes de même valeur, plus fortes. Touche une carte claire,
                puis « Poser ».
        }
guide-again = C’est de nouveau à toi.
    .words =
        On tourne jusqu’à ce que personne ne batte les cartes du dessus. Peux-tu battre { $cards } ?
guide-lead = Tu as remporté le pli : à toi d’ouvrir.
    .words = Pose une carte, ou plusieurs de même valeur. Les autres devront en poser autant.
guide-inherit = À toi d’ouvrir.
    .words = Le gagnant de ce pli n’a plus de cartes : la main te revient donc.
guide-low-first = Ouvre avec tes petites cartes.
    .words = Ce sont les plus dures à écouler. Garde les grosses pour remporter des plis.
guide-stuck = Tu ne peux pas battre { $cards }.
    .words = Appuie sur « { label-pass } ». Tu ne joueras plus avant le prochain pli.
guide-two = Le 2 est la carte la plus forte.
    .words = Il bat même l’as, et remporte donc le pli. Joue-le quand tu veux prendre la main.
guide-may-pass = Tu peux aussi passer.
    .words = Tu gardes tes grosses cartes, mais tu ne joues plus dans ce pli.
guide-back-in = Nouveau pli : tu peux rejouer.
    .words = On ne passe que pour un pli. { $player } a ouvert celui-ci.
guide-rival-out = { $player } est Président.
    .words =
        Le premier à poser sa dernière carte gagne. Les autres continuent, et personne ne veut finir
        dernier.
guide-last = Tu peux finir !
    .words = Pose tout ce qui te reste, et ta manche est terminée.
guide-out = Tu finis { $title }.
    .words = Les autres continuent, pour les places qui restent.
guide-over = La manche est finie, et tu es { $title }.
    .words =
        À la suivante, on distribue toutes les cartes, et les perdants donnent leurs meilleures aux
        gagnants.
guide-swap = L’échange.
    .words =
        Les perdants donnent leurs meilleures cartes, et les gagnants rendent celles qu’ils veulent.
guide-lessons = Ou suis les leçons.
guide-play-on = Jouer la suite de la manche

script-guide-won = Tu as remporté le pli !
script-guide-won-words =
    Un pli se termine quand personne ne bat les cartes du dessus. À toi d’écouler le reste.
script-guide-lost = Tu as passé : quelqu’un d’autre a remporté le pli.
script-guide-lost-words = Réessaie, et monte à chaque tour.
script-guide-again = Réessayer
script-guide-round = La partie guidée.
