"""Why the best choice is best: the one figure that sets it apart from the most tempting other choice."""

from cribbage.ai.discard import ThrowValue
from cribbage.ai.pegging import PlayValue
from cribbage.engine.cards import RANK
from cribbage.engine.view import View
from cribbage.table.frames import Json

from .advice import Advice, Option, cards_of

# A smaller difference in points would be shown as 0.0.
_VISIBLE = 0.05


def _side(view: View) -> int:
    assert view.seat is not None
    return view.rules.variant.side_of(view.seat)


def owns_crib(view: View) -> bool:
    return _side(view) == view.rules.variant.side_of(view.dealer)


def _needed(view: View) -> int:
    return view.rules.target - view.scores[_side(view)]


def best_by_points(advice: Advice) -> Option | None:
    """The choice that makes most points, if the score calls for a different one."""
    richest = max(advice.options, key=lambda option: option.net)
    differs = richest.net - advice.best.net >= _VISIBLE and advice.grade(richest) != "best"
    return richest if differs else None


def _throw_for_position(view: View, best: ThrowValue, richest: ThrowValue) -> Json:
    needed = _needed(view)
    if best.hand_least >= needed > richest.hand_least:
        return {"kind": "throw-sure", "least": best.hand_least, "needed": needed}
    edges = {
        "throw-defend": 0.0 if owns_crib(view) else richest.crib_mean - best.crib_mean,
        "throw-peg": best.pegging - richest.pegging,
        "throw-attack": best.hand_mean - richest.hand_mean,
    }
    kind = max(edges, key=edges.__getitem__)
    if edges[kind] >= _VISIBLE:
        return {"kind": kind, "gain": edges[kind]}
    if best.hand_most > richest.hand_most:
        return {"kind": "throw-gamble", "most": best.hand_most}
    return {"kind": "position"}


def _throw_for_points(view: View, best: ThrowValue, options: list[ThrowValue]) -> Json:
    greediest = max(options, key=lambda option: option.hand_mean)
    given_up = greediest.hand_mean - best.hand_mean
    if given_up < _VISIBLE:
        kind = "throw-hand" if best.hand_least else "throw-hand-open"
        return {"kind": kind, "mean": best.hand_mean, "least": best.hand_least, "most": best.hand_most}
    crib_gain = (best.crib_mean - greediest.crib_mean) * (1 if owns_crib(view) else -1)
    pegging_gain = best.pegging - greediest.pegging
    gain = max(crib_gain, pegging_gain)
    if gain < _VISIBLE:
        return {"kind": "even"}
    if gain < given_up and min(crib_gain, pegging_gain) > 0:
        kind, gain = "throw-both", crib_gain + pegging_gain
    elif pegging_gain > crib_gain:
        kind = "throw-pegging"
    else:
        kind = "throw-feed" if owns_crib(view) else "throw-starve"
    return {"kind": kind, "loss": given_up, "gain": gain, "other": cards_of(greediest)}


def _play_for_position(best: PlayValue, richest: PlayValue) -> Json:
    if best.points > richest.points:
        return {"kind": "play-attack", "points": best.points}
    if richest.reply - best.reply >= _VISIBLE:
        return {"kind": "play-defend", "reply": best.reply, "otherReply": richest.reply, "other": [richest.card]}
    return {"kind": "position"}


def _play_for_points(best: PlayValue, others: list[PlayValue]) -> Json:
    tempting = max(others, key=lambda option: option.points)
    replies: Json = {"reply": best.reply, "otherReply": tempting.reply, "other": [tempting.card]}
    is_safer = tempting.reply - best.reply >= _VISIBLE
    if best.points > tempting.points:
        return {"kind": "play-scores", "points": best.points, "reply": best.reply}
    if is_safer and tempting.points > best.points:
        return {"kind": "play-declines", "points": tempting.points} | replies
    if is_safer:
        return {"kind": "play-safe"} | replies
    if (gain := best.net - tempting.net) >= _VISIBLE:
        return {"kind": "play-later", "gain": gain, "other": [tempting.card]}
    return {"kind": "even"}


def reason(advice: Advice) -> Json:
    """A kind, with the figures that its sentence quotes."""
    view, best, richest = advice.view, advice.best, best_by_points(advice)
    if isinstance(best, ThrowValue):
        if isinstance(richest, ThrowValue):
            return _throw_for_position(view, best, richest)
        return _throw_for_points(view, best, [option for option in advice.options if isinstance(option, ThrowValue)])
    plays = [option for option in advice.options if isinstance(option, PlayValue)]
    others = [option for option in plays if RANK[option.card] != RANK[best.card]]
    if best.points >= _needed(view):
        return {"kind": "play-wins", "points": best.points}
    if not others:
        return {"kind": "play-forced"}
    if isinstance(richest, PlayValue):
        return _play_for_position(best, richest)
    return _play_for_points(best, others)
