"""How a friend's game stands, as far as its player has read it."""

from typing import Literal, TypedDict

from cribbage.engine import events
from cribbage.engine.match import Format
from cribbage.engine.record_writer import write_rules
from cribbage.engine.rules import Rules
from cribbage.table.session import pauses

from .peer import Peer
from .remote_game import ME, RemoteGame
from .save import Result

# The first seven have no table. In "again-offered" the friend asks for another game, and in "again-asked" this player.
Status = Literal[
    "invited", "joining", "taken", "cancelled", "update", "failed", "ended",
    "your-move", "their-move", "won", "lost", "again-offered", "again-asked",
]  # fmt: skip

_CHOICES = (events.Threw, events.Played, events.Claimed, events.Called)


class Tally(TypedDict):
    name: str  # the friend's; empty if they gave none
    person: str  # their id among the lasting friends; empty until they have joined, unless it is they who are invited
    won: int
    lost: int


class Summary(Tally):
    """A line in the list of games. It is stored, so that the list needs no game to be read."""

    id: str
    status: Status
    terms: dict[str, object]
    scores: list[int]
    resigned: int | None  # the seat that resigned the present game


def write_terms(rules: Rules, match: Format) -> dict[str, object]:
    return write_rules(rules) | {"counting": rules.counting, "muggins": rules.muggins, "match": match.name}


def next_pause(peer: Peer) -> int | None:
    """How many events are shown until the player moves on from a count. The game doesn't wait for that."""
    if not peer.remote or peer.wants_another(ME) or (peer.result and peer.result.ending != "target"):
        return None
    if peer.needs_update:  # there is no table at which to move on
        return None
    game = peer.remote.game
    # A player who has made a later choice has read those counts on another device.
    chosen = (index for index, event in enumerate(game.events) if isinstance(event, _CHOICES) and event.seat == ME)
    latest = max(chosen, default=0)
    return next((pause for pause in pauses(game)[peer.save.read :] if pause > latest), None)


def events_shown(peer: Peer, remote: RemoteGame) -> int:
    """How far the table goes. It stops short of the end of a game that the friend has yet to prove won."""
    ends = (index for index, event in enumerate(remote.game.events) if isinstance(event, events.DealEnded))
    last = max(ends) if remote.is_win_unproven else len(remote.game.events)
    return min(next_pause(peer) or last, last)


def result_shown(peer: Peer) -> Result | None:
    return peer.result if next_pause(peer) is None else None


def status(peer: Peer) -> Status:
    if peer.save.failure:
        return "failed"
    if peer.needs_update:
        return "update"
    if peer.is_abandoned:
        return "ended"
    if peer.seating.is_cancelled:
        return "cancelled"
    if not peer.remote:
        return "invited" if peer.save.is_host else "taken" if peer.seating.is_taken else "joining"
    if not (result := result_shown(peer)):
        has_last_counts = peer.remote.game.is_over and next_pause(peer) is not None
        return "your-move" if peer.remote.choice or has_last_counts else "their-move"
    if any(map(peer.wants_another, peer.save.people)):
        return "again-asked" if peer.wants_another(ME) else "again-offered"
    return "won" if result.winner == ME else "lost"


def summary(peer: Peer) -> Summary:
    """It gives nothing away that comes after a count that the player has yet to read."""
    save, remote, result = peer.save, peer.remote, result_shown(peer)
    results = [*save.results, *filter(None, [result])]
    won = sum(one.winner == ME for one in results)
    return {
        "id": save.invitation.id,
        "name": save.friend_name if save.friend_key or save.is_host else save.invitation.name,
        "person": save.person,
        "status": status(peer),
        "terms": write_terms(save.invitation.rules, save.invitation.match),
        "scores": list(remote.game.view(ME, events_shown(peer, remote)).scores)
        if remote
        else [0] * save.invitation.rules.variant.sides,
        "resigned": 1 - result.winner if result and result.ending == "resigned" else None,
        "won": won,
        "lost": len(results) - won,
    }
