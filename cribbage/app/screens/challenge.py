"""Challenges: the screen that a link opens, and the one that makes a link from a finished game."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from cribbage.app.address import HOME, address
from cribbage.app.application import App, Redirect, Screen
from cribbage.app.history import History
from cribbage.app.presses import press
from cribbage.app.saved_game import GAME, SavedGame
from cribbage.app.widgets.challenge import comparison, figures_table, make_challenge, sender_name
from cribbage.app.widgets.controls import ON_ENTER, button, link
from cribbage.app.widgets.fields import name_field
from cribbage.app.widgets.frame import page, panel
from cribbage.app.widgets.sharing import share_box
from cribbage.daily.challenge import Challenge, game_of
from cribbage.daily.challenge_code import challenge_behind, read_code, write_code
from cribbage.engine.errors import CribbageError
from cribbage.words import t
from cribbage.words.game import game_text, name_and_level
from cribbage.words.refusals import explain


def challenge_screen(app: App, parameters: Mapping[str, str]) -> Screen:
    return (SendingScreen if "game" in parameters else ReceivedScreen)(app, parameters)


def _refusal(app: App, why: str) -> h.Element:
    on_to = GAME if app.part(SavedGame).text else HOME
    return panel(
        None, h.p(role="alert")[why], link(t("Continue"), on_to, "primary", data_action="continue", data_enter=True)
    )


def _terms(challenge: Challenge) -> str:
    rules = challenge.rules
    parts = [
        game_text(rules),
        t("Opponent: {opponent}", opponent=name_and_level(challenge.levels[0])),
    ]
    by_hand = t("Muggins") if rules.muggins else t("Counting by hand")
    return " · ".join(parts + [by_hand] * (rules.counting != "auto"))


class ReceivedScreen(Screen):
    """Nothing stored changes until the player accepts."""

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        try:
            self.found: Challenge | CribbageError = read_code(parameters.get("code", ""))
        except CribbageError as error:
            self.found = error
        else:
            session = app.part(SavedGame).open()
            if session and session.save.is_unfinished and session.save.challenge == write_code(self.found):
                raise Redirect(GAME)

    def title(self) -> str:
        return t("A challenge")

    def phase(self) -> str:
        return "menu"

    async def accept(self, challenge: Challenge) -> None:
        saved = self.app.part(SavedGame)
        is_agreed = await saved.may_replace()
        # Or Back would lead here, and straight to the table again.
        self.app.set_address(HOME)
        if is_agreed:
            saved.begin(game_of(challenge, write_code(challenge)))
        else:
            self.app.go(GAME)

    def view(self) -> h.Node:
        if isinstance(found := self.found, CribbageError):
            return page(self.app, self.title(), _refusal(self.app, explain(found)), name="challenge")
        invitation = panel(
            None,
            h.p(".challenge-verdict")[t("Play the same deals from the same seat, and compare at the end.")],
            figures_table(("sender", sender_name(found), found)),
            h.p[_terms(found)],
            button(t("Take the challenge"), press(self.accept, found) | ON_ENTER, "primary", data_action="start"),
        )
        return page(self.app, self.title(), invitation, name="challenge")


class SendingScreen(Screen):
    """A game that began from a challenge is compared with the sender's too."""

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.game_id = parameters["game"]
        self.made: Challenge | CribbageError | None = None
        self.sender: Challenge | None = None
        self.start(self._make())

    async def _make(self) -> None:
        try:
            if not (save := await self.app.part(History).find(self.game_id)):
                raise CribbageError("not-finished", "this device has no finished game with that id")
            self.sender = challenge_behind(save)
            self.made = await make_challenge(self.app, save)
        except CribbageError as error:
            self.made = error

    def title(self) -> str:
        return t("Side by side") if self.sender else t("Challenge a friend")

    def is_waiting(self) -> bool:
        return self.made is not None

    def view(self) -> h.Node:
        review = t("Review"), address("review", game=self.game_id)
        return page(self.app, self.title(), self._content(), name="challenge", up=review)

    def _content(self) -> h.Node:
        app, made = self.app, self.made
        if made is None:
            return panel(None, h.p(role="status")[t("Working it out…")])
        if isinstance(made, CribbageError):
            return _refusal(app, explain(made))
        code = write_code(replace(made, name=app.settings.player_name))
        return [
            panel(None, comparison(made, self.sender)) if self.sender else None,
            panel(
                t("Send your result as a challenge") if self.sender else None,
                h.p[
                    t(
                        "Whoever opens this link plays your cards against the computer, "
                        "and then sees both results side by side."
                    )
                ],
                name_field(app, "player_name", t("Name (optional)")),
                share_box(app, t("The link to send:"), app.public_link(f"#challenge={code}"), data_share=True),
                not self.sender and figures_table(("own", t("You"), made)),
            ),
        ]
