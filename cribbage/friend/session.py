"""A friend's game as the table's driver sees it. It stands still between calls of `refresh`, though the peer moves."""

from cribbage.engine.errors import CribbageError
from cribbage.engine.moves import Throw, Turn, to_move
from cribbage.table.session import pauses

from .dealing import digest
from .exchange import Exchange
from .record import table_save
from .remote_game import ME
from .summary import events_shown, next_pause, result_shown

# After more events than this, a player who comes back finds the table as it stands, and isn't shown them one by one.
_LONGEST_REPLAY = 40


class RemoteSession:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self.refresh()

    def refresh(self) -> None:
        peer = self._exchange.peer
        remote = peer.playing()
        self.result, self.game_number = result_shown(peer), peer.save.game_number
        self.save = table_save(peer.save, self.game_number, remote.game, self.result)
        self.events_shown = events_shown(peer, remote)
        asking = [seat for seat in peer.save.people if peer.wants_another(seat)] if self.result else []
        self.offered_another_by = asking[0] if asking and ME not in asking else None
        owing = [seat for seat in peer.save.people if seat not in asking] if self.result else [remote.awaited_seat]
        # A computer's move needs the host's device.
        self.awaited_seat = next(
            (seat for seat in owing if seat in peer.save.people), -peer.save.place % peer.save.seats
        )
        self.friend_owes: str | None = None  # the kind of entry, if this player can only wait for it
        if next_pause(peer) is not None:
            self.awaits = "continue"
        elif self.result:
            self.awaits, self.friend_owes = "over", "again" if peer.wants_another(ME) else None
        else:
            self.awaits, self.friend_owes = remote.choice or "friend", remote.awaited

    @property
    def has_forced_card(self) -> bool:
        return self.awaits == "play" and len(self.save.game.legal_moves()) == 1

    def move_on(self) -> None:
        peer = self._exchange.peer
        if pause := next_pause(peer):
            peer.save.read = pauses(peer.playing().game).index(pause) + 1
        self._exchange.after_choice()

    def choose(self, kind: str, choice: object) -> None:
        remote = self._exchange.peer.playing()
        move = to_move(choice, Turn(kind, ME))
        remote.choose(Throw(move.cards, ME) if isinstance(move, Throw) else move)
        self._exchange.after_choice()

    def play_forced_card(self) -> None:
        self.choose("play", self.save.game.legal_moves()[0])

    def let_computer_move(self) -> None:
        raise CribbageError("out-of-turn", "the computer makes no moves in a friend's game")

    def cursor(self, shown: int | None = None) -> str:
        """Names a point in this game, by default the latest. It differs if a move before that was changed."""
        shown = self.events_shown if shown is None else shown
        return f"{self.game_number}:{shown}:{digest('cursor', self.save.game.view(ME, shown))[:12]}"

    def events_before(self, cursor: str) -> int | None:
        """None unless the cursor is a recent point in this game."""
        count = cursor.partition(":")[2].partition(":")[0]
        is_recent = count.isascii() and count.isdecimal() and 0 <= self.events_shown - int(count) <= _LONGEST_REPLAY
        return int(count) if is_recent and cursor == self.cursor(int(count)) else None
