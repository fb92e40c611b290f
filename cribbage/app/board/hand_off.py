"""Takes the choice at the table to the Analyse screen, without putting its cards in the address."""

from cribbage.app.address import address
from cribbage.app.application import App

FROM_THE_TABLE = address("analyse", of="game")


class HandOff:
    def __init__(self, app: App) -> None:
        self.app, self._is_open = app, False

    def open(self) -> None:
        """Call it only while the hand of the person who is to choose is uncovered."""
        self._is_open = True
        self.app.go(FROM_THE_TABLE)

    def take(self) -> bool:
        """Whether the table has just been left. After Forward or a reload, someone else may have the device."""
        was_open, self._is_open = self._is_open, False
        return was_open
