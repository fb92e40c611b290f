"""The computers in a table's empty seats. The host's device plays each as a player of its own, who sees one hand."""

from collections.abc import Callable

from cribbage.ai.evaluate import MatchScore
from cribbage.engine.match import FORMATS
from cribbage.engine.moves import Throw
from cribbage.table.session import computer_move

from .log import Log, LogFromSeat
from .messages import Entry
from .remote_game import ME, Setup
from .table_game import TableGame

LEVEL = "normal"


class Computer:
    def __init__(self, seat: int, setup: Setup, log: Log, notes: dict[str, str], send: Callable[[Entry], None]) -> None:
        """`setup` is as that seat sees it."""
        seen = LogFromSeat(log, seat)
        self.remote, self._noise = TableGame(setup, seen, notes, lambda entry: send(seen.outward(entry))), setup.seed

    def advance(self) -> None:
        remote = self.remote
        remote.advance()
        while remote.choice in ("throw", "play", "claim", "call") and remote.resigned is None:
            match = MatchScore(FORMATS["single"], (0,) * remote.game.rules.variant.sides)
            move = computer_move(remote.game.view(ME), remote.choice, LEVEL, self._noise, match)
            remote.choose(Throw(move.cards, ME) if isinstance(move, Throw) else move)
            remote.advance()
