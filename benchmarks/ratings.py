"""Rate each bot in the way that a visitor is rated, against each kind of rival on `classic`.

A sound scale gives a bot one rating whoever it plays. The last column is the spread of a single
round's figure, with the deal's luck left in and with it taken out.
"""

from functools import partial
from statistics import fmean, stdev

from benchmarks.reporting import count_option, on_two_cores, print_header, print_row
from president import Match, Rules, bots
from president.cards.moves import Action, Gift
from president.teach.coach import advice, rating
from tests.engine.seating import create, later_round, place_of, seated

RIVALS = "easy", "steady", "hoarder", "expert"


def played(name: str, rivals: str, deal: int) -> tuple[int, int]:
    """The bot's performance rating and place in one round. Two deals in three have a swap."""
    rules, seat, dealt = Rules.preset("classic"), deal % 4, list[float]()
    match = later_round(rules, 4, deal) if deal % 3 else Match.start(rules, 4, deal)

    def watch(now: Match, action: Action) -> None:
        size = len(action.cards) if isinstance(action, Gift) else 0
        if not dealt:
            dealt.append(advice.options(now.view(seat), size)[0].place)

    place = place_of(seat, match, seated(create(name, str(deal)), seat, rivals, 4, deal), watch)
    return rating.performance(place, dealt[0], 4, rivals), place


def main() -> None:
    deals = range(count_option(__doc__, "--deals", 1200).parse_args().deals)
    print_header("Bot", "In use", *(f"Against {each}" for each in RIVALS), "Spread")
    for name in bots.NAMES:
        results = [on_two_cores(partial(played, name, rivals), deals) for rivals in RIVALS]
        means = (round(fmean(figure for figure, _ in each)) for each in results)
        allowed, places = zip(*results[1], strict=True)
        spread = f"{stdev(places) * rating.SPAN / 3:.0f}, {stdev(allowed):.0f}"
        print_row(name, rating.RIVALS[name], *means, spread)


if __name__ == "__main__":
    main()
