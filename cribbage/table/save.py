"""A save: the game record, plus who is playing, which counts they have read, and the match."""

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from cribbage.ai.evaluate import MatchScore
from cribbage.ai.levels import LEVELS
from cribbage.engine.cards import Cards
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_choice, as_list, as_whole
from cribbage.engine.game import Game
from cribbage.engine.match import FORMATS, Format, Scores, standing
from cribbage.engine.record import parse_record, replay, write_record
from cribbage.engine.rules import Rules

from .preset_deals import read_preset_deals

LONGEST_NAME = 24
LONGEST_LABEL = 100
# Reasons that a game may not show the player's own strength.
MARKS = ("hint", "handover", "seed", "lesson", "coached", "position", "preset", "take-back")
# The marks for help that is given move by move, and the key under which a record lists those moves.
_LISTED_UNDER = {"handover": "handedOver", "hint": "hinted"}
# These games show the move to make at every turn.
_GUIDED = frozenset(("coached", "lesson"))
_LONGEST_CHALLENGE = 10_000  # above a link's own limit, which is checked when the code is read


@dataclass(frozen=True)
class Player:
    name: str = ""
    level: str | None = None  # None for a person
    remote: bool = False  # a person at another device

    @property
    def is_here(self) -> bool:
        """Whether this is a person at this device."""
        return self.level is None and not self.remote


@dataclass
class Save:
    game: Game
    players: tuple[Player, ...]  # by seat
    seed: str | None = None
    id: str = ""
    began: str = ""  # ISO 8601
    marks: set[str] = field(default_factory=set)
    read: int = 0  # how many counts the players have moved on from
    shift: int = 0  # seat n is dealt the cards that the seed gives to seat n + shift
    match: Format = FORMATS["single"]
    earlier: tuple[Scores, ...] = ()  # the final scores of the match's earlier games
    handed_over: set[int] = field(default_factory=set)  # the indices of the events of moves made for a person
    hinted: set[int] = field(default_factory=set)  # likewise, of moves that a person made after seeing advice
    unlisted_help: frozenset[str] = frozenset()  # the marks, from an older release, that don't say for which moves
    resigned: int | None = None  # the seat that gave up
    forfeited: bool = False  # that seat didn't choose to: its cards failed the check, or were never shown
    preset_deals: tuple[Cards, ...] = ()  # these come before the seed's
    challenge: str = ""  # the code of the challenge link that the game began from

    @property
    def people(self) -> list[int]:
        """The seats of the people at this device."""
        return [seat for seat, player in enumerate(self.players) if player.is_here]

    @property
    def winner(self) -> int | None:
        """The side that reached the target, or whose opponent resigned."""
        variant = self.game.rules.variant
        return self.game.winner if self.resigned is None else variant.side_of(variant.after(self.resigned))

    @property
    def match_score(self) -> MatchScore:
        """The match as it stood before this game, which decides what a skunk is worth to hard and the coach."""
        return MatchScore(self.match, standing(self.game.rules, self.match, self.earlier).points)

    @property
    def is_unfinished(self) -> bool:
        """Whether this game or its match has more to play. Never for the lesson, a friend or after resigning."""
        if "lesson" in self.marks or self.resigned is not None or any(player.remote for player in self.players):
            return False
        results = (*self.earlier, tuple(self.game.scores))
        return self.game.winner is None or not standing(self.game.rules, self.match, results).over

    @property
    def is_helped_throughout(self) -> bool:
        """Whether every move of the people here must be taken as helped."""
        return bool(self.unlisted_help) or not _GUIDED.isdisjoint(self.marks)

    def against(self, seat: int) -> str | None:
        """The level that a seat's choices are judged against. None is a person, as hard takes any opponent to be."""
        if len(self.players) > 2 or self.players[seat].level == "hard":
            return None
        return self.players[1 - seat].level

    def is_own_move(self, seat: int, event: int) -> bool:
        """Whether the seat is known to have made this move unaided. `event` is the move's first public event."""
        if not self.players[seat].is_here:
            return True
        return not (self.is_helped_throughout or event in self.handed_over or event in self.hinted)


def played_at(began: object) -> datetime:
    """What games are ordered by. One that doesn't say when it began comes before all the others."""
    try:
        moment = datetime.fromisoformat(str(began))
    except ValueError:
        moment = datetime.min
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _read_player(value: object) -> Player:
    fields = Fields(value, "a player")
    level = fields.choice("level", LEVELS) if "level" in fields else None
    return Player(fields.text("name", "", LONGEST_NAME), level, fields.flag("remote", False))


def _read_result(value: object, rules: Rules) -> Scores:
    scores = tuple(as_whole(n, "a result", 0, rules.target) for n in as_list(value, "a result", rules.variant.sides))
    if scores.count(rules.target) != 1:
        raise CribbageError("wrong-result", "an earlier game of the match must have exactly one winner")
    return scores


def _read_moves(table: Fields, key: str, name: str) -> set[int]:
    return {as_whole(index, name, 0, 10**6) for index in table.items(key, [])}


def save_from(record: Fields) -> Save:
    """Replay a save. A bare record is taken as a game between people."""
    game, table = replay(record), record.child("table", {})
    seats, match = game.rules.variant.seats, table.child("match", {})
    marks = {as_choice(mark, "a mark", MARKS) for mark in table.items("marks", [])}
    return Save(
        game,
        players=tuple(map(_read_player, table.items("players", [{}] * seats, seats))),
        seed=record.text("seed") if "seed" in record else None,
        id=table.text("id", "", LONGEST_LABEL),
        began=table.text("began", "", LONGEST_LABEL),
        marks=marks,
        read=table.whole("read", 0, 10**6, 0),
        shift=table.whole("shift", 0, seats - 1, 0),
        match=FORMATS[match.choice("format", FORMATS, "single")],
        earlier=tuple(_read_result(result, game.rules) for result in match.items("earlier", [])),
        handed_over=_read_moves(table, "handedOver", "a handed-over move"),
        hinted=_read_moves(table, "hinted", "a hinted move"),
        unlisted_help=frozenset(mark for mark, key in _LISTED_UNDER.items() if mark in marks and key not in table),
        resigned=table.whole("resigned", 0, seats - 1) if "resigned" in table and game.winner is None else None,
        forfeited=table.flag("forfeited", False),
        preset_deals=read_preset_deals(table.items("presetDeals", []), game.rules.variant),
        challenge=table.text("challenge", "", _LONGEST_CHALLENGE),
    )


def read_save(text: str) -> Save:
    return save_from(parse_record(text))


def read_finished(text: str) -> Save:
    if (save := read_save(text)).winner is None:
        raise CribbageError("unfinished-game", "it is listed as finished, but nobody has won it")
    return save


def write_save(save: Save) -> str:
    table: dict[str, Any] = {
        "id": save.id,
        "began": save.began,
        "players": [{key: value for key, value in vars(player).items() if value} for player in save.players],
        "marks": sorted(save.marks),
        "read": save.read,
        "shift": save.shift,
        "match": {"format": save.match.name, "earlier": save.earlier},
    }
    for mark, moves in (("handover", save.handed_over), ("hint", save.hinted)):
        # A list that was begun in the middle of a game would pass for a whole one.
        if (moves or mark in save.marks) and mark not in save.unlisted_help:
            table[_LISTED_UNDER[mark]] = sorted(moves)
    if save.resigned is not None:
        table["resigned"] = save.resigned
    if save.forfeited:
        table["forfeited"] = True
    if save.preset_deals:
        table["presetDeals"] = save.preset_deals
    if save.challenge:
        table["challenge"] = save.challenge
    seed = {} if save.seed is None else {"seed": save.seed}
    record = write_record(save.game)
    return json.dumps(record | seed | {"table": table}, separators=(",", ":"), check_circular=False)
