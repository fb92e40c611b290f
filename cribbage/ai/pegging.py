"""Every legal card in the play, with its figures."""

from dataclasses import dataclass

from cribbage.engine.cards import Card
from cribbage.engine.rules import SIX_CARD
from cribbage.engine.scoring import score_play, total
from cribbage.engine.view import View

from .odds import win_chance


@dataclass(frozen=True)
class PlayValue:
    card: Card
    points: int
    reply: float
    net: float
    win: float | None


def evaluate_plays(view: View) -> list[PlayValue]:
    assert view.seat is not None
    values = []
    for card in view.playable:
        points, win = total(score_play((*view.pile, card))), None
        if view.rules.variant == SIX_CARD:
            me, opp = view.scores[view.seat] + points, view.scores[1 - view.seat]
            win = win_chance(me, opp, view.dealer == view.seat, view.rules.target)
        values.append(PlayValue(card, points, 0.0, float(points), win))
    return sorted(values, key=lambda value: -value.net)
