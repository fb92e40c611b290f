"""A club night: its players, its games and their results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import count
from random import Random
from typing import Any, NamedTuple

from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import Fields, as_whole
from cribbage.engine.match import FORMATS, win_worth
from cribbage.engine.rules import Rules

from .names import as_name, check_different
from .seating import Pairing, seat
from .stored import LATEST_TIME, Format, Json, after, changed_at

FEWEST_PLAYERS, MOST_PLAYERS = 4, 60
GAMES_EACH = 9
TARGET = 121
# By the loser's score.
GAME_POINTS = [win_worth(Rules(), (TARGET, score), FORMATS["club"].worth) for score in range(TARGET)]
NOBODY = -1
_MOST_ROUNDS = 99


class Game(NamedTuple):
    """Players are places in the night's list of names."""

    round: int
    table: int
    dealer: int
    pone: int
    winner: int = NOBODY
    losers_score: int = 0
    changed: int = 0  # when the result was last entered or cleared

    @property
    def is_played(self) -> bool:
        return self.winner != NOBODY

    def opponent_of(self, player: int) -> int:
        return self.dealer + self.pone - player


@dataclass(frozen=True)
class Night:
    day: date
    season: str
    names: tuple[str, ...]
    quotas: tuple[int, ...]  # how many games each is to have: fewer for a latecomer, and 0 for one who has left
    games: tuple[Game, ...] = ()  # by round and table

    @property
    def rounds(self) -> dict[int, tuple[Game, ...]]:
        found: dict[int, list[Game]] = {}
        for game in self.games:
            found.setdefault(game.round, []).append(game)
        return {number: tuple(games) for number, games in found.items()}

    @cached_property
    def cards(self) -> dict[str, int]:
        """The game points of everyone who has played."""
        points: dict[int, int] = {}
        for _, _, dealer, pone, winner, score, _ in self.games:
            if winner != NOBODY:
                points[winner] = points.get(winner, 0) + GAME_POINTS[score]
                points.setdefault(dealer + pone - winner, 0)
        return {self.names[player]: card for player, card in points.items()}

    @property
    def next_round(self) -> int:
        """The one after the last that has a result."""
        return max((game.round for game in self.games if game.is_played), default=0) + 1

    def with_result(self, game: Game, winner: int, losers_score: int, now: int) -> "Night":
        """`NOBODY` as the winner clears it."""
        games = (
            Game(*each[:4], winner, losers_score, after(each.changed, now)) if each[:4] == game[:4] else each
            for each in self.games
        )
        return replace(self, games=tuple(games))

    def renamed(self, player: int, name: str) -> "Night":
        return replace(self, names=_checked([*self.names[:player], name, *self.names[player + 1 :]]))

    def joined_by(self, name: str, first_round: int) -> "Night":
        grown = replace(self, names=_checked([*self.names, name]), quotas=(*self.quotas, 0))
        return grown.with_player(len(self.names), first_round, is_here=True)

    def with_player(self, player: int, first_round: int, *, is_here: bool) -> "Night":
        """Somebody comes or goes. Earlier rounds and every result stay, and the rest is seated again."""
        kept = [
            game
            for game in self.games
            if game.is_played or (game.round < first_round and (is_here or player not in (game.dealer, game.pone)))
        ]
        had = sum(player in (game.dealer, game.pone) for game in kept)
        quota = min(GAMES_EACH, had + max(1, GAMES_EACH + 1 - first_round)) if is_here else 0
        quotas = (*self.quotas[:player], quota, *self.quotas[player + 1 :])
        return replace(self, quotas=quotas)._seated(kept, first_round)

    def _seated(self, kept: Sequence[Game], first_round: int) -> "Night":
        def pairings(games: Sequence[Game]) -> list[Pairing]:
            return [Pairing(game.round, game.dealer, game.pone) for game in games]

        games, taken = list(kept), {game[:2] for game in kept}
        for number, dealer, pone in seat(self.quotas, pairings(kept), first_round, pairings(self.games)):
            table = next(table for table in count(1) if (number, table) not in taken)
            taken.add((number, table))
            games.append(Game(number, table, dealer, pone))
        return replace(self, games=tuple(sorted(games)))


def _checked(names: Sequence[str]) -> tuple[str, ...]:
    if not all(names):
        raise CribbageError("no-name", "a player has no name")
    check_different(names)
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        message = f"a night is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}"
        raise CribbageError("player-count", message, least=FEWEST_PLAYERS, most=MOST_PLAYERS, found=len(names))
    return tuple(names)


def new_night(names: Sequence[str], day: date, season: str, seed: str) -> Night:
    """The seed draws the places, so that the same list meets in another order next week."""
    drawn = Random(seed).sample(_checked(names), len(names))
    return Night(day, season, tuple(drawn), (GAMES_EACH,) * len(names))._seated((), 1)


def as_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise CribbageError("bad-day", f'"{quote(text)}" is not a date') from None


def _read_games(rows: list[Any], players: int) -> tuple[Game, ...]:
    """A season has ten thousand, so each is checked in one expression."""
    is_sound = {type(row) for row in rows} <= {list} and {len(row) for row in rows} <= {len(Game._fields)}
    is_sound = is_sound and {type(figure) for row in rows for figure in row} <= {int}
    if not is_sound or not all(
        0 < number <= _MOST_ROUNDS
        and 0 < table <= MOST_PLAYERS
        and players > dealer >= 0 <= pone < players
        and dealer != pone
        and winner in (NOBODY, dealer, pone)
        and 0 <= score < TARGET
        and 0 <= changed <= LATEST_TIME
        for number, table, dealer, pone, winner, score, changed in rows
    ):
        raise CribbageError("bad-field", "a game of the night is impossible", field="games", found="…")
    return tuple(map(Game._make, rows))


def _read(fields: Fields) -> Night:
    names = _checked([*map(as_name, fields.items("names"))])
    quotas = tuple(as_whole(quota, "a quota", 0, GAMES_EACH) for quota in fields.items("quotas", length=len(names)))
    games = _read_games(fields.items("games"), len(names))
    return Night(as_day(fields.text("day")), as_name(fields.get("season")), names, quotas, games)


def _write(night: Night) -> Json:
    players = {"names": list(night.names), "quotas": list(night.quotas)}
    return {"day": night.day.isoformat(), "season": night.season, **players, "games": [*map(list, night.games)]}


# Its time of change is that of the players and seating. Each result has its own.
NIGHT = Format("club-night", _read, _write)


def _with_players_of(night: Night, other: Night) -> tuple[Night, list[int]]:
    """The night with anyone who came late only to the other copy, and each of that copy's players' places in it."""
    from_the_start = {player for game in other.games if game.round <= 2 for player in (game.dealer, game.pone)}
    places = []
    for player, name in enumerate(other.names):
        is_renamed = player in from_the_start and player < len(night.names) and night.names[player] not in other.names
        if name not in night.names and not is_renamed:
            night = replace(night, names=_checked([*night.names, name]), quotas=(*night.quotas, 0))
        places.append(night.names.index(name) if name in night.names else player)
    return night, places


def merge_night(ours: Any, theirs: Any) -> Any:
    """The later seating, with the later result of each game. A game that was played to the other seating stays too."""
    latest = NIGHT.keep_latest(ours, theirs)
    night, other = NIGHT.read(latest), NIGHT.readable(theirs if latest is ours else ours)
    if not night or not other:
        return latest
    night, places = _with_players_of(night, other)
    games = list(night.games)
    for number, _, dealer, pone, winner, score, changed in (game for game in other.games if game.changed):
        pair, result = {places[dealer], places[pone]}, (NOBODY if winner == NOBODY else places[winner], score, changed)
        in_round = [game for game in games if game.round == number]
        if same := next((game for game in in_round if {game.dealer, game.pone} == pair), None):
            games[games.index(same)] = Game(*same[:4], *result) if changed > same.changed else same
        elif winner != NOBODY:
            # Its players can't also sit where the later seating put them.
            displaced = [game for game in in_round if not game.is_played and pair & {game.dealer, game.pone}]
            taken = {game.table for game in in_round if game not in displaced}
            table = next(table for table in count(1) if table not in taken)
            games = [game for game in games if game not in displaced]
            games.append(Game(number, table, places[dealer], places[pone], *result))
    return NIGHT.write(replace(night, games=tuple(sorted(games))), changed_at(latest))
