"""The line that says what has happened since the player last moved, so that no peg moves unexplained."""

import htpy as h

from cribbage.app.widgets.cards import token
from cribbage.engine import events
from cribbage.words import t
from cribbage.words.cards import card_label

from .felt import face_of
from .scene import Cut, HandedOver, Happening, Scene
from .sentences import remark_text, sentence, whose


def _worth_saying(scene: Scene) -> list[Happening]:
    """Every award. With none, each go of the count that is on the table; with none of those, the latest move."""
    news, view = scene.news, scene.view
    awards: list[Happening] = [each for each in news if isinstance(each, events.Scored)]
    if awards or view.shown:
        return awards
    gos: list[Happening] = [each for each in news if isinstance(each, events.SaidGo) and each.seat in view.gone]
    moves: list[Happening] = [each for each in news if isinstance(each, Cut | events.StarterTurned | events.Played)]
    latest = moves[-1:] or [each for each in news if isinstance(each, events.DealBegan)]
    return gos or [each for each in latest if not isinstance(each, events.Played) or each.card in view.pile]


def said(scene: Scene) -> h.Element:
    seats, view = scene.seats, scene.view
    lines = [
        h.span[
            isinstance(each, events.Scored) and token(seats.side_of(each.seat)),
            f" {sentence(seats, each, view, name_card=card_label, is_aloud=True)} ",
        ]
        for each in _worth_saying(scene)
    ]
    if view.shown and view.counted and not view.counted.combinations:
        owner = whose(seats, view.shown.seat, view.shown.source)
        lines.append(h.span[t("{whose} scores nothing.", whose=owner)])
    return h.p(".said", data_said=True, data_has_points=scene.has_awards, data_lines=len(lines))[lines]


def handed_over(scene: Scene) -> h.Node:
    """A note that the computer made the player's last move, until that count is cleared."""
    notes = [each for each in scene.news if isinstance(each, HandedOver | events.CountEnded | events.Shown)]
    if not notes or not isinstance(notes[-1], HandedOver):
        return None
    return h.p(".handed-over", data_handed_over=True)[sentence(scene.seats, notes[-1])]


def remark(scene: Scene) -> h.Node:
    if not scene.remark:
        return None
    seat, line = scene.remark
    return h.div(".remark", id=f"remark-{line}")[
        face_of(scene.seats, seat), h.p(data_remark=seat)[remark_text(scene.seats, seat, line)]
    ]
