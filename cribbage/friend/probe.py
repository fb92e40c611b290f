"""Tries a relay: leaves a message that nobody can read in a room of its own, and asks for it back."""

from collections.abc import Callable

from .nostr import MESSAGE_KIND
from .post import Post
from .relay import Relays, RelayState


class Probe:
    def __init__(self, relays: Relays, url: str, on_done: Callable[[], None]) -> None:
        self._device, self._url, self._on_done = relays.device, url, on_done
        self._post = Post(relays, self._look)
        self.state = RelayState("connecting")

    async def run(self, secret: str, room: str) -> None:
        """Both are new, and random. Games that the relay has refused try it again too."""
        date = self._device.milliseconds() // 1000
        header: dict[str, object] = {"kind": MESSAGE_KIND, "created_at": date, "tags": [["d", room]]}
        self._event = await self._device.seal("test", {"key": secret}, secret, header)
        self._post.carry([self._url], {room: ()}, [self._event], [self._event["id"]])
        self._post.relays[self._url].try_again(afresh=True)

    def _look(self) -> None:
        if self._post.is_held(self._event, False) or self._post.trouble:
            self.state = self._post.states[self._url]
            self._post.close()
            self._on_done()
