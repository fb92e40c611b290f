"""A progress bar for long work, on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_Item = TypeVar("_Item")

_BAR_WIDTH = 30


def with_progress(items: Iterable[_Item], total: int, label: str, *, is_logged: bool = False) -> Iterator[_Item]:
    """A terminal gets a bar that is redrawn. If `is_logged`, it stays, and a log gets one every tenth of the way."""
    is_terminal = sys.stderr is not None and sys.stderr.isatty()
    if not (is_terminal or (is_logged and sys.stderr)):
        yield from items
        return
    began, steps = time.monotonic(), 200 if is_terminal else 10
    try:
        for done, item in enumerate(items, 1):
            if done * steps // total > (done - 1) * steps // total:
                seconds_left = round((time.monotonic() - began) * (total / done - 1))
                bar = ("#" * (_BAR_WIDTH * done // total)).ljust(_BAR_WIDTH, ".")
                line = f"{label} [{bar}] {done}/{total}, {seconds_left // 60}:{seconds_left % 60:02} left "
                stays = is_logged and (done == total or not is_terminal)
                print(line, end="\n" if stays else "\r", file=sys.stderr, flush=True)
            yield item
    finally:
        if is_terminal:
            print("\x1b[K", end="", file=sys.stderr, flush=True)
