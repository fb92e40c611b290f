"""Games with a tip at each step: the coached first game, and a lesson of one deal.

The chapters that come before the coached game are in cribbage/lesson.
"""

import os

from cribbage.engine.game import Game
from cribbage.engine.rules import Rules
from cribbage.engine.view import View
from cribbage.protocol.game import Tip

from .save import Player, Save

_PLAYERS = (Player(), Player(level="easy"))
# Picked for a plain throw, points to take in the play, and a hand that is easy to count.
_SEED = "lesson-689"
# After this many deals the show needs no more comment, and the list of points gets the room.
_DEALS_WITH_SHOW_TIPS = 2


def first_deal() -> Save:
    return Save(Game(Rules(counting="show"), dealer=0), _PLAYERS, _SEED, marks={"lesson"})


def coached_game() -> Save:
    return Save(Game(Rules(), dealer=0), _PLAYERS, os.urandom(16).hex(), marks={"coached"})


def _from_the_coach(view: View) -> Tip:
    from cribbage.coach import tips  # only a coached game pays for loading the coach

    said = tips.tip(view)
    return {
        "kind": said.kind,
        "cards": said.best,
        "other": said.other,
        "points": said.points or 0,
        "total": said.total or 0,
    }


def tip(awaits: str, view: View) -> Tip | None:
    """What the one-deal lesson says now: a message's name, its figures, and the `cards` to point at."""
    if awaits == "throw":
        return {"kind": "throw", "cards": _from_the_coach(view)["cards"]}
    if awaits == "play":
        return _from_the_coach(view) | {"opening": not view.played_by(view.seat)}
    if view.shown and awaits == "claim":
        return {"kind": f"claim-{view.shown.source}"}
    if view.shown and awaits == "continue" and view.shown.seat != view.seat:
        return {"kind": "their-hand"}
    return None


def coached_tip(awaits: str, view: View) -> Tip | None:
    """What the coached game says now, in the same form as `tip`."""
    if awaits in ("throw", "play"):
        return _from_the_coach(view)
    if awaits == "continue" and view.shown and view.deal <= _DEALS_WITH_SHOW_TIPS and view.winner is None:
        if view.shown.source == "crib":
            return {"kind": "show-crib"}
        return {"kind": "show-dealer" if view.shown.seat == view.dealer else "show-pone"}
    return None
