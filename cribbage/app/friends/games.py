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
from cribbage.friend.save import FriendSave, read_save
from cribbage.friend.stored import StoredGame, first_stored, is_game, key_for_import, merge_game, read_stored
from cribbage.friend.summary import Tally
from cribbage.table.save import Save
from cribbage.words import later

from .browser_device import BrowserDevice
from .people import People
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
        self._person_of: dict[str, str] = {}  # by key
        self._badge = -1
        self.people = People(app, self.pool, self.relays_for, self._mark_what_is_due)
        if app.site.has_friends:
            self.people.start()
            app.features.watch(FEATURE, self._on_stored)
            app.ports.listen("socket.resumed", self.reconnect)
            for key in app.features.all(FEATURE):
                self._on_stored(key)
            self._mark_what_is_due()
            self._sound = dict.fromkeys(sorted(self._sound, key=lambda key: self._value(key).get("changed", 0)))

    def get(self, key: str) -> StoredGame | None:
        value = self._value(key)
        return value if is_game(value) and not value.get("isRemoved") else None

    def has_seat(self, key: str) -> bool:
        """Even in a game that has been removed, if the friend has yet to be told."""
        return is_game(self._value(key))

    def listed(self) -> dict[str, StoredGame]:
        """Those that wait for this player come first, and then the newest."""
        games = [(key, game) for key in reversed(self._sound) if (game := self.get(key))]
        return dict(sorted(games, key=lambda pair: self.status(pair[0]) not in DUE))

    def status(self, key: str) -> str:
        """A friend who has been removed can't call the player back to a game that they kept."""
        status: str = self._value(key)["summary"]["status"]
        is_removed = (person := self.people.get(self._person_of[key])) and person["isRemoved"]
        return "finished" if status == "again-offered" and is_removed else status

    def tally(self, person: str) -> tuple[int, int]:
        """The games won and lost against this person, over every invitation."""
        values = (self._value(key) for key, other in self._person_of.items() if other == person)
        tallies: list[Tally] = [value["summary"] for value in values if value]
        return sum(one["won"] for one in tallies), sum(one["lost"] for one in tallies)

    def present_names(self) -> dict[str, str]:
        """By a game's id in the history, what its lasting friend is called now."""
        names: dict[str, str] = {}
        for key, person_key in self._person_of.items():
            if (value := self._value(key)) and (person := self.people.get(person_key)) and person["name"]:
                games = read_save(value["save"]).game_ids if "save" in value else value.get("games") or ()
                names |= dict.fromkeys(games, person["name"])
        return names

    def is_open_invitation(self, key: str) -> bool:
        return bool((game := self.get(key)) and game["summary"]["status"] == "invited")

    def unused_invitation(self, terms: dict[str, object], person: str) -> str | None:
        """The key of one that will do instead of a new one, since it is for this person or has been given to nobody."""
        for key, game in self.listed().items():
            is_same = (game["summary"]["terms"], self._person_of[key]) == (terms, person) and self.is_open_invitation(
                key
            )
            if is_same and (person or (game.get("shared") == "" and tuple(game["contact"]["relays"]) == self.relays)):
                return key
        return None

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
        """Store a new seat, which is made from a public key and a seed. Gives its key."""
        signing_key, seed = await self.device.new_secret(), await self.device.new_secret()
        save = make_save(await self.device.public_key(signing_key), seed)
        save.acquaintances, key = self.people.acquaintances(), save.invitation.id
        first = first_stored(save, signing_key, self.app.milliseconds)
        self.app.ports.tell("storage.persist")
        # Another tab may have joined with the same link meanwhile, and then its keys stand.
        await self.app.features.update(FEATURE, key, lambda old: old if is_game(old) else first)
        self.people.answer(key)
        return key

    async def send_invitation(self, key: str, person: str) -> None:
        letterbox = self.people.letterboxes[person]
        if (game := self.get(key)) and not letterbox.delivery(key):
            await letterbox.send(key, read_save(game["save"]).invitation.fragment, self.device.new_secret)

    async def take_over(self, save: FriendSave, signing_key: str) -> str:
        """Store a seat that has come from another browser. Gives its key."""
        seat = first_stored(save, signing_key, self.app.milliseconds)
        key = key_for_import(save.invitation.id, self._value(save.invitation.id), seat)
        self.app.ports.tell("storage.persist")
        await self.app.features.update(FEATURE, key, lambda old: merge_game(old, seat))
        return key

    def remove(self, key: str) -> None:
        for person, letterbox in self.people.letterboxes.items() if self.is_open_invitation(key) else ():
            if person == self._person_of[key] or letterbox.delivery(key):
                self.app.tasks.start(letterbox.send(key, "", self.device.new_secret))
        self.run(key).remove()

    def rename_person(self, person: str, name: str) -> None:
        self.people.rename(person, name)
        for key in [key for key in self.listed() if self._person_of[key] == person]:
            self.run(key)
            self._on_stored(key)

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
                self._person_of[key] = read_stored(self.app.features.get(FEATURE, key))["summary"]["person"]
                self._sound[key] = None
        value = self._value(key)
        if exchange := self._running.get(key):
            exchange.wake()
            if not exchange.is_for(value):
                del self._running[key]
        if is_game(value):
            if self.app.milliseconds - value["changed"] < _LONG_QUIET_MILLISECONDS:
                self.run(key)
            self._note_person(key, value)
        self._mark_what_is_due()

    def _note_person(self, key: str, game: StoredGame) -> None:
        save = read_save(game["save"])
        self._person_of[key] = save.person
        if save.friend_key and save.person:
            self.people.meet(save, game["signingKey"])
        if (person := self.people.get(save.person)) and person["isRenamed"] and key in self._running:
            self._running[key].peer.save.friend_name = person["name"]

    def _mark_what_is_due(self) -> None:
        app = self.app
        games = self.listed().items()
        due = {game_address(key): game["summary"]["name"] for key, game in games if self.status(key) in DUE}
        due |= {place: person["name"] for person, place in self.people.invitations().values()}
        for place in due.keys() - app.awaited_at - {app.address} if app.screens_shown else ():
            app.announce(about_friend(later("{name} is waiting for your move."), due[place]))
        app.awaited_at = set(due)
        if app.browser.is_installed and len(due) != self._badge:
            self._badge = len(due)
            app.ports.tell("page.badge", count=len(due))
