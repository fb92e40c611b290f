"""The scores, how the match stands, and the board."""

import json
from collections.abc import Sequence

import htpy as h

from cribbage.ai.par import par_holes
from cribbage.app.widgets.cards import token
from cribbage.engine.rules import SIX_CARD, Rules
from cribbage.words import later, number, t
from cribbage.words.game import MATCH_NAMES

from .scene import Scene
from .seats import width_in_letters
from .sentences import by_side, match_standing

SKUNK_NAMES = (later("Skunk"), later("Double skunk"))


def match_points(scene: Scene) -> h.Node:
    """Each side's, by name. A club card has the first side's spread too."""
    match = match_standing(scene)
    return [
        h.span(".match-points")[
            [token(side), " ", h.bdi[scene.seats.side_name(side)], " ", h.strong(data_match_points=side)[points]],
            scene.match.spread_breaks_ties and not side and f" ({number(match.spread[0], signed=True)})",
        ]
        for side, points in enumerate(match.points)
    ]


def scores(scene: Scene) -> h.Node:
    seats, players = scene.seats, len(scene.seats.players)
    sides = [
        h.li(data_side=side)[
            h.span(".who")[token(side), h.bdi[seats.side_name(side)]], h.strong(data_score=side)[score]
        ]
        for side, score in enumerate(scene.view.scores)
    ]
    return [
        h.ul(".scores", data_sides=len(sides), data_players=players)[sides],
        scene.match.name != "single"
        and h.p(".standing", data_standing=True, data_crowded=players > 2)[
            h.span[
                h.span(".match-format")[t(MATCH_NAMES[scene.match.name]), " · "],
                t("Game {game}", game=len(scene.earlier) + 1),
            ],
            match_points(scene),
        ],
    ]


def _par_marks(rules: Rules) -> list[tuple[int, str, str]]:
    if rules.variant != SIX_CARD:
        return []
    par = par_holes(rules.target)
    dealers = [(hole, "dealer", t("Dealer's par: {hole}", hole=hole)) for hole in par.dealer if hole > 0]
    return dealers + [(hole, "pone", t("Pone's par: {hole}", hole=hole)) for hole in par.pone if hole > 0]


def board_picture(
    rules: Rules,
    pegs: Sequence[tuple[int, int]],
    scores_text: str,
    title: str = "",
    *,
    has_skunk_lines: bool = True,
    has_par_holes: bool = False,
) -> h.Element:
    """web/table/board.js draws it from these attributes. `pegs` are back and front; `title` is engraved on it."""
    labels = {hole: f"{t(name)} · {hole - 1}" for hole, name in zip(rules.skunk_lines, SKUNK_NAMES, strict=False)}
    face = {
        "target": rules.target,
        "lanes": len(pegs),
        "skunkLines": [(hole, label, width_in_letters(label)) for hole, label in labels.items() if has_skunk_lines],
        "parHoles": _par_marks(rules) if has_par_holes else [],
        "title": (title, width_in_letters(title)),
    }
    return h.div(
        ".board",
        role="img",
        aria_label=t("Board to {target}. {scores}", target=rules.target, scores=scores_text),
        data_draw="board",
        data_board=json.dumps(face, ensure_ascii=False),
        data_pegs=json.dumps(pegs),
    )


def board(scene: Scene, title: str = "", *, has_skunk_lines: bool = True, has_par_holes: bool = False) -> h.Element:
    view = scene.view
    pegs, text = [*zip(view.back_pegs or view.scores, view.scores, strict=True)], by_side(scene.seats, view.scores)
    return board_picture(view.rules, pegs, text, title, has_skunk_lines=has_skunk_lines, has_par_holes=has_par_holes)
