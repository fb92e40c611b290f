"""Who won, and where each side's points came from."""

from collections import Counter

import htpy as h

from cribbage.app.widgets.cards import token
from cribbage.engine import events
from cribbage.words import later, t
from cribbage.words.game import MATCH_NAMES

from .felt import face_of
from .scene import Scene
from .scores import SKUNK_NAMES, match_points
from .sentences import result_sentences

_SOURCES = {"play": "pegging", "heels": "pegging", "head-start": "start", "hand": "hands", "crib": "cribs"}
_ALWAYS_SHOWN = {"pegging": later("Pegging"), "hands": later("Hands"), "cribs": later("Cribs")}
_SHOWN_IF_ANY = {"miscounts": later("Miscounts"), "start": later("Head start")}


def points_by_source(scene: Scene) -> list[Counter[str]]:
    """By side. Each adds up to the side's score, so the winning count stops at the last hole."""
    view = scene.view
    points = [Counter[str]() for _ in view.scores]
    awards = [each for each in scene.log if isinstance(each, events.Scored)]
    for award in awards:
        side = scene.seats.side_of(award.seat)
        is_winning = award is awards[-1] and view.scores[side] == view.rules.target
        pegged = view.scores[side] - view.back_pegs[side] if is_winning else award.points
        points[side][_SOURCES.get(award.reason, "miscounts")] += pegged
    for side, score in enumerate(view.scores):
        points[side]["start"] += score - points[side].total()
    return points


def _breakdown(scene: Scene) -> h.Element:
    seats, points = scene.seats, points_by_source(scene)
    rows = _ALWAYS_SHOWN | {source: name for source, name in _SHOWN_IF_ANY.items() if any(p[source] for p in points)}
    heads = [
        h.th(scope="col")[
            h.span(".final-score")[face_of(seats, side), h.strong[score]],
            h.span(".who")[token(side), h.bdi[seats.side_name(side)]],
        ]
        for side, score in enumerate(scene.view.scores)
    ]
    return h.table(".final")[
        h.thead[h.tr[h.td, heads]],
        h.tbody[
            [
                h.tr(data_source=source)[h.th(scope="row")[t(name)], [h.td[side[source]] for side in points]]
                for source, name in rows.items()
            ]
        ],
    ]


def result_sheet(scene: Scene, extras: h.Node) -> h.Element:
    winner, depth = scene.view.winner, max(scene.skunks)
    headline, *details = result_sentences(scene)
    is_won = winner is not None and scene.seats.is_won_here(winner)
    laurel = is_won and h.span(".laurel", data_draw="laurel")
    stamp = depth > 0 and h.span(".stamp", data_skunk=depth)[t(SKUNK_NAMES[depth - 1])]
    return h.section(".sheet.result", data_winner=winner, data_won=is_won, aria_labelledby="headline")[
        h.div(".row")[
            h.h2(id="headline")[laurel, h.span[headline], laurel], stamp and h.span(".skunked")[h.span(".skunk"), stamp]
        ],
        not scene.resigned_as and _breakdown(scene),
        bool(details) and h.p[" ".join(details)],
        scene.match.name != "single"
        and h.p(".match-result", data_match_result=True)[h.span[t(MATCH_NAMES[scene.match.name])], match_points(scene)],
        extras,
    ]
