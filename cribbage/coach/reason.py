"""Why one choice is better than another: a kind, and the facts that its sentence quotes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields
from typing import Any, Literal

from cribbage.engine.cards import Cards
from cribbage.words import language, number, percent, t, t_as
from cribbage.words.cards import RANK_NAMES, SUIT_SIGNS, rank_label
from cribbage.words.reasons import SENTENCES

Aim = Literal["attack", "defend"]

# For when no one idea accounts for enough of the difference.
GENERAL_KINDS = (
    *("more-in-hand", "more-in-crib", "less-in-crib", "better-pegging", "better-overall"),
    *("position", "position-skunk"),
)


def _plainly(cards: Cards) -> str:
    return " ".join(rank_label(card) + SUIT_SIGNS[card[1]] for card in cards)


def _any_of(ranks: str) -> str:
    """Such as "6, 9 or king"."""
    *others, last = [t(RANK_NAMES[rank]) if rank in "AJQK" else rank_label(rank) for rank in ranks] or [""]
    return t("{others} or {last}", others=t_as("in a list", ", ").join(others), last=last) if others else last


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
    other_points: int | None = None
    total: int | None = None  # the count in the play, or in an endgame idea what the hand scores
    needed: int | None = None
    times: int | None = None  # how many starters or cards there are with the better choice
    other_times: int | None = None
    out_of: int | None = None
    chance: float | None = None
    other_chance: float | None = None
    margin: float | None = None  # a difference in mean points
    also: "Reason | None" = None  # a second idea, when it takes two to account for enough
    pegs: int | None = None  # what `best` pegs at once, when the idea is about something else
    gives_up: float | None = None  # points that `other` would keep in hand or peg at once, beyond those of `best`
    as_good: tuple[Cards, ...] = ()  # for the best choice, the others that are as good

    def __str__(self) -> str:
        return self.text()

    def text(self, write: Callable[[Cards], str] = _plainly) -> str:
        """A few sentences in the player's language. `write` puts cards into them."""
        return ("" if language() == "ja" else " ").join(self._sentences(write))

    def _sentences(self, write: Callable[[Cards], str]) -> Iterator[str]:
        best, other = write(self.best), write(self.other)
        if self.as_good:
            as_good = {"best": best, "other": other, "cards": write(self.as_good[0])}
            if len(self.as_good) == 1:
                yield t("It hardly matters whether you choose {best} or {cards}, but {other} is worse.", **as_good)
            else:
                yield t(
                    "It hardly matters whether you choose {best} or {cards}, among others, but {other} is worse.",
                    **as_good,
                )
        if self.pegs:
            yield t("{best} pegs {points} now.", best=best, points=self.pegs)
        if self.aim == "attack":
            yield t("At this score, your own points count for more than theirs.")
        elif self.aim == "defend":
            yield t("At this score, holding them back counts for more than your own points.")
        yield from (idea._idea(write) for idea in (self, self.also) if idea)
        # A card pegs whole points, and a hand's are a mean.
        if isinstance(self.gives_up, int):
            yield t("That outweighs the extra {points} that {other} would peg now.", points=self.gives_up, other=other)
        elif self.gives_up:
            yield t("It is worth giving up {points} points in your hand for that.", points=number(self.gives_up, 1))

    def _idea(self, write: Callable[[Cards], str]) -> str:
        facts = vars(self) | {name: write(getattr(self, name)) for name in ("best", "other", "cards")}
        facts |= {name: percent(getattr(self, name) or 0) for name in ("chance", "other_chance")}
        facts |= {"ranks": _any_of(self.ranks), "margin": number(self.margin or 0, 1)}
        return t(SENTENCES[self.kind], **facts)

    def as_json(self) -> dict[str, Any]:
        """Its text and the facts that it has, with names in camel case."""
        facts = {field.name: getattr(self, field.name) for field in fields(self)}
        facts |= {"also": self.also and self.also.as_json(), "text": str(self)}
        return {
            re.sub("_(.)", lambda found: found[1].upper(), name): value
            for name, value in facts.items()
            if name == "other" or value not in (None, (), "")
        }
