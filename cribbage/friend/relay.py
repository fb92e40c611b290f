"""One relay, as a game sees it: connected again whenever the connection fails, and in a state that can be shown."""

from functools import partial
from typing import Literal

from .connection import Connection, Failure, Mail
from .device import Device
from .nostr import Refusal

RelayState = Literal["connecting", "connected"] | Refusal | Failure

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 30.0  # seconds


class Relay:
    def __init__(self, device: Device, url: str, mail: Mail) -> None:
        self._device, self._url, self._mail = device, url, mail
        self._connection: Connection | None = None
        self._failure: Failure | None = None  # of the last connection; it is shown until another has worked
        self._wait = _FIRST_WAIT
        self._attempts = 0
        self.connect()

    def connect(self) -> None:
        """Afresh, even if it seems to be connected."""
        self.close()
        self._connection = Connection(self._device, self._url, self._mail, self._fail)

    def close(self) -> None:
        self._attempts += 1
        if self._connection:
            self._connection.close()
        self._connection = None

    def refresh(self) -> None:
        if self._connection:
            self._connection.refresh()

    def has_read(self, room: str) -> bool:
        return bool(self._connection and self._connection.has_read(room))

    def holds(self, event_id: str) -> bool:
        return bool(self._connection and event_id in self._connection.held)

    @property
    def state(self) -> RelayState:
        """A relay that refuses only old messages, which the friend has had, is working."""
        connection = self._connection
        if not connection or not connection.is_up_to_date:
            return self._failure or "connecting"
        outbox = self._mail.outbox()
        refusals = (refusal for event_id, refusal in connection.refused.items() if event_id in outbox)
        return next(refusals, "busy" if connection.is_busy else "connected")

    def _fail(self, failure: Failure) -> None:
        if self._connection and self._connection.is_idle and failure == "unreachable":
            self._wait = _FIRST_WAIT
        self.close()
        self._failure = failure
        self._device.later(self._wait, partial(self._try_again, self._attempts))
        self._wait = min(1.5 * self._wait, _LONGEST_WAIT)
        self._mail.take([])

    def _try_again(self, attempt: int) -> None:
        if attempt == self._attempts:
            self.connect()
