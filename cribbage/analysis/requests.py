"""The `analysis.*` requests."""

import os
from collections.abc import Sequence
from functools import lru_cache

from cribbage.ai.levels import LEVELS
from cribbage.ai.stakes import MatchScore
from cribbage.coach.advice import Advice, advise
from cribbage.coach.answers import advice_json, reason_json
from cribbage.coach.reasons import reason
from cribbage.coach.study import player_seat, study_of
from cribbage.engine.assumptions import Assumed
from cribbage.engine.cards import RANK
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_text, as_whole
from cribbage.engine.game import Game
from cribbage.engine.match import FORMATS
from cribbage.engine.moves import Go, Play, TurnStarter
from cribbage.engine.position import Position
from cribbage.engine.record import MAX_RECORD_SIZE
from cribbage.engine.shuffle import fingerprint
from cribbage.protocol import analysis as wire
from cribbage.protocol.game import Reply
from cribbage.table import requests as game_requests
from cribbage.table.save import LONGEST_LABEL, Player, Save, write_save
from cribbage.table.setup import link_to
from cribbage.table.snapshot import table_json

from . import pictures
from .play_on import game_from
from .positions import deal_up_to, let_the_others_throw, make_move, read_for_board, with_automatic_counting
from .steps import awaits, steps_of

# Longer than a position may be, so that the position's reader is the one to say that it is too long.
_LONGEST_TEXT = 100_000
_MOST_MATCH_POINTS = 1000


def _text(request: Fields) -> str:
    return request.text("position", longest=_LONGEST_TEXT)


@lru_cache(maxsize=8)
def _position(text: str) -> Position:
    return read_for_board(text)


def _seat_of(position: Position) -> int:
    assert position.seat is not None
    return position.seat


def _line(game: Game, seat: int, since: int, *, assumed: Assumed = ()) -> wire.Line:
    """It starts at the first choice after `since` events. If the play has ended, it starts at the last card."""
    steps = steps_of(game, seat, stops_for_starter=True)
    choices = [index for index, step in enumerate(steps) if step["position"]]
    coming = [index for index in choices if steps[index]["at"] >= since]
    after_the_last = min(choices[-1] + 1, len(steps) - 1) if choices else 0
    return {
        "table": table_json(game.rules, [Player()] * game.rules.variant.seats, seat),
        "steps": steps,
        "start": coming[0] if coming else after_the_last,
        "suitsAssumed": bool(assumed),
        "asTyped": dict(assumed),
    }


def _open(request: Fields) -> wire.Line:
    typed = read_for_board(_text(request))
    game, seat = deal_up_to(typed), _seat_of(typed)
    let_the_others_throw(game, seat)
    return _line(game, seat, len(game.events), assumed=typed.assumed)


def _move(request: Fields) -> wire.Line:
    position = _position(_text(request))
    game, seat = deal_up_to(position), _seat_of(position)
    since = len(game.events)
    assumed = make_move(game, seat, " ".join(as_text(card, "a card") for card in request.items("cards")))
    return _line(game, seat, since + 1, assumed=assumed)


def _fair_deals(save: Save) -> wire.FairDeals | None:
    if save.seed is None or save.winner is None:
        return None
    return {"seed": save.seed, "fingerprint": fingerprint(save.seed), "link": link_to(save)}


def _match_of(save: Save) -> wire.MatchSoFar:
    return {"format": save.match.name, "points": save.match_score.points}


def _game(request: Fields) -> wire.GameLine:
    save = study_of(request.text("save", longest=MAX_RECORD_SIZE)).save
    seat = request.whole("seat", 0, len(save.players) - 1, player_seat(save))
    if seat != player_seat(save) and save.winner is None:
        raise CribbageError("not-a-person", f"seat {seat}'s cards are hidden until the game is over", seat=seat)
    return {
        "table": table_json(save.game.rules, save.players, as_characters=True),
        "steps": steps_of(save.game, seat),
        "start": 0,
        "suitsAssumed": False,
        "match": _match_of(save),
        "fairDeals": _fair_deals(save),
    }


def _here(request: Fields) -> wire.Here:
    """The position of the person who is to choose, as they see it."""
    save = game_requests.peek(request.text("save", longest=MAX_RECORD_SIZE))
    turn = save.game.turn
    is_choosing = turn.kind in ("throw", "play") and turn.seat in save.people
    position = str(with_automatic_counting(save.game.position())) if is_choosing else None
    return {"position": position, "match": _match_of(save), "isPrivate": len(save.people) > 1}


def _ranks_held_and_played(position: Position, seat: int) -> tuple[list[int], list[int]]:
    played = [RANK[card] for player, card in position.history if player == seat and card]
    return sorted(RANK[card] for card in position.hands[seat]), played


def _helps(request: Fields) -> wire.Helped:
    """Suits and scores are not compared, since a player may leave them out."""
    position, save = _position(_text(request)), game_requests.peek(request.text("save", longest=MAX_RECORD_SIZE))
    shown, at_table = _ranks_held_and_played(position, _seat_of(position)), save.game.whole_position
    has_choice = len(position.hand) > 1 and save.winner is None and at_table.hands
    is_same = has_choice and any(_ranks_held_and_played(at_table, seat) == shown for seat in save.people)
    return {"id": save.id if is_same else None}


@lru_cache(maxsize=8)
def _advice(text: str, match: MatchScore) -> Advice:
    if awaits(position := _position(text)) == "none":
        raise CribbageError("nothing-to-advise", "in this position the next card isn't yours to choose")
    return advise(position.view(), match=match)


def _advice_for(request: Fields) -> Advice:
    text, match = _text(request), request.child("match", {})
    sides = _position(text).rules.variant.sides
    points = tuple(
        as_whole(each, "points", 0, _MOST_MATCH_POINTS) for each in match.items("points", [0] * sides, sides)
    )
    return _advice(text, MatchScore(FORMATS[match.choice("format", FORMATS, "single")], points))


def _waiting(position: Position) -> wire.Waiting:
    moves = position.legal_moves()
    return {
        "seat": position.turn.seat if position.starter else None,
        "cards": [move.card for move in moves if isinstance(move, Play | TurnStarter)],
        "canGo": Go() in moves,
    }


def _starters_for_the_throw_made(position: Position) -> Sequence[wire.StarterEffect]:
    game, seat = deal_up_to(position), _seat_of(position)
    before = next(step.before for step in reversed(game.steps) if not step.before.discards[seat])
    return pictures.starters(before.seen_by(seat).view(), position.thrown)


def _evaluate(request: Fields) -> wire.Evaluation:
    position = _position(_text(request))
    is_own = awaits(position) != "none"
    return {
        "advice": advice_json(_advice_for(request)) if is_own else None,
        "waiting": None if is_own else _waiting(position),
        "opponent": pictures.opponent(position.view()) if position.turn.kind == "play" else None,
        "starters": _starters_for_the_throw_made(position) if position.turn.kind == "starter" else None,
    }


def _explain(request: Fields) -> wire.Explanation:
    advice, cards = _advice_for(request), request.cards("cards")
    view, option = advice.view, advice.find(cards)
    has_reply = pictures.opponent(view) is not None
    return {
        "reason": reason_json(reason(advice, option)),
        "skunk": option.skunk,
        "skunked": option.skunked,
        "dangers": pictures.dangers(view, cards[0]) if has_reply else None,
        "starters": None if view.starter else pictures.starters(view, cards),
    }


def _play(request: Fields) -> Reply:
    seed = request.text("seed", os.urandom(16).hex())
    save = game_from(_position(_text(request)), request.choice("level", LEVELS), seed)
    save.id = request.text("id", os.urandom(12).hex(), LONGEST_LABEL)
    save.began = request.text("began", "", LONGEST_LABEL)
    return game_requests.OPERATIONS["open"](Fields({"save": write_save(save)}, "a request"))


OPERATIONS: wire.Operations = {
    "open": _open,
    "move": _move,
    "game": _game,
    "here": _here,
    "helps": _helps,
    "evaluate": _evaluate,
    "explain": _explain,
    "play": _play,
}
