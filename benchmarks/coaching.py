"""Check the coach's expected places, mistakes and training questions against played rounds."""

from collections import Counter
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.reporting import count_option, interval, on_two_cores, print_header, print_row
from president import Match, Rules
from president.bots.judgement.choices import MoveOrGift
from president.cards.moves import Action, Gift, Move
from president.game.players import DEFAULT_NAMES
from president.game.position import View
from president.teach.coach import advice, training
from tests.engine.seating import create, later_round, place_of, seated

PRESETS = "classic", "two-deck"
PREDICTED = 1.5, 2.0, 2.5, 3.0
REPLAYS = 40


def dealt(preset: str, deal: int) -> Match:
    rules = Rules.preset(preset)
    return later_round(rules, 4, deal) if deal // 4 % 2 else Match.start(rules, 4, deal)


def predictions(preset: str, rivals: str, deal: int) -> dict[float, float]:
    """For each place in PREDICTED that the expert expected (within 0.1), the place that it got.

    Only the first such prediction in the round counts, and its distance from the mark is
    subtracted.
    """
    seat, expected = deal % 4, list[float]()

    def watch(match: Match, action: Action) -> None:
        size = len(action.cards) if isinstance(action, Gift) else 0
        if not (best := advice.options(match.view(seat), size)[0]).proof:
            expected.append(best.place)

    players = seated(create("expert", ""), seat, rivals, 4, deal)
    place = place_of(seat, dealt(preset, deal), players, watch)
    near = {mark: [each for each in expected if abs(each - mark) <= 0.1] for mark in PREDICTED}
    return {mark: mark + place - found[0] for mark, found in near.items() if found}


def calibration(deals: int) -> None:
    print_header("Rules", "Rivals", *(f"Predicted {mark}" for mark in PREDICTED))
    cases = [("classic", each) for each in ("mixed", "steady", "hoarder", "expert")]
    for preset, rivals in [*cases, ("two-deck", "mixed"), ("daifugo", "mixed")]:
        rounds = on_two_cores(partial(predictions, preset, rivals), range(deals))
        cells = (interval([each[mark] for each in rounds if mark in each]) for mark in PREDICTED)
        print_row(preset, rivals, *cells)


def replayed_gap(view: View, better: MoveOrGift, worse: MoveOrGift, seed: int) -> float:
    """Places lost by the worse move, with the expert playing on against mixed rivals."""
    rng, gaps = Random(seed), []
    for replay in range(REPLAYS):
        match = Match.at(view.imagine(rng))
        places = []
        for move in better, worse:
            assert isinstance(move, Move)
            players = seated(create("expert", ""), view.seat, "mixed", 4, seed * REPLAYS + replay)
            places.append(place_of(view.seat, match.play(move), players))
        gaps.append(places[1] - places[0])
    return fmean(gaps)


def judged_mistake(deal: int) -> tuple[list[str], list[tuple[float, float]]]:
    """The reasons given to `easy` in a round, and one mistake's cost as judged and as replayed."""
    seat, found = deal % 4, list[tuple[View, advice.Verdict]]()

    def watch(match: Match, action: Action) -> None:
        if isinstance(action, Move):
            view = training.without_history(match.view(seat))
            found.append((view, advice.verdict(view, action, DEFAULT_NAMES)))

    players = seated(create("easy", str(deal)), seat, "mixed", 4, deal)
    place_of(seat, dealt(PRESETS[deal // 8 % 2], deal), players, watch)
    mistakes = [each for each in found if each[1].grade == "mistake"]
    costs = [
        (verdict.cost, replayed_gap(view, verdict.options[0].choice, verdict.made.choice, deal))
        for view, verdict in Random(deal).sample(mistakes, min(1, len(mistakes)))
    ]
    return [verdict.reason.motive for _, verdict in found if verdict.reason], costs


def question_gap(seed: int) -> float | None:
    """The places by which a question's answer beats the next best choice in replays."""
    found = training.random_exercise(Rules.preset(PRESETS[seed % 2]), 4, seed, gift=False)
    if not found:
        return None
    return replayed_gap(found.view, found.offered[0].choice, found.offered[1].choice, seed)


def main() -> None:
    deals = count_option(__doc__, "--deals", 2000).parse_args().deals
    calibration(deals)
    rounds = on_two_cores(judged_mistake, range(deals // 12))
    judged, replayed = zip(*(cost for _, costs in rounds for cost in costs), strict=True)
    print(f"\n{len(judged)} mistakes: judged {fmean(judged):.2f}, replayed {interval(replayed)}")
    print(f"Better in the replays after all: {sum(gap < 0 for gap in replayed)}")
    print(Counter(motive for motives, _ in rounds for motive in motives).most_common())
    tries = on_two_cores(question_gap, range(deals // 10))
    gaps = [gap for gap in tries if gap is not None]
    print(f"\n{len(gaps)} questions in {len(tries)} tries: replayed lead {interval(gaps)}")
    print(f"Behind in the replays: {sum(gap < 0 for gap in gaps)}")


if __name__ == "__main__":
    main()
