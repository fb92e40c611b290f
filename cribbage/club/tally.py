"""One tally for each two people, over real cards, games on one device and games by link."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from cribbage.coach.game_summary import GameSummary
from cribbage.engine.rules import SKUNK_LINES
from cribbage.table.save import played_at

from .people import OWNER, People
from .results import RealGame, Start


class Win(NamedTuple):
    """One person's over another. The winner of three has two."""

    game: str  # its id
    source: str  # "cards", "device" or "link"
    when: datetime
    winner: str
    loser: str
    scores: tuple[int, int] | None  # the winner's first. A game that was given up has none

    @property
    def is_skunk(self) -> bool:
        return self.scores is not None and self.scores[1] < max(SKUNK_LINES.get(self.scores[0], [0]))


def _wins_in(
    game: str, source: str, when: str, names: Sequence[str], winner: int, scores: Sequence[int] | None
) -> Iterator[Win]:
    """A side without a name is nobody that we know, unless it is the first."""
    known = [side for side, name in enumerate(names) if name or not side]
    for loser in known if winner in known else ():
        if loser != winner:
            final = (scores[winner], scores[loser]) if scores else None
            yield Win(game, source, played_at(when), names[winner], names[loser], final)


def real_wins(game_id: str, game: RealGame) -> Iterator[Win]:
    return _wins_in(game_id, "cards", game.when, game.names, game.scores.index(game.target), game.scores)


def wins_on_screen(game: GameSummary, friends_name: str | None = None) -> Iterator[Win]:
    """`friends_name` is what a lasting friend is called now, whatever name they had in the game."""
    names = [OWNER, *([friends_name] if friends_name else game.names)] if game.is_remote else game.names
    # With several friends at the table, a summary doesn't say whose score is whose.
    is_known = len(names) == 2 and (not game.is_remote or len(game.scores) == 2)
    if is_known and game.is_counted and game.ending != "unfinished":
        scores = game.scores if game.ending == "played" else None
        winner = scores.index(max(scores)) if scores else int(not game.won)
        yield from _wins_in(game.id, "link" if game.is_remote else "device", game.began, names, winner, scores)


@dataclass
class Tally:
    """Figures come in the order of `pair`."""

    pair: tuple[str, str]  # as `People.who` gives them
    games: list[Win] = field(default_factory=list)  # newest first, with names as in `pair`
    starts: dict[str, Start] = field(default_factory=dict)  # by stored key. Merging two spellings may bring several

    def at_start(self, figure: str) -> list[int]:
        """Its "wins" or "skunks"."""
        starts = self.starts.values()
        return [sum(getattr(start, figure)[start.names.index(who)] for start in starts) for who in self.pair]

    def _with_start(self, figure: str, games: Sequence[Win]) -> list[int]:
        before = zip(self.pair, self.at_start(figure), strict=True)
        return [count + sum(game.winner == who for game in games) for who, count in before]

    @property
    def wins(self) -> list[int]:
        return self._with_start("wins", self.games)

    @property
    def skunks(self) -> list[int]:
        return self._with_start("skunks", [game for game in self.games if game.is_skunk])

    @property
    def streaks(self) -> list[int]:
        return [len(list(takewhile(who.__eq__, (game.winner for game in self.games)))) for who in self.pair]

    @property
    def spreads(self) -> list[int]:
        margins = [(game.winner, game.scores[0] - game.scores[1]) for game in self.games if game.scores]
        return [sum(margin if winner == who else -margin for winner, margin in margins) for who in self.pair]


def tallies(wins: Iterable[Win], starts: Mapping[str, Start], people: People) -> list[Tally]:
    """The pair who played last come first. In a pair, the owner does."""
    found: dict[tuple[str, str], Tally] = {}
    owner = people.who(OWNER)

    def tally_of(*two: str) -> Tally:
        first, second = sorted(two, key=lambda who: (who != owner, who))
        return found.setdefault((first, second), Tally((first, second)))

    for win in reversed(sorted(wins, key=lambda win: win.when)):  # noqa: C413 - of two at one time, the later is newer
        winner, loser = people.who(win.winner), people.who(win.loser)
        tally_of(winner, loser).games.append(win._replace(winner=winner, loser=loser))
    for key, start in starts.items():
        pair = tuple(map(people.who, start.names))
        tally_of(*pair).starts[key] = Start(pair, start.wins, start.skunks)
    return [tally for (first, second), tally in found.items() if first != second]
