"""Why one choice is better than another: a kind, and the facts that its sentence quotes."""

import re
from dataclasses import dataclass, fields
from typing import Any, Literal

from cribbage.engine.cards import Cards

Aim = Literal["attack", "defend"]

# For when no one idea accounts for enough of the difference.
GENERAL_KINDS = (
    *("more-in-hand", "more-in-crib", "less-in-crib", "better-pegging", "better-overall"),
    *("position", "position-skunk"),
)


@dataclass(frozen=True)
class Reason:
    """Why `best` is better than `other`. With the kind "even" it hardly is, and with "forced" there is no other."""

    kind: str
    gain: float = 0.0  # how much of `gap` the idea accounts for; more than all, if something else pulls the other way
    aim: Aim | None = None  # whether the gain is in our points or in theirs; kept only if the score calls for that
    best: Cards = ()
    other: Cards = ()
    gap: float = 0.0  # the whole difference between the two: in points, or for an endgame idea as a chance
    cards: Cards = ()  # those that the idea is about
    ranks: str = ""  # of the starters or replies that it is about, such as "69"
    points: int | None = None
    total: int | None = None  # the count in the play, or in an endgame idea what the hand scores
    needed: int | None = None
    times: int | None = None  # how many fifteens, starters or cards there are with the better choice
    other_times: int | None = None
    out_of: int | None = None
    chance: float | None = None
    other_chance: float | None = None
    margin: float | None = None  # a difference in mean points
    also: "Reason | None" = None  # a second idea, when it takes two to account for enough
    pegs: int | None = None  # what `best` pegs at once, when the idea is about something else
    gives_up: float | None = None  # points that `other` would keep in hand or peg at once, beyond those of `best`
    as_good: tuple[Cards, ...] = ()  # for the best choice, the others that are as good

    def as_json(self) -> dict[str, Any]:
        """The facts that it has, with names in camel case."""
        facts = {field.name: getattr(self, field.name) for field in fields(self)}
        facts["also"] = self.also and self.also.as_json()
        return {
            re.sub("_(.)", lambda found: found[1].upper(), name): value
            for name, value in facts.items()
            if name == "other" or value not in (None, (), "")
        }
