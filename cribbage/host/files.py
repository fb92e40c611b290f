"""Reading record files named on the command line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import check_size, decode
from cribbage.engine.record import MAX_RECORD_SIZE


@contextmanager
def record_file(name: str) -> Iterator[str]:
    """Give a file's text ("-" is standard input), and name the file in any refusal raised inside."""
    try:
        try:
            with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
                data = file.read(MAX_RECORD_SIZE + 1)
        except OSError as error:
            raise CribbageError("unreadable", str(error.strerror)) from None
        check_size(len(data), MAX_RECORD_SIZE)
        yield decode(data)
    except CribbageError as error:
        raise CribbageError(error.kind, f"{name}: {error}", **error.facts) from None
