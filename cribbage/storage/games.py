"""Merging games from elsewhere into this device's: the history, the unfinished games, and the one at the table.

A later copy of a game replaces an earlier one, never the reverse. Copies that have diverged are both kept.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from cribbage.engine.errors import CribbageError

from .archive import is_under_way
from .copies import Copy, is_readable, original_id

# What an import did about the game at the table: it put the file's there, carried ours forward, found ours further
# on, or kept the file's among the unfinished games.
Outcome = Literal["resumed", "advanced", "behind", "kept"]


@dataclass
class Games:
    finished: list[Copy] = field(default_factory=list)
    unfinished: list[Copy] = field(default_factory=list)
    table: Copy | None = None


@dataclass
class Merged:
    finished: list[Copy]  # to add to the history
    unfinished: dict[str, Copy]  # the whole list, by id
    table: Copy | None
    # What became of the incoming game at the table, or of ours. None if there is nothing to tell.
    outcome: Outcome | None
    ids: dict[Copy, str]  # the id that each incoming copy has here


class _Latest:
    """The furthest copy of each game, by id."""

    def __init__(self) -> None:
        self.by_id: dict[str, Copy] = {}
        self._branches: dict[str, list[str]] = defaultdict(list)

    def reserve(self, game_id: str, copy: Copy) -> None:
        self.by_id[game_id] = copy
        self._branches[original_id(game_id)].append(game_id)

    def add(self, copy: Copy) -> str:
        """Gives the id of the game that this is a copy of, which is a new one if it has diverged from them all."""
        related = sorted(self._branches[original_id(copy.id)], key=lambda game_id: game_id != copy.id)
        for game_id in related:
            if is_readable(known := self.by_id[game_id]) and copy.agrees_with(known):
                if known.is_behind(copy):
                    self.by_id[game_id] = copy.changed(game_id, known)
                return game_id
        game_id = copy.branch_id() if copy.id in self.by_id else copy.id
        while game_id in self.by_id:
            game_id += "0"
        self.reserve(game_id, copy.changed(game_id))
        return game_id


def _has_counts_to_read(copy: Copy) -> bool:
    try:
        return copy.is_won and is_under_way(copy.save)
    except CribbageError:
        return False


def merge_games(history: dict[str, Copy], ours: Games, theirs: Games, match_games: list[Copy]) -> Merged:
    """`history` need hold only the games whose ids are related to these, by id.

    `match_games` are any others that may show that a match has gone on. A table that can't be read is left alone.
    """
    latest = _Latest()
    for game_id, copy in history.items():
        latest.reserve(game_id, copy)
    table = ours.table if ours.table and is_readable(ours.table) else None
    current = [theirs.table] if theirs.table else []
    copies = [*([table] if table else []), *ours.unfinished, *theirs.finished, *theirs.unfinished, *current]
    ids = {copy: latest.add(copy) for copy in copies}
    games = {game_id: latest.by_id[game_id] for game_id in ids.values()}
    others = [*match_games, *latest.by_id.values()]
    waiting = {ids[copy] for copy in (*ours.unfinished, *theirs.unfinished, *current, table) if copy}
    resumable = {game_id for game_id in waiting if games[game_id].can_be_resumed(others)}

    seated, outcome = _seat(table, theirs.table, ids, games, resumable, history)
    if ours.table and not table:
        seated, outcome = ours.table, "kept" if current and ids[current[0]] in resumable else None
    seated_id = seated.id if seated and is_readable(seated) else None
    return Merged(
        finished=[copy for game_id, copy in games.items() if copy.is_won and game_id not in history],
        unfinished={game_id: games[game_id] for game_id in sorted(resumable) if game_id != seated_id},
        table=seated,
        outcome=outcome,
        ids=ids,
    )


def _seat(
    ours: Copy | None,
    theirs: Copy | None,
    ids: dict[Copy, str],
    games: dict[str, Copy],
    resumable: set[str],
    history: dict[str, Copy],
) -> tuple[Copy | None, Outcome | None]:
    """Which game is at the table afterwards. Ours stays, at its furthest, for as long as there is more to play."""
    seated: Copy | None = None
    outcome: Outcome | None = None
    is_busy = False
    if ours:
        furthest = games[ids[ours]]
        if ours.is_won:
            # The history's copy has all its counts marked as read. Only another table can show that they were.
            furthest = theirs.changed(ids[ours]) if theirs and ids[theirs] == ids[ours] else ours
        seated, outcome = (furthest, "advanced") if ours.is_behind(furthest) else (ours.changed(ids[ours]), None)
        is_busy = seated.id in resumable
        if not is_busy and seated.is_won and seated.save.is_unfinished:
            seated, outcome = None, None  # Its match has gone on elsewhere, so its next game must not be played again.
        elif not is_busy and not outcome:
            is_busy = _has_counts_to_read(seated)
    if not theirs:
        return seated, outcome
    incoming = theirs.changed(ids[theirs]) if theirs.is_won else games[ids[theirs]]
    if seated and incoming.id == seated.id:
        return seated, outcome or ("behind" if is_busy and theirs.is_behind(seated) else None)
    if incoming.id in resumable:
        return (seated, "kept") if is_busy else (incoming, "resumed")
    is_news = incoming.id not in history and not incoming.save.is_unfinished and _has_counts_to_read(incoming)
    return (incoming, "resumed") if is_news and not is_busy else (seated, outcome)
