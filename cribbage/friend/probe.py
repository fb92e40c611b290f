"""Tries a relay: leaves a message that nobody can read in a room of its own, and asks for it back."""

from collections.abc import Callable

from .device import Device
from .nostr import MESSAGE_KIND
from .post import Post
from .relay import RelayState


class Probe:
    def __init__(self, device: Device, url: str, on_done: Callable[[], None]) -> None:
        self._device, self._url, self._on_done, self._event_id = device, url, on_done, ""
        self._post = Post(device, self._look)
        self.state: RelayState = "connecting"

    async def run(self, secret: str, room: str) -> None:
        """Both are new, and random."""
        date = self._device.milliseconds() // 1000
        header: dict[str, object] = {"kind": MESSAGE_KIND, "created_at": date, "tags": [["d", room]]}
        event = await self._device.seal("test", {"key": secret}, secret, header)
        self._event_id = event["id"]
        self._post.carry([self._url], {room: []}, [event], [event["id"]])

    def _look(self) -> None:
        relay = self._post.relays[self._url]
        if relay.holds(self._event_id) or self._post.trouble:
            self.state = relay.state
            self._post.close()
            self._on_done()
