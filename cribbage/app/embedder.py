"""Tells a page that embeds the game how each game ended, once."""

import json
from urllib.parse import urlsplit

from cribbage.table.result_message import result_message, without_names
from cribbage.table.save import Save

from .application import App
from .local_store import parse_object

# Both are stored, so that a reload neither repeats a message nor loses one.
_DUE = "result-due"  # the id of the game at the table, once it has been seen before its result
_TOLD = "results-told"  # the ids of the latest games that were told of, as an object's keys
_MOST_REMEMBERED = 50


class Embedder:
    def __init__(self, app: App) -> None:
        self.app = app

    def expect_result(self, save: Save) -> None:
        """Not for a game from a position, which may have begun a hole from the end."""
        if self.app.browser.is_frame and "position" not in save.marks:
            self.app.local.set(_DUE, save.id)

    def tell_if_due(self, save: Save) -> None:
        """Call when the player reaches the result or leaves the table. Any sooner would give the ending away."""
        if save.game.is_over and self.app.local.get(_DUE) == save.id:
            self.tell_result(save)

    def tell_result(self, save: Save) -> None:
        told = [*parse_object(self.app.local.get(_TOLD))]
        if self.app.browser.is_frame and save.id not in told:
            self.app.local.set(_TOLD, json.dumps(dict.fromkeys([*told, save.id][-_MOST_REMEMBERED:])))
            self.app.tasks.start(self._post(save))

    async def _post(self, save: Save) -> None:
        """Any site may embed the game, but only some may know who played."""
        app = self.app
        page, origin = urlsplit(app.browser.page), await app.ports.ask("parent.origin")
        if origin in app.site.embedders or (page.netloc and origin == f"{page.scheme}://{page.netloc}"):
            app.ports.tell("parent.post", message=result_message(save), origin=origin)
        else:
            app.ports.tell("parent.post", message=result_message(without_names(save)), origin="*")
