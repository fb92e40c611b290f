"""The finished games, in the database."""

from cribbage.table.save import Save, write_save

from .application import App


class History:
    def __init__(self, app: App) -> None:
        self.app = app

    def add(self, save: Save) -> None:
        """A game enters the history once, however often this is called."""
        self.app.ports.tell("database.write", rows=[{"id": save.id, "save": write_save(save)}])

    def put_away_replaced(self) -> None:
        """Move the games that have left the table to where they belong."""
