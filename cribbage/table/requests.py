"""The `game.*` requests. Each carries the save that it acts on and gets the new one back."""

import os
import unicodedata
from collections.abc import Callable

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.engine.record import MAX_RECORD_SIZE
from cribbage.engine.rules import MAX_CLAIM
from cribbage.engine.shuffle import cut_for_deal

from . import frames, lesson, setup
from .frames import Json
from .replies import reply
from .save import LONGEST_LABEL, Save, read_save
from .sitting import Sitting

# The latest game under its save text, which spares replaying it at every move.
_latest: dict[str, Sitting] = {}


def _sitting(request: Fields) -> Sitting:
    text = request.text("save", longest=MAX_RECORD_SIZE)
    # Taken out, so that a request that fails half-way leaves nothing behind.
    return _latest.pop(text, None) or Sitting(read_save(text))


def peek(text: str) -> Save:
    """A save for reading only, without replaying it if it is the game in play."""
    return _latest[text].save if text in _latest else read_save(text)


def _answer(sitting: Sitting, since: int, holder: int | None = None) -> Json:
    answer = reply(sitting, since, holder)
    _latest.clear()
    _latest[answer["save"]] = sitting
    return answer


def _begin(save: Save, request: Fields) -> Json:
    save.id = request.text("id", os.urandom(12).hex(), LONGEST_LABEL)
    save.began = request.text("began", "", LONGEST_LABEL)
    return _answer(Sitting(save), 0)


def _start(request: Fields) -> Json:
    choices = request.child("setup", {})
    save = setup.first_game(choices)
    answer = _begin(save, request)
    if "dealer" not in choices and save.seed is not None:
        seats = len(save.players)
        cuts = [
            [{"seat": (seat - save.shift) % seats, "card": card} for seat, card in cut.items()]
            for cut in cut_for_deal(seats, save.seed)[1]
        ]
        opening = frames.view_json(save.game.view(None, 0))
        for index, cards in enumerate(cuts):
            dealer = save.game.first_dealer if cards is cuts[-1] else None
            answer["frames"].insert(
                index, {"event": {"kind": "cut", "cards": cards, "dealer": dealer}, "view": opening}
            )
    return answer


def _follow_on(make: Callable[[Save], Save]) -> Callable[[Fields], Json]:
    def operation(request: Fields) -> Json:
        sitting = _sitting(request)
        sitting.expect("over")
        return _begin(make(sitting.save), request)

    return operation


def _open(request: Fields) -> Json:
    sitting = _sitting(request)
    return _answer(sitting, sitting.position) | {"log": frames.log(sitting.game, sitting.position)}


def _typed_points(request: Fields) -> int:
    typed = unicodedata.normalize("NFKC", str(request.get("points", ""))[:LONGEST_LABEL]).strip()
    if not (typed.isdecimal() and int(typed) <= MAX_CLAIM):
        raise CribbageError("bad-claim", f"points must be a whole number from 0 to {MAX_CLAIM}", most=MAX_CLAIM)
    return int(typed)


def _step(act: Callable[[Sitting, Fields], None]) -> Callable[[Fields], Json]:
    def operation(request: Fields) -> Json:
        sitting = _sitting(request)
        since = sitting.position
        holder = sitting.game.turn.seat if sitting.awaits in ("throw", "play") else None
        act(sitting, request)
        return _answer(sitting, since, holder)

    return operation


def _auto(sitting: Sitting, _: Fields) -> None:
    if sitting.awaits == "continue":
        sitting.move_on()
    else:
        sitting.let_computer_move()


OPERATIONS: dict[str, Callable[[Fields], object]] = {
    "start": _start,
    "lesson": lambda request: _begin(lesson.first_deal(), request),
    "next": _follow_on(setup.next_game),
    "swap": _follow_on(setup.from_other_seat),
    "open": _open,
    "uncover": _step(lambda sitting, _: sitting.expect("throw", "play")),
    "throw": _step(lambda sitting, request: sitting.choose("throw", request.cards("cards"))),
    "play": _step(lambda sitting, request: sitting.choose("play", request.card("card"))),
    "claim": _step(lambda sitting, request: sitting.choose("claim", _typed_points(request))),
    "call": _step(lambda sitting, request: sitting.choose("call", _typed_points(request))),
    "continue": _step(lambda sitting, _: sitting.move_on()),
    "auto": _step(_auto),
    "hinted": _step(lambda sitting, _: sitting.save.marks.add("hint")),
}
