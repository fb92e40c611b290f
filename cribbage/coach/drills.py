"""The two drills: fresh positions, mixed with the player's own mistakes until each is answered rightly twice."""

from cribbage.engine.rules import SIX_CARD, Rules
from cribbage.engine.shuffle import lay_out
from cribbage.table.frames import Json

from .positions import CountPosition, Position, ThrowPosition

DRILLS = ("throw", "count")
MOST_WAITING = 50
# How many questions later a mistake comes back: after a wrong answer, then after a first right one.
_GAPS = (3, 8)
_CRIB_EVERY = 4
_FRESH_EVERY = 3


def no_practice() -> Json:
    return {"taken": 0} | {drill: {"asked": 0, "right": 0, "waiting": []} for drill in DRILLS}


def _keep(drill: Json, position: Json, due: int, passes: int, source: str) -> None:
    others = [entry for entry in drill["waiting"] if entry["position"] != position]
    drill["waiting"] = [*others, {"position": position, "due": due, "passes": passes, "source": source}][-MOST_WAITING:]


def take_mistakes(practice: Json, mistakes: list[Json]) -> None:
    """Queue the mistakes of games that the drills haven't seen yet."""
    taken = practice["taken"]
    for mistake in mistakes:
        if mistake["number"] > taken:
            drill = practice[mistake["position"]["kind"]]
            _keep(drill, mistake["position"], drill["asked"], 0, "game")
    practice["taken"] = max([taken, *(mistake["number"] for mistake in mistakes)])


def _fresh(name: str, asked: int, seed: str) -> Position:
    layout = lay_out(SIX_CARD, seed, asked + 1)
    if name == "throw":
        return ThrowPosition(Rules(), layout.hands[0], 0, asked % 2)
    return CountPosition(layout.hands[0][: SIX_CARD.kept], layout.starter, (asked + 1) % _CRIB_EVERY == 0)


def next_position(practice: Json, name: str, seed: str) -> tuple[Json, str]:
    """A position, and where it comes from: a "game", an earlier "drill" question, or "fresh" from the deck."""
    drill = practice[name]
    due = [entry for entry in drill["waiting"] if entry["due"] <= drill["asked"]]
    if due and (drill["asked"] + 1) % _FRESH_EVERY:
        # The freshest in the memory first, so that a long backlog doesn't bury it.
        entry = max(reversed(due), key=lambda entry: entry["due"])
        return entry["position"], entry["source"]
    return _fresh(name, drill["asked"], seed).as_json(), "fresh"


def note_answer(practice: Json, position: Json, *, right: bool) -> None:
    drill = practice[position["kind"]]
    earlier = next((entry for entry in drill["waiting"] if entry["position"] == position), None)
    passes = 0 if not right else earlier["passes"] + 1 if earlier else len(_GAPS)
    if passes < len(_GAPS):
        _keep(drill, position, drill["asked"] + _GAPS[passes], passes, earlier["source"] if earlier else "drill")
    elif earlier:
        drill["waiting"].remove(earlier)
    drill["asked"] += 1
    drill["right"] += right


def tally(practice: Json, name: str) -> Json:
    drill = practice[name]
    return {"asked": drill["asked"], "right": drill["right"], "waiting": len(drill["waiting"])}
