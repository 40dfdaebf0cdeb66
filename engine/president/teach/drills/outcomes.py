"""Drills that ask what follows a few moves."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from president.cards.deck import grouped
from president.cards.moves import PASS, Move
from president.game import standings
from president.game.players import STAND_INS
from president.game.position import Position
from president.game.steps import Step
from president.game.what_if import Turn, follow, table_of, take_turn
from president.rules.options import OPTIONS
from president.rules.precedents import precedents
from president.rules.ruleset import Rules
from president.teach import claims
from president.teach.claims import Claim
from president.teach.drills.drill import Drill, Moves, beliefs, true_elsewhere
from president.text.message import Message, Words, sentences


def make(name: str, rules: Rules, rng: Random) -> Drill:
    """Wrong answers are what would follow if the option were otherwise."""
    others, finishing = beliefs(rules, name), OPTIONS[name].section == "finish"
    reigning = (
        (0, 1, 2, 3, 0, 1, 2)[rng.randrange(4) :][:4]  # Clockwise, in case they were reseated.
        if finishing and any(each.president_falls for each in (rules, *others))
        else ()
    )

    def start(under: Rules) -> Position:
        return table_of(under)._replace(last_places=reigning)

    turns = _walk(name, start(rules), others, rng)
    turns[-1] = turns[-1]._replace(last_cards=finishing and turns[-1].move.size > 0)
    steps = follow(start(rules), turns)
    last, found = steps[-1], dict[Words, Claim]()
    neighbour = claims.turn(last, STAND_INS, (last.before.turn + 1) % last.before.players)
    if not neighbour.true and not finishing:
        true = claims.turn(last, STAND_INS, last.after.turn)
        reason = sentences(neighbour.reason, Message("misconception-always-the-neighbour"))
        found = {true.text: true, neighbour.text: neighbour._replace(reason=reason)}
    for belief in others:
        believed = follow(start(belief), turns)
        if believed[-1].refusal or _movers(believed) != _movers(steps):
            continue
        false = [claim for each in _statements(believed[-1]) if not (claim := each(last)).true]
        true_here = [each(last) for each in _statements(last) if not each(believed[-1]).true]
        if false:
            found |= {claim.text: claim for claim in true_here or [_statements(last)[0](last)]}
            found |= {claim.text: true_elsewhere(claim, belief, name) for claim in false}
    mover = STAND_INS[last.before.turn]
    prompt = (
        Message("drill-went-out", player=mover) if turns[-1].last_cards else Message("drill-next")
    )
    president = Message("drill-reigning", player=STAND_INS[reigning[0]]) if reigning else None
    return Drill(sentences(president, prompt), Moves(steps), list(found.values()))


def _movers(steps: Sequence[Step]) -> list[int]:
    return [step.before.turn for step in steps]


def _statements(step: Step) -> list[Callable[[Step], Claim]]:
    """All that is true after a step, each ready to be held against another."""
    after = step.after
    titles = {
        seat: standings.title(after.rules, after.players, place)
        for place, seat in enumerate(after.places)
        if seat is not None
    }
    return [
        *(
            partial(claims.placed, names=STAND_INS, seat=seat, title=titles[seat])
            for seat in titles
        ),
        partial(claims.turn, names=STAND_INS, seat=after.turn),
        partial(claims.cleared, names=STAND_INS, stated=after.table is None),
        partial(claims.reversed_order, names=STAND_INS, stated=after.reversed),
    ]


def _walk(name: str, position: Position, others: Sequence[Rules], rng: Random) -> list[Turn]:
    """A few legal moves of one trick, leaning toward those that the option bears on."""
    rules, topic = position.rules, OPTIONS[name].topic
    pool, turns = list(rules.deck), list[Turn]()
    about_passes = name == "after_pass"
    for _ in range(rng.randint(4, 7) if about_passes else rng.randint(1, 3)):
        top = position.table
        judged = [precedents(each, position.trick) for each in (rules, *others)]
        plays = judged[0].plays(grouped(rng.sample(pool, len(pool) * 4 // 5)))
        usual = _ordinary(plays, position)
        telling = [
            play
            for play in plays
            if (top and play.rank == top.rank)
            or (not about_passes and any(each.ruling(play).cites(topic) for each in judged))
        ]
        if top and (not usual or rng.random() < (0.5 if about_passes else 0.2)):
            move = PASS
        else:
            move = rng.choice(telling if telling and rng.random() < 0.6 else usual)
        for card in move.cards:
            pool.remove(card)
        turns.append(Turn(move))
        position = take_turn(position, turns[-1]).after
        if not position.table:
            break
    return turns


def _ordinary(plays: Sequence[Move], position: Position) -> list[Move]:
    """A few of the weakest answers of the right size, or of the weakest singles and pairs."""
    sizes = [position.table.size] if position.table else [1, 2]
    strength = position.rules.order(position.reversed).index
    fitting = (play for play in plays if play.size in sizes)
    return sorted(fitting, key=lambda play: (play.jokers, strength(play.rank)))[: 3 * len(sizes)]
