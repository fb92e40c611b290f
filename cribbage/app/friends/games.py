"""All the friends' games on this device. Those that were played lately run for as long as the page is open."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.embedder import Embedder
from cribbage.app.history import History
from cribbage.engine.errors import CribbageError
from cribbage.friend.exchange import Exchange
from cribbage.friend.invitation import DEFAULT_RELAYS, FORMER_DEFAULT_RELAYS, MOST_RELAYS, read_relay
from cribbage.friend.relay import Relays
from cribbage.friend.save import FriendSave
from cribbage.friend.stored import StoredGame, first_stored, is_game, read_stored
from cribbage.friend.summary import Tally, tally_with_namesakes
from cribbage.table.save import Save
from cribbage.words import later

from .browser_device import BrowserDevice
from .words import about_friend

FEATURE = "friend"
_SETTINGS = ("friend-settings", "own")
# A game that has been quiet for this long connects only when it is opened.
_LONG_QUIET_MILLISECONDS = 60 * 24 * 3600 * 1000
DUE = ("your-move", "again-offered")


def game_address(key: str) -> str:
    return address("friend", game=key)


@dataclass(frozen=True)
class _Keeper:
    games: "FriendGames"
    key: str

    def read(self) -> Any:
        return self.games.app.features.get(FEATURE, self.key)

    def update(self, change: Callable[[Any], Any]) -> Awaitable[object]:
        return self.games.app.features.update(FEATURE, self.key, change)

    def relays_for(self, listed: list[str]) -> list[str]:
        return self.games.relays_for(listed)

    def add_to_history(self, game: Save) -> None:
        self.games.app.part(History).add(game)
        self.games.app.part(Embedder).tell_result(game)

    def on_change(self) -> None:
        if watcher := self.games.watchers.get(self.key):
            watcher()
            self.games.app.tasks.redraw()


class FriendGames:
    def __init__(self, app: App) -> None:
        self.app, self.device = app, app.part(BrowserDevice)
        self.pool = Relays(self.device)
        self.watchers: dict[str, Callable[[], None]] = {}  # by key, the screen that shows a game
        self._running: dict[str, Exchange] = {}
        self._sound: dict[str, None] = {}  # the keys of the values that have been checked, oldest first
        if app.site.has_friends:
            app.features.watch(FEATURE, self._on_stored)
            app.ports.listen("socket.resumed", self.reconnect)
            for key in app.features.all(FEATURE):
                self._on_stored(key)
            self._sound = dict.fromkeys(sorted(self._sound, key=lambda key: self._value(key).get("changed", 0)))

    def get(self, key: str) -> StoredGame | None:
        value = self._value(key)
        return value if is_game(value) and not value.get("isRemoved") else None

    def has_seat(self, key: str) -> bool:
        """Even in a game that has been removed, if the friend has yet to be told."""
        return is_game(self._value(key))

    def listed(self) -> dict[str, StoredGame]:
        """The newest first. A game doesn't move when its turn comes, or a tap could land on another."""
        return {key: game for key in reversed(self._sound) if (game := self.get(key))}

    def tally(self, key: str) -> Tally:
        """Over every invitation with this game's friend."""
        others = [value["summary"] for other in self._sound if other != key and (value := self._value(other))]
        return tally_with_namesakes(self._value(key)["summary"], others)

    def run(self, key: str) -> Exchange:
        if key not in self._running:
            self._running[key] = Exchange(self.pool, _Keeper(self, key))
        return self._running[key]

    def reconnect(self, was_away: bool) -> None:
        """A connection may have died unnoticed while the device slept."""
        for exchange in self._running.values():
            exchange.trust_the_clock()
        self.pool.try_again(afresh=was_away)

    async def begin(self, make_save: Callable[[str, str], FriendSave]) -> str:
        """Store a new seat, which is made from a public key and a seed. Gives its game's address."""
        signing_key, seed = await self.device.new_secret(), await self.device.new_secret()
        save = make_save(await self.device.public_key(signing_key), seed)
        first = first_stored(save, signing_key, self.app.milliseconds)
        # Another tab may have joined with the same link meanwhile, and then its keys stand.
        await self.app.features.update(FEATURE, save.invitation.id, lambda old: old if is_game(old) else first)
        return game_address(save.invitation.id)

    def note(self, key: str, **changes: str) -> None:
        """Store what the screen has shown."""
        if (game := self.get(key)) and not changes.items() <= game.items():
            self.app.features.update(FEATURE, key, lambda old: {**old, **changes} if is_game(old) else old)

    # The player's choices

    def setting(self, name: str) -> Any:
        settings = self.app.features.get(*_SETTINGS)
        return settings.get(name) if isinstance(settings, dict) else None

    def remember(self, **changes: object) -> None:
        if any(self.setting(name) != value for name, value in changes.items()):
            self.app.features.update(*_SETTINGS, lambda old: {**(old or {}), **changes})

    @property
    def left_open(self) -> str | None:
        """The address of the game that was on the screen when the page was last closed."""
        return game_address(key) if self.get(key := str(self.setting("open"))) else None

    @property
    def own_name(self) -> str:
        return str(self.setting("name") or self.app.settings.player_name)

    @property
    def relays(self) -> tuple[str, ...]:
        """For a new invitation. Like any other parameter of a link, a `relay` that is unsound is ignored."""
        linked: dict[str, None] = {}
        for text in self.app.link.relays[:MOST_RELAYS] if "relay" in self.app.query else ():
            with suppress(CribbageError):
                linked |= {read_relay(text): None} if "://" in text else {}
        return tuple(linked or self.setting("relays") or self.app.site.relays or DEFAULT_RELAYS)

    def relays_for(self, listed: list[str]) -> list[str]:
        """A game that began on the former defaults uses the present ones too, unless someone has chosen others."""
        is_default = listed == FORMER_DEFAULT_RELAYS and self.relays == DEFAULT_RELAYS
        return list(dict.fromkeys([*listed, *DEFAULT_RELAYS])) if is_default else listed

    # Following what is stored

    def _value(self, key: str) -> Any:
        return self.app.features.get(FEATURE, key) if key in self._sound else None

    def _on_stored(self, key: str) -> None:
        if key not in self._sound:
            with suppress(CribbageError):  # it stays in storage, and the other games go on
                read_stored(self.app.features.get(FEATURE, key))
                self._sound[key] = None
        value = self._value(key)
        if exchange := self._running.get(key):
            exchange.wake()
            if not exchange.is_for(value):
                del self._running[key]
        if is_game(value) and self.app.milliseconds - value["changed"] < _LONG_QUIET_MILLISECONDS:
            self.run(key)
        self._mark_if_due(key)

    def _mark_if_due(self, key: str) -> None:
        game, place, awaited_at = self.get(key), game_address(key), self.app.awaited_at
        if not game or game["summary"]["status"] not in DUE:
            awaited_at.discard(place)
        elif place not in awaited_at:
            awaited_at.add(place)
            if self.app.screens_shown and place != self.app.address:
                self.app.announce(about_friend(later("{name} is waiting for your move."), game["summary"]["name"]))
