"""Board position in words: the hole to reach, whether to play on or off, and what the opponent needs."""

from dataclasses import dataclass
from functools import lru_cache

from cribbage.ai.par import Goal, goals
from cribbage.words import later, t

from .advice import Advice, goes_out
from .ideas.endgame import STANCE_OF_IDEA, Race
from .reasons import distinct_rivals, reason
from .stance import Stance, stance_of

STANCE_NAMES = {"on": later("Play on."), "off": later("Play off.")}
STANCE_MEANINGS = {
    "on": later("Your points matter more than theirs here, so take risks to score."),
    "off": later("Their points matter more than yours here, so play safe."),
}
_SOURCES = {
    "hand": later("hand {points}"),
    "crib": later("crib {points}"),
    "pegging": later("pegging {points}"),
    "as-pone": later("{points} as pone"),
}


@dataclass(frozen=True)
class Standing:
    """For a seat that is to choose, if it makes the best choice. Each sentence is empty where it doesn't apply."""

    own: Goal | None  # only six-card has par holes
    theirs: Goal | None
    stance: Stance | None
    deals: bool
    to_skunk_line: int | None  # where the stance is about a skunk: what the side that it names needs to escape one

    @property
    def _has_enough(self) -> bool:
        """Whether the seat is at its hole, or holds a hand that takes it out with the first count."""
        return bool(self.own and self.own.need <= self.own.sure * (self.own.by == "this-deal" and not self.deals))

    def hole_to_reach(self) -> str:
        if not (own := self.own):
            return ""
        facts = {"hole": own.hole, "need": own.need, "average": own.average}
        if own.need <= 0:
            return t("You have already reached {hole}, the par hole for your next deal.", **facts)
        if self._has_enough:
            return t("You need {need} to reach {hole}, and count first. Your hand is sure to be enough.", **facts)
        if own.by == "next-deal":
            return t("Reach {hole} by your next deal. You need {need}, and average {average}.", **facts)
        if own.by == "play":
            return t("Reach {hole} in the play, before they count. You need {need}, and average {average}.", **facts)
        if self.deals:
            return t("Reach {hole} in this deal. You need {need}, and average {average}.", **facts)
        return t("Reach {hole} in this deal, where you count first. You need {need}, and average {average}.", **facts)

    def sum_of_average(self) -> str:
        if not self.own or self._has_enough or self.own.by == "play":
            return ""
        sources = self.own.sources
        parts = " + ".join(t(said, points=sources[name]) for name, said in _SOURCES.items() if name in sources)
        return t("That is {parts}.", parts=parts)

    @property
    def is_their_need_worth_saying(self) -> bool:
        """As the reason to play off, or where the race may turn on it."""
        if not (self.own and self.theirs):
            return False
        if self.own.by != "next-deal" or self._has_enough:
            return self.stance == "off" or not self.theirs.is_out_of_reach
        return self.stance == "off" if self.stance else self.theirs.is_close_call

    def their_need(self) -> str:
        if not (theirs := self.theirs):
            return ""
        facts = {"hole": theirs.hole, "need": theirs.need, "average": theirs.average}
        if theirs.need <= 0:
            return t("They have already reached {hole}, the par hole for their next deal.", **facts)
        if theirs.by == "next-deal":
            return t("They need {need} to reach {hole} by their next deal, and average {average}.", **facts)
        if theirs.by == "play":
            return t("They need {need} to peg out before you count, and average {average}.", **facts)
        if self.deals:
            return t("They count first. They need {need} to go out, and average {average}.", **facts)
        return t("They need {need} to go out in this deal, and average {average}.", **facts)

    def skunk(self) -> str:
        if not (need := self.to_skunk_line):
            return ""
        if self.stance == "on":
            return t("A skunk is at stake: you need {need} to escape it.", need=need)
        return t("A skunk is at stake: they need {need} to escape it.", need=need)

    def sentences(self) -> list[str]:
        theirs = self.their_need() if self.is_their_need_worth_saying else ""
        holes = self.hole_to_reach(), self.sum_of_average(), theirs, self.skunk()
        stance = (t(STANCE_NAMES[self.stance]), t(STANCE_MEANINGS[self.stance])) if self.stance else ()
        return [*filter(None, holes), *stance]


def _stance_to_say(advice: Advice, own: Goal | None, theirs: Goal | None) -> Stance | None:
    """One position gets one piece of advice, and a reason that counts the last holes is more exact than a stance."""
    if not (distinct_rivals(advice) and (stance := stance_of(advice))):
        return None
    if (goal := own if stance == "on" else theirs) and goal.need <= 0:
        return None  # "You have already reached 67. Play on." would read as a contradiction
    is_overruled = Race(advice.view).is_near_the_end and STANCE_OF_IDEA.get(reason(advice).kind, stance) != stance
    return None if is_overruled else stance


def _to_skunk_line(advice: Advice, stance: Stance | None) -> int | None:
    """In a match, a skunk that is in more doubt than the game is what the points are about."""
    view, best = advice.view, advice.best
    if not (stance and advice.skunks_pay):
        return None
    skunk = best.skunked if stance == "on" else best.skunk
    need = view.rules.skunk_lines[0] - view.scores[(view.seat or 0) ^ (stance == "off")]
    return need if need > 0 and abs((skunk or 0) - 0.5) < abs((best.win or 0) - 0.5) else None


@lru_cache(maxsize=32)  # it takes as long as an evaluation, and a screen asks each time that it is drawn
def standing_of(advice: Advice) -> Standing | None:
    """None where the score is left aside, or a card pegs out."""
    view = advice.view
    if advice.unit != "win" or goes_out(view, advice.best):
        return None
    own, theirs = goals(view, advice.best, advice.against) or (None, None)
    stance = _stance_to_say(advice, own, theirs)
    return Standing(own, theirs, stance, view.seat == view.dealer, _to_skunk_line(advice, stance))
