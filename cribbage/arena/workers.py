"""Spreading work over the cores, with a progress bar.

The standard library's pools don't serve here: one can't stop a task that has begun, and the other waits for ever on a
worker that was killed.
"""

import multiprocessing
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, TypeVar

from cribbage.engine.errors import CribbageError

from .progress import with_progress

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_JOBS = 256

_SECONDS_TO_EXIT = 5

_clean_ups: list[Callable[[bool], None]] = []


def cores() -> int:
    return min(MOST_JOBS, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def after_tasks(clean_up: Callable[[bool], None]) -> None:
    """Have each process call this when its tasks in `run_all` end, with whether they ended normally."""
    _clean_ups.append(clean_up)


@contextmanager
def _cleaning_up() -> Iterator[None]:
    ended_normally = False
    try:
        yield
        ended_normally = True
    finally:
        for clean_up in _clean_ups:
            clean_up(ended_normally)


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """A worker started inside gets no Ctrl-C, and no request to stop, until it has set its own handlers."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM))
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _exit_with(parent: BaseProcess | None) -> None:
    if parent:
        parent.join()
        os._exit(1)


def _worker(work: Callable[[Any], object], connection: Connection) -> None:
    """Answer each `(number, task)` with `(number, result, error)`, until None comes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C, and stops the workers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # By an exception, so that the clean-ups run.
    Thread(target=_exit_with, args=(multiprocessing.parent_process(),), daemon=True).start()
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, (signal.SIGINT, signal.SIGTERM))
    with suppress(EOFError, ConnectionError), _cleaning_up():
        for number, task in iter(connection.recv, None):
            try:
                connection.send((number, work(task), None))
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                connection.send((number, None, error))


def _join_all(workers: Iterable[BaseProcess]) -> None:
    deadline = time.monotonic() + _SECONDS_TO_EXIT
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))


def _in_workers(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Generator[tuple[int, Result], None, None]:
    """Yield `(number, result)` as each task is finished. However this ends, no worker is left running."""
    workers: dict[Any, BaseProcess] = {}  # by the connection to it
    waiting = iter(enumerate(tasks))
    try:
        with _signals_deferred():
            for _ in range(min(jobs, len(tasks))):
                ours, theirs = multiprocessing.Pipe()
                with theirs:
                    worker = multiprocessing.Process(target=_worker, args=(work, theirs), daemon=True)
                    worker.start()
                workers[ours] = worker
        busy = list(workers)
        for connection in busy:
            connection.send(next(waiting))
        while busy:
            ready = wait(busy)
            for connection in [each for each in busy if each in ready]:
                number, result, error = _receive(connection)
                if error:
                    raise error
                connection.send(task := next(waiting, None))
                if task is None:
                    busy.remove(connection)
                yield number, result
        _join_all(workers.values())
    finally:
        for stop in (BaseProcess.terminate, BaseProcess.kill):
            for each in workers.values():
                stop(each)
            _join_all(workers.values())
        for connection in workers:
            connection.close()


def _receive(connection: Any) -> Any:
    try:
        return connection.recv()
    except (EOFError, ConnectionError):
        cause = "a worker process was stopped from outside, perhaps for lack of memory: try fewer --jobs"
        raise CribbageError("worker-stopped", cause) from None


def run_all(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int, label: str, *, is_logged: bool = True
) -> list[Result]:
    """The results in the order of the tasks, however many processes share them. The first failure stops them all."""
    if jobs == 1:
        with _cleaning_up():
            return list(with_progress(map(work, tasks), len(tasks), label, is_logged=is_logged))
    with closing(_in_workers(work, tasks, jobs)) as finished:
        results = dict(with_progress(finished, len(tasks), label, is_logged=is_logged))
    return [results[number] for number in range(len(tasks))]
