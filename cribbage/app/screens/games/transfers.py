"""The export or import that is under way, and what the last one did. It goes on if the player leaves the page."""

from collections.abc import Callable, Coroutine
from typing import Any

import htpy as h

from cribbage.app.address import address, read_address
from cribbage.app.application import App, Notice
from cribbage.app.exporting import export_everything
from cribbage.app.importing import HistoryUnreadable, import_file
from cribbage.app.ports import PortError
from cribbage.app.presses import press
from cribbage.app.saved_game import GAME
from cribbage.app.widgets.controls import button, link
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import check_size
from cribbage.storage.archive import MAX_FILE_SIZE
from cribbage.storage.items import UNREADABLE
from cribbage.storage.merge import Changes
from cribbage.words import later, plural, t
from cribbage.words.refusals import explain

# Functions, so that it is shown in the language that the player has then.
Outcome = tuple[Callable[[], str], Callable[[], h.Node]]

_AT_THE_TABLE = {
    "resumed": later("The unfinished game is ready to play on."),
    "advanced": later("The game in progress was carried forward to where the file has it."),
    "behind": later("The game in progress is further on here than in the file, so it stays as it is."),
    "kept": later("Another game is in progress here, so the file's is in the list of your games."),
}
_BROUGHT_UP_TO_DATE = {
    "daily": later("Your daily deals were brought up to date."),
    "lesson": later("Your lessons were brought up to date."),
    "practice": later("Your drills were brought up to date."),
    "friend-settings": later("Your settings for friends were brought up to date."),
    "real-board": later("The board for real cards was brought up to date."),
    **dict.fromkeys(("real-game", "tally-start", "same-person"), later("Your tallies were brought up to date.")),
    "real-throw": later("Your throws from real games were brought up to date."),
    "club-night": later("Your club nights were brought up to date."),
    "statistics": later("The statistics now begin where the file's do."),
}


def _counted(*sentences: tuple[int, str]) -> list[str]:
    return [sentence for count, sentence in sentences if count]


def describe_import(changes: Changes, has_new_settings: bool) -> str:
    added, known, waiting, removed = len(changes.games), changes.known, changes.unfinished, changes.left_out
    friends, aside = changes.changed_features["friend"], changes.changed_features[UNREADABLE]
    news = _counted(
        (added, plural("{count} game was added.", "{count} games were added.", added)),
        (known, plural("{count} game was already here.", "{count} games were already here.", known)),
        (waiting, plural("{count} unfinished game was added.", "{count} unfinished games were added.", waiting)),
        (
            friends,
            plural("{count} game with a friend is now here.", "{count} games with friends are now here.", friends),
        ),
        (has_new_settings, t("The settings were restored.")),
    )
    news += [t(_AT_THE_TABLE[changes.outcome])] if changes.outcome else []
    news += dict.fromkeys(t(text) for feature, text in _BROUGHT_UP_TO_DATE.items() if changes.changed_features[feature])
    news += _counted(
        (
            removed,
            plural(
                "{count} game that you removed was left out.", "{count} games that you removed were left out.", removed
            ),
        ),
        (
            aside,
            plural(
                "{count} save couldn't be read, and was set aside.",
                "{count} saves couldn't be read, and were set aside.",
                aside,
            ),
        ),
    )
    if not news and changes.items:
        return t("Your progress was brought up to date.")
    return " ".join(news) or t("The file has nothing that isn't here already.")


def _no_controls() -> None:
    return None


def _refusal(cause: Callable[[], str], controls: Callable[[], h.Node] = _no_controls) -> Outcome:
    return lambda: t("Nothing was imported. {cause}", cause=cause()), controls


def _explain_fault(fault: CribbageError) -> str:
    game = fault.facts.get("game")
    return t("Game {game}: {cause}", game=game, cause=explain(fault)) if game else explain(fault)


class Transfers:
    def __init__(self, app: App) -> None:
        self.app = app
        self.progress: float | None = None  # from 0 to 1, while one is under way
        self.outcome: Outcome | None = None
        self._source: tuple[str, dict[str, str]] = ("files.read", {})  # the port that gives the latest import's bytes

    def _on_progress(self, share: float) -> None:
        self.progress = share

    def _begin(self, waiting: str, work: Coroutine[Any, Any, Outcome]) -> None:
        """One at a time."""
        if self.progress is not None:
            work.close()
            return
        self.progress, self.outcome = 0, (lambda: t(waiting), _no_controls)
        self.app.tasks.start(self._finish(work))

    async def _finish(self, work: Coroutine[Any, Any, Outcome]) -> None:
        outcome = None
        try:
            outcome = await work
        finally:
            self.progress, self.outcome = None, outcome
        if read_address(self.app.address)[0] == "games":
            self.app.ports.tell("page.reveal", selector="[data-importing]")
        else:
            where = address("games", section="data"), later("Your data")
            self.app.notify("transfer", Notice(outcome[0], link=where))

    def import_chosen(self, file: dict[str, Any]) -> None:
        self._source = "files.read", {}
        self._begin(later("Checking the file…"), self._import(size=file["size"]))

    def import_copy(self, name: str) -> None:
        self._source = "storage.readCopy", {"name": name}
        self._begin(later("Checking the file…"), self._import())

    def import_again(self, restore_removed: bool) -> None:
        """In spite of what held it back. Faults have been reported by now, so they are skipped."""
        self._begin(later("Checking the file…"), self._import(skip_faults=True, restore_removed=restore_removed))

    async def _import(self, *, size: int = 0, skip_faults: bool = False, restore_removed: bool = False) -> Outcome:
        try:
            check_size(size, MAX_FILE_SIZE)
            try:
                data = await self.app.ports.ask(self._source[0], **self._source[1])
            except PortError:
                return _refusal(lambda: t("The browser couldn't read the file."))
            changes, has_new_settings = await import_file(
                self.app, data, self._on_progress, skip_faults=skip_faults, restore_removed=restore_removed
            )
        except CribbageError as error:
            fault = error
            can_go_on = "game" in fault.facts or "part" in fault.facts
            return _refusal(lambda: _explain_fault(fault), self._offer_rest if can_go_on else _no_controls)
        except HistoryUnreadable:
            return _refusal(lambda: t("The browser couldn't read your stored games just now. Nothing has been erased."))
        except PortError:
            return _refusal(lambda: t("The browser's storage is full or blocked."))
        return lambda: describe_import(changes, has_new_settings), lambda: self._ways_on(changes)

    def _offer_rest(self) -> h.Node:
        return button(t("Import all that can be read"), press(self.import_again, False), data_action="import-rest")

    def _ways_on(self, changes: Changes) -> h.Node:
        bring_back = press(self.import_again, True)
        return [
            changes.outcome in ("resumed", "advanced") and link(t("Resume"), GAME, data_action="resume"),
            changes.changed_features["friend"] > 0 and link(t("Games with friends"), address("friends")),
            changes.left_out > 0 and button(t("Bring back what I removed"), bring_back, data_action="import-removed"),
        ]

    def export(self, may_lack_history: bool) -> None:
        self._begin(later("Preparing the file…"), self._export(may_lack_history))

    async def _export(self, may_lack_history: bool) -> Outcome:
        try:
            export, games = await export_everything(self.app, self._on_progress, may_lack_history=may_lack_history)
        except HistoryUnreadable:
            return (
                lambda: t(
                    "Nothing was exported, because the browser couldn't read your finished games. Try again in a "
                    "moment."
                ),
                lambda: button(t("Export without them"), press(self.export, True), data_action="export-rest"),
            )
        self.app.ports.tell("files.save", name="cribbage", text=export.text)
        aside, large = export.unreadable, export.left_out

        def describe() -> str:
            ready = plural(
                "The file is ready, with {count} finished game.",
                "The file is ready, with {count} finished games.",
                games,
            )
            return " ".join(
                _counted(
                    (True, ready),
                    (
                        aside,
                        plural(
                            "{count} save that can't be read is kept apart in it.",
                            "{count} saves that can't be read are kept apart in it.",
                            aside,
                        ),
                    ),
                    (
                        large,
                        plural(
                            "{count} item was too large to include.", "{count} items were too large to include.", large
                        ),
                    ),
                )
            )

        return describe, _no_controls
