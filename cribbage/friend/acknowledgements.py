"""What each device has said that it has of the others' entries, in one game."""

from cribbage.engine.fields import Fields, as_whole

from .log import MOST_ENTRIES_A_PLAYER, Log
from .remote_game import FRIEND, ME
from .save import FriendSave


class Acknowledgements:
    def __init__(self, save: FriendSave, log: Log) -> None:
        self._save, self._log = save, log
        self._own_seats = [seat for seat, author in enumerate(save.authors) if author.startswith(save.key)]
        self._told = 0  # how many of the others' entries this device has said that it has
        # By the seat of each other person who has spoken in this game, how many of this device's entries they have.
        self._delivered = {FRIEND: save.delivered} if save.delivered else {}

    @property
    def is_due(self) -> bool:
        return self._received > self._told

    @property
    def is_all_delivered(self) -> bool:
        """Until a player speaks in this game's room, they may lack the message that opened it."""
        sent = sum(self._log.sizes[seat] for seat in self._own_seats)
        return all(self._delivered.get(seat, -1) >= sent for seat in self._save.people[1:])

    def fields(self) -> dict[str, object]:
        """For a message. At a table, `seen` counts each seat's entries, beginning with the sender's."""
        return {"received": self._received, **({"seen": list(self._log.sizes)} if self._save.table else {})}

    def read(self, seat: int, message: Fields) -> int:
        """How many entries a message from this person acknowledges: of this device's, unless it is this player's."""
        if seat == ME or not self._save.table:
            return message.whole("received", 0, MOST_ENTRIES_A_PLAYER * self._save.seats)
        seen = [
            as_whole(one, "seen", 0, MOST_ENTRIES_A_PLAYER) for one in message.items("seen", length=self._save.seats)
        ]
        return sum(seen[(own - seat) % len(seen)] for own in self._own_seats)

    def note(self, seat: int, count: int) -> None:
        if seat == ME:
            self._told = max(self._told, count)
        else:
            self._delivered[seat] = max(self._delivered.get(seat, 0), count)
            self._save.delivered = self._delivered.get(FRIEND, 0)

    def note_all_told(self) -> None:
        self._told = self._received

    @property
    def _received(self) -> int:
        return sum(size for seat, size in enumerate(self._log.sizes) if seat not in self._own_seats)
