"""Taking back a choice in a game against the computer."""

from itertools import takewhile

from cribbage.engine import events
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Step
from cribbage.engine.moves import Call, Claim, Play, Throw

from .session import Session, pauses


def is_offered(session: Session) -> bool:
    """Whether the only person has made a choice in this deal. The throw is always the first.

    It goes by the events shown so far: an offer that vanished would give away a win in the counts still to be read.
    """
    save = session.save
    if len(save.people) != 1 or "lesson" in save.marks or session.awaits == "over":
        return False
    latest_first = reversed(session.game.events[: session.events_shown])
    return events.Threw(save.people[0]) in takewhile(
        lambda event: not isinstance(event, events.DealBegan), latest_first
    )


def _is_choice_of(seat: int, step: Step) -> bool:
    """An only playable card is no choice."""
    if step.before.turn.seat != seat:
        return False
    if isinstance(step.move, Play):
        return len(step.before.legal_moves()) > 1
    return isinstance(step.move, Throw | Claim | Call)


def take_back(session: Session) -> Session:
    """The game as it was before the person's last choice, and marked."""
    save, game = session.save, session.game
    if game.winner is not None:
        raise CribbageError("result-recorded", "the game's result is recorded, so no move can be taken back")
    if not is_offered(session):
        raise CribbageError("no-take-back", "there is no choice in this deal that can be taken back")
    moves_kept = max(index for index, step in enumerate(game.steps) if _is_choice_of(save.people[0], step))
    while len(game.moves) > moves_kept:
        game.pop()
    undone = {index for index in save.handed_over if index >= len(game.events)}
    save.handed_over -= undone
    if "handover" in save.marks:
        save.hinted |= undone  # The person has now seen what the computer would do.
    save.read = len(pauses(game))
    save.marks.add("take-back")
    return Session(save)
