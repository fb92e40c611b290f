"""Fair deals: the seed's fingerprint, then the seed itself, and everyone's cards in each finished deal."""

from collections.abc import Callable

import htpy as h

from cribbage.app.application import App, Dialog
from cribbage.app.presses import press
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.sharing import share_box
from cribbage.engine import events
from cribbage.engine.shuffle import fingerprint
from cribbage.table.save import Save
from cribbage.table.setup import link_to
from cribbage.words import t

from .log import dealt_cards
from .scene import Scene
from .sentences import match_standing


def _promise(save: Save, *, is_over: bool) -> str:
    if save.preset_deals:
        return t("This game's cards came from a challenge link. The seed gives only the deals after the sender's last.")
    if "position" in save.marks:
        return t(
            "This game began at a position on the analysis board. The seed gave the cards that nobody had seen, and"
            " every later deal."
        )
    if is_over:
        return t(
            "Every card followed from this seed. Any SHA-256 tool turns it into the fingerprint that was shown from the"
            " start."
        )
    return t(
        "Every card of this game was fixed before it began, by a secret seed. This is the seed's fingerprint. The seed"
        " itself is shown at the end, so you can check that nothing was changed."
    )


def seed_proof(save: Save, *, is_over: bool) -> h.Node:
    return [
        h.p[_promise(save, is_over=is_over)],
        t("Fingerprint (SHA-256)"),
        h.code(".proof", data_fingerprint=True)[fingerprint(save.seed or "")],
        is_over and [t("Seed"), h.code(".proof", data_seed=True)[save.seed]],
    ]


def same_deals_link(app: App, save: Save) -> h.Element:
    link = app.public_link("", **link_to(save))
    return share_box(app, t("A link that gives a friend the same deals"), link, data_link=True)


def finished_deals(scene: Scene) -> h.Node:
    """The latest first."""
    deals = [each for each in reversed(scene.log) if isinstance(each, events.DealEnded)]
    key = t("Cards after the arrow went to the crib.") if deals else t("After each deal, everyone's cards appear here.")
    return [
        h.p(".muted")[key],
        [[h.h3[t("Deal {number}", number=deal.number)], dealt_cards(scene.seats, deal)] for deal in deals],
    ]


def open_fair_deals(app: App, scene: Scene, save: Save, play_other_seat: Callable[[], object]) -> None:
    def same_deals_again() -> h.Node:
        swap = button(t("Play these deals from the other seat"), press(play_other_seat), data_action="swap")
        return [same_deals_link(app, save), match_standing(scene).over and swap]

    def view() -> h.Node:
        is_all_from_seed = not save.preset_deals and "position" not in save.marks
        return [
            seed_proof(save, is_over=scene.has_result),
            scene.has_result and is_all_from_seed and same_deals_again(),
            finished_deals(scene),
        ]

    app.open_dialog(Dialog("deals", lambda: t("Fair deals"), view))
