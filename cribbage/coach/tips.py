"""The coached game's tips: the coach's choice and its reason, cut down to what a beginner can use."""

from dataclasses import replace
from math import fsum

from cribbage.ai.evaluate import PlayValue, ThrowValue
from cribbage.engine.cards import VALUE
from cribbage.engine.view import View

from .advice import Advice, advise, cards_of
from .habits import habit_of
from .ideas.pegging import what_it_pegs
from .reason import Reason
from .reasons import reason, reason_against_the_obvious

# By the kind of reason, the tip that says it more briefly. It claims only what that reason does.
_PLAY_TIPS = {
    "lead-low": "tip-lead-low",
    **dict.fromkeys(("lead-from-pair", "play-from-pair"), "tip-from-pair"),
    **dict.fromkeys(("lead-not-five", "avoid-five", "pass-fifteen", "avoid-fifteen"), "tip-avoid-fifteen"),
    **dict.fromkeys(("avoid-twenty-one", "avoid-thirty-one"), "tip-avoid-thirty-one"),
    **dict.fromkeys(("avoid-run", "avoid-three"), "tip-safer"),
    **dict.fromkeys(("pair-cannot-fit", "pair-seen", "pair-unlikely"), "tip-avoid-pair"),
    "force-go": "tip-force-go",
    "save-low": "tip-save-low",
    "stop-peg-out": "tip-stop-peg-out",
}


def _main_idea(why: Reason) -> Reason:
    """For a reason that has no simpler tip."""
    return replace(why, aim=None, also=None, as_good=(), gives_up=None)


def _throw_tip(advice: Advice, best: ThrowValue) -> Reason:
    kind = (why := reason(advice)).kind
    if habit_of(kind) in ("ignores-score", "keeps-poor-peggers"):
        # What the hand is sure to score would be no reason here.
        return Reason("tip-throw", best=why.best, also=_main_idea(why))
    cribs = [option.crib_mean for option in advice.options if isinstance(option, ThrowValue)]
    usual = fsum(cribs) / len(cribs)
    if kind.startswith("own-crib-") and best.crib_mean > usual:
        kind = "tip-own-crib"
    elif kind.startswith("their-crib-") and best.crib_mean < usual and best.hand_least:
        kind = "tip-their-crib"
    else:
        kind = "tip-keep" if best.hand_least else "tip-hope"
    return Reason(kind, best=cards_of(best), points=best.hand_least)


def _play_tip(advice: Advice, best: PlayValue) -> Reason:
    why = reason(advice)
    if why.kind == "play-wins":
        return Reason(why.kind, best=why.best)
    if best.points:
        return replace(what_it_pegs(advice.view, best.card), best=why.best, aim=None)
    # A beginner who is told to pass up points wonders about those first.
    why = reason_against_the_obvious(advice, why) or why
    if why.kind in _PLAY_TIPS:
        return Reason(_PLAY_TIPS[why.kind], best=why.best, other=why.other, cards=why.cards, points=why.points)
    if len(advice.view.playable) == 1:
        return Reason("tip-only", best=why.best, total=advice.view.count + VALUE[best.card])
    return replace(why, kind="tip-even") if why.kind == "even" else _main_idea(why)


def tip_from(advice: Advice) -> Reason:
    best = advice.best
    return _throw_tip(advice, best) if isinstance(best, ThrowValue) else _play_tip(advice, best)


def tip(view: View) -> Reason:
    """For a seat that is to throw or play. The tip's `best` are the cards to point at."""
    return tip_from(advise(view))
