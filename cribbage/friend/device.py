"""What a friend's game needs from the device that runs it. The application lends its ports; tests lend memory."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Protocol

from .nostr import Event

# For encrypting: {"key": K}, a key that both sides have; or {"secret": S, "with": P}, one side's and the other's.
Cipher = dict[str, str]


class Socket(Protocol):
    def send(self, text: str) -> None: ...
    def close(self) -> None: ...


class SocketListener(Protocol):
    """It hears nothing more once the socket is closed, by either end."""

    def on_open(self) -> None: ...
    def on_text(self, text: str) -> None: ...
    def on_close(self, is_forbidden: bool) -> None:
        """`is_forbidden` if the site's own security policy stopped it."""


class Device(Protocol):
    def milliseconds(self) -> int: ...
    def timestamp(self) -> str: ...
    def start(self, work: Coroutine[Any, Any, None]) -> object: ...
    def later(self, seconds: float, action: Callable[[], None]) -> None: ...
    def connect(self, url: str, listener: SocketListener) -> Socket: ...

    def seal(self, text: str, cipher: Cipher, secret: str, header: dict[str, object]) -> Awaitable[Event]:
        """Encrypt by NIP-44, and sign. `header` has the event's kind, date and tags."""

    def unseal(self, events: list[Event], cipher: Cipher, verify: bool) -> Awaitable[list[str | None]]:
        """Each event's text, or None if it can't be decrypted or, with `verify`, isn't truly signed."""
