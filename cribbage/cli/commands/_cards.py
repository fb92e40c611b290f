"""What the commands that take cards share."""

from cribbage.cli.streams import say
from cribbage.engine.cards import TypedCards


def say_if_suits_assumed(typed: TypedCards, *, is_json: bool) -> None:
    """Beside JSON the note goes to standard error, so that the output stays JSON."""
    if typed.suits_assumed:
        cards = " ".join(typed.cards) + (f", starter {typed.starter}" if typed.starter else "")
        note = f"Ranks without suits are taken as making no flush or nobs: {cards}."
        if not typed.starter and any(card[0] == "J" for card in typed.cards):
            note += " A jack keeps its chance of matching the starter to come."
        (say if is_json else print)(note)
