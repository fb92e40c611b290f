"""Keeps one invitation's games going, on the screen or off it, between storage, the `Peer` and the relays.

Every message is stored before it is sent. Any number of tabs may do this at once, since each only adds to what it
finds stored.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeGuard

from cribbage.table.save import Save

from .connection import MOST_EVENTS
from .dealing import FFDHE2048, Group
from .envelopes import Envelopes, contact_of
from .nostr import RECEIPT_KIND, Event, Rooms, room_of
from .peer import Message, Peer
from .post import Delivery, Post
from .record import record
from .relay import Relays
from .save import VERSION, read_save
from .stored import Standing, StoredGame, is_game, standing_of, what_remains
from .summary import status

# A move that is made sooner than this says what has come, and spares the receipt.
SECONDS_BEFORE_RECEIPT = 2
MOST_LOBBY_EVENTS = 64  # anyone with the link can write there


class Keeper(Protocol):
    """Where one invitation is stored, and who is told about it."""

    def read(self) -> Any: ...
    def update(self, change: Callable[[Any], Any]) -> Awaitable[object]:
        """`read` gives the changed value at once. The change may be made again, on what another tab has stored."""

    def relays_for(self, listed: list[str]) -> list[str]:
        """Those to use for a game that lists these."""

    def add_to_history(self, game: Save) -> None: ...
    def on_change(self) -> None: ...


class _Round(NamedTuple):
    """What one round of work has to store."""

    standing: Standing
    arrived: list[Event]
    made: list[Event]
    delivered: frozenset[str]  # the ids of events that the friend is known to have
    is_removed: bool


class Exchange:
    def __init__(self, relays: Relays, keeper: Keeper, group: Group = FFDHE2048) -> None:
        stored: StoredGame = keeper.read()
        device = relays.device
        self._device, self._keeper, self._group = device, keeper, group
        self.peer = Peer(read_save(stored["save"]), group)
        self.is_ready = False  # whether the peer has been given the stored messages
        self.post = Post(relays, self.wake)
        self._signing_key = stored["signingKey"]
        self._envelopes = Envelopes(device, self._signing_key)
        self._known_save = stored["save"]  # the last that this tab read or wrote
        self._given: set[str] = set()  # the ids of the events that the peer has had
        self._dropped: set[str] = set()
        self._unsealed: list[Message] = []
        self._recorded: set[int] = set()
        self._receipt: Message | None = None
        self._sealed_receipt: Event | None = None
        self._is_receipt_due = False
        self._caught_up_in = ""  # the room whose waiting messages have been fetched and acted on
        self._has_news = self._is_working = False
        self._last_told: object = None
        self.is_removed = stored.get("isRemoved", False)
        self.wake()

    def wake(self) -> None:
        """Something may have changed: in storage, in the peer or at a relay."""
        self._has_news = True
        if not self._is_working:
            self._is_working = True
            self._device.start(self._work())

    def after_choice(self) -> None:
        """Call it once the player has done something to `peer`."""
        self._advance()
        self.wake()

    def remove(self) -> None:
        """An invitation is cancelled. All but the tally is deleted, once a relay has this player's last message."""
        self.is_removed = True
        self.wake()

    def is_for(self, stored: object) -> TypeGuard[StoredGame]:
        """False once the game has been deleted, or an import has put another seat in its place."""
        return is_game(stored) and stored["signingKey"] == self._signing_key

    def trust_the_clock(self) -> None:
        """The player may have put it right."""
        if self.post.trouble == "clock":
            self._envelopes.trust_the_clock()

    @property
    def delivery(self) -> Delivery:
        stored, trouble = self._keeper.read(), self.post.trouble
        if self._unsealed or not (is_game(stored) and all(stored.get("outbox", {}).values())):
            return trouble or "sending"
        if self._caught_up_in != self.peer.rooms[-1] or not self.post.has_read(self._caught_up_in):
            return trouble or "checking"
        return "delivered" if self.peer.is_delivered else "sent"

    async def _work(self) -> None:
        try:
            while self._has_news:
                self._has_news = False
                if self.is_for(stored := self._keeper.read()):
                    await self._catch_up(stored)
                self._hand_to_relays()
                self._tell_if_changed()
        finally:
            self._is_working = False

    def _tell_if_changed(self) -> None:
        peer, stored = self.peer, self._keeper.read()
        is_gone = not self.is_for(stored) or stored.get("isRemoved")
        now = (
            peer,
            peer.save.progress,
            tuple(peer.log.sizes),
            status(peer),
            self.delivery,
            self.post.states,
            is_gone,
            len(self._given),
        )
        if now != self._last_told:
            self._last_told = now
            self._keeper.on_change()

    async def _catch_up(self, stored: StoredGame) -> None:
        room = stored["contact"]["rooms"][-1]
        is_fetched = self.post.has_read(room)
        arrived = self.post.take_arrived()
        await self._envelopes.open(stored["events"], stored["contact"], verify=False)
        arrived = await self._envelopes.open(arrived, stored["contact"], verify=True)
        if stored["save"] != self._known_save and stored["progress"] >= self.peer.save.progress:
            self.peer, self._given = Peer(read_save(stored["save"]), self._group), set()
        new = _within_limits(stored, [event for event in arrived if event["kind"] != RECEIPT_KIND])
        self._give([*stored["events"], *new], [event for event in arrived if event["kind"] == RECEIPT_KIND])
        self.is_ready = True
        if (has_left := self.is_removed) and status(self.peer) == "invited":
            self.peer.seating.cancel()
            self._advance()
        self._date_again(stored)
        await self._plan_receipt()
        made = []
        while self._unsealed:
            made.append(await self._envelopes.seal(self._unsealed[0], contact_of(self.peer)))
            del self._unsealed[0]
        self._caught_up_in = room if is_fetched else self._caught_up_in
        await self._store(new, made, has_left)

    def _give(self, events: list[Event], receipts: list[Event]) -> None:
        """The peer reads one game at a time, so a later game's messages wait until it gets there."""
        peer, opened, rooms = self.peer, self._envelopes.opened, None
        while rooms != peer.rooms:
            rooms = peer.rooms
            for event in events:
                if event["id"] not in self._given and room_of(event) in (rooms[0], rooms[-1]):
                    self._given.add(event["id"])
                    if event["id"] not in opened or not peer.receive(opened[event["id"]]):
                        self._dropped.add(event["id"])
            for receipt in receipts:
                peer.receive_receipt(opened[receipt["id"]])
            self._advance()

    def _advance(self) -> None:
        peer = self.peer
        self._unsealed += peer.advance(self._device.timestamp())
        for game in filter(None, [*peer.closed_games, peer.game_as_left if self.is_removed else peer.ended_game]):
            if game.number not in self._recorded:
                self._recorded.add(game.number)
                self._keeper.add_to_history(record(peer.save, game))
        peer.closed_games.clear()

    def _date_again(self, stored: StoredGame) -> None:
        """Seal again whatever the friend can't get because of this device's clock."""
        for event_id, event in self.post.take_misdated().items():
            if event == self._sealed_receipt:
                self._is_receipt_due = self._envelopes.try_another_date(event)
            elif stored.get("outbox", {}).get(event_id) is False and self._envelopes.try_another_date(event):
                self._dropped.add(event_id)
                self._unsealed.append(self._envelopes.opened[event_id])

    async def _plan_receipt(self) -> None:
        if (receipt := self.peer.receipt) != self._receipt:
            self._receipt, self._sealed_receipt, self._is_receipt_due = receipt, None, False
            if receipt:
                self._device.later(SECONDS_BEFORE_RECEIPT, partial(self._on_receipt_due, receipt))
        elif receipt and self._is_receipt_due:
            self._is_receipt_due = False
            self._sealed_receipt = await self._envelopes.seal(receipt, contact_of(self.peer), is_receipt=True)

    def _on_receipt_due(self, receipt: Message) -> None:
        if receipt == self._receipt:
            self._is_receipt_due = True
            self.wake()

    async def _store(self, arrived: list[Event], made: list[Event], has_left: bool) -> None:
        standing = standing_of(self.peer)
        self._known_save = standing["save"]
        delivered = frozenset(self._given if self.peer.is_delivered else ())
        change = partial(self._changed, _Round(standing, arrived, made, delivered, has_left))
        if change(stored := self._keeper.read()) != stored:
            await self._keeper.update(change)

    def _changed(self, news: _Round, old: Any) -> Any:
        if not self.is_for(old):
            return old
        standing, arrived, made, delivered, is_removed = news
        is_ahead = read_save(old["save"]).progress > standing["progress"]
        game: StoredGame = {**old} if is_ahead else {**old, **standing, "version": VERSION}
        events = {
            event["id"]: event
            for event in (*old["events"], *arrived, *made)
            if event["id"] not in self._dropped and room_of(event) in game["contact"]["rooms"]
        }
        if not events.keys() <= {event["id"] for event in old["events"]}:
            game["changed"] = self._device.milliseconds()
        # An earlier release kept no outbox, so any of this player's events may be unsent.
        own = {event_id: False for event_id, event in events.items() if event["pubkey"] == self.peer.save.key}
        outbox = old.get("outbox", own) | {event["id"]: False for event in made}
        game["events"] = list(events.values())
        game["outbox"] = {
            event_id: self.post.is_held(events[event_id], was_held)
            for event_id, was_held in outbox.items()
            if event_id in events and event_id not in delivered
        }
        if not (is_removed or old.get("isRemoved")):
            return game
        is_told = all(game["outbox"].values()) or not (game["contact"]["friend"] or self.peer.save.is_host)
        return what_remains(game) if is_told else {**game, "isRemoved": True}

    def _hand_to_relays(self) -> None:
        stored = self._keeper.read()
        if not self.is_for(stored) or stored["summary"]["status"] == "taken":
            self.post.close()
            return
        (lobby, *games), save = stored["contact"]["rooms"], read_save(stored["save"])
        rooms: Rooms = {**dict.fromkeys(reversed(games), tuple(save.authors[seat] for seat in save.people)), lobby: ()}
        events = [*stored["events"], *filter(None, [self._sealed_receipt])]
        self.post.carry(self._keeper.relays_for(stored["contact"]["relays"]), rooms, events, stored.get("outbox", ()))


def _within_limits(stored: StoredGame, arrived: list[Event]) -> list[Event]:
    lobby = stored["contact"]["rooms"][0]
    lobby_room = MOST_LOBBY_EVENTS - sum(room_of(event) == lobby for event in stored["events"])
    in_lobby = [event for event in arrived if room_of(event) == lobby][: max(0, lobby_room)]
    in_games = [event for event in arrived if room_of(event) != lobby][: max(0, MOST_EVENTS - len(stored["events"]))]
    return in_lobby + in_games
