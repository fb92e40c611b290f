"""Beginning a game, and reading one from its record."""

import os
from collections.abc import Sequence

from cribbage.engine.deck import SeededDeck
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import Fields, as_seed, decode
from cribbage.engine.game import Game
from cribbage.engine.position import Position
from cribbage.engine.record import parse_record, replay
from cribbage.engine.rules import Rules
from cribbage.engine.shuffle import cut_for_deal

__all__ = ["Game", "Position", "from_record", "new_game", "record_in"]


def _position_html(position: Position) -> str:
    from .notebook import position_html  # The page's views are loaded only for a notebook.

    return position_html(position)


# The engine knows nothing of the page, so the library tells positions how to show themselves.
Position._repr_html_ = _position_html  # type: ignore[attr-defined]


def new_game(
    variant: str | Rules = "six-card",
    seed: str | int | None = None,
    start: Sequence[int] | None = None,
    *,
    target: int | None = None,
    counting: str = "auto",
    muggins: bool = False,
    dealer: int | None = None,
) -> Game:
    """A game that deals for itself. The seed fixes the cards, and the cut for first dealer unless `dealer` is given.

    >>> new_game(seed="demo", start=(105, 98))
    <Game six-card 105-98, deal 1, waiting for seat 0's throw>
    """
    if isinstance(variant, Rules) and (target, counting, muggins) != (None, "auto", False):
        raise CribbageError("bad-rules", "give either Rules, or a variant's name with its options")
    rules = variant if isinstance(variant, Rules) else Rules(variant, target, counting, muggins)
    seed = os.urandom(16).hex() if seed is None else as_seed(seed)
    dealer = cut_for_deal(rules.variant.seats, seed)[0] if dealer is None else dealer
    return Game(rules, dealer, start, SeededDeck(seed))


def record_in(text: str | bytes) -> Fields:
    if not isinstance(text, str | bytes):
        raise CribbageError("not-a-record", f"a record is JSON text, not {quote(text)}")
    return parse_record(decode(text) if isinstance(text, bytes) else text)


def from_record(text: str | bytes, seed: str | int | None = None) -> Game:
    """The game in a record. Further cards come from `seed`, or else from the record's own seed if it has one."""
    record = record_in(text)
    game, table = replay(record), record.child("table", {})
    game.table = table.raw
    seed = record.text("seed") if seed is None and "seed" in record else seed
    shift = table.whole("shift", 0, game.rules.variant.seats - 1, 0)
    game.use_deck(game.recorded_deck(then=None if seed is None else SeededDeck(as_seed(seed), shift)))
    return game
