"""Cards in German prose."""

from president_site.content.prose.vocabulary import (
    ANYTHING,
    NOTHING,
    READER,
    Vocabulary,
    Whereabouts,
    meanings,
    words,
)


def _declined(stems: str) -> list[str]:
    return [stem + end for stem in stems.split() for end in ("", "e", "er", "es", "en", "em")]


_NUMBERS = ("Zwei", "Drei", "Vier", "Fünf", "Sechs", "Sieben", "Acht", "Neun", "Zehn")
_NUMBERED = {word: str(rank) for rank, name in enumerate(_NUMBERS, 2) for word in (name, str(rank))}
_RANKS = _NUMBERED | meanings(
    {"J": "bube, buben", "Q": "dame", "K": "könig", "A": "ass, as", "JK": "joker"}
)
_PLURALS = {f"{word}en": rank for word, rank in _NUMBERED.items()} | meanings(
    {"J": "buben", "Q": "damen", "K": "könige, königen", "A": "asse, assen", "JK": "joker, jokern"}
)
_SUITS = {"Kreuz": "C", "Karo": "D", "Herz": "H", "Pik": "S"}
_CARDS = {
    f"{name}{joint}{word}".lower(): rank + suit
    for name, suit in _SUITS.items()
    for joint in ("-", " ", "")
    for word, rank in (_RANKS | _PLURALS).items()
    if rank != "JK"
}

_HAVING: dict[str, Whereabouts] = {
    **dict.fromkeys((NOTHING, "hand"), "held"),
    **dict.fromkeys(("gelegt", "gespielt", "ausgespielt", "nachgelegt", "versucht"), "played"),
    ANYTHING: "owned",
}
_BEATING: dict[str, Whereabouts] = meanings(
    {"answered": "schlagen, schlägt, überbieten, überbietet"}
)
_SUPPOSING = (
    "wäre wären wärst würde würden würdest könnte könnten könntest hätte hätten hättest müsste "
    "müssten müsstest sollte sollten solltest dürfte dürften dürftest läge lägen käme kämen "
    "bräuchte bräuchten bräuchtest bliebe blieben oder nicht nie niemals vorhin vorher zuvor "
    "früher später gewonnen darunter drunter " + " ".join(_declined("kein"))
)
_AIMS = "brauchst braucht brauchen willst will wollen möchtest möchte"

GERMAN = Vocabulary(
    tokens=rf"(?:{'|'.join(_SUITS)}) (?:{'|'.join(word.capitalize() for word in _RANKS)})(?![\w-])"
    r"|[zZ]\.(?=\s?B\.)|(?:B|bzw|ca|evtl)\.(?=\s[a-zäöü\d:])"
    # "Die 2. Runde" is no card, but "Schlag die 8. Was legst du?" has one.
    r"|\d+\.(?=\s(?!(?:Was|Wer|Wie|Welche|Womit|Warum|Du)\b)\w)",
    nouns=frozenset({*_NUMBERS, *(f"{word}en" for word in _NUMBERS), "Paar"}),
    ranks=_RANKS | _CARDS,
    plurals=_PLURALS,
    singular=words("ein eine einer einen einem dem diesem dein deinem sein seinem ihr ihrem"),
    counts={word.lower(): int(rank) for word, rank in _NUMBERED.items()}
    | dict.fromkeys(_declined("einzeln einzig"), 1)
    | meanings({2: "Paar, Paar aus, pärchen, beide, beiden", 3: "drilling, drilling aus"})
    | meanings({4: "vierling, vierling aus"}),
    determiners=meanings(
        {
            "a": ", ".join(_declined("ein")),
            "the": ", ".join(["der, die, das, den, dem, zum, zur, vom", *_declined("dies")]),
            "own": ", ".join(_declined("dein sein ihr")),
        }
    ),
    possessives=("'s", "s"),
    not_names=words(
        "als aus bis was es falls alles nichts anders bereits besonders stets mindestens "
        "höchstens meistens wenigstens ass sechs"
    ),
    before=meanings(
        {
            "table": "dem tisch liegt, dem tisch liegen, auf dem tisch sind, es liegt, es liegen",
            "answered": "auf, gegen, schlag, schlage, schlägst, überbiete, überbietest",
            "playing": "legt, spielt, opfert, versucht, versucht es mit, überbietet mit, "
            "antwortet mit, eröffnet mit, kontert mit",
            "played": "legte, spielte, legtest, spieltest",
            "to-play": "tipp auf, tippe auf, klick auf, klicke auf",
            "held": "hält, hältst, behält, behältst",
        }
    ),
    after=meanings(
        {
            "table": "liegt auf dem tisch, liegen auf dem tisch, liegt oben, liegen oben",
            "answered": "auf dem tisch",
            "played": "wird ausgespielt, werden ausgespielt, wurde ausgespielt, wurden ausgespielt",
            "held": "auf deiner hand, in deiner hand, hast ., hast ,",
            "owned": "hat ., hat ,",
        }
    ),
    around={
        **dict.fromkeys(("hat", "hast", "haben"), _HAVING),
        **dict.fromkeys(
            ("musst", "musst du", "kannst", "kannst du", "sollst", "um", "karte , die"), _BEATING
        ),
        # With more after them, the cards may be the subject: "Hier schlägt die Drei den Joker".
        **dict.fromkeys(_BEATING, meanings({"answered": NOTHING})),
        "wird mit": {"fertig": "played"},
        "ist mit": {"geworden": "played"},
    },
    conjunctions=words("und aber denn sondern"),
    inverts=True,
    fillers=words(
        "nur noch schon bereits jetzt nun gerade eben gleich dann auch also hier diesmal zuerst "
        "wieder einfach deshalb alle allen"
    ).union(_declined("einsam übrig eigen")),
    owners=dict.fromkeys(["du", "dir", "dich", *_declined("dein")], READER),
    subjects=words("du er sie und jemand"),
    after_a_noun=words(
        ". , ; : ! ? ist war hat und aber auf aus mit ohne zu als für liegt schlägt räumt lässt "
        "gewinnt legen schlagen gelegt ausgespielt"
    ),
    hedges=words(
        f"{_SUPPOSING} {_AIMS} wer wenn falls sobald solange ob angenommen stell niemand weder "
        "ohne sogar selbst als wie statt anstatt außer ausser etwa beispiel beispielsweise "
        "z. z.b. bzw. vielleicht wünscht hofft hoffst bevor nach nachdem bis hatte hattest "
        # With these, "auf" is not about laying cards.
        "achte achtet schau sieh warte wartet wartest verzichte verzichtet"
    ).union(_declined("jed irgendein beliebig letzt vorig solch")),
    conditions=words("hat hast legt legst spielt spielst liegt liegen ist sind kommt gewinnt"),
    aims=words(_AIMS),
    late_hedges=words(
        f"{_SUPPOSING} weg raus fehlt fehlen entfernt gefallen abgeräumt sitzen folgt folgen"
    ),
    resets=words("aber sondern ;"),
    general=words(
        "kann kannst können darf darfst dürfen muss musst müssen immer meist meistens "
        "normalerweise sonst regel regeln spiel spielart gilt gelten zählt zählen wert werte "
        "rangfolge ersetzt ersetzen macht machen heißt heisst bedeutet räumt räumen abräumen "
        "aussetzen dreht drehen umgedreht revolution schlägt schlagen oben unten über unter deck "
        "decks"
    ).union(_declined("stärkst schwächst höchst niedrigst höher niedriger stärker schwächer")),
)
