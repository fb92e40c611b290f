"""Reading the games in a file named on the command line: one record, or the page's export of every game."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_whole, check_size, decode, parse_json
from cribbage.engine.record import MAX_RECORD_SIZE
from cribbage.storage import archive
from cribbage.table.save import played_at

from .streams import say, standard_input


@dataclass(frozen=True)
class GameInFile:
    label: str  # for messages: "game.json", or "export.json, game 2"
    text: str  # its record, which has not been replayed yet
    in_progress: bool = False  # whether it is an export's game at the table


@contextmanager
def naming(label: str) -> Iterator[None]:
    """Put the label before any refusal raised inside."""
    try:
        yield
    except CribbageError as error:
        raise CribbageError(error.kind, f"{label}: {error}", **error.facts) from None


def _read_bytes(name: str, limit: int) -> bytes:
    try:
        with standard_input() if name == "-" else Path(name).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise CribbageError("unreadable", str(error.strerror)) from None
    check_size(len(data), limit)
    return data


def _is_export(data: bytes) -> bool:
    if len(data) > MAX_RECORD_SIZE:
        return True
    value = parse_json(decode(data), MAX_RECORD_SIZE) if archive.FORMAT in decode(data) else None
    return isinstance(value, dict) and value.get("format") == archive.FORMAT


def read_games(name: str) -> list[GameInFile]:
    """A file's games ("-" is standard input): a record's one, or an export's history and then its game in progress."""
    with naming(name):
        data = _read_bytes(name, archive.MAX_FILE_SIZE)
        if not _is_export(data):
            return [GameInFile(name, decode(data))]
        export = archive.read_file(data)
        games = [GameInFile(f"{name}, game {number}", text) for number, text in enumerate(export.games, 1)]
        if current := export.current:
            games += _unless_listed(GameInFile(f"{name}, game {len(games) + 1}", current, True), games)
        if not games:
            raise CribbageError("no-games", "this export holds no games")
        return games


def _unless_listed(current: GameInFile, history: list[GameInFile]) -> list[GameInFile]:
    """Between the games of a match, the game at the table is also in the history."""

    def deals(game: GameInFile) -> object:
        record = parse_json(game.text, MAX_RECORD_SIZE)
        return record.get("deals") if isinstance(record, dict) else None

    return [] if deals(current) in map(deals, reversed(history)) else [current]


def _played_at(game: GameInFile) -> datetime:
    record = json.loads(game.text)
    table = record.get("table") if isinstance(record, dict) else None
    return played_at(table.get("began") if isinstance(table, dict) else None)


def choose_game(name: str, number: int | None) -> GameInFile:
    """The game of this number in a file, from 1. By default it is the last to be played, and the choice is said."""
    games = read_games(name)
    if number is not None:
        with naming(name):
            return games[as_whole(number, "--game", 1, len(games)) - 1]
    if len(games) == 1:
        return games[0]
    number = 1 + max(range(len(games)), key=lambda at: (not games[at].in_progress, _played_at(games[at]), at))
    say(f"{name} holds {len(games)} games. This is game {number}: --game N takes another, and `replay` lists them.")
    return games[number - 1]
