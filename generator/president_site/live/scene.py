"""A game as the page draws it: HTML for each part, and what the player can do."""

from typing import Literal, TypedDict

from president import Move
from president.cards.deck import RANK_OF
from president.game.events import TRICK_ENDS
from president.game.narration import story, task
from president.rules.wording import rule_sentence
from president.teach.commentary import banner, give_back_task, swap_story, waiting_for
from president.text.message import Message, Words, sentences
from president_site.live.game import Game, Save
from president_site.render.html import cards, practice_table, scores
from president_site.render.html.felt import short_title
from president_site.render.html.markup import Html, h, join

Phase = Literal["bot", "turn", "give", "swap", "over", "ended"]


class Motion(TypedDict):
    """What the page animates."""

    seat: int
    lays: bool
    banner: Words
    laid: Html | None
    """A finished trick, which lingers before it is swept away."""


class TableState(TypedDict):
    phase: Phase
    title: Html
    felt: Html
    hand: Html
    note: Html
    said: Words
    move: Motion | None
    mustPass: bool
    out: bool
    canUndo: bool
    started: bool
    save: Save


def phase(game: Game) -> Phase:
    match = game.match
    if match.position.over:
        return "ended" if match.over else "over"
    if match.pending:
        return "give"
    if match.exchanges and not (match.plays or game.round.swap_seen):
        return "swap"
    return "turn" if match.position.turn == game.seat else "bot"


def scene(game: Game, moved: bool) -> TableState:
    """`moved` says that the last move is news, to be animated and spoken."""
    match, now, names = game.match, phase(game), game.round.start.names
    position, swapping = match.position, now in ("give", "swap")
    legal = position.legal_moves() if now == "turn" else []
    caption: Words
    if position.over:
        caption, felt = scores.ending(match, game.players), scores.finished(match, game.players)
    else:
        caption = (
            Message("felt-swap") if swapping else (task if legal else waiting_for)(position, names)
        )
        felt = practice_table.in_play(match, names, game.seat, game.round.steps, caption, swapping)
    note = _note(game, now)
    news = note if moved or swapping else None
    cue = Message("as-sentence", line=caption) if now in ("turn", "over", "ended") else None
    return {
        "phase": now,
        "title": _title(game),
        "felt": felt,
        "hand": _hand(game, legal, swapping),
        "note": join(note),
        "said": sentences(news, cue),
        "move": _motion(game) if moved else None,
        "mustPass": bool(legal) and not legal[0].size,
        "out": game.seat in position.places,
        "canUndo": game.last_choice() is not None,
        "started": len(game.history) > 1 or bool(game.your_moves()),
        "save": game.to_json(),
    }


def _motion(game: Game) -> Motion:
    names, steps = game.round.start.names, game.round.steps
    step, laid = steps[-1], None
    if step.after.over or step.event(*TRICK_ENDS):
        laid = practice_table.lingering(game.match, names, game.seat, steps)
    lays = step.move.size > 0
    return {"seat": step.before.turn, "lays": lays, "banner": banner(step, names), "laid": laid}


def _hand(game: Game, legal: list[Move], swapping: bool) -> Html:
    match, seat = game.match, game.seat
    held = match.position.hand(seat)
    if not held or match.position.over:
        return Html()
    usable = {RANK_OF[card] for move in legal for card in move.cards}
    dimmed = {RANK_OF[card] for card in held} - usable if legal else set()
    received = {each.high: each.given for each in match.exchanges}
    received |= {each.low: each.returned for each in match.exchanges}
    return cards.hand(held, dimmed, received.get(seat, ()) if swapping else ())


def _title(game: Game) -> Html:
    match, position = game.match, game.match.position
    title = game.round_names()[-1]
    if match.rounds:
        title = Message("table-round-of", round=title, rounds=match.rounds)
    places = position.places if game.seat in position.places else position.last_places
    if game.seat in places:
        place = short_title(position, places.index(game.seat))
        title = Message("table-round-and-place", round=title, title=place)
    return join(title, h("small"))


def _note(game: Game, now: Phase) -> Words:
    match, names, steps = game.match, game.round.start.names, game.round.steps
    if match.pending:
        return give_back_task(match.pending, names)
    if now == "swap":
        return sentences(*swap_story(match.exchanges, names, game.seat, brief=True))
    if steps:
        return story(steps[-1], names)
    if sum(map(len, match.position.hands)) < len(match.rules.deck):
        return Message("table-play-on")
    return rule_sentence(match.rules, "next-lead" if match.position.last_places else "first-lead")
