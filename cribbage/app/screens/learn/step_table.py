"""The parts of the table that a step of a chapter shows. The others may use terms that have not been explained."""

from dataclasses import replace

import htpy as h

from cribbage.app.table import felt
from cribbage.app.table.controls import Controls
from cribbage.app.table.counts import count_sheet
from cribbage.app.table.hand import hand
from cribbage.app.table.said import said
from cribbage.app.table.scene import Scene
from cribbage.app.table.scores import board, scores
from cribbage.lesson import scenes


def _latest_news(scene: Scene) -> h.Element:
    """There is room for one line, and the step's words tell the rest."""
    return h.p(".said")[scene.message] if scene.message else said(replace(scene, news=scene.news[-1:]))


def _places(layout: scenes.Layout, scene: Scene, controls: Controls) -> h.Element:
    view = scene.view
    count = count_sheet(view.counted, view, lines_read=scene.lines_read, lit=scene.lit) if view.counted else None
    return h.div(".places")[
        layout == "play" and felt.other_seats(scene),
        layout != "cards" and h.div(".middle")[felt.middle(scene)],
        layout == "play" and h.div(".message")[_latest_news(scene)],
        h.div(".lower")[count if view.shown else hand(scene, controls, controls.app.settings.hand_order)],
    ]


def step_table(setting: scenes.Scene, scene: Scene, controls: Controls) -> h.Element:
    layout = setting.layout
    return h.div(".card-table")[
        h.div(".game")[
            layout in ("board", "play") and h.div(".bar")[scores(scene)],
            board(scene, has_skunk_lines=setting.has_skunk_lines)
            if layout == "board"
            else h.div(".table")[_places(layout, scene, controls)],
        ]
    ]
