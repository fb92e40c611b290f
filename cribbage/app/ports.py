"""The browser, as the application meets it: effects go out to web/ports, and answers and signals come in."""

from collections import defaultdict
from collections.abc import Callable
from itertools import count
from typing import Any

from .tasks import Future

Effect = dict[str, Any]


class PortError(Exception):
    """The browser refused. `name` is its name for the error, such as "QuotaExceededError"."""

    def __init__(self, name: str, message: str = "") -> None:
        super().__init__(name, message)
        self.name = name


class Ports:
    def __init__(self) -> None:
        self._effects: list[Effect] = []
        self._awaited: dict[int, Future[Any]] = {}
        self._numbers = count(1)
        self.quiet_signals: set[str] = set()  # those that come too often to have the screen drawn for each
        self._listeners: defaultdict[str, list[Callable[[Any], object]]] = defaultdict(list)

    def tell(self, port: str, /, **arguments: object) -> None:
        """Have the browser do something, such as `tell("page.announce", text="Go")`."""
        self._effects.append({"port": port, "arguments": arguments})

    def ask(self, port: str, /, **arguments: object) -> Future[Any]:
        """Likewise, with an answer to await. That may raise `PortError`."""
        number = next(self._numbers)
        self._effects.append({"port": port, "arguments": arguments, "number": number})
        self._awaited[number] = Future()
        return self._awaited[number]

    def listen(self, signal: str, listener: Callable[[Any], object]) -> None:
        """For what the browser says unasked, such as a socket's message. It lasts as long as the page."""
        self._listeners[signal].append(listener)

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def answer(self, number: int, value: object, error: dict[str, str] | None) -> None:
        if future := self._awaited.pop(number, None):
            future.finish(value, PortError(error["name"], error["message"]) if error else None)

    def signal(self, name: str, value: object) -> None:
        for listener in self._listeners[name]:
            listener(value)
