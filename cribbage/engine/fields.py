"""Reading untrusted JSON: every fault becomes a `CribbageError` that names the field."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import accumulate, islice, takewhile
from typing import Any

from .cards import CARDS, Card, Cards, parse_card, parse_cards
from .errors import CribbageError, quote

MAX_NESTING = 32
LONGEST_TEXT = 2000
# Parsed, "[]," takes twenty times its size, so a text may have only so many strings, commas and brackets.
_MIN_TOKEN_LIMIT = 100_000
_CHARACTERS_A_TOKEN = 100  # of the size limit, where that allows more

_REQUIRED: Any = object()
_card_spelt = CARDS.__getitem__
_NOT_QUOTES_OR_BRACKETS = bytes(set(range(256)) - set(b'"[]{}'))
_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
# What is left of null, true, false, a number or an escape when a file ends inside it.
_LAST_WORD = re.compile(r"(?:nu?l?|tr?u?|fa?l?s?|[-+.eE]*|u[0-9a-fA-F]*)\s*")
# The closing quote is optional so that a cut-off string is passed over once, not once a character.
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


def repeated_key(key: str) -> CribbageError:
    return CribbageError("repeated-key", f'the key "{quote(key)}" appears twice', field=quote(key))


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise repeated_key(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return found


DECODER = json.JSONDecoder(object_pairs_hook=_no_repeats)


def _brackets(text: str) -> bytes:
    """Those outside strings."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_QUOTES_OR_BRACKETS).replace(b'""', b"")
    return b"".join(marks.split(b'"')[::2])


def check_shape(text: str, limit: int, depth: int = 0) -> None:
    """Refuse, before it is parsed, a value that would overflow the browser's stack or fill its memory."""
    most = max(_MIN_TOKEN_LIMIT, limit // _CHARACTERS_A_TOKEN)
    excess = next(islice(_TOKEN.finditer(text), most, None), None) if len(text) > most else None
    brackets = _brackets(text[: excess.start()] if excess else text) if text[:1] in "[{" else b""
    levels = [*takewhile(bool, accumulate(map(_STEP.__getitem__, brackets)))]
    if depth + max(levels, default=0) > MAX_NESTING:
        raise CribbageError("too-deep", f"nested more than {MAX_NESTING} levels deep", limit=MAX_NESTING)
    if excess and brackets and len(levels) == len(brackets):
        raise CribbageError("too-many-values", f"more values and brackets than the limit of {most:,}", limit=most)


@contextmanager
def json_refusals(text: str, start: int = 0) -> Iterator[None]:
    """Word the parser's errors, when it reads `text` from `start`."""
    try:
        yield
    except json.JSONDecodeError as error:
        at = start + error.pos
        if "Unterminated" in error.msg or (error.msg != "Extra data" and _LAST_WORD.fullmatch(text, at)):
            raise CribbageError("cut-off", "the JSON is cut off before its end") from None
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        message = f"not valid JSON at line {line}, column {column}"
        raise CribbageError("not-json", message, line=line, column=column) from None
    except CribbageError:
        raise
    except ValueError:
        raise CribbageError("huge-number", "it holds a number that is too long") from None


def parse_json(text: str, limit: int) -> Any:
    """Parse at most `limit` characters, nested at most `MAX_NESTING` deep."""
    check_size(len(text), limit)
    text = text.lstrip("\ufeff")
    if not text or text.isspace():
        raise CribbageError("empty", "it is empty")
    check_shape(text.lstrip(), limit)
    with json_refusals(text):
        return DECODER.decode(text)


def _wrong(name: str, value: object, wanted: str) -> CribbageError:
    is_plain = value is None or isinstance(value, str | bool)
    found = quote(json.dumps(value, ensure_ascii=False) if is_plain else value)
    return CribbageError("bad-field", f"{name} must be {wanted}, not {found}", field=name, found=found)


def as_whole(value: object, name: str, least: int, most: int) -> int:
    if type(value) is int and least <= value <= most:
        return value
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
    if not isinstance(value, list):
        raise _wrong(name, value, "a list")
    # Most are already spelt as records spell them, and skipping the parser for those speeds up a replay.
    try:
        return tuple(map(_card_spelt, value))
    except (KeyError, TypeError):
        return tuple(parse_card(as_text(card, f"a card in {name}")) for card in value)


class Fields:
    """A JSON object, read a key at a time. A key without a default is required; null counts as absent."""

    def __init__(self, value: object, name: str) -> None:
        if not isinstance(value, dict):
            raise _wrong(name, value, "an object")
        self.raw: dict[str, Any] = value

    def __contains__(self, key: str) -> bool:
        return self.raw.get(key) is not None

    def get(self, key: str, default: object = _REQUIRED) -> Any:
        if (value := self.raw.get(key)) is not None:
            return value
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
