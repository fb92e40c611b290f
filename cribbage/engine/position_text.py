"""A seat's position as one line that a person can read, and that `position_reader` reads back.

pone 105-98 hand 5H JH KC threw 7D 8S starter 2C played 5C KD
"""

from typing import TypeVar

from .cards import known
from .rules import SIX_CARD, Rules
from .state import State

_Item = TypeVar("_Item")

# In the order of play. The dealer is always last, so two players are "pone" and "dealer".
ROLES = ("pone", "second", "third", "dealer")


def roles_in(rules: Rules) -> tuple[str, ...]:
    return (*ROLES[: rules.variant.seats - 1], "dealer")


def starting_at(items: tuple[_Item, ...], index: int) -> tuple[_Item, ...]:
    return items[index:] + items[:index]


def usually_to_throw(rules: Rules, seat: int, has_thrown: bool) -> list[int]:
    """Seats throw in order from 0, so the text names those yet to throw only when that was not so."""
    return [] if has_thrown else list(range(seat, rules.variant.seats))


def write_position(position: State) -> str:
    """A card whose suit or rank was assumed is written as it was typed, so that it stays assumed."""
    rules, variant, seat, turn = position.rules, position.rules.variant, position.seat, position.turn
    if seat is None:
        return " | ".join(write_position(position.seen_by(each)) for each in range(variant.seats))
    words: list[object] = []

    def add(word: object, *values: object, when: object = True) -> None:
        words.extend((word, *values) if when else ())

    add(variant.name, when=variant != SIX_CARD)
    add("to", rules.target, when=rules.target != variant.usual_target)
    add("counting", rules.counting, when=rules.counting != "auto")
    add("muggins", when=rules.muggins)
    add("seat", seat, when=seat)
    add(roles_in(rules)[(seat - position.dealer - 1) % variant.seats])
    add("-".join(map(str, starting_at(position.scores, variant.side_of(seat)))))
    add("head-start", when=position.head_start_due)
    add("hand", *position.hand, when=position.hand)
    add("threw", *position.thrown, when=known(position.thrown))
    to_throw = [each for each, cards in enumerate(position.discards) if not cards]
    add("to-throw", *to_throw, when=to_throw and to_throw != usually_to_throw(rules, seat, bool(position.thrown)))
    add("starter", position.starter, when=position.starter)
    add("played", *(card or "go" for _, card in position.history), when=position.history)
    shown = [card for index in range(position.shown) for card in position.show_item(index).cards]
    add("shown", *shown, when=shown)
    add("asking", turn.seat, when=turn.kind == "go")
    add("claim", when=turn.kind == "claim")
    add("claimed", position.claimed, when=turn.kind == "call")
    as_typed = dict[str, str](position.assumed)
    return " ".join(as_typed.get(word, word) for word in map(str, words))
