"""What the commands that take cards share."""

from cribbage.cli.streams import say
from cribbage.engine.assumptions import has_assumed_ranks
from cribbage.engine.cards import Assumed, Card, Cards


def say_what_was_assumed(assumed: Assumed, cards: Cards, starter: Card | None, *, is_json: bool) -> None:
    """Beside JSON the note goes to standard error, so that the output stays JSON."""
    notes = []
    if has_assumed_ranks(assumed):
        ranks = " ".join(card[0] for card, typed in assumed if typed[0] == "X")
        notes.append(f"X is taken as {ranks}, making no pair or run.")
    if any(len(typed) == 1 for _, typed in assumed):
        listed = " ".join(cards) + (f", starter {starter}" if starter else "")
        notes.append(f"Ranks without suits are taken as making no flush or nobs: {listed}.")
        if not starter and any(card[0] == "J" for card in cards):
            notes.append("A jack keeps its chance of matching the starter to come.")
    if notes:
        (say if is_json else print)(" ".join(notes))
