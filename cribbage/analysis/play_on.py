"""A game against the computer that begins at a position."""

from random import Random

from cribbage.ai.analysis import likely_holdings
from cribbage.engine.cards import Card, in_order
from cribbage.engine.game import Game
from cribbage.engine.position import Position
from cribbage.engine.shuffle import fingerprint
from cribbage.engine.view import View
from cribbage.table.save import Player, Save


def _from_seat_zero(position: Position) -> Position:
    """The person at the table is always seat 0. Apart from these two phrases, a position's text names no seat."""
    words = str(position.changed(assumed=())).split(" to-throw ")[0]
    return Position.parse(words.replace(f"seat {position.seat} ", ""))


def _with_a_likely_hand(position: Position, shown: View, against: str | None, seed: str) -> Position:
    """Give the next seat cards that a player would have kept, with the chances that the board shows."""
    if position.starter is None or not position.hands[1]:
        return position
    chance, holdings = Random(fingerprint(f"hand:{seed}")), likely_holdings(shown, against=against)
    (holding,) = chance.choices(holdings, [each.chance for each in holdings])
    hand: list[Card] = []
    for rank in holding.ranks:
        hand.append(chance.choice([card for card in position.unseen if card[0] == rank and card not in hand]))
    return position.changed(hands=(position.hands[0], in_order(hand), *position.hands[2:]))


def game_from(position: Position, level: str, seed: str, against: str | None = None) -> Save:
    """It is marked "position", which keeps it out of the statistics."""
    position = _with_a_likely_hand(_from_seat_zero(position), position.view(), against, seed)
    variant = position.rules.variant
    players = (Player(), *[Player(level=level)] * (variant.seats - 1))
    return Save(Game.from_position(position, seed), players, seed, marks={"position"})
