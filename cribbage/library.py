"""The functions that `import cribbage` offers. Each takes loose input, and refuses bad input with `CribbageError`."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .ai import levels
from .ai.evaluate import evaluate
from .ai.levels import LEVELS
from .engine.assumptions import Assumed, read_cards
from .engine.cards import UNKNOWN, Card, Cards, at_most_a_deck
from .engine.deck import SeededDeck
from .engine.errors import CribbageError, quote
from .engine.fields import as_choice, as_flag, as_seed, as_text, as_whole, decode
from .engine.game import Game
from .engine.match import FORMATS, Format
from .engine.moves import Call, Claim, Move, Play, Throw
from .engine.position import Position
from .engine.record import parse_record, replay
from .engine.rules import Rules
from .engine.scoring import Combinations, score_show, total
from .engine.shuffle import cut_for_deal
from .engine.view import View

if TYPE_CHECKING:
    from .arena.match import Result

__all__ = ["LEVELS", "Bot", "Choice", "Computer", "Score", "analyse", "from_record", "new_game", "play_match", "score"]

# It may return a move's bare cards, such as "5H" or ["7D", "8S"].
Bot = Callable[[Position], Move | str | Sequence[str]]


def _note(result: "Score | Choice") -> str:
    return ", suits assumed" * result.suits_assumed


@dataclass(frozen=True, repr=False)
class Score:
    cards: Cards
    starter: Card
    combinations: Combinations  # in the order that players count them
    assumed: Assumed  # each card that was typed without a suit or as X, and what was typed

    @property
    def suits_assumed(self) -> bool:
        return bool(self.assumed)

    @property
    def total(self) -> int:
        return total(self.combinations)

    def __repr__(self) -> str:
        parts = ", ".join(f"{each.kind} {each.points}" for each in self.combinations) or "nothing"
        return f"<Score {self.total} for {' '.join(self.cards)} with {self.starter}: {parts}{_note(self)}>"


def score(cards: str | Iterable[str], starter: str, crib: bool = False) -> Score:
    """Count a hand of four cards, a five-card hand of three, or a crib.

    >>> score("9c 10♦ jh 6s", starter="2C")
    <Score 5 for 9C TD JH 6S with 2C: fifteen 2, run 3>
    """
    if isinstance(cards, Iterable) and not isinstance(cards, str):
        cards = " ".join(as_text(card, "a card") for card in at_most_a_deck(cards))
    crib = as_flag(crib, "crib")
    typed = read_cards(cards, as_text(starter, "starter"))
    if len(typed.cards) not in ((4,) if crib else (3, 4)):
        wanted = "a crib has 4 cards" if crib else "a hand has 4 cards (3 at five-card)"
        raise CribbageError("wrong-hand-size", f"{wanted}, not {len(typed.cards)}")
    assert typed.starter
    return Score(typed.cards, typed.starter, score_show(typed.cards, typed.starter, crib=crib), typed.assumed)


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


def from_record(text: str | bytes, seed: str | int | None = None) -> Game:
    """The game in a record. Further cards come from `seed`, or else from the record's own seed if it has one."""
    if not isinstance(text, str | bytes):
        raise CribbageError("not-a-record", f"a record is JSON text, not {quote(text)}")
    record = parse_record(decode(text) if isinstance(text, bytes) else text)
    game, table = replay(record), record.child("table", {})
    game.table = table.raw
    seed = record.text("seed") if seed is None and "seed" in record else seed
    shift = table.whole("shift", 0, game.rules.variant.seats - 1, 0)
    game.use_deck(game.recorded_deck(then=None if seed is None else SeededDeck(as_seed(seed), shift)))
    return game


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
    suits_assumed: bool = False  # as for the position

    def __repr__(self) -> str:
        win = "" if self.win is None else f", win {self.win:.1%}"
        return f"<Choice {self.move}: net {self.net:+.2f}{win}{_note(self)}>"


def analyse(position: Position | str, match: str | None = None) -> list[Choice]:
    """Every throw or card open to the seat to move, best first. With a `match` format, best by match points."""
    position = Position.parse(position) if isinstance(position, str) else position
    kind, view = _view_to_move(position, ("throw", "play"))
    return [
        Choice(
            Throw(each.cards) if kind == "throw" else Play(*each.cards),
            each.net,
            each.win,
            each.skunk,
            each.skunked,
            position.suits_assumed,
        )
        for each in evaluate(view, _match_format(match))
    ]


def play_match(
    bot: Bot | str,
    opponent: Bot | str = "normal",
    games: int = 100,
    *,
    variant: str = "six-card",
    target: int | None = None,
    start: int | None = None,
    seed: str | int = "1",
    jobs: int = 1,
) -> "Result":
    """Play a bot against a level or another bot, each deal from both sides. Print the result for the arena's report."""
    from .arena import match as arena  # The browser's copy of the package has no `arena`.
    from .arena import workers

    for player in (bot, opponent):
        if not callable(player):
            as_choice(player, "a player that is not a function", LEVELS)
    rules = Rules(variant, target)
    start = None if start is None else as_whole(start, "start", 0, rules.target - 1)
    games, jobs = as_whole(games, "games", 1, arena.MOST_GAMES), as_whole(jobs, "jobs", 1, workers.MOST_JOBS)
    return arena.play_match(arena.Match((bot, opponent), rules, as_seed(seed), start), games, jobs)
