"""Events and views as JSON for the page, with every figure that it shows already worked out."""

import re
from dataclasses import asdict
from itertools import accumulate
from typing import Any

from cribbage.engine import events
from cribbage.engine.cards import Card
from cribbage.engine.game import Game
from cribbage.engine.scoring import is_short_flush, overlooked, total
from cribbage.engine.view import View

Json = dict[str, Any]

_BEST_HAND = 29
# What the log tells of: every point, pegged or lost.
_LOGGED = (events.DealBegan, events.Scored, events.Counted, events.SaidGo, events.DealEnded)


def _count(count: events.Counted) -> Json:
    found = count.combinations
    worth = total(found)
    claimed = worth if count.claimed is None else count.claimed
    missed = overlooked(found, claimed)
    running = accumulate(combination.points for combination in found)
    return {
        "seat": count.seat,
        "source": count.source,
        "lines": [
            vars(combination) | {"running": so_far, "missed": combination in missed}
            for combination, so_far in zip(found, running, strict=True)
        ],
        "total": worth,
        "claimed": count.claimed,
        "called": count.called,
        "short": max(0, worth - claimed),
        "excess": max(0, claimed - worth),
        "perfect": worth == _BEST_HAND,
    }


def event_json(event: events.Event) -> Json:
    kind = re.sub(r"(?<=.)([A-Z])", r"-\1", type(event).__name__).lower()
    return {"kind": kind} | (_count(event) if isinstance(event, events.Counted) else asdict(event))


def _phase(view: View) -> str:
    if view.winner is not None:
        return "over"
    return "show" if view.shown else "play" if view.starter else "discard"


def view_json(view: View) -> Json:
    plays: list[tuple[int, Card]] = [(seat, card) for seat, card in view.history if card]
    shown, starter = view.shown, view.starter
    return {
        "phase": _phase(view),
        "seat": view.seat,
        "scores": view.scores,
        "backPegs": view.back_pegs,
        "deal": view.deal,
        "dealer": view.dealer,
        "hand": view.hand,
        "kept": view.kept,
        "playable": view.playable,
        "held": view.held,
        "cribSize": view.crib_size,
        "starter": starter,
        "count": view.count,
        "pile": [{"seat": seat, "card": card} for seat, card in plays if card in view.pile],
        "spent": [card for _, card in plays if card not in view.pile],
        "gone": view.gone,
        "shown": shown and vars(shown),
        "counted": view.counted and _count(view.counted),
        "shortFlush": bool(
            view.counted and shown and starter and shown.source == "crib" and is_short_flush(shown.cards, starter)
        ),
    }


def frames(game: Game, seat: int | None, since: int, upto: int) -> list[Json]:
    """What a seat is shown of these events, each with its view afterwards."""
    return [
        {"event": event_json(event), "view": view_json(game.view(seat, done))}
        for done, event in enumerate(game.events[since:upto], since + 1)
        if events.is_seen_by(event, seat)
    ]


def log(game: Game, upto: int) -> list[Json]:
    return [event_json(event) for event in game.events[:upto] if isinstance(event, _LOGGED)]
