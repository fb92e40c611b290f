"""The list of friends' games."""

from collections.abc import Callable
from datetime import datetime

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.presses import press
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.dialogs import confirm
from cribbage.engine.fields import Fields
from cribbage.friend.invitation import read_terms
from cribbage.friend.stored import StoredGame
from cribbage.words import later, t
from cribbage.words.dates import day_and_time

from .games import DUE, FriendGames, game_address
from .words import about_friend, terms_text

_PLAYING = ("your-move", "their-move")
_MOST_ON_HOME = 3
STATUSES = {
    "invites": later("Invites you to play"),
    "invited": later("Waiting for players"),
    "joining": later("Waiting to begin"),
    "taken": later("The seat is taken"),
    "cancelled": later("The invitation was cancelled"),
    "update": later("Needs an update"),
    "failed": later("A check failed"),
    "ended": later("The game was ended"),
    "your-move": later("Your move"),
    "their-move": later("Their move"),
    "unsent": later("Not sent yet"),
    "won": later("You won"),
    "lost": later("You lost"),
    "finished": later("Game over"),
    "again-offered": later("Play again?"),
    "again-asked": later("Asked to play again"),
}


def _status(app: App, key: str, game: StoredGame) -> str:
    """The friend can't answer what no relay has."""
    status = app.part(FriendGames).status(key)
    is_unsent = status in ("joining", "their-move", "again-asked") and not all(game.get("outbox", {}).values())
    return "unsent" if is_unsent else status


def _title(game: StoredGame) -> str:
    return game["summary"]["name"] or (t("Invitation") if game["summary"]["status"] == "invited" else t("Friend"))


def _changed(app: App, game: StoredGame) -> datetime:
    return datetime.fromtimestamp(min(game["changed"], app.milliseconds) / 1000, app.now.tzinfo)


def _details(app: App, game: StoredGame) -> str:
    summary = game["summary"]
    if summary["status"] == "invited":
        return day_and_time(_changed(app, game))
    parts = ["–".join(map(str, summary["scores"]))] * (summary["status"] in _PLAYING)
    if (resigned := summary.get("resigned")) is not None:
        parts.append(about_friend(later("{name} resigned."), summary["name"]) if resigned else t("You resigned."))
    if summary["won"] + summary["lost"]:
        parts.append(t("Won {won}, lost {lost}", won=summary["won"], lost=summary["lost"]))
    else:
        parts.append(terms_text(*read_terms(Fields(summary["terms"], "the rules"))))
    return " · ".join(parts)


def _row(to: str, title: str, status: str, details: str, beside: h.Node = None, *, key: str) -> h.Element:
    is_due = status in (*DUE, "invites")
    return h.li(id=f"friend-{key}")[
        h.a(".button.friend-game", href=to, data_friend_game=key, data_status=status, data_due=is_due)[
            h.bdi[title], " ", h.strong[t(STATUSES[status])], " ", h.small[details]
        ],
        beside,
    ]


def _rows(app: App, beside: Callable[[str, StoredGame], h.Node]) -> list[h.Element]:
    games = app.part(FriendGames)
    invitations = [
        _row(to, person["name"] or t("Friend"), "invites", "", key=key)
        for key, (person, to) in games.people.invitations().items()
    ]
    return invitations + [
        _row(game_address(key), _title(game), _status(app, key, game), _details(app, game), beside(key, game), key=key)
        for key, game in games.listed().items()
    ]


def home_list(app: App) -> h.Node:
    rows = _rows(app, lambda key, game: None)
    if not rows and not app.part(FriendGames).people.listed():
        return None
    label = t("All {count}", count=len(rows)) if len(rows) > _MOST_ON_HOME else t("Friends")
    return h.section(".sheet.friend-games")[
        h.div[h.h2[t("Games with friends")], link(label, address("friends"), data_open="friends")],
        bool(rows) and h.ul(".friend-list")[rows[:_MOST_ON_HOME]],
    ]


def unfinished_rows(app: App) -> list[h.Element]:
    """For the list in Your games, which has a friend's game of its own only once it is over."""
    return [
        h.li(id=f"friend-{key}", data_friend_game=key, data_result="unfinished")[
            h.p[
                h.strong[t("Unfinished at {score}", score="–".join(map(str, game["summary"]["scores"])))],
                h.span[h.bdi[_title(game)], " · ", t(STATUSES[_status(app, key, game)])],
                h.small[day_and_time(_changed(app, game))],
            ],
            h.div(".row")[link(t("Resume"), game_address(key), data_action="resume-friend")],
        ]
        for key, game in app.part(FriendGames).listed().items()
        if game["summary"]["status"] in _PLAYING
    ]


def list_to_edit(app: App) -> h.Node:
    def remove_button(key: str, game: StoredGame) -> h.Node:
        label = f"{t('Remove')}: {_title(game)}"
        return button(t("Remove"), press(remove_game, app, key), aria_label=label, data_action="remove")

    rows = _rows(app, remove_button)
    return h.ul(".friend-list")[rows] if rows else h.p[t("You have no games with friends yet.")]


async def remove_game(app: App, key: str) -> None:
    games = app.part(FriendGames)
    status = game["summary"]["status"] if (game := games.get(key)) else ""
    title, yes = t("Remove this from the list?"), t("Remove")
    text = t("Finished games stay in your history.")
    if status == "invited":
        title, yes = t("Cancel this invitation?"), t("Cancel it")
        text = t("Whoever opens its link will be told.")
    elif status in _PLAYING:
        title = t("Remove an unfinished game?")
        text = t(
            "You won't be able to go on with it, and your friend won't be told. To tell them, open the game and resign "
            "first."
        )
    if await confirm(app, title, text, yes=yes, no=t("Keep it")) and games.get(key):
        games.remove(key)
