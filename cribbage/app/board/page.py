"""The board's table with its stepper, its tools, and a page that holds them."""

import os

import htpy as h

from cribbage.analysis.play_on import game_from
from cribbage.app.application import App, Dialog
from cribbage.app.presses import press
from cribbage.app.saved_game import SavedGame
from cribbage.app.table.view import Parts, table_view
from cribbage.app.widgets.controls import ON_ENTER, button, icon
from cribbage.app.widgets.frame import page, panel
from cribbage.app.widgets.sharing import share_box
from cribbage.engine.position import Position
from cribbage.words import later, t, t_as
from cribbage.words.game import LEVEL_NAMES, name_and_level

from .board import Board

_KEYS = {"first": "Home", "previous": "ArrowLeft", "next": "ArrowRight", "last": "End"}
_QUESTIONS = {
    "throw": later("Pick any cards to see how that throw does."),
    "play": later("Tap a card to try it."),
    "starter": later("Choose a starter to go on."),
    "other": later("Choose their card to go on."),
}


def _stepper(board: Board) -> h.Element:
    ways, scene, is_record = board.ways(), board.scene, board.line.is_record
    labels = {
        "first": t("Earlier deal") if is_record else t_as("of a line", "Start"),
        "previous": t_as("step", "Previous"),
        "next": t_as("step", "Next"),
        "last": t("Later deal") if is_record else t_as("of a line", "End"),
    }
    steps = [
        button(
            [icon(way), h.span[label]],
            press(board.step, way),
            "quiet",
            data_step=way,
            data_keys=_KEYS[way],
            data_guard="brief",
            aria_disabled=str(not (ways[way] or (way == "next" and board.option))).lower(),
        )
        for way, label in labels.items()
    ]
    act = press(board.controls.press_main, step=scene.step) | ON_ENTER
    if scene.asks == "throw":
        is_ready = len(scene.picked) == scene.view.rules.variant.thrown
        middle = button(t("To crib"), act, "primary", data_action="discard", disabled=not is_ready)
    elif scene.picked:
        middle = button(t("Play this card"), act, "primary", data_action="play-card")
    else:
        step = len(list(board.stop.earlier())) + 1
        place = t("Step {step} of {total}", step=step, total=step + len(list(board.stop.later())))
        middle = h.p(data_analysis="place")[t("Deal {deal}", deal=scene.view.deal) if is_record else place]
    return h.nav(".stepper", aria_label=t("Steps"))[steps[:2], middle, steps[2:]]


def _question(board: Board) -> h.Node:
    """None where the table has points, a go or a refusal to tell of."""
    scene, stop = board.scene, board.stop
    if scene.message or not stop.position or (scene.asks != "throw" and (scene.has_awards or scene.view.gone)):
        return None
    asked = scene.asks if scene.is_choosing_cards else "other" if scene.view.starter else "starter"
    return h.p(".question")[t(_QUESTIONS[asked])] if scene.is_choosing_cards or stop.made is None else None


def _table(board: Board) -> h.Element:
    parts = Parts(message=_question(board), buttons="", is_inset=True)
    return h.div(".board-table")[table_view(board.app, board.scene, board.controls, parts), _stepper(board)]


def _show_link(app: App, position: Position, against: str | None) -> None:
    link = app.public_link(**{"against": against} if against else {}, position=str(position))

    def view() -> h.Node:
        about = t("It opens this position, and shows only the cards that you can see.")
        return [
            share_box(app, about, link, data_link=True),
            h.p[t("As text:"), " ", h.code(lang="en", data_position=True)[str(position)]],
        ]

    app.open_dialog(Dialog("position-link", lambda: t("Link to this position"), view))


def _offer_game(app: App, position: Position, against: str | None) -> None:
    async def begin(level: str) -> None:
        app.close_dialog()
        if await app.part(SavedGame).may_replace():
            app.part(SavedGame).begin(game_from(position, level, os.urandom(16).hex(), against), from_start=False)

    def view() -> h.Node:
        levels = [
            button(
                name_and_level(level), press(begin, level), "primary" * (level == app.settings.level), data_level=level
            )
            for level in LEVEL_NAMES
        ]
        about = t(
            "The cards that you can't see are dealt afresh. "
            "The game is marked, and left out of your statistics and rating."
        )
        return [h.p[t("Choose the computer's level.")], h.div(".levels")[levels], h.p(".muted")[about]]

    app.open_dialog(Dialog("play-on", lambda: t("Play from here"), view))


def _tools(board: Board, *others: h.Node) -> h.Element:
    app, shown, open_to_a_move = board.app, board.stop.latest_position, board.stop.position
    return h.div(".board-tools")[
        others,
        shown is not None
        and button(t("Link"), press(_show_link, app, shown, board.against), "quiet", data_analysis="link"),
        open_to_a_move is not None
        and button(
            t("Play from here"),
            press(_offer_game, app, open_to_a_move, board.against),
            "quiet",
            data_analysis="play-on",
        ),
    ]


def board_page(
    app: App,
    title: str,
    board: Board,
    *content: h.Node,
    tools: h.Node = None,
    up: tuple[str, str] | None = None,
    nav: h.Node = None,
) -> h.Element:
    """The `content` stands beside or under the table, and the `tools` with the board's own. See `page` for the rest."""
    return page(
        app, title, _table(board), panel(None, content), _tools(board, tools), name="board-page", up=up, nav=nav
    )
