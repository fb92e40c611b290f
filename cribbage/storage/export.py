"""Writing an export that can always be imported: whatever can't be read is kept apart from the games."""

import json
from typing import Any, NamedTuple

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, parse_json
from cribbage.engine.json_pieces import compact
from cribbage.engine.record import MAX_RECORD_SIZE

from . import archive
from .items import UNREADABLE, Item, read_item, unreadable_item


class Export(NamedTuple):
    text: str
    unreadable: int  # how many saves are kept apart
    left_out: int  # how many items were too large for a file


def _fits(line: str) -> bool:
    try:
        return bool(read_item(line))
    except CribbageError:
        return False


def write_export(
    games: list[str], current: str | None, settings: dict[str, Any], items: list[Item], now: str
) -> Export:
    """`games` are known to be sound."""
    try:
        archive.read_settings(Fields({"settings": settings}, "the settings"))
    except CribbageError:
        settings, items = {}, [*items, unreadable_item(json.dumps(settings), now)]
    record = None
    if current is not None:
        try:
            archive.game_to_resume(current)
            record = parse_json(current, MAX_RECORD_SIZE)
            json.dumps(record, allow_nan=False)
        except ValueError:
            record, items = None, [*items, unreadable_item(current, now)]
    distinct = {(item["feature"], item["key"]): item for item in reversed(items)}
    lines = [line for item in reversed(distinct.values()) if _fits(line := compact(item))][: archive.MAX_ITEMS]
    separator = ",\n"
    features = f',\n"features":[\n{separator.join(lines)}\n]' if lines else ""
    return Export(
        f'{{"format":"{archive.FORMAT}","version":{archive.VERSION},\n"settings":{compact(settings)},\n'
        f'"current":{compact(record)},\n"games":[\n{separator.join(games)}\n]{features}}}\n',
        unreadable=sum(feature == UNREADABLE for feature, _ in distinct),
        left_out=len(distinct) - len(lines),
    )
