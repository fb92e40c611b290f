"""Reading untrusted JSON: every fault becomes a `CribbageError` that names the field."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from itertools import accumulate, islice
from typing import Any, NamedTuple

from .cards import RANK, Card, Cards, parse_card, parse_cards
from .errors import CribbageError, quote

MAX_NESTING = 32
LONGEST_TEXT = 2000
# Parsed, "[]," takes twenty times its size, so a text may have only so many strings, commas and brackets.
_MIN_TOKEN_LIMIT = 100_000
_CHARACTERS_A_TOKEN = 100  # of the size limit, where that allows more

_REQUIRED: Any = object()
# The closing quote is optional so that a cut-off string is passed over once, not once a character.
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++', re.DOTALL)
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[,\[\]{}]', re.DOTALL)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise CribbageError("too-large", f"larger than the limit of {limit:,} bytes", limit=limit)


def decode(data: bytes) -> str:
    """A JSON file's text, whichever Unicode encoding an editor saved it in."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise CribbageError("not-text", "not UTF-8 or UTF-16 text, or cut off inside a character") from None


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise CribbageError("repeated-key", f'the key "{quote(key)}" appears twice', field=quote(key))
        found[key] = value
    return found


def too_deep() -> CribbageError:
    return CribbageError("too-deep", f"nested more than {MAX_NESTING} levels deep", limit=MAX_NESTING)


class Shape(NamedTuple):
    deepest: int
    left_open: int  # how many brackets are never closed


def _token_limit(size_limit: int) -> int:
    return max(_MIN_TOKEN_LIMIT, size_limit // _CHARACTERS_A_TOKEN)


def has_few_values(text: str, limit: int) -> bool:
    """A quick test that a text is within the limit on values. If it says no, `check_shape` decides."""
    return len(text) <= _token_limit(limit) or sum(map(text.count, '",[]{}')) <= _token_limit(limit)


def check_shape(text: str, limit: int) -> Shape:
    """Refuse, before it is parsed, JSON that would overflow the browser's stack or fill its memory."""
    most = _token_limit(limit)
    excess = None if has_few_values(text, limit) else next(islice(_TOKEN.finditer(text), most, None), None)
    brackets = _NOT_BRACKETS.sub("", text[: excess.start()] if excess else text)
    depth = deepest = 0
    for depth in accumulate(1 if bracket in "[{" else -1 for bracket in brackets):
        if depth > deepest and (deepest := depth) > MAX_NESTING:
            raise too_deep()
        if depth < 0:
            break
    if excess:
        raise CribbageError("too-many-values", f"more values and brackets than the limit of {most:,}", limit=most)
    return Shape(deepest, depth)


def parse_json(text: str, limit: int) -> Any:
    """Parse at most `limit` characters, nested at most `MAX_NESTING` deep."""
    check_size(len(text), limit)
    text = text.lstrip("\ufeff")
    if not text or text.isspace():
        raise CribbageError("empty", "it is empty")
    return parse_shaped(text, check_shape(text, limit).left_open)


def parse_shaped(text: str, left_open: int = 0) -> Any:
    """Parse a text that is known to be within the limits on nesting and on the number of values."""
    try:
        return json.loads(text, object_pairs_hook=_no_repeats)
    except json.JSONDecodeError as error:
        if (left_open > 0 and not text.rstrip().endswith("}")) or error.pos >= len(text.rstrip()):
            raise CribbageError("cut-off", "the JSON is cut off before its end") from None
        message = f"not valid JSON at line {error.lineno}, column {error.colno}"
        raise CribbageError("not-json", message, line=error.lineno, column=error.colno) from None
    except CribbageError:
        raise
    except ValueError:
        raise CribbageError("huge-number", "it holds a number that is too long") from None


def _wrong(name: str, value: object, wanted: str) -> CribbageError:
    is_plain = value is None or isinstance(value, str | bool)
    found = quote(json.dumps(value, ensure_ascii=False) if is_plain else value)
    return CribbageError("bad-field", f"{name} must be {wanted}, not {found}", field=name, found=found)


def as_whole(value: object, name: str, least: int, most: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise _wrong(name, value, f"a whole number from {least} to {most}")
    return value


def as_text(value: object, name: str, longest: int = LONGEST_TEXT) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise _wrong(name, value, f"text of at most {longest:,} characters")
    return value


def as_seed(value: object) -> str:
    """Text, or a whole number that stands for its digits."""
    return as_text(str(value) if isinstance(value, int) and abs(value) < 10**LONGEST_TEXT else value, "seed")


def as_flag(value: object, name: str) -> bool:
    if value not in (False, True, None):
        raise _wrong(name, value, "true or false")
    return bool(value)


def as_choice(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise _wrong(name, value, "one of " + ", ".join(choices))
    return value


def as_list(value: object, name: str, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise _wrong(name, value, "a list" if length is None else f"a list of {length}")
    return value


def as_cards(value: object, name: str) -> Cards:
    """A list of cards, or one text that lists them."""
    if isinstance(value, str):
        return parse_cards(value)
    cards = as_list(value, name)
    # Most are already spelt as records spell them, and skipping the parser for those speeds up a replay.
    with suppress(TypeError):
        if RANK.keys() >= set(cards):
            return tuple(cards)
    return tuple(parse_card(as_text(card, f"a card in {name}")) for card in cards)


class Fields:
    """A JSON object, read a key at a time. A key without a default is required; null counts as absent."""

    def __init__(self, value: object, name: str) -> None:
        if not isinstance(value, dict):
            raise _wrong(name, value, "an object")
        self.raw: dict[str, Any] = value

    def __contains__(self, key: str) -> bool:
        return self.raw.get(key) is not None

    def get(self, key: str, default: object = _REQUIRED) -> Any:
        if key in self:
            return self.raw[key]
        if default is _REQUIRED:
            raise CribbageError("missing-field", f"{key} is missing", field=key)
        return default

    def whole(self, key: str, least: int, most: int, default: int = _REQUIRED) -> int:
        return as_whole(self.get(key, default), key, least, most)

    def text(self, key: str, default: str = _REQUIRED, longest: int = LONGEST_TEXT) -> str:
        return as_text(self.get(key, default), key, longest)

    def choice(self, key: str, choices: Collection[str], default: str = _REQUIRED) -> str:
        return as_choice(self.get(key, default), key, choices)

    def flag(self, key: str, default: bool = _REQUIRED) -> bool:
        value = self.get(key, default)
        if not isinstance(value, bool):
            raise _wrong(key, value, "true or false")
        return value

    def items(self, key: str, default: list[Any] = _REQUIRED, length: int | None = None) -> list[Any]:
        return as_list(self.get(key, default), key, length)

    def card(self, key: str) -> Card:
        return parse_card(self.text(key))

    def cards(self, key: str, default: list[Card] = _REQUIRED) -> Cards:
        return as_cards(self.get(key, default), key)

    def child(self, key: str, default: dict[str, Any] = _REQUIRED) -> "Fields":
        return Fields(self.get(key, default), key)
