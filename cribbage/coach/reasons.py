"""Why the best choice is best: the one figure that sets it apart from the most tempting other choice."""

from cribbage.ai.discard import ThrowValue, crib_weight
from cribbage.ai.pegging import PlayValue
from cribbage.engine.cards import RANK
from cribbage.engine.view import View
from cribbage.table.frames import Json

from .advice import Advice, Option, cards_of, goes_out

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


def _throw_for_position(view: View, best: ThrowValue, rival: ThrowValue) -> Json:
    needed = _needed(view)
    if best.hand_least >= needed > rival.hand_least:
        return {"kind": "throw-sure", "least": best.hand_least, "needed": needed}
    edges = {
        "throw-defend": 0.0 if owns_crib(view) else rival.crib_mean - best.crib_mean,
        "throw-peg": best.pegging - rival.pegging,
        "throw-attack": best.hand_mean - rival.hand_mean,
    }
    kind = max(edges, key=edges.__getitem__)
    if edges[kind] >= _VISIBLE:
        return {"kind": kind, "gain": edges[kind]}
    if best.hand_most > rival.hand_most:
        return {"kind": "throw-gamble", "most": best.hand_most}
    return {"kind": "position"}


def _keeps_most(best: ThrowValue) -> Json:
    kind = "throw-hand" if best.hand_least else "throw-hand-open"
    return {"kind": kind, "mean": best.hand_mean, "least": best.hand_least, "most": best.hand_most}


def _throw_for_points(view: View, best: ThrowValue, rival: ThrowValue) -> Json:
    edges = {
        "hand": best.hand_mean - rival.hand_mean,
        "feed" if owns_crib(view) else "starve": (best.crib_mean - rival.crib_mean) * crib_weight(view),
        "pegging": best.pegging - rival.pegging,
    }
    part = max(edges, key=edges.__getitem__)
    gain, loss = edges[part], -edges["hand"]
    if gain < _VISIBLE:
        return {"kind": "even"}
    if loss < _VISIBLE:
        return {"kind": f"throw-better-{part}", "gain": gain, "other": cards_of(rival)}
    if gain < loss:
        part, gain = "both", best.net - rival.net + loss
    return {"kind": f"throw-{part}", "loss": loss, "gain": gain, "other": cards_of(rival)}


def _throw_reason(view: View, best: ThrowValue, rival: ThrowValue) -> Json:
    if rival is best:
        return _keeps_most(best)
    return _throw_for_points(view, best, rival) if best.net >= rival.net else _throw_for_position(view, best, rival)


def _play_for_position(best: PlayValue, rival: PlayValue) -> Json:
    if best.points > rival.points:
        return {"kind": "play-attack", "points": best.points}
    if rival.reply - best.reply >= _VISIBLE:
        return {"kind": "play-defend", "reply": best.reply, "otherReply": rival.reply, "other": [rival.card]}
    return {"kind": "position"}


def _play_for_points(best: PlayValue, rival: PlayValue) -> Json:
    gain, safety = best.net - rival.net, rival.reply - best.reply
    replies: Json = {"reply": best.reply, "otherReply": rival.reply, "other": [rival.card]}
    if best.points > rival.points:
        return {"kind": "play-scores", "points": best.points, "reply": best.reply}
    # The reply is the reason only if it makes up at least half of what the card wins back.
    if safety >= max(2 * _VISIBLE, (gain + rival.points - best.points) / 2):
        kind = "play-declines" if rival.points > best.points else "play-safe"
        return {"kind": kind, "points": rival.points} | replies
    return {"kind": "play-later", "gain": gain, "other": [rival.card]} if gain >= _VISIBLE else {"kind": "even"}


def _play_reason(view: View, best: PlayValue, rival: PlayValue) -> Json:
    if goes_out(view, best):
        return {"kind": "play-wins"}
    if rival is best:
        return {"kind": "play-forced"}
    return _play_for_points(best, rival) if best.net >= rival.net else _play_for_position(best, rival)


def _most_tempting(advice: Advice) -> Option:
    """The throw that keeps most, or the other rank that pegs most. It is the best itself if there is no such rival."""
    best = advice.best
    if isinstance(best, ThrowValue):
        throws = (option for option in advice.options if isinstance(option, ThrowValue))
        greediest = max(throws, key=lambda option: option.hand_mean)
        return greediest if greediest.hand_mean - best.hand_mean >= _VISIBLE else best
    plays = (option for option in advice.options if isinstance(option, PlayValue))
    others = (option for option in plays if RANK[option.card] != RANK[best.card])
    return max(others, key=lambda option: option.points, default=best)


def reason(advice: Advice, chosen: Option | None = None) -> Json:
    """A kind, with the figures that its sentence quotes. It answers the player's own choice, if that was worse."""
    is_worse = chosen is not None and advice.grade(chosen) != "best"
    best, rival = advice.best, (chosen if is_worse else best_by_points(advice)) or _most_tempting(advice)
    if isinstance(best, ThrowValue) and isinstance(rival, ThrowValue):
        return _throw_reason(advice.view, best, rival)
    assert isinstance(best, PlayValue) and isinstance(rival, PlayValue)
    return _play_reason(advice.view, best, rival)
