"""A game's events as one seat is shown them, with the notes that the table adds."""

from collections.abc import Iterator

from cribbage.engine import events
from cribbage.engine.cards import UNKNOWN
from cribbage.engine.shuffle import cut_for_deal
from cribbage.table.save import Save

from .scene import Cut, HandedOver, Happening

_Move = events.Threw | events.Played | events.Claimed | events.Called
_CHOICES = {events.Threw: "throw", events.Played: "play", events.Claimed: "claim", events.Called: "call"}


def cuts(save: Save) -> list[Cut]:
    """The rounds of the cut for the first deal."""
    seats = len(save.players)
    rounds = cut_for_deal(seats, save.seed or "")[1]
    return [
        Cut(
            tuple(((seat - save.shift) % seats, card) for seat, card in cut.items()),
            dealer=save.game.first_dealer if cut is rounds[-1] else None,
        )
        for cut in rounds
    ]


def happenings_at(save: Save, index: int, viewer: int | None) -> Iterator[Happening]:
    """The event, if this seat sees it, after any note that the computer made that move for a person."""
    event = save.game.events[index]
    if index in save.handed_over and isinstance(event, _Move):
        # Only the card's owner may learn that it was forced, since that says something about their other cards.
        is_own_card = isinstance(event, events.Played) and event.seat == viewer
        is_forced = is_own_card and len(save.game.view(viewer, index).playable) == 1
        yield HandedOver(event.seat, _CHOICES[type(event)], is_forced)
    # A friend's game can end before their last cards are known.
    is_whole = not isinstance(event, events.DealEnded) or not any(UNKNOWN in hand for hand in event.hands)
    if is_whole and events.is_seen_by(event, viewer):
        yield event


def story(save: Save, upto: int, viewer: int | None) -> list[Happening]:
    return [happening for index in range(upto) for happening in happenings_at(save, index, viewer)]


def news_in(happenings: list[Happening], people: list[int]) -> list[Happening]:
    """What has happened since a person here last moved, or moved on from a count."""
    start = 0
    for index, happening in enumerate(happenings):
        is_move = isinstance(happening, _Move) and happening.seat in people
        if is_move or isinstance(happening, events.DealBegan):
            start = index - (index > 0 and isinstance(happenings[index - 1], HandedOver))
        elif isinstance(happening, events.Shown) and any(isinstance(e, events.Shown) for e in happenings[start:index]):
            start = index
    return [each for each in happenings[start:] if not isinstance(each, events.Received | events.Chose)]
