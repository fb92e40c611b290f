"""The application's ports, as the `Device` that a friend's game runs on."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from itertools import count
from typing import Any

from cribbage.app.application import App
from cribbage.app.ports import Ports
from cribbage.friend.device import Cipher, SocketListener
from cribbage.friend.nostr import Event


@dataclass(frozen=True)
class _Socket:
    ports: Ports
    listeners: dict[int, SocketListener]
    number: int

    def send(self, text: str) -> None:
        self.ports.tell("socket.send", number=self.number, text=text)

    def close(self) -> None:
        self.listeners.pop(self.number, None)
        self.ports.tell("socket.close", number=self.number)


class BrowserDevice:
    def __init__(self, app: App) -> None:
        self._app, self._ports = app, app.ports
        self._listeners: dict[int, SocketListener] = {}
        self._numbers = count(1)
        self._forward("socket.opened", lambda listener, _: listener.on_open())
        self._forward("socket.message", lambda listener, news: listener.on_text(news["text"]))
        self._forward("socket.closed", lambda listener, news: listener.on_close(news["isForbidden"]))

    def _forward(self, signal: str, tell: Callable[[SocketListener, Any], None]) -> None:
        def on_signal(news: Any) -> None:
            if listener := self._listeners.get(news["number"]):
                tell(listener, news)

        self._ports.listen(signal, on_signal)
        self._ports.quiet_signals.add(signal)

    def milliseconds(self) -> int:
        return self._app.milliseconds

    def timestamp(self) -> str:
        return self._app.timestamp

    def start(self, work: Coroutine[Any, Any, None]) -> object:
        return self._app.tasks.start(work, is_quiet=True)

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        self._app.sleep(1000 * seconds).when_done(action)

    def connect(self, url: str, listener: SocketListener) -> _Socket:
        self._listeners[number := next(self._numbers)] = listener
        self._ports.tell("socket.open", number=number, url=url)
        return _Socket(self._ports, self._listeners, number)

    def seal(self, text: str, cipher: Cipher, secret: str, header: dict[str, object]) -> Awaitable[Event]:
        return self._ports.ask("crypto.seal", text=text, cipher=cipher, secret=secret, header=header)

    def unseal(self, events: list[Event], cipher: Cipher, verify: bool) -> Awaitable[list[str | None]]:
        return self._ports.ask("crypto.unseal", events=events, cipher=cipher, verify=verify)

    def new_secret(self) -> Awaitable[str]:
        """64 random hexadecimal digits, which may serve as a signing key."""
        return self._ports.ask("crypto.random")

    def public_key(self, secret: str) -> Awaitable[str]:
        return self._ports.ask("crypto.publicKey", secret=secret)
