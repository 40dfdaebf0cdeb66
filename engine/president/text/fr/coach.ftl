advice =
    { $did ->
        [lead] Ouvre avec { $cards }.
        [pass] Passe.
        [give] Rends { $cards }.
        [jump] Coupe avec { $cards }.
        [let-go] Ne coupe pas.
       *[play] Pose { $cards }.
    }
choice-label =
    { $did ->
        [lead] Ouvrir avec { $cards }
        [pass] Passer
        [give] Donner { $cards }
        [jump] Couper avec { $cards }
        [let-go] Ne pas couper
       *[play] Poser { $cards }
    }
# An infinitive, which never follows "de", "que" or "après". The case "si" makes a clause of it.
doing =
    { $case ->
        [si]
            { $did ->
                [lead] si tu ouvres avec { $cards }
                [pass] si tu passes
                [give] si tu donnes { $cards }
                [jump] si tu coupes
                [let-go] si tu ne coupes pas
               *[play] si tu poses { $cards }
            }
       *[other]
            { $did ->
                [lead] ouvrir avec { $cards }
                [pass] passer
                [give] donner { $cards }
                [jump] couper
                [let-go] ne pas couper
               *[play] poser { $cards }
            }
    }

hint-stuck = Compare ta main avec la table. Peux-tu poser quelque chose ?
    .reason = Passe. Rien dans ta main ne se pose sur { $table }.
hint-only = Tu n’as qu’un seul coup possible.
    .reason = Tu n’as pas d’autre coup.
hint-close = C’est serré : tu ne peux pas beaucoup te tromper.
    .reason = { CAPITAL($other) } revient à peu près au même.

so-many-ranks =
    { $count ->
        [1] certaines cartes d’une même valeur
       *[other] { number } valeurs différentes
    }
why-after-flip = Il s’agit de l’ordre des valeurs tel qu’il sera après ce pli.
why-out = { CAPITAL(FORM($best, case: "si")) }, tu vides ta main et tu prends la { ordinal } place.
    .idea = Compte les cartes qui te restent.
why-foul =
    { $now ->
        [yes] { CAPITAL(FORM($other, case: "si")) }, tu finis sur une carte interdite.
       *[no] { CAPITAL(FORM($other, case: "si")) }, il ne te reste que des cartes sur lesquelles il
            est interdit de finir.
    }
    .idea = Pense aux cartes sur lesquelles tu vas finir.
why-runs-out =
    { CAPITAL(FORM($best, case: "si")) }, tu gardes la main jusqu’à ton dernier coup, et tu prends
    la { ordinal } place.
    .idea = Cherche lesquelles de tes cartes peuvent encore être battues. Peux-tu finir à coup sûr ?
why-exposed =
    { CAPITAL(FORM($other, case: "si")) }, on peut te répondre avec { FORM($many, case: "un") }.
why-duel =
    Il ne reste plus que toi et { $player } : tu connais donc toutes les cartes. Avec un jeu
    parfait, tu gagnes ce duel { FORM($best, case: "si") }, mais pas { FORM($other, case: "si") }.
    .idea = Quand il ne reste qu’un adversaire, les cartes que tu n’as pas vues sont dans sa main.
why-stops =
    Il reste { card-count } à { $player }. { CAPITAL(FORM($other, case: "si")) }, cela peut lui
    suffire pour finir tout de suite. { CAPITAL(FORM($best, case: "si")) }, c’est impossible.
    .idea = Regarde combien de cartes il reste aux autres.
why-hinders =
    Il reste { card-count } à { $player }, qui pourrait finir avec { FORM($many, case: "un") }
    { FORM($other, case: "si") }, mais seulement avec { FORM($few, case: "un") }
    { FORM($best, case: "si") }.
    .idea = Regarde combien de cartes il reste aux autres.
why-lead =
    { CAPITAL(FORM($best, case: "si")) }, tu ouvres à coup sûr le pli suivant.
    { CAPITAL(FORM($other, case: "si")) }, tu risques de perdre la main.
    .idea = Cherche un moyen d’ouvrir à coup sûr le pli suivant.
why-denies =
    Il ne reste plus à { $player } { why-denies.only }, et la main lui revient si personne ne monte.
    { CAPITAL(FORM($best, case: "si")) }, tu lui prends le pli.
    .only =
        { $count ->
            [1] qu’{ card-count }
           *[other] que { card-count }
        }
    .idea = Demande-toi qui ouvrira si tu laisses filer ce pli.
why-skips =
    { $player } saute son tour { FORM($best, case: "si") }, mais pas { FORM($other, case: "si") }.
    .idea = Pense au joueur qui vient après toi.
why-harder =
    { CAPITAL(FORM($best, case: "si")) }, moins de valeurs peuvent te répondre :
    { FORM($few, case: "le") }, contre { FORM($many, case: "le") } { FORM($other, case: "si") }.
    .idea = Pense à ce que les autres peuvent encore avoir en main.
why-comeback =
    { CAPITAL(FORM($best, case: "si")) }, il te reste { $cards } pour tenter de reprendre le pli, et
    personne ne pourrait jouer dessus.
    .idea = Si ce pli te revient, peux-tu le remporter ?
why-contests =
    { CAPITAL(FORM($other, case: "si")) }, tu laisses ce pli aux autres.
    { CAPITAL(FORM($best, case: "si")) }, tu te bats pour la main, même si on peut encore te
    répondre avec { FORM($few, case: "un") }.
    .idea = Demande-toi ce que tu gagnes à ouvrir le pli suivant.
why-order =
    Les deux coups ne laissent pas l’ordre des valeurs dans le même sens.
    { CAPITAL(FORM($best, case: "si")) }, tu as { $high ->
        [one] { $high } carte
       *[other] { $high } cartes
    } sur { $count } dans la moitié forte.
    .idea = Imagine ta main avec l’ordre des valeurs dans un sens, puis dans l’autre.
why-forbidden =
    Il est interdit de finir sur { FORM($ranks, case: "le") }, et il t’en reste moins
    { FORM($best, case: "si") }.
    .idea = Certaines cartes sont dangereuses si tu les gardes jusqu’au bout.
why-one-by-one =
    Les cartes fortes peuvent remporter un pli chacune. { CAPITAL(FORM($best, case: "si")) }, tu
    gardes { $cards } pour plus tard. { CAPITAL(FORM($other, case: "si")) }, tu en dépenses
    davantage sur ce pli.
    .idea = Les cartes de même valeur ne sont pas obligées de rester ensemble.
why-splits =
    Tu sépares tes { $ranks } { FORM($other, case: "si") }, mais pas { FORM($best, case: "si") }.
    .idea = Regarde ce que chaque coup ferait à tes groupes.
why-banks =
    { CAPITAL(FORM($other, case: "si")) }, tu remportes ce pli, mais le coach préfère garder
    { $cards } pour un autre.
    .idea = Demande-toi ce que ce pli te rapporte.
outranked =
    { $count ->
        [0] aucune des cartes que tu n’as pas vues ne dépasse { rank.le }
        [1]
            { $unseen ->
                [1] la seule carte que tu n’as pas vue dépasse { rank.le }
               *[other] une seule des { $unseen } cartes que tu n’as pas vues dépasse { rank.le }
            }
       *[other]
            { $all ->
                [yes] toutes les cartes que tu n’as pas vues dépassent { rank.le }
               *[no] { $count } des { $unseen } cartes que tu n’as pas vues dépassent { rank.le }
            }
    }
why-saves =
    { CAPITAL(FORM($other, case: "si")) }, tu dépenses des forces que tu gardes pour plus tard
    { FORM($best, case: "si") } : { outranked }.
    .idea = Lesquelles de tes cartes peuvent te faire gagner un pli plus tard ?
why-power =
    Tu gardes { $cards }, une carte spéciale ici, { FORM($best, case: "si") }, mais pas
    { FORM($other, case: "si") }.
    .idea = Certaines de tes cartes ont un pouvoir spécial.
why-run =
    Tu gardes une suite entière ({ $cards }) { FORM($best, case: "si") }, mais pas
    { FORM($other, case: "si") }.
    .idea = Cherche des valeurs qui se suivent.
why-sheds =
    { CAPITAL(FORM($other, case: "si")) }, il te reste { $cards } à écouler, et { outranked }.
    .idea = Lesquelles de tes cartes seront les plus dures à écouler ?
why-fewer =
    { CAPITAL(FORM($best, case: "si")) }, { $count ->
        [0] il ne te reste aucune valeur
        [1] il te reste une seule valeur
       *[other] il te reste { number } valeurs
    } à écouler. { CAPITAL(FORM($other, case: "si")) }, il t’en reste
    { FORM($more, case: "feminine") }.
    .idea = Moins tu as de valeurs différentes, moins il te faut de tours.
why-waits =
    { CAPITAL($other) } peut attendre, car il est plus dur d’y répondre : on le peut avec
    { FORM($few, case: "un") }, contre { FORM($many, case: "un") } { FORM($best, case: "si") }.
    .idea = Lesquelles de tes cartes seront les plus dures à écouler ?
why-larger =
    { CAPITAL($other) } peut attendre : il faut { $size } cartes pour y répondre, contre
    { card-count } seulement { FORM($best, case: "si") }. Un gros groupe est dur à battre, quel que
    soit le moment où tu ouvres avec.
    .idea = Lesquelles de tes cartes seront les plus dures à écouler ?
why-best-set =
    { CAPITAL(FORM($other, case: "si")) }, tu dépenses ton meilleur coup de cette taille. Tu le
    gardes { FORM($best, case: "si") }.
    .idea = Lesquelles de tes cartes peuvent te faire gagner un pli plus tard ?
why-keeps =
    Rien ne saute aux yeux, mais le coach préfère garder { $cards }, ce que tu fais
    { FORM($best, case: "si") }.
    .idea = Pense à la main qui va te rester.
why-judged =
    Rien de précis ne départage ces deux coups, mais le coach te voit mieux finir
    { FORM($best, case: "si") } que { FORM($other, case: "si") }.
    .idea = Pense à la main qui va te rester.

luck-went-out = { $player } a fini, et a pris la meilleure place encore libre.
luck-fouled = { $player } a fini sur une carte interdite, et a pris la pire place encore libre.
luck-fell =
    { $player ->
        [you] Tu n’as pas gardé la première place, et tu as chuté à la pire place encore libre.
       *[other] { $player } n’a pas gardé la première place, et a chuté à la pire place encore
            libre.
    }
luck-revolution = { $player } a inversé l’ordre des valeurs.
luck-held = Tu as posé { $cards }, personne n’a répondu, et tu as pris la main.
luck-lead = La main t’est revenue.
luck-gone = Les autres ont dépensé { $cards } : tu n’avais rien de plus fort.
luck-fits = Ton tour est venu sur { $table }, et tu pouvais répondre.
luck-passed = { $player } pouvait jouer sur { $table }, mais a passé.
luck-no-answer = Par chance, { $player } n’avait rien à poser sur { $table }.
luck-jump = Tu as eu l’occasion de couper.
luck-beaten = Tu as posé { $cards }, et { $player } a répondu avec { $play }.
luck-down-to = { $player } a réduit sa main à { card-count }.
luck-stuck = Ton tour est venu sur { $table }, et tu ne pouvais pas répondre.
luck-led = { $player } avait la main, et a ouvert avec { $play }.
luck-laid = Entre-temps, les autres ont posé { card-count }.

puzzle-idea-pass = Tu peux jouer ici, mais ce n’est pas forcément une bonne idée.
puzzle-idea-forbidden = Débarrasse-toi d’une carte sur laquelle il est interdit de finir.
puzzle-idea-reverses = Inverse l’ordre des valeurs.
puzzle-idea-clears = Cherche un coup qui ferme le pli.
puzzle-idea-skips = Fais sauter son tour à quelqu’un.
puzzle-idea-joker = N’attends pas pour utiliser un joker.
puzzle-idea-run = Cherche des valeurs qui se suivent.
puzzle-idea-locks = Impose ta couleur aux autres.
puzzle-idea-turns = Change le sens du jeu.
puzzle-idea-splits = Les cartes de même valeur ne sont pas obligées de rester ensemble.
puzzle-idea-strongest = Ne garde pas le meilleur pour la fin.
puzzle-idea-longest = Pose autant de cartes que possible.
puzzle-idea-keeps-low = Ton coup le plus faible peut attendre, et ton plus fort aussi.
puzzle-idea-weakest = Commence par le bas.
