"""The reply to every game request: what happened, what the table looks like, and what it waits for."""

from dataclasses import asdict

from cribbage.engine.match import standing
from cribbage.engine.record import outcome
from cribbage.engine.shuffle import fingerprint

from . import lesson
from .frames import Json, frames, view_json
from .save import write_save
from .setup import link_to
from .sitting import Sitting

# Choices that need the player's own cards, and so the cover when two people share a screen.
_PRIVATE = ("throw", "play")


def _table(sitting: Sitting) -> Json:
    save, rules = sitting.save, sitting.game.rules
    results = (*save.earlier, tuple(sitting.game.scores)) if sitting.awaits == "over" else save.earlier
    return {
        "id": save.id,
        "variant": rules.variant.name,
        "target": rules.target,
        "skunkLines": rules.skunk_lines,
        "players": [vars(player) | {"side": rules.variant.side_of(seat)} for seat, player in enumerate(save.players)],
        "fingerprint": fingerprint(sitting.seed),
        "link": link_to(save) if "seed" in save.marks else None,  # a drawn seed stays secret until the end
        "lesson": "lesson" in save.marks,
        "match": asdict(standing(rules, save.match, results))
        | {"format": save.match.name, "game": len(save.earlier) + 1},
    }


def _prompt(sitting: Sitting, viewer: int | None) -> Json:
    game, kind = sitting.game, sitting.awaits
    seat = game.turn.seat
    if kind in _PRIVATE and viewer != seat:
        return {"kind": "cover", "seat": seat}
    prompt: Json = {"kind": kind, "seat": seat}
    if kind == "throw":
        prompt["count"] = game.rules.variant.thrown
    elif kind in ("claim", "call"):
        view = game.view(viewer)
        prompt["source"] = view.shown.source if view.shown else "last-play" if view.is_count_over else "play"
        prompt["claim"] = view.claim and vars(view.claim)
    elif kind == "over":
        prompt["result"] = outcome(game) | {"seed": sitting.seed, "link": link_to(sitting.save)}
    if "lesson" in sitting.save.marks:
        prompt["tip"] = lesson.tip(kind, game.view(viewer, sitting.position))
    return prompt


def _still(sitting: Sitting, viewer: int | None) -> Json:
    view = view_json(sitting.game.view(viewer, sitting.position))
    return {"table": _table(sitting), "view": view, "prompt": _prompt(sitting, viewer)}


def reply(sitting: Sitting, since: int, holder: int | None = None) -> Json:
    """`holder` has the device in pass-and-play, and sees their cards only while it stays their turn."""
    people = sitting.save.people
    if len(people) == 1:
        viewer: int | None = people[0]
    else:
        keeps_turn = sitting.awaits in _PRIVATE and sitting.game.turn.seat == holder
        is_same_deal = sitting.game.view(None, since).deal == len(sitting.game.deals)
        viewer = holder if keeps_turn and is_same_deal else None
    answer: Json = {"save": write_save(sitting.save), "frames": frames(sitting.game, viewer, since, sitting.position)}
    if len(people) > 1:
        # What a reload may draw before anyone has said who they are.
        answer["covered"] = _still(sitting, None)
    return answer | _still(sitting, viewer)
