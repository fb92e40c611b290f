"""The `game.*` requests. Each carries the save that it acts on and gets the new one back."""

import os
import unicodedata
from collections.abc import Callable

from cribbage.ai.caches import trim_caches
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.engine.record import MAX_RECORD_SIZE
from cribbage.engine.rules import MAX_CLAIM
from cribbage.engine.shuffle import cut_for_deal
from cribbage.protocol import game as wire

from . import frames, lesson, setup, take_back
from .replies import PRIVATE_CHOICES, reply
from .save import LONGEST_LABEL, Save, read_save
from .session import Session

# The latest session, by its save text, so that a move doesn't replay the whole game.
_latest: dict[str, Session] = {}


def _session(request: Fields) -> Session:
    text = request.text("save", longest=MAX_RECORD_SIZE)
    # Removed from the cache, so that a request that fails half-way can't leave a changed session there.
    return _latest.pop(text, None) or Session(read_save(text))


def peek(text: str) -> Save:
    """A save that the caller must not change. The game in play comes from the cache."""
    return _latest[text].save if text in _latest else read_save(text)


def _answer(session: Session, since: int, holder: int | None = None) -> wire.Reply:
    answer = reply(session, since, holder)
    _latest.clear()
    _latest[answer["save"]] = session
    return answer


def begin(save: Save, request: Fields) -> wire.Reply:
    trim_caches()
    save.id = request.text("id", os.urandom(12).hex(), LONGEST_LABEL)
    save.began = request.text("began", "", LONGEST_LABEL)
    return _answer(Session(save), 0)


def _cut_frames(save: Save, seed: str) -> list[wire.Frame]:
    """A frame for each round of the cut for the first deal."""
    seats, opening = len(save.players), frames.view_json(save.game.view(None, 0))
    _, rounds = cut_for_deal(seats, seed)
    return [
        {
            "event": wire.Cut(
                kind="cut",
                cards=[{"seat": (seat - save.shift) % seats, "card": card} for seat, card in cut.items()],
                dealer=save.game.first_dealer if cut is rounds[-1] else None,
            ),
            "view": opening,
            "logged": False,
            "personCuts": any((seat - save.shift) % seats in save.people for seat in cut),
        }
        for cut in rounds
    ]


def _start(request: Fields) -> wire.Reply:
    choices = request.child("setup", {})
    if "link" in request:
        choices = setup.with_link(choices, request.child("link"))
    save = setup.first_game(choices)
    answer = begin(save, request)
    if "dealer" not in choices and save.seed is not None:
        answer["frames"][:0] = _cut_frames(save, save.seed)
    return answer


def _follow_on(make: Callable[[Save], Save]) -> Callable[[Fields], wire.Reply]:
    """An operation that begins a game from a finished one."""

    def operation(request: Fields) -> wire.Reply:
        session = _session(request)
        session.expect("over")
        return begin(make(session.save), request)

    return operation


def _answer_with_log(session: Session) -> wire.Reply:
    answer = _answer(session, session.events_shown)
    answer["log"] = frames.log(session.game, session.events_shown, session.save.handed_over, answer["view"]["seat"])
    return answer


def _open(request: Fields) -> wire.Reply:
    session = _session(request)
    answer = _answer_with_log(session)
    if "link" in request:
        answer["matchesLink"] = setup.matches_link(session.save, request.child("link"))
    return answer


def typed_points(request: Fields) -> int:
    typed = unicodedata.normalize("NFKC", str(request.get("points", ""))[:LONGEST_LABEL]).strip()
    if not (typed.isdecimal() and int(typed) <= MAX_CLAIM):
        raise CribbageError("bad-claim", f"points must be a whole number from 0 to {MAX_CLAIM}", most=MAX_CLAIM)
    return int(typed)


def _step(act: Callable[[Session, Fields], None]) -> Callable[[Fields], wire.Reply]:
    """An operation that acts on the saved game and replies with what followed."""

    def operation(request: Fields) -> wire.Reply:
        session = _session(request)
        since = session.events_shown
        holder = session.game.turn.seat if session.awaits in PRIVATE_CHOICES else None
        act(session, request)
        return _answer(session, since, holder)

    return operation


def _auto(session: Session, _: Fields) -> None:
    if session.awaits == "continue":
        session.move_on()
    else:
        session.let_computer_move()


OPERATIONS: wire.Operations = {
    "start": _start,
    "lesson": lambda request: begin(lesson.first_deal(), request),
    "coached": lambda request: begin(lesson.coached_game(), request),
    "next": _follow_on(setup.next_game),
    "swap": _follow_on(setup.from_other_seat),
    "open": _open,
    "uncover": _step(lambda session, _: session.expect(*PRIVATE_CHOICES)),
    "throw": _step(lambda session, request: session.choose("throw", request.cards("cards"))),
    "play": _step(lambda session, request: session.choose("play", request.card("card"))),
    "forced": _step(lambda session, _: session.play_forced_card()),
    "claim": _step(lambda session, request: session.choose("claim", typed_points(request))),
    "call": _step(lambda session, request: session.choose("call", typed_points(request))),
    "continue": _step(lambda session, _: session.move_on()),
    "auto": _step(_auto),
    "undo": lambda request: _answer_with_log(take_back.take_back(_session(request))),
    "hinted": _step(lambda session, _: session.note_hint()),
}
