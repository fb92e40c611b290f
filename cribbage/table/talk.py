"""The computer opponents' table talk. It is chosen from public events alone, so it can give no card away."""

from collections.abc import Iterable, Sequence

from cribbage.engine import events
from cribbage.engine.rules import Rules

from .save import Save

Remark = tuple[int, str]  # the speaker's seat, and the name of the line

_BIG_HAND = 12
_RARE_HAND = 24
_GOOD_PEGGING = 4
# In holes.
_CLEAR_LEAD = 20
_NEAR_THE_END = 15


def _about_points(event: events.Event, *, is_own: bool) -> Sequence[str]:
    """The lines that suit a count or a score: the speaker's own, or else the person's."""
    match event:
        case events.Counted(source="hand", combinations=()):
            return ["own-nothing" if is_own else "your-nothing"]
        case events.Scored(reason="hand" | "crib", points=points) if points >= _RARE_HAND:
            return ["rare-hand"]
        case events.Scored(reason="hand" | "crib", points=points) if points >= _BIG_HAND:
            return ["own-big-hand", "own-big-hand-2"] if is_own else ["your-big-hand", "your-big-hand-2"]
        case events.Scored(reason="play", points=points) if points >= _GOOD_PEGGING:
            return ["own-pegging" if is_own else "your-pegging"]
        case _:
            return []


def _about_the_race(own: int, yours: int, target: int) -> Sequence[str]:
    if target - min(own, yours) <= _NEAR_THE_END:
        return ["close-finish"]
    return ["ahead"] if own - yours >= _CLEAR_LEAD else ["behind"] if yours - own >= _CLEAR_LEAD else []


def _farewell(rules: Rules, scores: Sequence[int], winner: int, person: int, rival: int) -> Remark:
    """The winner speaks if that is a computer. A side has the number of its first seat."""
    side_of, skunks = rules.variant.side_of, rules.skunks(tuple(scores))
    if winner == side_of(person):
        return (rival, "lost-by-skunk" if skunks[side_of(rival)] else "lost")
    return (winner, "won-by-skunk" if skunks[side_of(person)] else "won")


def remarks(
    rules: Rules, start: Sequence[int], person: int, public: Iterable[tuple[int, events.Event]]
) -> dict[int, Remark]:
    """What is said, by the index of its event: at most one remark a deal, no line twice, and a farewell.

    Only the person's opponents talk. A remark depends on no later event.
    """
    side_of, rival = rules.variant.side_of, rules.variant.after(person)
    scores, has_spoken = list(start), False
    said: dict[int, Remark] = {}
    for index, event in public:
        speaker = rival
        lines: Sequence[str] = []
        if isinstance(event, events.Scored):
            scores[side_of(event.seat)] += event.points
        if isinstance(event, events.GameEnded):
            said[index] = _farewell(rules, scores, event.winner, person, rival)
        elif isinstance(event, events.DealBegan):
            has_spoken = False
            greeting = "greeting" if event.dealer == person else "greeting-2"
            race = _about_the_race(scores[side_of(rival)], scores[side_of(person)], rules.target)
            lines = [greeting] if event.number == 1 else race
        elif isinstance(event, events.Counted | events.Scored):
            if event.seat == person:
                lines = _about_points(event, is_own=False)
            elif side_of(event.seat) != side_of(person):
                speaker, lines = event.seat, _about_points(event, is_own=True)
        unused = [line for line in lines if all(line != used for _, used in said.values())]
        if unused and not has_spoken:
            said[index], has_spoken = (speaker, unused[0]), True
    return said


def remarks_in(save: Save) -> dict[int, Remark]:
    """Nobody talks in the lesson, or when two people share the device."""
    if len(save.people) != 1 or "lesson" in save.marks:
        return {}
    game = save.game
    public = ((index, event) for index, event in enumerate(game.events) if events.is_seen_by(event, None))
    return remarks(game.rules, game.start or [0] * game.rules.variant.sides, save.people[0], public)


def remark_at(save: Save, index: int) -> Remark | None:
    """What is said once the event at this index has been shown."""
    may_talk = isinstance(save.game.events[index], events.DealBegan | events.Counted | events.Scored | events.GameEnded)
    return remarks_in(save).get(index) if may_talk else None
