"""The game at this device's own table. Only the tab that last claimed it may write it."""

import json
import os

from cribbage.ai.caches import trim_caches
from cribbage.engine.errors import CribbageError
from cribbage.table.save import Save, read_save, write_save
from cribbage.table.session import Session
from cribbage.words import t

from .address import address
from .application import App
from .embedder import Embedder
from .history import History, id_in
from .local_store import versioned
from .tasks import Future
from .widgets.dialogs import confirm

GAME = address("game")


class SavedGame:
    def __init__(self, app: App) -> None:
        self.app = app
        self._mark = os.urandom(8).hex()
        self._opened: tuple[str, Session] | None = None  # kept so that no screen has to replay it
        self.just_begun: tuple[str, bool] | None = None  # a game that is yet to be shown, and whether it has a cut

    @property
    def text(self) -> str | None:
        text: str | None = self.app.local.read_versioned("game", "save", str)
        return text

    @property
    def is_ours(self) -> bool:
        return self.app.local.get("owner") in (self._mark, None)

    def claim(self) -> None:
        self.app.local.set("owner", self._mark)

    def open(self) -> Session | None:
        """A game that can't be played on is set aside."""
        if (text := self.text) is None:
            return None
        if not self._opened or self._opened[0] != text:
            try:
                self._opened = text, Session(read_save(text))
            except CribbageError as error:
                self.app.local.set_aside("game", error.kind)
                return None
            # An earlier release left this note for a game whose hand had been analysed, to mark it on its return.
            if self.app.local.get("hint-due") == self._opened[1].save.id:
                self._opened[1].note_hint()
        return self._opened[1]

    def write(self, session: Session) -> None:
        """The game that is already here, after a change."""
        self._opened = write_save(session.save), session
        self.app.local.write({"game": versioned(save=self._opened[0]), "hint-due": None}, expect={"owner": self._mark})

    def replace(self, text: str | None, *, keep_old: bool = True) -> Future[bool]:
        """Put another game on the table. The one that was there goes to the history or the unfinished games.

        Await the result to learn whether it was stored.
        """
        self.claim()
        local, changes = self.app.local, dict[str, str | None]()
        if keep_old and (old := self.text) is not None and (text is None or id_in(old) != id_in(text)):
            changes[local.new_key("replaced")] = json.dumps({"save": old, "next": text, "when": self.app.timestamp})
        is_stored = local.write(changes | {"game": text and versioned(save=text)})
        self.app.part(History).put_away_replaced()
        return is_stored

    def begin(self, save: Save, *, with_cut: bool = False, from_start: bool = True) -> None:
        """Go to the table with this new game, without asking."""
        trim_caches()
        if replaced := self.open():
            self.app.part(Embedder).tell_if_due(replaced.save)
        save.id, save.began = os.urandom(12).hex(), self.app.timestamp
        self.replace(write_save(Session(save).save))
        self.just_begun = (save.id, with_cut) if from_start else None
        if not self.app.settings.lesson_offered:
            self.app.store_settings({"lessonOffered": True})
        self.app.go(GAME)

    async def may_replace(self) -> bool:
        """Asks first, if the game here is unfinished."""
        session = self.open()
        if not session or not session.save.is_unfinished:
            return True
        text = t("You can go back to it later: it stays in Your games.")
        return await confirm(
            self.app, t("Leave the game in progress?"), text, yes=t("Start a new game"), no=t("Keep my game")
        )
