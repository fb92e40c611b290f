"""A position: the state of a game as an immutable value."""

from typing import NoReturn

from . import events
from .moves import Move, to_move
from .position_text import write_position
from .state import State
from .transition import after


class Position(State):
    """Get one from `Game.position`, `Position.parse` or `Position.opening`; `after` and `apply` make the next."""

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read the text form, which `str` writes.

        >>> Position.parse("pone 105-98 hand 5h jh kc threw 7d 8s starter 2c played 5c kd").legal_moves()
        [Play('5H'), Play('JH'), Play('KC')]
        """
        from .position_reader import read_position  # The grammar is loaded only for those who use it.

        return cls.with_fields(vars(read_position(text)))

    def __str__(self) -> str:
        return write_position(self)

    def __repr__(self) -> str:
        return f"<Position {self}>" if self.seat is None else f"Position.parse({str(self)!r})"

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(f"a position can't be changed, so neither can its {name}")

    __delattr__ = __setattr__

    def after(self, move: Move | str) -> "Position":
        """The position after a move and all that follows without a choice."""
        return after(self, to_move(move, self.turn))

    def apply(self, move: Move | str) -> tuple["Position", list[events.Event]]:
        """Likewise, with what happened on the way."""
        happened: list[events.Event] = []
        return after(self, to_move(move, self.turn), happened), happened
