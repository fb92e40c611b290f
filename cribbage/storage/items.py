"""Items of features' data, and those that storage itself keeps: unfinished and removed games, and unreadable saves."""

import json
import re
from typing import Any, TypedDict

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, parse_json
from cribbage.engine.json_pieces import compact
from cribbage.engine.record import MAX_RECORD_SIZE
from cribbage.engine.shuffle import fingerprint

from .archive import MAX_ITEM_SIZE

UNFINISHED = "unfinished"
UNREADABLE = "unreadable"
REMOVED = "removed"  # by a game's id, when the player removed it

_LONGEST_KEY = 200
_KEY_LENGTH = 24


class Item(TypedDict):
    feature: str
    key: str
    value: Any


class Unfinished(TypedDict):
    save: str
    when: str  # it left the table, in ISO 8601
    abandoned: bool  # the player began another game in its place


def read_item(text: str) -> Item:
    fields = Fields(parse_json(text, MAX_ITEM_SIZE), "an item")
    feature, value = fields.text("feature", longest=_LONGEST_KEY), fields.get("value")
    if not re.fullmatch(r"[a-z][\w.-]*", feature, re.ASCII):
        raise CribbageError("bad-field", "a feature's name must be a plain word", field="feature", found="…")
    try:
        json.dumps(value, allow_nan=False)
    except ValueError:
        raise CribbageError("huge-number", "it holds too large a number, or no number") from None
    return {"feature": feature, "key": fields.text("key", longest=_LONGEST_KEY), "value": value}


def read_unfinished(value: object) -> Unfinished:
    fields = Fields(value, "an unfinished game")
    return {
        "save": fields.text("save", longest=MAX_RECORD_SIZE),
        "when": fields.text("when", ""),
        "abandoned": fields.flag("abandoned", False),
    }


def unreadable_item(text: str, when: str, cause: str = "damaged") -> Item:
    """Its key comes from the text, so that it is kept only once however often it is exported and imported."""
    key = fingerprint(compact(text))[:_KEY_LENGTH]
    return {"feature": UNREADABLE, "key": key, "value": {"text": text, "when": when, "cause": cause}}


def read_unreadable(value: object) -> Item:
    fields = Fields(value, "a save that was set aside")
    return unreadable_item(fields.text("text", longest=MAX_ITEM_SIZE), fields.text("when", ""), fields.text("cause"))
