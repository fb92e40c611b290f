"""The computer players, and their analysis of a position."""

from dataclasses import dataclass
from functools import cached_property

from cribbage.ai import levels
from cribbage.ai.discard import ThrowValue, crib_weight
from cribbage.ai.levels import LEVELS
from cribbage.coach.advice import Advice, Option, advise
from cribbage.coach.reason import Reason
from cribbage.coach.reasons import reason
from cribbage.engine.cards import UNKNOWN
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import as_choice, as_seed
from cribbage.engine.match import FORMATS, Format
from cribbage.engine.moves import Call, Claim, Move, Play, Throw
from cribbage.engine.view import View

from .games import Position


def _view_to_move(position: Position | str, kinds: tuple[str, ...]) -> tuple[str, View]:
    """The kind of choice that is due, and what the seat that owes it knows."""
    position = Position.parse(position) if isinstance(position, str) else position
    if not isinstance(position, Position):
        raise CribbageError("not-a-position", f"{quote(position)} is not a position; a game's is game.position()")
    turn = position.turn
    if turn.kind == "over":
        raise CribbageError("game-over", "the game is over")
    if turn.kind not in kinds:
        from_deck = " (a record without a seed needs one, to deal on)" * (turn.kind in ("deal", "starter"))
        raise CribbageError("no-choice", f"the game waits for a {turn.kind}, not for a choice of cards{from_deck}")
    if position.seat not in (None, turn.seat) or UNKNOWN in position.hands[turn.seat]:
        raise CribbageError("not-your-turn", f"it is seat {turn.seat}'s turn, and this position hides its cards")
    return turn.kind, position.seen_by(turn.seat).view()


def _match_format(name: str | None) -> Format | None:
    return None if name is None else FORMATS[as_choice(name, "match", FORMATS)]


@dataclass(frozen=True)
class Computer:
    """One of the game's levels, as a bot. The seed varies the mistakes of the levels below hard."""

    level: str = "hard"
    seed: str = ""
    match: str | None = None  # a match format, in which a skunk may be worth playing for

    def __post_init__(self) -> None:
        as_choice(self.level, "level", LEVELS)
        _match_format(self.match)
        vars(self)["seed"] = as_seed(self.seed)

    def choose(self, position: Position | str) -> Move:
        kind, view = _view_to_move(position, ("throw", "play", "claim", "call"))
        if kind == "throw":
            return Throw(levels.choose_throw(view, self.level, self.seed, _match_format(self.match)))
        if kind == "play":
            return Play(levels.choose_play(view, self.level, self.seed, _match_format(self.match)))
        if kind == "claim":
            return Claim(levels.choose_claim(view, self.level, self.seed))
        return Call(levels.choose_call(view, self.level, self.seed))

    __call__ = choose


@dataclass(frozen=True, repr=False)
class Choice:
    """A throw or a card, and what it is worth. The chances are None with three or four seats."""

    move: Throw | Play
    net: float  # mean points for the seat, less its opponents'
    win: float | None
    skunk: float | None  # the chance of giving a skunk
    skunked: float | None  # the chance of taking one
    suits_assumed: bool  # as for the position
    # The parts of `net`. A card has only its pegging, and an opponent's crib counts against the seat.
    hand: float | None
    crib: float | None
    pegging: float
    cost: float  # beside the best choice: in the chance of winning, or with three or four seats in points
    grade: str

    @classmethod
    def of(cls, advice: Advice, option: Option, *, suits_assumed: bool = False) -> "Choice":
        figures = option.net, option.win, option.skunk, option.skunked, suits_assumed
        judged = advice.cost(option), advice.grade(option)
        if isinstance(option, ThrowValue):
            crib = option.crib_mean * crib_weight(advice.view)
            choice = cls(Throw(option.cards), *figures, option.hand_mean, crib, option.pegging, *judged)
        else:
            choice = cls(Play(option.card), *figures, None, None, option.net, *judged)
        vars(choice)["_judged"] = advice, option
        return choice

    @cached_property
    def reason(self) -> Reason:
        """Why the best choice beats this one; or if this is the best, the next. `str` gives its sentences."""
        return reason(*vars(self)["_judged"])

    def __repr__(self) -> str:
        win = "" if self.win is None else f", win {self.win:.1%}"
        return f"<Choice {self.move}: net {self.net:+.2f}{win}{', suits assumed' * self.suits_assumed}>"


def analyse(position: Position | str, match: str | None = None, against: str | None = None) -> list[Choice]:
    """Every throw or card open to the seat to move, best first. With a `match` format, best by match points.

    `against` is the opponent's level. By default it is a person, judged by any earlier deals of the position's game.
    """
    against = None if against is None else as_choice(against, "against", LEVELS)
    position = Position.parse(position) if isinstance(position, str) else position
    advice = advise(_view_to_move(position, ("throw", "play"))[1], match=_match_format(match), against=against)
    return [Choice.of(advice, option, suits_assumed=position.suits_assumed) for option in advice.options]
