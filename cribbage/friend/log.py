"""One game's entries, from all its players. What it holds doesn't depend on their order of arrival, or on repeats."""

from collections.abc import Collection, Container

from cribbage.engine.errors import CribbageError

from .messages import Entry

MOST_ENTRIES_A_PLAYER = 3000

Step = tuple[int, str, str]  # a seat, a kind of entry, and what it follows


class Log:
    def __init__(self, root: str, seats: int, hosts_seats: Collection[int]) -> None:
        self._hosts_seats = hosts_seats  # the host's own, and the computers'
        self.root = root  # the id that a game's first entries follow
        self.sizes = [0] * seats  # by seat, the entries whose predecessors have all come
        self._offered = [set[str]() for _ in range(seats)]
        self._entries: dict[str, Entry] = {}
        self._early: dict[str, list[Entry]] = {}  # by the id of a predecessor that hasn't come
        self._by_step: dict[Step, list[Entry]] = {}
        self._contested: dict[Step, Entry] = {}  # for each step with rival entries, the one that counts
        self._by_kind: dict[tuple[int, str], list[Entry]] = {}

    def add(self, entries: list[Entry]) -> None:
        """Take one player's entries: all of them, or none if there are too many."""
        if not entries:
            return
        offered = self._offered[entries[0].seat]
        fresh = {entry.id: entry for entry in entries if entry.id not in offered}
        if len(offered) + len(fresh) > MOST_ENTRIES_A_PLAYER:
            raise CribbageError("too-many-moves", "the game has too many entries", limit=MOST_ENTRIES_A_PLAYER)
        offered.update(fresh)
        ready = list(fresh.values())
        while ready:
            entry = ready.pop()
            missing = [id_ for id_ in entry.after.split() if id_ != self.root and id_ not in self._entries]
            if missing:
                self._early.setdefault(missing[0], []).append(entry)
            else:
                self._admit(entry)
                ready += self._early.pop(entry.id, ())

    def find(self, seat: int, kind: str, after: str) -> Entry | None:
        """A player's entry for a step."""
        entries = self._by_step.get(step := (seat, kind, after))
        return self._contested.get(step, entries[0]) if entries else None

    def choose_among_rivals(self) -> bool:
        """Decide each step for which a player's two devices made different entries. Gives whether any has changed.

        The entry that another player has built on counts, so a move can't be taken back once it is answered.
        Otherwise the lower id counts, which every device can agree on.
        """
        if not self._contested:
            return False
        built_on, before = [self._built_on_against(seat) for seat in range(len(self.sizes))], dict(self._contested)
        for step in before:
            answered = built_on[step[0]]
            self._contested[step] = min((entry.id not in answered, entry) for entry in self._by_step[step])[1]
        return self._contested != before

    def of_kind(self, seat: int, kind: str) -> list[Entry]:
        return self._by_kind.get((seat, kind), [])

    def latest(self, kind: str, seats: Container[int]) -> Entry | None:
        """The last to have come."""
        return next((one for one in reversed(self._entries.values()) if one.kind == kind and one.seat in seats), None)

    def _admit(self, entry: Entry) -> None:
        self._entries[entry.id] = entry
        self.sizes[entry.seat] += 1
        self._by_kind.setdefault((entry.seat, entry.kind), []).append(entry)
        rivals = self._by_step.setdefault(step := (entry.seat, entry.kind, entry.after), [])
        rivals.append(entry)
        if len(rivals) > 1 and entry.kind != "say":
            self._contested.setdefault(step, rivals[0])

    def _built_on_against(self, seat: int) -> set[str]:
        """The entries that other devices have built on. A computer's answer is only the host's word."""
        own_seats = self._hosts_seats if seat in self._hosts_seats else (seat,)
        found: set[str] = set()
        # An entry is admitted after those that it follows, so one pass from the newest finds them all.
        for entry in reversed(self._entries.values()):
            if entry.seat not in own_seats or entry.id in found:
                found.update(entry.after.split())
        return found


class LogFromSeat:
    """The same log, with its seats numbered from another."""

    def __init__(self, log: Log, seat: int) -> None:
        self._log, self._seat, self._seats, self.root = log, seat, len(log.sizes), log.root

    def outward(self, entry: Entry) -> Entry:
        return entry._replace(seat=(entry.seat + self._seat) % self._seats)

    def add(self, entries: list[Entry]) -> None:
        self._log.add([self.outward(entry) for entry in entries])

    def find(self, seat: int, kind: str, after: str) -> Entry | None:
        entry = self._log.find((seat + self._seat) % self._seats, kind, after)
        return entry and entry._replace(seat=seat)

    def of_kind(self, seat: int, kind: str) -> list[Entry]:
        return [entry._replace(seat=seat) for entry in self._log.of_kind((seat + self._seat) % self._seats, kind)]
