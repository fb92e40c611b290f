"""The reply to every game request: what happened, what the table looks like, and what it waits for."""

from dataclasses import replace
from typing import cast

from cribbage.engine.shuffle import fingerprint
from cribbage.protocol import game as wire

from . import lesson, take_back, talk
from .frames import frames, view_json
from .result_message import result_message, without_names
from .save import Save, write_save
from .session import Session, pauses
from .setup import link_to
from .snapshot import match_json, prompt_json, table_json

# Choices that show a person's own cards. In pass-and-play the cards stay covered until that person has the device.
PRIVATE_CHOICES = ("throw", "play")


def _table(session: Session) -> wire.Table:
    save, rules, is_lesson = session.save, session.game.rules, "lesson" in session.save.marks
    # The standing leaves out a won game until its last count has been read.
    match = match_json(
        rules, save.match, save.earlier, tuple(session.game.scores) if session.awaits == "over" else None
    )
    return {
        **table_json(rules, save.players, as_characters=not is_lesson),
        "id": save.id,
        "fingerprint": fingerprint(session.seed),
        "link": link_to(save) if "seed" in save.marks else None,  # a random seed stays secret until the end
        "lesson": is_lesson or "coached" in save.marks,
        "fromPosition": "position" in save.marks,
        "isChallenge": bool(save.challenge),
        "hasPresetDeals": bool(save.preset_deals),
        "match": match,
        "unfinished": save.is_unfinished,
        "resumable": not (is_lesson or match["over"]),
    }


def _outcome(save: Save) -> wire.Outcome:
    game, scores = save.game, tuple(save.game.scores)
    assert game.winner is not None
    return {"scores": scores, "winner": game.winner, "skunk": game.rules.skunks(scores)}


def _prompt(session: Session, viewer: int | None) -> wire.Prompt:
    kind, seat, marks = session.awaits, session.game.turn.seat, session.save.marks
    tip = lesson.tip if "lesson" in marks else lesson.coached_tip if "coached" in marks else None
    if kind in PRIVATE_CHOICES and viewer != seat:
        return {"kind": "cover", "seat": seat}
    view = session.game.view(viewer, session.events_shown)
    prompt = prompt_json(kind, seat, view)
    if kind == "play":
        prompt["forced"] = session.has_forced_card and not tip
    elif kind == "over":
        prompt["result"] = {**_outcome(session.save), "seed": session.seed, "link": link_to(session.save)}
    if take_back.is_offered(session):
        prompt["canTakeBack"] = True
    if tip:
        prompt["tip"] = tip(kind, view)
    return prompt


def _snapshot(session: Session, viewer: int | None) -> wire.Snapshot:
    view = view_json(session.game.view(viewer, session.events_shown))
    return {"table": _table(session), "view": view, "prompt": _prompt(session, viewer)}


def finished_json(save: Save) -> wire.Finished:
    save = replace(save, read=max(save.read, len(pauses(save.game))))
    message, nameless = (cast(wire.ResultMessage, result_message(each)) for each in (save, without_names(save)))
    return {"save": message["record"], "message": message, "nameless": nameless}


def _viewer(session: Session, since: int, holder: int | None) -> int | None:
    """Whose cards the reply may show."""
    if len(people := session.save.people) == 1:
        return people[0]
    keeps_turn = session.awaits in PRIVATE_CHOICES and session.game.turn.seat == holder
    is_same_deal = session.game.view(None, since).deal == len(session.game.deals)
    return holder if keeps_turn and is_same_deal else None


def _frames(session: Session, viewer: int | None, since: int) -> list[wire.Frame]:
    save = session.save
    shown = frames(save.game, viewer, since, session.events_shown, save.handed_over, talk.remarks_in(save))
    for frame in shown:
        if frame["event"]["kind"] == "starter-turned":
            frame["personCuts"] = save.game.rules.variant.after(frame["view"]["dealer"]) in save.people
    return shown


def reply(sitting: Session, since: int, holder: int | None = None) -> wire.Reply:
    """The events after the first `since`. In pass-and-play `holder` has the device, and sees their own cards only
    while it stays their turn."""
    save, viewer = sitting.save, _viewer(sitting, since, holder)
    now = _snapshot(sitting, viewer)
    answer: wire.Reply = {
        "save": write_save(save),
        "frames": _frames(sitting, viewer, since),
        "table": now["table"],
        "view": now["view"],
        "prompt": now["prompt"],
    }
    if len(save.people) > 1:
        answer["covered"] = _snapshot(sitting, None)
    if save.game.winner is not None:
        answer["finished"] = finished_json(save)
    return answer
