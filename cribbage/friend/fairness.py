"""The check after each deal: with every secret known, everything that was said must follow from them."""

from dataclasses import dataclass, field
from itertools import islice

from cribbage.engine.cards import Cards, without
from cribbage.engine.moves import CanPlay, DealCards, Go, Move, Play, Throw, TurnStarter
from cribbage.engine.view import playable

from .dealing import CheckFailed, Draw, Shuffle, commitment


@dataclass
class Transcript:
    """What the players have said in one deal."""

    number: int
    chooser: int  # the seat that chooses the places. The next shuffles
    seats: int = 2
    deck: list[str] = field(default_factory=list)
    blinds: dict[int, list[str]] = field(default_factory=dict)  # by seat
    answers: dict[int, list[str]] = field(default_factory=dict)  # by the seat whose blinds they answer
    withheld: list[int] = field(default_factory=list)  # the places that the answers leave out
    shufflers_places: list[int] = field(default_factory=list)
    throws: dict[int, list[int]] = field(default_factory=dict)  # by seat, indexes into the hand as it was dealt
    starter_place: int = 0
    starter: str = ""
    moves: list[tuple[int, Move, int]] = field(default_factory=list)  # the seat, its move, and the count before it
    done_at: dict[int, str] = field(default_factory=dict)  # by seat, what its secret follows

    @property
    def shuffler(self) -> int:
        return (self.chooser + 1) % self.seats

    @property
    def drawers(self) -> list[int]:
        """The seats that draw their cards from the shuffler: the chooser, and then the rest clockwise."""
        return [(self.chooser + step) % self.seats for step in (0, *range(2, self.seats))]


def drawn_places(said: Transcript, draw: Draw) -> dict[int, list[int]]:
    """Every seat's, as the chooser's draw gives them."""
    size, spare = len(draw.choosers_places), iter(draw.spare_places)
    others = {seat: list(islice(spare, size)) for seat in said.drawers[1:]}
    return {said.shuffler: draw.shufflers_places, said.chooser: draw.choosers_places, **others}


def check_secret(said: Transcript, seat: int, shuffle: Shuffle, draw: Draw) -> None:
    """That a seat's secret is the one it committed to, and gives what it sent. This is the slow part of the check.

    `draw` is that seat's own, if it draws.
    """
    secret, sent = (shuffle.secret, said.deck) if seat == said.shuffler else (draw.secret, said.blinds[seat])
    if commitment(secret) != sent[0]:
        raise CheckFailed("wrong-key", "the key is not the one that the deal began with")
    if seat == said.shuffler:
        answers = {drawer: shuffle.answers(sent, blinds, said.withheld) for drawer, blinds in said.blinds.items()}
        if (shuffle.locked_deck(), answers) != (sent, said.answers):
            raise CheckFailed("stacked-deck", "the deck is not the shuffle that its key gives")
    elif draw.blinds(said.deck) != sent:
        raise CheckFailed("wrong-draw", "the cards were not drawn from the places that the key gives")


def checked_moves(said: Transcript, shuffle: Shuffle, draw: Draw, crib_from_deck: int) -> list[Move]:
    """The deal's moves with every card known, if each card and each go was true. `draw` is the chooser's."""
    if (said.shufflers_places, said.starter_place) != (draw.shufflers_places, draw.starter_place):
        raise CheckFailed("wrong-draw", "the cards were not drawn from the places that the key gives")
    if said.starter != (starter := shuffle.cards[draw.starter_place]):
        message = f"the starter was named as {said.starter}, but was {starter}"
        raise CheckFailed("wrong-starter", message, card=said.starter, actual=starter)
    places = drawn_places(said, draw)
    hands = [tuple(shuffle.cards[place] for place in places[seat]) for seat in range(said.seats)]
    crib = tuple(shuffle.cards[place] for place in draw.spare_places[::-1][:crib_from_deck])
    throws = {seat: tuple(hands[seat][index] for index in indexes) for seat, indexes in said.throws.items()}
    held = {seat: without(hands[seat], cards) for seat, cards in throws.items()}
    for seat, move, count in said.moves:
        held[seat] = _held_after(held[seat], move, count)
    return [
        DealCards(hands, crib),
        *(Throw(cards, seat) for seat, cards in throws.items()),
        TurnStarter(starter),
        *(move for _, move, _ in said.moves if not isinstance(move, Go | CanPlay)),
    ]


def _held_after(held: Cards, move: Move, count: int) -> Cards:
    if isinstance(move, Play):
        if move.card not in held:
            raise CheckFailed("not-held", f"{move.card} was played, but not held", card=move.card)
        return without(held, (move.card,))
    if isinstance(move, Go) and (fitting := playable(held, count)):
        raise CheckFailed("false-go", f"go was said at {count} with {fitting[0]} held", card=fitting[0], count=count)
    if isinstance(move, CanPlay) and not playable(held, count):
        raise CheckFailed("missed-go", f"go was not said at {count}, though no card fitted", count=count)
    return held
