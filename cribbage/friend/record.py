"""A friend's game as an ordinary save, for the table and the history."""

from dataclasses import replace

from cribbage.engine.game import Game
from cribbage.engine.match import Scores, standing
from cribbage.engine.rules import Rules
from cribbage.table.save import Player, Save
from cribbage.table.session import pauses

from .computers import LEVEL
from .peer import EndedGame
from .remote_game import ME
from .save import FriendSave, Result


def match_scores(rules: Rules, result: Result) -> Scores:
    """A result as a match counts it. A resignation or a forfeit is never a skunk."""
    if result.ending == "target":
        return result.scores
    loser = min(max(result.scores[1 - result.winner], *rules.skunk_lines), rules.target - 1)
    return (rules.target, loser) if result.winner == 0 else (loser, rules.target)


def _earlier_in_match(save: FriendSave, game_number: int) -> tuple[Scores, ...]:
    earlier: tuple[Scores, ...] = ()
    for result in save.results[: game_number - 1]:
        earlier = (*earlier, match_scores(save.invitation.rules, result))
        if standing(save.invitation.rules, save.invitation.match, earlier).over:
            earlier = ()
    return earlier


def table_save(save: FriendSave, number: int, game: Game, result: Result | None) -> Save:
    return Save(
        game,
        tuple(
            Player(one.name, remote=seat != ME) if seat in save.people else Player(level=LEVEL)
            for seat, one in enumerate(save.players)
        ),
        id=save.game_id(number),
        read=save.read,
        match=save.invitation.match,
        earlier=_earlier_in_match(save, number),
        resigned=1 - result.winner if result and result.ending != "target" else None,
        forfeited=bool(result and result.ending == "forfeited"),
    )


def record(save: FriendSave, ended: EndedGame) -> Save:
    whole = table_save(save, ended.number, ended.game, ended.result)
    return replace(whole, began=ended.began, read=len(pauses(ended.game)))
