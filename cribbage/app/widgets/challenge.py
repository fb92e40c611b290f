"""How a challenge went, for its own screen and for the result at the table."""

from collections.abc import Callable

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Dialog
from cribbage.coach.study import Study, player_seat
from cribbage.daily.challenge import Challenge, better_play, better_result, challenge_from
from cribbage.daily.challenge_code import challenge_behind
from cribbage.table.save import Save
from cribbage.words import number, t, t_as
from cribbage.words.game import result_text

from .controls import link


async def make_challenge(app: App, save: Save) -> Challenge:
    """The error rate needs each of the player's choices evaluated, which takes a while."""
    await app.tasks.after_showing()
    study = Study(save)
    for decision in study.own_decisions(player_seat(save)):
        await app.tasks.breathe()
        decision.evaluate()
    return challenge_from(study)


def sender_name(challenge: Challenge) -> h.Element:
    return h.bdi[challenge.name or t("Your friend")]


def _result(challenge: Challenge) -> str:
    return result_text(challenge.scores, won=challenge.margin > 0, skunk=challenge.skunk)


def _error_rate(challenge: Challenge) -> str:
    return t("Not rated") if challenge.error_rate is None else number(challenge.error_rate, 2)


def _help(challenge: Challenge) -> str:
    return t_as("help", "Yes") if challenge.was_helped else t_as("help", "None")


def figures_table(*players: tuple[str, h.Node, Challenge]) -> h.Node:
    """A column for each of one or two players, given as "own" or "sender", a heading and their game."""
    games = [game for *_, game in players]

    def row(label: str, text: Callable[[Challenge], str], better: Challenge | None = None) -> h.Element:
        tick = [" ", h.span(role="img", aria_label=t("better"))["✓"]]
        cells = (
            h.td(data_who=who, data_better=game is better)[text(game), game is better and tick]
            for who, _, game in players
        )
        return h.tr[h.th(scope="row")[label], cells]

    return [
        h.table(".comparison")[
            h.thead[h.tr[h.td, [h.th(scope="col")[heading] for _, heading, _ in players]]],
            h.tbody[
                row(t("Result"), _result, better_result(games[0], games[-1])),
                row(t("Error rate"), _error_rate, better_play(games[0], games[-1])),
                row(t("Hints or other help"), _help),
            ],
        ],
        h.p(".muted")[
            t(
                "The error rate is the points given away in an average choice. "
                "Lower is better, and luck has no part in it."
            )
        ],
    ]


def _verdict(own: Challenge, sender: Challenge) -> str:
    if own.error_rate is None or sender.error_rate is None:
        return t("One of you made no choice unaided, so only the results can be compared.")
    if (better := better_play(own, sender)) is None:
        return t("You both chose equally well.")
    if better is own:
        return t("Your error rate is lower, with help.") if own.was_helped else t("You made the better choices.")
    if sender.was_helped:
        return t("Your friend's error rate is lower, with help.")
    return t("Your friend made the better choices.")


def comparison(own: Challenge, sender: Challenge) -> h.Node:
    return [
        h.p(".challenge-verdict", role="status")[_verdict(own, sender)],
        figures_table(("own", t("You"), own), ("sender", sender_name(sender), sender)),
    ]


def challenge_link(save: Save) -> h.Node:
    """For a game's result and its review."""
    label = t("Compare") if save.challenge else t("Challenge a friend")
    return save.game.is_over and link(label, address("challenge", game=save.id), data_open="challenge")


async def open_comparison(app: App, save: Save) -> None:
    """For when the player reaches the result of a game that began from a challenge."""
    if sender := challenge_behind(save):
        own = await make_challenge(app, save)
        if not app.dialog:
            app.open_dialog(Dialog("comparison", lambda: t("Side by side"), lambda: comparison(own, sender)))
