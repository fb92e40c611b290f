"""All that a table shows at one moment. It is built from a `View`, so it holds only what that seat may see."""

from dataclasses import dataclass, field

from cribbage.engine.cards import Card, Cards
from cribbage.engine.events import Event, Scored
from cribbage.engine.match import FORMATS, Format, Scores
from cribbage.engine.view import View
from cribbage.table.save import Player

from .seats import Seats


@dataclass(frozen=True)
class Cut:
    """One round of the cut for the first deal."""

    cards: tuple[tuple[int, Card], ...]  # as (seat, card)
    dealer: int | None  # None after a tie


@dataclass(frozen=True)
class HandedOver:
    """The computer made this choice for a person."""

    seat: int
    choice: str  # "throw", "play", "claim" or "call"
    is_forced: bool  # it was the only card that could be played


Happening = Event | Cut | HandedOver


@dataclass
class Scene:
    seats: Seats
    view: View
    # What is asked: "throw", "play", "claim", "call", "continue", "cover", "cut", "over" or "lesson-over"; "friend"
    # while another device is awaited; "none" for a position that is only looked at; "" while events are being shown.
    asks: str = "none"
    asked_seat: int = 0
    step: str = ""  # names the question, and changes with it
    near: int = 0  # the seat at the bottom of the screen
    acting: int | None = None  # the seat that last played a card or said go
    match: Format = FORMATS["single"]
    earlier: tuple[Scores, ...] = ()  # the final scores of the match's earlier games
    resigned_as: Scores | None = None  # the scores that a resigned game counts as in its match
    log: list[Happening] = field(default_factory=list)
    news: list[Happening] = field(default_factory=list)  # all that has happened from the player's last move on
    cut: Cut | None = None
    remark: tuple[int, str] | None = None  # a computer's table talk, as its seat and the name of its line
    lines_read: int | None = None  # how much of a count has been listed so far; None for all of it
    lit: Cards = ()  # highlighted on the felt
    advised: Cards = ()  # pointed at in the hand
    labels: dict[str, str] = field(default_factory=dict)  # short text on cards in the hand
    picked: Cards = ()  # for the crib, or the one card that waits to be confirmed
    picks: int | None = None  # how many may be picked, where that isn't the number thrown
    entry: str = ""  # typed on the number pad
    is_calling: bool = False  # whether the pad is open for a muggins call
    message: str = ""  # a refusal or a notice, until the next move

    @property
    def is_waiting(self) -> bool:
        return self.asks not in ("", "friend", "none")

    @property
    def is_choosing_cards(self) -> bool:
        return self.asks in ("throw", "play")

    @property
    def is_pad_open(self) -> bool:
        return self.asks == "claim" or (self.asks == "call" and self.is_calling)

    @property
    def phase(self) -> str:
        view = self.view
        return "over" if self.asks == "over" else "show" if view.shown else "play" if view.starter else "discard"

    @property
    def has_result(self) -> bool:
        return self.asks == "over" and self.view.winner is not None

    @property
    def has_awards(self) -> bool:
        """Whether a peg has moved since the player did."""
        return any(isinstance(happening, Scored) for happening in self.news)

    @property
    def skunks(self) -> tuple[int, ...]:
        """By side. A game that was resigned has none."""
        rules, scores = self.view.rules, self.view.scores
        return rules.skunks(scores) if rules.target in scores else (0,) * len(scores)

    @property
    def seat_in_turn(self) -> int | None:
        """The seat that is to play a card, or whose card is being shown. With two seats that is plain already."""
        if len(self.seats.players) < 3 or self.phase != "play":
            return None
        return self.asked_seat if self.asks in ("play", "cover", "friend") else self.acting

    def clear_choice(self) -> None:
        self.picked, self.advised, self.labels = (), (), {}
        self.entry, self.is_calling, self.message = "", False, ""


def position_scene(view: View, players: tuple[Player, ...] = (), asks: str = "none") -> Scene:
    """A position as its seat sees it, with no game round it. By default all the players are people."""
    seats = Seats(view.rules, players or (Player(),) * view.rules.variant.seats, view.seat)
    return Scene(seats, view, asks, asked_seat=view.seat or 0, near=view.seat or 0)
