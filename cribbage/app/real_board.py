"""The game on the board for real cards. It is pegged from two screens: the board's own, and the counter."""

from collections.abc import Callable

from cribbage.club.board import BOARD, Board
from cribbage.club.results import REAL_GAME, RealGame
from cribbage.words import t, t_as

from .address import address
from .application import App
from .club_store import ClubStore, new_id
from .tasks import Task

THE_BOARD = address("board")
_KEY = "game"


def colour_name(side: int) -> str:
    return (t_as("pegs", "Red"), t_as("pegs", "Blue"), t_as("pegs", "Black"))[side]


def side_name(board: Board, side: int) -> str:
    return board.names[side] or colour_name(side)


def is_tallied(board: Board) -> bool:
    """A first side with no name is the device's owner. Any other is nobody that we know."""
    return board.winner is not None and any(board.names[1:]) and bool(board.names[board.winner] or not board.winner)


def result_sentences(board: Board) -> list[str]:
    if board.winner is None:
        return []
    skunked = [
        t("{name} is skunked.", name=name) if skunks == 1 else t("{name} is double-skunked.", name=name)
        for side, skunks in enumerate(board.rules.skunks(board.scores))
        if skunks and (name := side_name(board, side))
    ]
    return [t("{name} wins!", name=side_name(board, board.winner)), *skunked]


def keep_screen_on(app: App, is_on: bool) -> None:
    app.ports.tell("screen.keepOn", isOn=is_on)


class RealBoard:
    def __init__(self, app: App) -> None:
        self._app, self._store = app, app.part(ClubStore)
        self._writing: Task[bool] | None = None

    @property
    def game(self) -> Board:
        return self._store.get(BOARD, _KEY) or Board()

    @property
    def is_stored(self) -> bool:
        return not self._writing or self._writing.is_done

    def change(self, change: Callable[[Board], Board]) -> None:
        """A win enters the tally, and leaves it again if it is undone."""
        before, first = self.game, Board(new_id())
        self._writing = self._store.change(BOARD, _KEY, lambda board: change(board or first))
        board = self.game
        if is_tallied(board) and (board.names, board.scores) != (before.names, before.scores):
            result = RealGame(board.names, board.scores, board.target, self._app.timestamp)
            self._writing = self._store.put(REAL_GAME, board.id, result)
        elif is_tallied(before) and not is_tallied(board) and board.id == before.id:
            self._writing = self._store.put(REAL_GAME, board.id, None)

    def peg(self, side: int, points: int) -> None:
        app = self._app
        self.change(lambda board: board.peg(side, points))
        board = self.game
        name, score = side_name(board, side), board.scores[side]
        app.announce(t("{name} pegs {points}, to {score}.", name=name, points=points, score=score))
        app.announce(" ".join(result_sentences(board)))
        if app.settings.sound:
            app.ports.tell("sound.play", name="peg" if board.winner is None else "win")
        if board.winner is not None:
            app.ports.tell("table.celebrate", occasion="skunk" if any(board.rules.skunks(board.scores)) else "win")
