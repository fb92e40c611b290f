"""A two-player game's earlier deals as JSON, from one seat's side. Bot requests and stored drills hold them."""

from collections.abc import Sequence
from typing import Any

from .cards import Cards, without
from .errors import CribbageError, within
from .fields import Fields
from .moves import DealCards, Play, Throw, TurnStarter
from .position import Position
from .rules import TARGETS, Rules
from .view import SeenDeal

MOST_DEALS = 100

_PLAYERS = ("me", "opp")


def write_earlier(deals: Sequence[SeenDeal], seat: int) -> list[dict[str, Any]]:
    return [
        {
            "dealer": deal.dealer == seat,
            "me": deal.scores[seat],
            "opp": deal.scores[1 - seat],
            "hand": list(deal.hands[seat]),
            "discards": list(deal.thrown),
            "opp_hand": list(deal.hands[1 - seat]),
            "opp_discards": list(without(deal.crib, deal.thrown)),
            "starter": deal.starter,
            "plays": [card for _, card in deal.history if card],
        }
        for deal in deals
    ]


def impossible(cause: str) -> CribbageError:
    return CribbageError("impossible-position", cause)


def sized(cards: Cards, size: int, name: str) -> Cards:
    if len(cards) != size:
        raise impossible(f"{name} must be {size} cards, not {len(cards)}")
    return cards


def _read_deal(fields: Fields, rules: Rules, seat: int) -> SeenDeal:
    """The engine plays it again, so it is checked and its gos are filled in. From 0-0, it can't end the game."""
    variant = rules.variant

    def by_seat(own: str, other: str) -> tuple[str, str]:
        return (other, own) if seat else (own, other)

    scores = tuple(fields.whole(key, 0, rules.target - 1) for key in by_seat(*_PLAYERS))
    kept = [sized(fields.cards(key), variant.kept, key) for key in by_seat("hand", "opp_hand")]
    thrown = [sized(fields.cards(key), variant.thrown, key) for key in by_seat("discards", "opp_discards")]
    position = Position.opening(Rules(variant, max(TARGETS)), seat if fields.flag("dealer") else 1 - seat, (0, 0))
    position = position.after(DealCards([kept[0] + thrown[0], kept[1] + thrown[1]]))
    position = position.after(Throw(thrown[0])).after(Throw(thrown[1])).after(TurnStarter(fields.card("starter")))
    for card in fields.cards("plays"):
        if position.turn.kind != "play":
            raise impossible(f"plays has {card} after the end of the play")
        if card not in position.hands[position.turn.seat]:
            raise impossible(
                f"plays has {card} at a turn of {_PLAYERS[position.turn.seat != seat]}, who doesn't hold it"
            )
        position = position.after(Play(card))
    if position.turn.kind == "play":
        raise impossible("plays stops before the end of the play")
    return position.remembered[seat][0]._replace(scores=scores)


def read_earlier(fields: Fields, rules: Rules, seat: int) -> tuple[SeenDeal, ...]:
    """Those under the key "earlier", which may be left out."""
    if len(listed := fields.items("earlier", [])) > MOST_DEALS:
        raise impossible(f"earlier has more than {MOST_DEALS} deals")
    if listed and rules.variant.seats > 2:
        raise impossible("earlier deals are only for two players")
    deals = []
    for number, deal in enumerate(listed, 1):
        with within("earlier deal", number):
            deals.append(_read_deal(Fields(deal, "it"), rules, seat))
    return tuple(deals)
