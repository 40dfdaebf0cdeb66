"""The quiz file format. Descriptions here become editor tooltips."""

from functools import cache
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    WithJsonSchema,
    model_validator,
)

from president.rules.topics import REASONS
from president.teach.course.goals import GOALS
from president_site.content.rules_schema import rules_schema
from president_site.content.yaml.node import plain_key

_SCALAR = {"type": ["string", "integer"]}


def code(value: object) -> object:
    """Normalise a keyword such as `Two Deck` to `two-deck`. Anything but a string is unchanged."""
    return plain_key(value).replace("_", "-") if isinstance(value, str) else value


def _joined(value: object) -> object:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    return value


def _split(value: object) -> object:
    if not isinstance(value, str):
        return value
    return [] if code(value) in ("none", "nobody") else [part.strip() for part in value.split(",")]


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _with_player(value: object) -> object:
    """Turn `{Cat: 9C 9D}`, which is how YAML reads the move `Cat: 9C 9D`, back into text."""
    if isinstance(value, dict) and len(value) == 1:
        [(player, cards)] = value.items()
        return f"{player}: {cards}" if isinstance(cards := _joined(cards), str) else value
    return _joined(value)


def _direction(value: object) -> object:
    word = code(value)
    word = word.replace("-", "") if isinstance(word, str) else word
    return "anticlockwise" if word == "counterclockwise" else word


_CARDS = {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}, {"type": "null"}]}
CardText = Annotated[str, BeforeValidator(_joined), WithJsonSchema(_CARDS)]
PlayList = Annotated[
    list[CardText],
    BeforeValidator(_listed),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _CARDS}]}),
]
_BY_PLAYER = {"type": "object", "additionalProperties": _CARDS, "maxProperties": 1}
Turns = Annotated[
    list[Annotated[str, BeforeValidator(_with_player)]],
    BeforeValidator(_listed),
    WithJsonSchema(
        {"anyOf": [_SCALAR, {"type": "array", "items": {"anyOf": [_CARDS, _BY_PLAYER]}}]}
    ),
]
DIRECTIONS = ("clockwise", "anticlockwise")
Direction = Annotated[Literal["clockwise", "anticlockwise"], BeforeValidator(_direction)]
Lock = Annotated[
    str, BeforeValidator(_joined), WithJsonSchema({"type": ["string", "array", "boolean"]})
]
NameList = Annotated[
    list[str], BeforeValidator(_split), WithJsonSchema({"type": ["array", "string"]})
]
# Python, JavaScript and pydantic each read \w differently, so this lists what an id may not hold:
# the spaces and punctuation that keyboards type. A hyphen is allowed, except at the start.
_NOT_IN_ID = (
    r"\x00-\x2c./:-@\x5b-\x5e`\x7b-\xa9\xab-\xb4\xb6-\xb9\xbb-\xbf\xd7\xf7"
    r"\u2000-\u200b\u200e-\u203e\u205f-\u206f\u3000-\u3004\ufeff"
)
Id = Annotated[
    str,
    StringConstraints(pattern=rf"^[^{_NOT_IN_ID}\x2d][^{_NOT_IN_ID}]*$", max_length=80),
    Field(description="Unique and stable: progress and links hang on it."),
]
ReasonCode = Annotated[str, BeforeValidator(code), WithJsonSchema({"enum": list(REASONS)})]
GoalCode = Annotated[str, BeforeValidator(code), WithJsonSchema({"enum": list(GOALS)})]
RulesText = Annotated[Any, WithJsonSchema(rules_schema())]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _normalise_keys(cls, data: object) -> object:
        """Accept keys in any letter case, and treat a known key with no value as absent."""
        if not isinstance(data, dict):
            return data
        known = cls.keys()
        return {
            plain_key(key): code(value) if plain_key(key) in ("ask", "grade") else value
            for key, value in data.items()
            if value != "" or plain_key(key) not in known
        }

    @classmethod
    @cache
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]


class CheckedAnswer(Model):
    right: bool = Field(description="Whether this answer is right. The engine must agree.")
    explain: str | None = Field(None, description="Shown in place of the engine's sentence.")


class PlayAnswer(CheckedAnswer):
    play: CardText
    because: ReasonCode | None = None


class NextAnswer(CheckedAnswer):
    turn: str | None = None
    leads: str | None = None
    cleared: bool | None = None
    skipped: str | None = Field(None, description="A player, or nobody.")
    reversed: bool | None = None
    locked: bool | None = Field(None, description="Whether the suits are locked.")
    direction: Direction | None = None
    must_match: bool | None = Field(None, description="The next player matches or misses a turn.")
    over: bool | None = None
    player: str | None = None
    title: str | None = None


class SwapAnswer(CheckedAnswer):
    giver: str | None = Field(None, alias="from")
    to: str | None = None
    cards: CardText | None = None
    count: int | None = Field(None, ge=1)
    keeps: str | None = Field(None, description="A player who swaps nothing.")
    player: str | None = None
    asks: CardText | None = Field(None, description="A rank that would get this player a card.")


class SeatsAnswer(CheckedAnswer):
    leads: str | None = None
    deals: str | None = None
    seating: NameList | None = None
    player: str | None = None
    dealt: int | None = None


class TitleAnswer(CheckedAnswer):
    player: str
    title: str


class ScoreAnswer(CheckedAnswer):
    player: str | None = None
    total: int | None = None
    winner: str | None = None


class BestAnswer(CheckedAnswer):
    play: CardText | None = Field(None, description="Cards, or pass.")
    give: CardText | None = Field(None, description="The cards that the President gives back.")


class TextAnswer(Model):
    text: Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
    right: bool = Field(description="Whether this answer is right. The engine can't check it.")
    explain: str | None = Field(None, description="Shown beside it once the question is answered.")
    last: bool | None = Field(
        None, description="Keep it below the shuffled answers, as 'None of the above' is."
    )


class QuizItem(Model):
    id: Id
    rules: RulesText = None
    suppose: bool = Field(False, description="Allow a what-if: a position that no game reaches.")


class OnTable(QuizItem):
    table: CardText | None = Field(None, description="The cards to answer. Leave out for a lead.")
    beneath: PlayList = Field([], description="The plays under the table, oldest first.")
    reversed: bool = Field(False, description="Required if the table may have reversed the order.")


class OwnHand(OnTable):
    mid_match: bool = Field(False, description="This lead is not the first of round one.")
    out_of_turn: bool = Field(False, description="It is somebody else's turn.")


class WithHands(OnTable):
    hands: dict[str, CardText] = Field(description="Each player's cards, clockwise.")
    lead: str | None = Field(None, description="Who moves first. Default: the first listed.")
    direction: Direction | None = Field(None, description="Which way play is going now.")
    last_round: NameList | None = Field(None, description="Last round's places, best first.")


class QuestionItem(QuizItem):
    prompt: str
    hint: str | None = None
    explain: str | None = Field(None, description="Shown once the question is answered.")


class LegalQuestion(QuestionItem, OwnHand):
    ask: Literal["legal"] = "legal"
    hand: CardText | None = None
    answers: list[PlayAnswer]


class WhyQuestion(QuestionItem, OwnHand):
    ask: Literal["why"]
    hand: CardText | None = None
    play: CardText
    because: ReasonCode


class MoveQuestion(QuestionItem, OwnHand):
    ask: Literal["move"]
    hand: CardText
    goal: GoalCode = "play"
    solutions: PlayList = Field(description="Every play that meets the goal, up to suits.")


class NextQuestion(QuestionItem, WithHands):
    ask: Literal["next"]
    moves: Turns = Field(min_length=1, description="Name a player who jumps in: 'Cat: 9C 9D'.")
    answers: list[NextAnswer]


class SwapQuestion(QuestionItem):
    ask: Literal["swap"]
    places: NameList
    hands: dict[str, CardText] = {}
    answers: list[SwapAnswer]


class SeatsQuestion(QuestionItem):
    ask: Literal["seats"]
    players: NameList = Field(description="Clockwise.")
    places: NameList | None = Field(None, description="Leave out for round one.")
    dealer: str | None = Field(None, description="Who dealt that round. Default: the last listed.")
    hands: dict[str, CardText] = {}
    answers: list[SeatsAnswer]


class TitlesQuestion(QuestionItem):
    ask: Literal["titles"]
    places: NameList
    answers: list[TitleAnswer]


class ScoresQuestion(QuestionItem):
    ask: Literal["scores"]
    rounds: list[NameList] = Field(min_length=1, description="Each round's places, best first.")
    answers: list[ScoreAnswer]


class OrderQuestion(QuestionItem):
    ask: Literal["order"]
    ranks: CardText = Field(description="Weakest first.")
    reversed: bool = False


class PuzzleQuestion(QuestionItem, WithHands):
    ask: Literal["puzzle"]
    solutions: PlayList = Field(description="Every winning first move, up to suits.")
    grade: Literal["easy", "medium", "hard"] | None = None


class BestQuestion(QuestionItem, WithHands):
    ask: Literal["best"]
    moves: Turns = Field([], description="Those made before the learner's turn.")
    answers: list[BestAnswer] = Field(min_length=2, max_length=6)

    def best_first(self) -> list[int]:
        """The indexes of the answers, with the right one first."""
        return sorted(range(len(self.answers)), key=lambda index: not self.answers[index].right)


class TextQuestion(QuestionItem):
    ask: Literal["text"]
    answers: list[TextAnswer]


QUESTIONS: dict[str, type[QuestionItem]] = {
    get_args(model.model_fields["ask"].annotation)[0]: model
    for model in QuestionItem.__subclasses__()
}
"""Each kind of question above, by its `ask`."""


class Expect(Model):
    turn: str | None = None
    table: CardText | None = Field(None, description="Cards, or empty.")
    reversed: bool | None = None
    locked: Lock | None = Field(None, description="The suits that an answer must have, or none.")
    direction: Direction | None = None
    passed: NameList | None = None
    places: NameList | None = None


class ExampleStep(Model):
    player: str
    play: CardText | None = None
    attempt: CardText | None = Field(None, alias="try", description="Shown, and refused.")
    give: CardText | None = Field(None, description="Cards handed over in the swap.")
    asked: CardText | None = Field(None, description="The ranks named to get this gift, in order.")
    because: ReasonCode | None = None
    say: str | None = None
    expect: Expect | None = None
    pause: list[NextAnswer] | None = Field(None, description="Ask what this move will do.")


class ExampleItem(WithHands):
    title: str
    say: str | None = Field(None, description="Shown before the first step.")
    steps: list[ExampleStep] = Field(min_length=1)


class File(Model):
    """A quiz file. Its items are validated one by one, so one mistake doesn't hide others."""

    title: str | None = None
    rules: RulesText = None
    optional: bool = Field(False, description="Counts in progress only once it has been tried.")
    questions: list[Any] = []
    examples: list[Any] = []


def json_schema() -> dict[str, Any]:
    """The JSON Schema of quiz files, for text editors. `check` also accepts looser spellings."""
    schema, definitions = File.model_json_schema(), dict[str, Any]()
    for model in list[type[Model]]([*QUESTIONS.values(), ExampleItem]):
        part = model.model_json_schema()
        definitions |= part.pop("$defs", {}) | {model.__name__: part}
    kinds = [{"$ref": f"#/$defs/{model.__name__}"} for model in QUESTIONS.values()]
    schema["properties"]["questions"]["items"] = {"anyOf": kinds}
    schema["properties"]["examples"]["items"] = {"$ref": "#/$defs/ExampleItem"}
    return schema | {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "President quiz file",
        "description": "Questions and examples that the rules engine checks.",
        "$defs": definitions,
    }
