"""The page's only way into Python: an event goes in, and the screen and its effects come out.

| Event | Holds |
|---|---|
| `start` | The address, the site, the browser, and what is stored |
| `press` | A control's `name`, and a field's `value` |
| `go` | An `address` that a link names; with `is_current`, one that the browser has already gone to |
| `answer` | The `value` or `error` for an effect's `number` |
| `signal` | A port's news, by `name` |
| `work` | Nothing: the last reply said that there is more work, and no other event is waiting |
"""

import json
from collections.abc import Coroutine
from datetime import datetime, timedelta, timezone
from typing import Any

import htpy as h

from cribbage.engine.rules import Rules
from cribbage.table.save import write_save
from cribbage.table.session import Session
from cribbage.table.setup import first_game, seat_players
from cribbage.words import language

from . import routes
from .application import App
from .links import read_link
from .local_store import versioned
from .presses import Actions, collecting
from .widgets.dialogs import dialog_view
from .widgets.frame import failure_page

Json = dict[str, Any]

# While long work runs, its progress is drawn this often.
_PROGRESS_MILLISECONDS = 300


def _time_of(event: Json) -> datetime:
    return datetime.fromtimestamp(event["time"] / 1000, timezone(timedelta(minutes=event["zone"])))


class Door:
    app: App

    def __init__(self) -> None:
        self._actions: Actions = {}
        self._shown: Json | None = None
        self._shown_at = 0

    def handle(self, event: Json) -> Json:
        if event["type"] == "start":
            self.app, self._shown = App(routes.SCREENS, event, read_link(event["query"], event["fragment"])), None
        app = self.app
        app.now = _time_of(event)
        app.speak_players_language()
        app.tasks.has_news = event["type"] not in ("work", "answer")
        try:
            self._take(event)
        except Exception as error:
            app.report(error)
        app.tasks.run()
        is_due = app.tasks.has_work and app.milliseconds >= self._shown_at + _PROGRESS_MILLISECONDS
        page = self._changed_page() if app.tasks.has_news or is_due else None
        return {"page": page, "effects": app.ports.take_effects(), "hasWork": app.tasks.has_work}

    def _take(self, event: Json) -> None:
        app = self.app
        match event["type"]:
            case "start":
                routes.arrive(app, event)
            case "press" if action := self._actions.get(event["name"]):
                if isinstance(work := action(event.get("value")), Coroutine):
                    app.screen.start(work)
            case "go":
                routes.follow(app, event["address"], is_current=event.get("is_current", False))
            case "answer":
                app.ports.answer(event["number"], event.get("value"), event.get("error"))
            case "signal":
                app.tasks.has_news = event["name"] not in app.ports.quiet_signals
                app.ports.signal(event["name"], event.get("value"))
            case "work":
                app.tasks.give_turn()

    def _changed_page(self) -> Json | None:
        app, screen = self.app, self.app.screen
        with collecting() as self._actions:
            try:
                html, phase = str(h.fragment[screen.view(), dialog_view(app)]), screen.phase()
            except Exception as error:
                app.report(error)
                html, phase = str(failure_page(app, error)), "error"
        page = {
            "html": html,
            "screen": app.screens_shown,
            "title": "● " * bool(app.awaited_at) + " · ".join(filter(None, (screen.title(), app.title))),
            "lang": language(),
            "root": app.settings.looks,
            "body": {
                "phase": phase,
                "prompt": screen.prompt(),
                "offline": "ready" if app.is_ready_offline else "not-yet",
                "shortcuts": str(app.settings.shortcuts).lower(),
            },
            "isWaiting": screen.is_waiting(),
            "isPrivate": screen.is_private(),
        }
        is_new, self._shown, self._shown_at = page != self._shown, page, app.milliseconds
        return page if is_new else None


def warm_up() -> None:
    """Open a table that nobody sees, so that a snapshot of Python has done what only the first table needs to."""
    rules = Rules()
    save = Session(first_game(rules, seat_players(rules, [""], "easy", "easy"))).save
    visit = {"type": "start", "time": 0, "zone": 0, "query": "?pace=slow", "fragment": "", "site": {}, "browser": {}}
    Door().handle(visit | {"notes": {}, "local": {"game": versioned(save=write_save(save))}})


_door = Door()


def handle(event: str, file: bytes | None = None) -> str:
    """A `file` is the event's value. Inside the JSON, it would take several times the memory."""
    return json.dumps(
        _door.handle(json.loads(event) | ({} if file is None else {"value": file})), separators=(",", ":")
    )
