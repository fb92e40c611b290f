"""Reading a large JSON object a value at a time. Parsed whole, a file can take thirty times its size in memory."""

import json
import re
from collections.abc import Iterator
from typing import Any

from .errors import CribbageError
from .fields import DECODER, check_shape, decode, json_refusals, repeated_key

_LONGEST_KEY = 10_000
_LEAST_WINDOW = 64
_LONGEST_WORD = len("-Infinity")  # a window that ends inside a word or an escape has its fault placed at the start
_SPACE = re.compile(r"[ \t\r\n]*")


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), check_circular=False)


class JsonReader:
    """A place in a JSON file. After each step of `keys` or `items`, read that member before taking the next."""

    def __init__(self, data: bytes) -> None:
        self._text, self._depth, self.offset = decode(data).lstrip("\ufeff"), 0, 0
        self._last_length = 0
        if not self.peek():
            raise CribbageError("empty", "it is empty")

    def peek(self) -> bytes:
        """The next character that isn't white space; none at the end."""
        self.offset = space.end() if (space := _SPACE.match(self._text, self.offset)) else self.offset
        return self._text[self.offset : self.offset + 1].encode(errors="replace")

    def keys(self) -> Iterator[str]:
        seen = set()
        for _ in self._members(b"{", b"}"):
            self._expect(b'"', length=0)
            if (key := self.value(_LONGEST_KEY)) in seen:
                raise repeated_key(key)
            seen.add(key)
            self._expect(b":")
            yield key

    def items(self) -> Iterator[int]:
        """Counts a list's items from 1."""
        return self._members(b"[", b"]")

    def value(self, limit: int) -> Any:
        """Parse the next value, which may take up to `limit` characters. It is looked for in ever larger windows."""
        self.peek()
        size = self._last_length * 3 // 2 + _LEAST_WINDOW  # a list's items are much alike
        while True:
            window = self._text[self.offset : self.offset + min(size, limit + 1)]
            is_the_rest = self.offset + len(window) == len(self._text)
            check_shape(window, limit, self._depth)
            with json_refusals(self._text, self.offset):
                try:
                    value, end = DECODER.raw_decode(window)
                    if end <= limit and (is_the_rest or isinstance(value, dict | list | str) or end < len(window) - 2):
                        self.offset, self._last_length = self.offset + end, end
                        return value
                except json.JSONDecodeError as error:
                    if is_the_rest or (error.pos < len(window) - _LONGEST_WORD and "Unterminated" not in error.msg):
                        raise
            if size > limit:
                raise CribbageError(
                    "too-large", f"a part of it is larger than the limit of {limit:,} bytes", limit=limit
                )
            size *= 4

    def text(self, limit: int) -> str:
        """The next value, checked, and written without spaces."""
        self.peek()
        start, value = self.offset, self.value(limit)
        written = self._text[start : self.offset]
        is_compact = written.isascii() and not any(space in written for space in " \t\r\n")
        return written if is_compact else compact(value)

    def finish(self) -> None:
        self._expect(b"", length=0)

    def _expect(self, mark: bytes, length: int = 1) -> None:
        if self.peek() != mark:
            with json_refusals(self._text, self.offset):
                raise json.JSONDecodeError("Expecting a mark" if mark else "Extra data", "", 0)
        self.offset += length

    def _members(self, opening: bytes, closing: bytes) -> Iterator[int]:
        self._expect(opening)
        self._depth += 1
        count = 0
        while self.peek() != closing:
            if count:
                self._expect(b",")
            yield (count := count + 1)
        self._depth -= 1
        self.offset += 1
