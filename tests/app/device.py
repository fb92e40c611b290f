"""A browser in memory: storage, a clock and tabs, for pressing labelled buttons and reading the HTML under CPython."""

import json
from contextvars import copy_context
from datetime import UTC, datetime
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from cribbage.app.door import Door

PAGE = "https://cards.example/game/"


class Refused(Exception):
    """Raised by a port, with the browser's name for the error."""


def copied(value):
    return json.loads(json.dumps(value))


class Device:
    """One browser's storage, which its tabs share. `ports` adds ports, each as `function(tab, **arguments)`."""

    def __init__(self, settings=None, *, site=None, browser=None, ports=None, now="2026-03-14T12:00:00"):
        self.local, self.notes, self.rows, self.tabs = {}, {}, [], []
        self.site, self.browser, self.ports = site or {}, browser or {}, ports or {}
        self.time, self.zone = datetime.fromisoformat(now).replace(tzinfo=UTC).timestamp() * 1000, 0
        self.local_error = self.database_error = None  # a name such as "QuotaExceededError" makes each write fail
        self.read_error = None  # likewise for each read of the database
        self.rows_made, self.is_persistent = 0, True
        if settings is not False:
            self.local["settings"] = json.dumps({"version": 1, "settings": {"pace": "instant", **(settings or {})}})

    def open(self, address=""):
        """`address` is a whole link, or its query and fragment."""
        return Tab(self, address)

    def settle(self):
        while any([tab.step() for tab in list(self.tabs)]):  # noqa: C419 - every tab gets a turn
            pass

    def wait(self, milliseconds):
        """Move the clock on, and ring the timers that fall due."""
        end = self.time + milliseconds
        while due := [(*timer, tab) for tab in self.tabs for timer in tab.timers if timer[0] <= end]:
            when, number, tab = min(due, key=lambda timer: timer[:2])
            tab.timers.remove((when, number))
            self.time = max(self.time, when)
            tab.send(type="answer", number=number)
        self.time = end

    @property
    def saved(self):
        """The record of the game at the table."""
        return json.loads(json.loads(self.local["game"])["save"])


class Tab:
    def __init__(self, device, address):
        self.device = device
        parts = urlsplit(address)
        self.history, self.place = (
            ["?" * bool(parts.query) + parts.query + "#" * bool(parts.fragment) + parts.fragment],
            0,
        )
        self.announced, self.files, self.effects, self.clipboard = [], [], [], None
        device.tabs.append(self)
        self._load()

    # The player

    def press(self, what):
        """By its label, or by a selector that begins with "[" or "."."""
        control = what if not isinstance(what, str) else self.find(what) if what[0] in "[." else self.labelled(what)
        assert not control.has_attr("disabled"), f"{what} is disabled"
        assert not (dialog := self.soup.dialog) or dialog in control.parents, f"{what} is behind a dialog"
        self.device.time += 1
        if control.has_attr("data-port"):
            self.clipboard = control["data-text"]
        if control.has_attr("data-press"):
            return self.send(type="press", name=control["data-press"], value=control.has_attr("data-port") or None)
        return self.send(type="go", address=control["href"])

    def fill(self, selector, value):
        """Type in a field, choose from a list or of radio buttons, or set a checkbox."""
        return self.send(type="press", name=self.find(selector)["data-input"], value=value)

    def choose_file(self, selector, data):
        self.chosen_file = data.encode() if isinstance(data, str) else data
        return self.fill(selector, {"name": "file.json", "size": len(self.chosen_file)})

    def key(self, key):
        return self.press(self._in_view().select_one("[data-enter]" if key == "Enter" else f'[data-keys~="{key}"]'))

    def play_until(self, *prompts):
        """Press Enter each time the page waits."""
        for _ in range(2000):
            if self.prompt in prompts:
                return self
            self.key("Enter") if self.is_waiting else self.device.wait(500)
        raise AssertionError(f"the table never asked for {prompts}")

    def back(self, steps=1):
        self.place -= steps
        assert 0 <= self.place < len(self.history), "that would leave the site"
        return self.send(type="go", address=self.fragment, is_current=True)

    def forward(self):
        return self.back(-1)

    def reload(self):
        return self._load()

    def close(self):
        self.device.tabs.remove(self)

    # The screen

    @property
    def html(self):
        return self.page["html"]

    @property
    def soup(self):
        self._soup = self._soup or BeautifulSoup(self.html, "html.parser")
        return self._soup

    @property
    def phase(self):
        return self.page["body"]["phase"]

    @property
    def prompt(self):
        return self.page["body"]["prompt"]

    @property
    def is_waiting(self):
        return self.page["isWaiting"]

    @property
    def address(self):
        return self.history[self.place]

    @property
    def fragment(self):
        return "".join(self.address.partition("#")[1:])

    @property
    def hand(self):
        return [card["data-card"] for card in self.all("[data-hand] button[data-card]")]

    def all(self, selector):
        return self.soup.select(selector)

    def find(self, selector):
        found = self.soup.select_one(selector)
        assert found is not None, f"no {selector} in: {self.text()}"
        return found

    def text(self, selector=None):
        return " ".join((self.find(selector) if selector else self.soup).get_text(" ").split())

    def controls(self):
        """All that can be pressed."""
        return [each for each in self._in_view().select("[data-press], a[href^='#/']") if not each.has_attr("disabled")]

    def labelled(self, label):
        labels = [
            (" ".join(control.get_text(" ").split()), control) for control in self.controls() if control.name != "main"
        ]
        found = [c for text, c in labels if text == label] or [c for text, c in labels if text.startswith(label)]
        assert found, f"no {label!r} among {[text for text, _ in labels]}"
        return found[0]

    def told(self, port):
        """The arguments of each call of this port so far."""
        return [effect["arguments"] for effect in self.effects if effect["port"] == port]

    def _in_view(self):
        return self.soup.dialog or self.soup

    # The shell

    def send(self, **event):
        self.queue.append(event)
        self.device.settle()
        return self

    def signal(self, name, value=None):
        """Queue a port's signal. `device.settle()` delivers it."""
        self.queue.append({"type": "signal", "name": name, "value": copied(value)})

    def _load(self):
        device = self.device
        self.door, self.context = Door(), copy_context()
        self.queue, self.timers, self.has_work = [], [], False
        return self.send(
            type="start",
            query=self.address.partition("#")[0],
            fragment=self.fragment,
            local=dict(device.local),
            notes=copied(device.notes),
            site=device.site,
            browser={"page": PAGE, "languages": ["en"], **device.browser},
        )

    def step(self):
        if not self.queue and not self.has_work:
            return False
        event = self.queue.pop(0) if self.queue else {"type": "work"}
        reply = copied(
            self.context.run(self.door.handle, {**event, "time": self.device.time, "zone": self.device.zone})
        )
        self.has_work = reply["hasWork"]
        if reply["page"]:
            self.page, self._soup = reply["page"], None
        for effect in reply["effects"]:
            self.effects.append(effect)
            self._carry_out(effect["port"], effect["arguments"], effect.get("number"))
        return True

    def _carry_out(self, port, arguments, number):
        if port == "timer.wait":
            return self.timers.append((self.device.time + arguments["milliseconds"], number))
        method = self.device.ports.get(port) or getattr(Tab, "_" + port.replace(".", "_"), None)
        try:
            outcome = {"value": method(self, **arguments) if method else None}
        except Refused as error:
            outcome = {"error": {"name": str(error), "message": ""}}
        return number and self.queue.append({"type": "answer", "number": number, **outcome})

    def _tell_other_tabs(self, name, value):
        for tab in self.device.tabs:
            if tab is not self:
                tab.signal(name, value)

    # The ports

    def _page_address(self, address, replace):
        if address != self.address:
            self.place += not replace
            self.history[self.place : self.place + 1 if replace else None] = [address]

    def _page_announce(self, text):
        self.announced.append(text)

    def _page_forgetAnnouncements(self):
        self.announced.clear()

    def _page_report(self, text):
        raise AssertionError(text)

    def _files_save(self, name, text, kind="json"):
        self.files.append(text)

    def _files_read(self):
        return self.chosen_file

    def _local_write(self, changes, expect):
        device = self.device
        if device.local_error:
            self.signal("local.refused", device.local_error)
            return False
        if any(device.local.get(key, text) != text for key, text in expect.items()):
            self.signal("local.changed", {key: device.local.get(key) for key in [*expect, *dict(changes)]})
            return False
        device.local = {key: text for key, text in (device.local | dict(changes)).items() if text is not None}
        self._tell_other_tabs("local.changed", dict(changes))
        return True

    def _read_database(self):
        if self.device.read_error:
            raise Refused(self.device.read_error)
        return self.device.rows

    def _database_rowNumbers(self):
        return [row["number"] for row in self._read_database()]

    def _database_rowsById(self, start):
        return copied([row for row in self._read_database() if row["id"].startswith(start)])

    def _storage_persist(self):
        return self.device.is_persistent

    _storage_isPersistent = _storage_persist

    def _storage_otherCopies(self):
        return []

    def _database_notes(self, start=""):
        self._read_database()
        return copied({key: value for key, value in self.device.notes.items() if key.startswith(start)})

    def _database_rows(self, after=0, most=None):
        return copied([row for row in self._read_database() if row["number"] > after][:most])

    def _database_write(self, notes=None, expect=None, rows=(), remove=()):
        device, notes = self.device, notes or {}
        if device.database_error:
            raise Refused(device.database_error)
        if (found := {key: device.notes.get(key) for key in expect or {}}) != (expect or {}):
            return {"found": copied(found)}
        device.notes = {key: value for key, value in (device.notes | notes).items() if value is not None}
        device.rows = [row for row in device.rows if row["id"] not in remove]
        taken = {row["id"] for row in device.rows}
        added = [row for row in rows if row["id"] not in taken]
        device.rows += [{"number": number, **row} for number, row in enumerate(added, device.rows_made + 1)]
        device.rows_made += len(added)
        self._tell_other_tabs("database.changed", {"notes": notes, "hasOtherRows": bool(added or remove)})
        return {"added": [row["id"] for row in added]}
