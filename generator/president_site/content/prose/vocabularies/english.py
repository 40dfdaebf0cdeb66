"""Cards in English prose."""

from president_site.content.prose.vocabulary import READER, Vocabulary, meanings, words

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = (
    {word: str(number) for number, word in enumerate(_NUMBERS, 2)}
    | {str(number): str(number) for number in range(2, 11)}
    | {"jack": "J", "queen": "Q", "king": "K", "ace": "A", "joker": "JK", "deuce": "2"}
)

ENGLISH = Vocabulary(
    ranks=_RANKS,
    plurals={word + ("es" if word == "six" else "s"): rank for word, rank in _RANKS.items()},
    suits={f"of {suit}": suit[0].upper() for suit in ("clubs", "diamonds", "hearts", "spades")},
    counts={word: int(rank) for word, rank in _RANKS.items() if word in _NUMBERS or word == rank}
    | meanings({1: "one, single, lone", 2: "pair of, both", 3: "triple, triple of, trio of"}),
    determiners=meanings(
        {"a": "a, an", "the": "the, this, these, those", "own": "your, his, her, their"}
    ),
    possessives=("'s",),
    before=meanings(
        {
            "table": "table is, table are, table shows, table holds, table has, you face",
            "answered": "on, onto, answer, answers, beat, beats, matches, facing, against",
            "playing": "leads, lays, plays, puts, tries, spends, sheds, lays down, puts down, "
            "leads with, answers with, opens with, gives, returns, hands over",
            "played": "led, laid, played, tried, gave, has led, has laid, has played, have led, "
            "have laid, have played, went out on, went out with, goes out on, goes out with",
            "to-play": "lead, lay, play, put, try, out on, finish on, finishes on, finishing on, "
            "end on, ends on, ending on",
            "held": "holds, hold, has, have, keeps",
        }
    ),
    after=meanings(
        {
            "table": "is on the table, are on the table, lies on the table, lie on the table, "
            "is down, are down",
            "answered": "on the table",
            "played": "is led, are led, was led, were led, has been led, have been led",
            "held": "in your hand, is in your hand, are in your hand",
        }
    ),
    fillers=words("just only now still already also then all simply odd spare"),
    owners={"you": READER, "your": READER},
    subjects=words("you he she they and player opponent"),
    mostly_counts=words("two three"),
    after_a_noun=words(
        ". , ; : ! ? is was has and but so on in with without to as for from too this first "
        "while because which that beats clears wins skips takes ends"
    ),
    hedges=words(
        "who whoever anyone anybody if unless when whenever suppose imagine were would could "
        "might will should had whether no not nobody none never neither nor without can't cannot "
        "don't doesn't didn't isn't won't any every each even or than except instead like such "
        "say example e.g. need needs needed want wants wish hope hopes last earlier previous "
        "before after until later won"
    ),
    aims=words("need needs want wants"),
    late_hedges=words(
        "would could might will or gone out played missing removed earlier ago last later next "
        "won cleared not isn't aren't underneath beneath"
    ),
    resets=words("but so ;"),
    general=words(
        "can may must always usually normally rule rules game count counts rank ranks wild make "
        "makes means clear clears cleared skip skips reverse reverses reversed revolution beat "
        "beats strongest weakest highest lowest higher lower stronger weaker top bottom above "
        "below deck decks"
    ),
)
