"""The one error that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager
from reprlib import Repr

_LONGEST_QUOTE = 40
_PLAIN = (bool, float, bytes, type(None))


class CribbageError(ValueError):
    """A refusal. The message is for the command line; the page words `kind` and `facts` in the player's language."""

    def __init__(self, kind: str, message: str, /, **facts: str | int) -> None:
        super().__init__(message)
        self.kind = kind
        self.facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        """Without this it can't be unpickled, and a process pool that meets one waits for ever."""
        return type(self), (self.kind, str(self)), vars(self)


class _ShortRepr(Repr):
    """Stops early in a value that is long or deeply nested."""

    def repr_int(self, number: int, level: int) -> str:
        return repr(number) if abs(number) < 10**_LONGEST_QUOTE else "a huge number"

    def repr_instance(self, value: object, level: int) -> str:
        return repr(value) if isinstance(value, _PLAIN) else f"<{type(value).__name__}>"


def quote(value: object) -> str:
    """Untrusted input, cut short and made safe to print on one line."""
    text = value if isinstance(value, str) else _ShortRepr().repr(value)
    if not (shown := text[:_LONGEST_QUOTE]).isprintable():
        shown = "".join(char if char.isprintable() else "?" for char in shown)
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


@contextmanager
def within(place: str, number: int) -> Iterator[None]:
    """Add a place, such as deal 3, to any refusal raised inside."""
    try:
        yield
    except CribbageError as error:
        raise CribbageError(error.kind, f"{place} {number}: {error}", **{**error.facts, place: number}) from None
