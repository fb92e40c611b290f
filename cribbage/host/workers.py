"""Spreading work over the cores, with a progress bar."""

import copyreg
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from cribbage.engine.errors import CribbageError

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_JOBS = 256
_BAR = 30

# So that a refusal in a worker reaches the parent whole.
copyreg.pickle(CribbageError, lambda error: (partial(CribbageError, **error.facts), (error.kind, str(error))))


def cores() -> int:
    return min(MOST_JOBS, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def _with_progress(results: Iterable[Result], total: int, label: str) -> list[Result]:
    """A terminal gets a bar that is redrawn, and a log gets a line every tenth of the way."""
    done: list[Result] = []
    began, live = time.monotonic(), sys.stderr.isatty()
    steps = 200 if live else 10
    for result in results:
        done.append(result)
        if len(done) * steps // total > (len(done) - 1) * steps // total:
            left = round((time.monotonic() - began) * (total / len(done) - 1))
            bar = ("#" * (_BAR * len(done) // total)).ljust(_BAR, ".")
            line = f"{label} [{bar}] {len(done)}/{total}, {left // 60}:{left % 60:02} left "
            print(line, end="\r" if live and len(done) < total else "\n", file=sys.stderr, flush=True)
    return done


def run_all(work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int, label: str) -> list[Result]:
    """The results in the order of the tasks, however many processes share them."""
    if jobs == 1:
        return _with_progress(map(work, tasks), len(tasks), label)
    # Only the parent answers Ctrl-C, so that it ends without a traceback from every worker.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        return _with_progress(pool.map(work, tasks), len(tasks), label)
    finally:
        pool.shutdown(cancel_futures=True)
