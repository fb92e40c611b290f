"""Standard input, output and error for a command, any of which may be closed, full, or a pipe that nobody reads."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import IO, Any, TextIO, cast

from cribbage.engine.errors import CribbageError


class ReaderGone(Exception):
    """The program that was reading standard output has finished, as `head` does."""


class _Output:
    """A text stream that reports a failed write by the stream's name or, if it is not `needed`, ignores it."""

    def __init__(self, stream: TextIO | None, needed: bool) -> None:
        self._stream, self._needed = stream, needed

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        if self._stream:
            with self._checked(self._stream):
                self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        if self._stream:
            with self._checked(self._stream):
                self._stream.flush()

    @contextmanager
    def _checked(self, stream: TextIO) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python would otherwise try the unwritten text again at exit, and print an error of its own.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), stream.fileno())
            if not self._needed:
                return
            # Windows reports a closed pipe as EINVAL.
            if error.errno in (errno.EPIPE, errno.EINVAL):
                raise ReaderGone from None
            raise CribbageError("unwritable", f"can't write to standard output: {error.strerror}") from None


def _reserve_closed_descriptors() -> None:
    """Otherwise the next file opened would take a closed stream's number, and a bot could inherit it as that stream."""
    for descriptor in range(3):
        try:
            os.fstat(descriptor)
        except OSError:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)


def say(message: str) -> None:
    """Write a line to standard error, if it can be written."""
    errors = _Output(sys.stderr, needed=False)
    errors.write(message + "\n")
    errors.flush()


@contextmanager
def checked_output(*, needed: bool) -> Iterator[None]:
    """Inside, a failure of standard error is ignored, and so is one of standard output unless it is `needed`."""
    _reserve_closed_descriptors()
    if needed and sys.stdout is None:
        raise CribbageError("unwritable", "standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    output, errors = _Output(sys.stdout, needed), _Output(sys.stderr, needed=False)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        try:
            yield
        except BaseException as stop:
            if isinstance(stop, SystemExit) and not stop.code:  # as after `--help`
                output.flush()
            with suppress(CribbageError, ReaderGone):  # The first failure is the one to report.
                output.flush()
            raise
        output.flush()


@contextmanager
def standard_input() -> Iterator[IO[bytes]]:
    if sys.stdin is None:
        raise CribbageError("unreadable", "standard input is closed")
    try:
        yield sys.stdin.buffer
    except OSError as error:
        raise CribbageError("unreadable", f"can't read standard input: {error.strerror}") from None
