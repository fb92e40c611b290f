"""The bot protocol: one JSON object a line each way, for two players, six cards, to 121."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import IO

from cribbage.ai.levels import choose_play, choose_throw
from cribbage.engine.cards import UNKNOWN, Card, Cards, distinct, in_order, parse_card
from cribbage.engine.earlier_deals import MOST_DEALS, impossible, read_earlier, sized, write_earlier
from cribbage.engine.errors import CribbageError, within
from cribbage.engine.fields import Fields, as_choice, as_list, as_text, check_size, decode, parse_json
from cribbage.engine.moves import DealCards, Go, Play, Throw, Turn, TurnStarter
from cribbage.engine.position import Position
from cribbage.engine.rules import MAX_COUNT, SIX_CARD, Rules
from cribbage.engine.view import View, playable

LONGEST_LINE = 65536
RULES = Rules(SIX_CARD, 121)

_SEATS = ("me", "opp")
_LONGEST_HISTORY = 16

_History = tuple[tuple[int, Card | None], ...]


def request_for(view: View, *, with_earlier: bool = False) -> dict[str, object]:
    """The request that asks a bot for this seat's choice."""
    assert view.seat is not None
    request: dict[str, object] = {
        "op": "peg" if view.starter else "discard",
        "hand": view.hand,
        "dealer": view.dealer == view.seat,
        "me": view.scores[view.seat],
        "opp": view.scores[1 - view.seat],
    }
    if view.starter:
        history = [(_SEATS[seat != view.seat], card or "go") for seat, card in view.history]
        request.update(discards=view.thrown, starter=view.starter, count=view.count, pile=view.pile, history=history)
    if with_earlier:
        request["earlier"] = write_earlier(view.earlier[-MOST_DEALS:], view.seat)
    return request


def _read_history(request: Fields) -> _History:
    entries = request.items("history")
    if len(entries) > _LONGEST_HISTORY:
        raise impossible(f"history has more than {_LONGEST_HISTORY} entries")
    history = []
    for number, entry in enumerate(entries, 1):
        with within("history entry", number):
            who, what = as_list(entry, "it", 2)
            card = None if what == "go" else parse_card(as_text(what, "the card"))
            history.append((_SEATS.index(as_choice(who, "the player", _SEATS)), card))
    return tuple(history)


def _gos(history: _History) -> set[tuple[int, int]]:
    """Each go as its seat and how many cards came before it."""
    return {(seat, sum(bool(card) for _, card in history[:at])) for at, (seat, card) in enumerate(history) if not card}


def _after_the_throws(dealer: int, kept: Cards, thrown: Cards) -> Position:
    """The bot is seat 0. The scores begin at zero, so that replaying the history can't end the game."""
    position = Position.opening(RULES, dealer, (0, 0))
    face_down = (UNKNOWN,) * SIX_CARD.dealt
    for move in (DealCards([kept + thrown, face_down]), Throw(thrown), Throw(face_down[: SIX_CARD.thrown])):
        position = position.after(move)
    return position


def _after_any_go(position: Position) -> Position:
    """A history need not list the opponent's go, so it is assumed when the opponent is passed over."""
    if position.turn == Turn("play", 1) and not position.is_sure_to_play(1):
        position = position.after(Go())
    return position


def _replay(request: Fields, dealer: int) -> View:
    """Play the history through the engine, so that the bot gets just the view that the page's computer would."""
    history, starter = _read_history(request), request.card("starter")
    mine, theirs = (tuple(card for who, card in history if who == seat and card) for seat in (0, 1))
    thrown = sized(request.cards("discards"), SIX_CARD.thrown, "discards")
    kept = sized(request.cards("hand") + mine, SIX_CARD.kept, "hand, with the cards that it has played,")
    if len(theirs) > SIX_CARD.kept:
        raise impossible(f"history has opp playing {len(theirs)} cards")
    distinct((*kept, *thrown, starter, *theirs))
    position = _after_the_throws(dealer, kept, thrown).after(TurnStarter(starter))
    for seat, card in history:
        if card:
            if seat == 0 or not playable((card,), position.count):
                position = _after_any_go(position)
            if position.turn.seat != seat:
                raise impossible(f"history has {_SEATS[seat]} playing {card} out of turn")
            position = position.after(Play(card))
    position = _after_any_go(position)
    view = position.seen_by(0).view()
    if _gos(history) - _gos(view.history):
        raise impossible("history has a go that the rules don't call for")
    if not playable(view.hand, count := request.whole("count", 0, MAX_COUNT)):
        raise impossible("hand has no card that can be played")
    if position.turn.seat != 0:
        raise impossible("by the history it is opp's turn")
    if request.cards("pile") != view.pile or count != view.count:
        raise impossible(f"by the history, pile is [{' '.join(view.pile)}] and count is {view.count}")
    return view


def _choose(request: Fields, level: str, seed: str) -> dict[str, object]:
    operation = request.choice("op", ("discard", "peg"))
    me, opp = (request.whole(key, 0, RULES.target - 1) for key in _SEATS)
    dealer, earlier = 0 if request.flag("dealer") else 1, read_earlier(request, RULES, 0)
    if operation == "peg":
        return {"card": choose_play(replace(_replay(request, dealer), scores=(me, opp), earlier=earlier), level, seed)}
    hand = in_order(sized(distinct(request.cards("hand")), SIX_CARD.dealt, "hand"))
    view = View(RULES, 0, (me, opp), dealer=dealer, hand=hand, held=(SIX_CARD.dealt,) * 2, earlier=earlier)
    return {"cards": choose_throw(view, level, seed)}


def answer(line: bytes, level: str, seed: str) -> str:
    try:
        check_size(len(line), LONGEST_LINE)
        return json.dumps(_choose(Fields(parse_json(decode(line), LONGEST_LINE), "a request"), level, seed))
    except CribbageError as error:
        return json.dumps({"error": str(error)})


def lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line, cut just past the limit so that an endless one can't fill the memory."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)
