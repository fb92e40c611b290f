"""The one error that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_QUOTE = 40


class CribbageError(ValueError):
    """A refusal. The message is for the command line; the page words `kind` and `facts` in the player's language."""

    def __init__(self, kind: str, message: str, /, **facts: str | int) -> None:
        super().__init__(message)
        self.kind = kind
        self.facts = facts


def quote(value: object) -> str:
    """Untrusted input, cut short and made safe to print on one line."""
    text = value if isinstance(value, str) else repr(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


@contextmanager
def within(place: str, number: int) -> Iterator[None]:
    """Add a place, such as deal 3, to any refusal raised inside."""
    try:
        yield
    except CribbageError as error:
        raise CribbageError(error.kind, f"{place} {number}: {error}", **{**error.facts, place: number}) from None
