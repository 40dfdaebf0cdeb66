export-rules = Règles : { $rules }.
export-rules-renamed = Règles : { $rules }, identiques à « { $preset } ».
export-rules-changed = Règles : { $preset }, avec ces changements :
export-rules-named = Règles : { $rules }. C’est la variante « { $preset } », avec ces changements :

export-picture = Une image des cartes et des joueurs indiqués ci-dessous.
export-pile = { $label } : { $cards }
export-pile-noted = { $label } ({ $notes }) : { $cards }
export-notes = { $label } : { $notes }
export-laid-by = coup joué par { FORM($player, case: "object") }
export-owned-by = le pli est à { FORM($player, case: "object") }
export-last-title = { $title } à la manche précédente
export-out = a fini { $title }
export-you-are = Ton joueur : { $player }.
export-opening = C’est le premier coup de la première manche
export-until-trick-ends = L’ordre s’inverse de nouveau à la fin de ce pli
export-started-on = Sur la table avant ces coups : { $cards }, { export-laid-by }
export-moves = Les coups qui ont mené ici :
export-to-order = Cartes à ranger

export-none = Aucune des autres réponses
export-none-wrong = Toutes les autres réponses sont justes.
export-move-verdict =
    { $right ->
        [yes] ✓ C’est le bon coup
       *[no] ✗ Pas celui-là
    }
export-order-task = Quelle liste va de la carte la plus faible à la plus forte ?
export-order-right = Ici, chaque valeur est plus forte que la précédente.
export-order-wrong = Ici, { $first } bat { $second }, et vient donc après.
export-puzzle-task = Quel premier coup gagne à coup sûr, si tu joues bien ensuite ?
export-puzzle-reason =
    { $right ->
        [yes] Après ce coup, tu peux gagner quoi que fassent les autres.
       *[no] Après ce coup, les autres peuvent t’arrêter, quoi que tu joues ensuite.
    }
