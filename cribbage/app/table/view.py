"""A whole table as HTML: the scores, the board, the felt, the buttons and the log."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.presses import Attributes, press
from cribbage.app.widgets.cards import card_back, token
from cribbage.app.widgets.controls import ON_ENTER, button, icon
from cribbage.app.widgets.frame import notices
from cribbage.app.widgets.number_pad import number_pad
from cribbage.words import t, t_as

from . import felt
from .controls import Controls
from .counts import count_sheet, earlier_counts
from .hand import hand
from .log import log_list
from .menu import friends_mark, open_log, open_menu
from .result import result_sheet
from .said import handed_over, remark, said
from .scene import Scene
from .scores import board, scores
from .seats import width_in_letters
from .sentences import instruction, match_standing

Action = Callable[[], object]

_CARDS_IN_SPREAD = 16
_DEALS_IN_SIDE_LOG = 2


@dataclass
class Parts:
    """What a kind of game adds to the table. None leaves the table's own part, and "" leaves its place empty."""

    hint: Action | None = None
    take_back: Action | None = None
    cover: Action | None = None  # hides an open hand again, in pass-and-play
    menu: Callable[[], h.Node] | None = None  # at most two entries, which follow Home
    corner: h.Node = None  # in place of the Menu button
    note: h.Node = None  # a short line under the scores
    middle: h.Node = None  # in place of the cards in the middle of the felt
    message: h.Node = None  # in place of the line that says what happened or is asked
    remark: h.Node = None  # in place of a computer's table talk
    lower: h.Node = None  # in place of the hand, a count or the result
    tip: h.Node = None  # above the buttons. "" keeps its room, so that no card moves as tips come and go
    left: h.Node = None  # in place of Hint
    buttons: h.Node = None  # in place of the main buttons. Mark one with ON_ENTER, since Enter is then theirs
    right: h.Node = None  # in place of Take back
    side: h.Node = None  # in place of the log that a wide screen has
    result: h.Node = None  # at the foot of the result
    end_label: str = ""  # for the main button at the result
    is_inset: bool = False  # within another screen, so with no heading, menu, log or notices of its own


def _either(given: h.Node, own: Callable[[], h.Node]) -> h.Node:
    return own() if given is None else given


def tool(picture: str, label: str, action: Attributes, **attributes: str | bool | None) -> h.Element:
    """A small button on the felt, with its word under its picture."""
    return button([icon(picture), h.span[label]], action, "quiet tool-button", **attributes)


def _sheet(scene: Scene, controls: Controls | None, parts: Parts) -> h.Node:
    """What stands in the hand's place, or None for the hand itself."""
    view = scene.view
    if scene.has_result:
        return result_sheet(scene, parts.result)
    if scene.is_pad_open and controls:
        label, confirm = scene.message or instruction(scene), press(controls.press_main, step=scene.step)
        pad = number_pad(label, scene.entry, controls.set_entry, confirm, is_refused=bool(scene.message))
        return h.div(".sheet.pad")[pad]
    if view.counted and (view.shown or scene.asks == "continue"):
        sheet = count_sheet(view.counted, view, lines_read=scene.lines_read, lit=scene.lit)
        return [sheet, earlier_counts(scene, view.counted)]
    return "" if view.shown else None


def _message(scene: Scene) -> h.Node:
    """A refusal, else a question, else the news."""
    if scene.message and not scene.is_pad_open:
        return h.p(".said", data_said=True, data_message=True)[scene.message]
    is_asking = scene.asks in ("throw", "cut") or (scene.asks == "call" and not scene.is_calling)
    return [
        handed_over(scene),
        said(scene),
        is_asking and h.p(".question")[instruction(scene)],
        scene.asks == "cut" and h.p(".cut-note")[t("The shuffle has already chosen the card.")],
    ]


def _enter_guard(app: App, scene: Scene, controls: Controls | None) -> str | None:
    """How web/shell/input-guard.js treats Enter now."""
    if scene.asks == "over" or (controls and controls.enter_hands_over):
        return "strict"
    # At the instant pace, going straight through the counts is ordinary play.
    return "brief" if not scene.is_waiting or (scene.asks == "continue" and app.settings.pace == "instant") else None


def _main_buttons(app: App, scene: Scene, controls: Controls | None, parts: Parts) -> h.Node:
    if not controls or not scene.is_waiting:
        seat = scene.seat_in_turn
        if seat is None or seat == scene.view.seat:
            return None
        return h.p(".their-turn", data_turn=seat)[t("{name}'s turn", name=scene.seats.name(seat))]
    act = press(controls.press_main, step=scene.step)

    def main(name: str, label: str, **attributes: str | bool | None) -> h.Element:
        return button(label, act, "primary", data_action=name, data_state=scene.step, **attributes)

    match scene.asks:
        case "throw":
            return main("discard", t("To crib"), disabled=len(scene.picked) != scene.view.rules.variant.thrown)
        case "play" if scene.picked:
            return main("play-card", t("Play this card"))
        case "play":
            return h.p(".your-turn")[instruction(scene)]
        case "claim":
            return main("claim", t("Claim"))
        # With ids of their own, or the focus would stay on "Muggins!" as it turns into "Back".
        case "call" if scene.is_calling:
            back = press(controls.set_calling, False)
            return [
                button(t("Back"), back, "quiet", id="cancel-call", data_action="cancel", data_keys="Escape"),
                main("call", t_as("muggins", "Call")),
            ]
        case "call":
            call = button(
                t("Muggins!"), press(controls.set_calling, True), "quiet", id="muggins", data_action="muggins"
            )
            return [call, main("continue", t_as("a claim", "Accept"))]
        case "cover":
            return main("continue", t("Show my cards"))
        case "cut":
            return main("cut", t_as("the deck", "Cut"))
        case "over":
            return main("start", parts.end_label or (t("Play again") if match_standing(scene).over else t("Next game")))
        case _:
            return main("continue", t("Continue"), data_guard=_enter_guard(app, scene, controls))


def _foot(app: App, scene: Scene, controls: Controls | None, parts: Parts) -> h.Element:
    """Each tool has a place of its own, which stays empty while the tool can't be used."""
    left, right = parts.left, parts.right
    if left is None and parts.hint and scene.is_choosing_cards:
        left = tool("hint", t("Hint"), press(parts.hint), data_tool="hint", data_keys="h")
    if right is None and parts.take_back:
        right = tool(
            "take-back",
            t_as("a move", "Take back"),
            press(parts.take_back, step=scene.step),
            data_tool="take-back",
            data_keys="u",
        )
    elif right is None and parts.cover:
        right = button(t("Hide"), press(parts.cover), "quiet", data_action="cover")
    return h.div(".foot")[
        parts.tip,
        h.div(".actions")[
            h.span(".tool")[left],
            h.div(".main-actions")[_either(parts.buttons, lambda: _main_buttons(app, scene, controls, parts))],
            h.span(".tool")[right],
        ],
    ]


def _middle(scene: Scene, controls: Controls | None) -> h.Node:
    if scene.asks != "cut" or not controls:
        return felt.middle(scene)
    # The Cut button does the same for the keyboard and screen readers.
    spread = h.div(".deck-spread", press(controls.press_main, step=scene.step), aria_hidden="true")
    return spread[[h.span[card_back()]] * _CARDS_IN_SPREAD]


def _places(app: App, scene: Scene, controls: Controls | None, parts: Parts) -> h.Element:
    sheet = _either(parts.lower, lambda: _sheet(scene, controls, parts))
    side = scene.seats.side_of(scene.asked_seat)
    tips = parts.tip is not None and ("shown" if parts.tip else "empty")
    return h.div(".places", data_sheet=sheet is not None, data_result=scene.has_result, data_tips=tips)[
        sheet is None and [felt.deck(scene), felt.other_seats(scene), felt.crib(scene)],
        h.div(".middle", id="middle")[_either(parts.middle, lambda: _middle(scene, controls))],
        h.div(".message", id="message")[_either(parts.message, lambda: _message(scene)), parts.remark or remark(scene)],
        h.div(".lower", id="lower")[
            _either(sheet, lambda: hand(scene, controls, app.settings.hand_order)),
            scene.asks == "cover" and h.p(".sheet.cover", data_cover=True)[token(side), " ", instruction(scene)],
        ],
        _foot(app, scene, controls, parts),
    ]


def _keys(app: App, scene: Scene, controls: Controls | None, parts: Parts, hurry: Action | None) -> h.Node:
    """What a key does where no button does the same."""
    keys: list[Attributes] = []
    guard: Attributes = {"data-guard": _enter_guard(app, scene, controls)}
    if hurry and not scene.asks:
        keys.append(press(hurry) | ON_ENTER | guard)
    elif controls and scene.is_waiting and parts.buttons is None:
        meaning = f"{scene.asks} {controls.enter_hands_over}"
        keys.append(press(controls.press_enter, step=scene.step) | ON_ENTER | guard | {"data-state": meaning})
    if controls and scene.asks == "play" and scene.picked:
        keys.append(press(controls.put_back) | {"data-keys": "Escape"})
    if controls:
        keys.append(press(controls.say_position) | {"data-keys": "s"})
    if not parts.is_inset:
        keys.append(press(app.choose, "sound", not app.settings.sound) | {"data-keys": "m"})
        keys.append(press(open_log, app, scene) | {"data-keys": "l"})
        keys.append(press(app.go, address("rules")) | {"data-keys": "?"})
    return h.div(hidden=True)[[h.span(each) for each in keys]]


def table_view(
    app: App, scene: Scene, controls: Controls | None, parts: Parts, hurry: Action | None = None
) -> h.Element:
    """Without `controls` the table is only looked at. A tap or Enter calls `hurry` while events are being shown."""
    is_whole = not parts.is_inset
    has_log = is_whole and parts.side is None
    label = friends_mark(app) + t("Menu")
    menu = is_whole and tool("menu", label, press(open_menu, app, scene, parts.menu), data_tool="menu")
    game = (h.main if is_whole else h.div)(
        ".game.felt",
        press(hurry) if hurry and not scene.asks else {},
        data_variant=scene.view.rules.variant.name,
        data_long_names=any(width_in_letters(player.name) > 12 for player in scene.seats.players),
        data_has_log=has_log,
        data_question=scene.step if scene.is_waiting else "",
    )[
        _keys(app, scene, controls, parts, hurry),
        is_whole and h.h1(".unseen", tabindex="-1")[app.title],
        h.div(".bar")[scores(scene), parts.note and h.p(".standing")[parts.note], _either(parts.corner, lambda: menu)],
        board(scene, app.site.title, has_par_holes=app.settings.par_holes),
        h.div(".table")[_places(app, scene, controls, parts)],
        h.section(".sheet.side-log", tabindex="0", aria_label=t("Log"))[log_list(scene, deals=_DEALS_IN_SIDE_LOG)]
        if has_log
        else parts.side,
        is_whole and notices(app),
    ]
    return h.div(".card-table")[game]
