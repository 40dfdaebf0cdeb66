"""Cards in French prose."""

from president_site.content.prose.vocabulary import READER, Vocabulary, meanings, words

_NUMBERS = ("deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix")
_NUMBERED = {word: str(rank) for rank, name in enumerate(_NUMBERS, 2) for word in (name, str(rank))}
_INVARIABLE = _NUMBERED | {"as": "A"}
_NAMED = {"valet": "J", "dame": "Q", "reine": "Q", "roi": "K", "joker": "JK"}

_LAID = ("posé", "joué", "mis", "lancé", "donné", "rendu", "ouvert avec", "entamé avec")
_SUPPOSING = (
    "serait seraient serais aurait auraient aurais pourrait pourraient pourrais faudrait devrait "
    "devrais battrait battraient suffirait suffiraient ferait feraient ou ne n' pas jamais "
    "auparavant tard gagné remporté dernier dernière derniers dernières précédent précédente "
    "dessous"
)
_AIMS = "faut besoin veux veut voulez voudrais voudrait"

FRENCH = Vocabulary(
    # In "tu l’as" and "tu ne les as pas", "as" is the verb.
    tokens=r"(?i:(?:(?<=\btu )(?<!-tu )|(?<=\bne ))(?:l['’]|les )as\b"
    r"|il y a\b|ex\.|(?:[cdjlmnst]|\w*qu)['’](?=[\w:*]))",
    ranks=_INVARIABLE | _NAMED,
    plurals=_INVARIABLE | {f"{word}s": rank for word, rank in _NAMED.items()},
    singular=words("un le l' au du ce cet ton son votre leur"),
    suits=meanings(
        {"C": "de trèfle", "D": "de carreau", "H": "de cœur, de coeur", "S": "de pique"}
    ),
    counts={word: int(rank) for word, rank in _NUMBERED.items()}
    | meanings(
        {
            1: "seul, seule, unique",
            2: "paire de, paire d'",
            3: "brelan de, brelan d'",
            4: "carré de, carré d'",
        }
    ),
    determiners=meanings(
        {
            "a": "un, une, des",
            "the": "le, la, l', les, au, aux, du, ce, cet, cette, ces",
            "own": "ton, ta, tes, votre, vos, son, sa, ses, leur, leurs",
        }
    ),
    owned_by=words("de d'"),
    before=meanings(
        {
            "table": "table il y a, table , il y a, table se trouve, table se trouvent, "
            "table montre",
            "answered": "sur, contre, bat, bats, battez, battent, battre, réponds, réponds à, "
            "répond, répond à, répondez, répondez à, répondre, répondre à, face, face à",
            "playing": "pose, joue, met, lance, essaie, tente, donne, rend, ouvre avec, "
            "entame avec, répond avec, répond par",
            "played": ", ".join(f"{verb} {laid}" for verb in ("a", "as", "avez") for laid in _LAID)
            + ", vient de poser, vient de jouer, termine sur, termine avec, finit sur, finit avec",
            "to-play": "poses, joues, mets, posez, jouez, poser, jouer, mettre, finir sur, "
            "terminer sur",
            "held": "a, as, avez, tient, tiens, possède, possèdes, garde",
        }
    ),
    after=meanings(
        {
            "table": "est sur la table, sont sur la table, est posé, est posée, sont posés, "
            "sont posées",
            "answered": "sur la table",
            "held": "dans ta main, est dans ta main, sont dans ta main",
        }
    ),
    around={"il y a": {"table": "table"}},
    conjunctions=words("et mais"),
    fillers=words(
        "juste seulement maintenant encore déjà aussi alors puis ensuite enfin ici simplement "
        "tous toutes propre propres"
    ),
    owners=dict.fromkeys(("tu", "ton", "ta", "tes", "vous", "votre", "vos"), READER),
    subjects=words("tu vous il elle joueur joueuse adversaire"),
    mostly_counts=words("deux trois quatre 2 3 4"),
    after_a_noun=words(
        ". , ; : ! ? sont et mais sur dans en avec sans de d' à pour qui battent gagnent ferment"
    ),
    hedges=words(
        f"{_SUPPOSING} {_AIMS} qui quiconque si s' quand lorsque lorsqu' suppose supposons imagine "
        "avait avais était étaient personne aucun aucune ni sans chaque tout toute importe même "
        "sauf lieu comme tel telle exemple ex. disons espère espères avant après jusqu' "
        "as-tu avez-vous a-t-il a-t-elle"
    ),
    aims=words(_AIMS),
    late_hedges=words(
        f"{_SUPPOSING} parti partie partis parties sorti sortie sortis sorties tombé tombée "
        "tombés tombées joué jouée joués jouées retirés retirées manque manquent fermé"
    ),
    resets=words("mais donc ;"),
    general=words(
        "peut peux peuvent pouvez doit dois doivent devez toujours habitude normalement règle "
        "règles jeu jeux paquet paquets compte comptent valeur valeurs rang ordre remplace "
        "remplacent fait font signifie ferme ferment saute sauter inverse inversent inversé "
        "révolution bat battent battre fort forte forts fortes faible faibles haut haute bas "
        "basse au-dessus au-dessous"
    ),
)
