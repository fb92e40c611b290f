"""The wins and losses against each opponent. A copy is kept in localStorage, so that Home has them at once."""

import json
from collections.abc import Mapping

from .local_store import LocalStore, parse_object

_KEY = "records"


def store_records(local: LocalStore, results: Mapping[str, tuple[int, int]], games: int) -> None:
    """`games` is how many games the history had."""
    records = [{"level": level, "wins": wins, "losses": losses} for level, (wins, losses) in results.items()]
    local.set(_KEY, json.dumps({"games": games, "records": records}) if games else None)


def games_covered(local: LocalStore) -> object:
    return parse_object(local.get(_KEY)).get("games", 0)


def stored_records(local: LocalStore) -> dict[str, tuple[int, int]]:
    records, found = parse_object(local.get(_KEY)).get("records"), {}
    for record in records if isinstance(records, list) else ():
        match record:
            case {"level": str(level), "wins": int(wins), "losses": int(losses)}:
                found[level] = wins, losses
    return found
