"""Runs the application's `async` functions, a slice at a time, between the page's events.

It stands in for asyncio, whose loop would want the thread for itself. Here nothing runs except inside an event.
"""

from collections import deque
from collections.abc import Callable, Coroutine, Generator
from time import perf_counter
from typing import Any, Generic, TypeVar

SLICE_SECONDS = 0.015

_Result = TypeVar("_Result")


class Future(Generic[_Result]):
    """A result to `await`."""

    def __init__(self) -> None:
        self.is_done = False
        self._result: Any = None
        self._error: Exception | None = None
        self._listeners: list[Callable[[], None]] = []

    def finish(self, result: _Result | None = None, error: Exception | None = None) -> None:
        """Only the first call counts."""
        if not self.is_done:
            self.is_done, self._result, self._error = True, result, error
            for listener in self._listeners:
                listener()

    def when_done(self, listener: Callable[[], None]) -> None:
        if self.is_done:
            listener()
        else:
            self._listeners.append(listener)

    def __await__(self) -> Generator["Future[Any]", None, _Result]:
        if not self.is_done:
            yield self
        if self._error:
            raise self._error
        result: _Result = self._result
        return result


class Task(Future[_Result]):
    def __init__(self, work: Coroutine[Any, Any, _Result], is_quiet: bool) -> None:
        super().__init__()
        self.work, self.is_quiet = work, is_quiet

    def cancel(self) -> None:
        """It stops at its next `await`, and whatever awaits it gets None."""
        self.finish()
        if not getattr(self.work, "cr_running", False):
            self.work.close()


class Scheduler:
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._ready: deque[Task[Any]] = deque()
        self._turns: deque[Future[None]] = deque()
        self._urgent_turns: deque[Future[None]] = deque()
        self._slice_end = 0.0
        self.has_news = False  # whether a task has done more than take a breath

    @property
    def has_work(self) -> bool:
        return bool(self._turns or self._urgent_turns)

    def start(self, work: Coroutine[Any, Any, _Result], *, is_quiet: bool = False) -> Task[_Result]:
        """Quiet work doesn't have the screen drawn again, unless it calls `redraw`."""
        self._ready.append(task := Task(work, is_quiet))
        return task

    def redraw(self) -> None:
        self.has_news = True

    def after_showing(self) -> Future[None]:
        """Await it before one long step, so that the screen is sent first."""
        self._urgent_turns.append(turn := Future[None]())
        return turn

    async def breathe(self) -> None:
        """Await it often in long work, so that a press never waits behind that work."""
        if perf_counter() >= self._slice_end:
            self._turns.append(turn := Future[None]())
            await turn

    def give_turn(self) -> None:
        """Let the work that has waited longest go on."""
        if self.has_work:
            (self._urgent_turns or self._turns).popleft().finish()

    def run(self) -> None:
        self._slice_end = perf_counter() + SLICE_SECONDS
        while self._ready:
            if not (task := self._ready.popleft()).is_done:
                self._step(task)

    def _step(self, task: Task[Any]) -> None:
        awaited = None
        try:
            awaited = task.work.send(None)
            awaited.when_done(lambda: self._ready.append(task))
        except StopIteration as end:
            task.finish(end.value)
        except Exception as error:
            task.finish()
            self._on_error(error)
            self.redraw()
        self.has_news |= not task.is_quiet and awaited not in self._turns
