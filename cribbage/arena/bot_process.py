"""Running a bot's command: exchanging lines with it under a time limit, and ending it with all that it started."""

import os
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

from .bot import lines

_SECONDS_TO_EXIT = 2
_WINDOWS_WATCHDOG = (
    "import subprocess, sys; sys.stdin.read(); subprocess.run(['taskkill', '/F', '/T', '/PID', sys.argv[1]])"
)


def split_command(command: str, windows: bool = os.name == "nt") -> list[str]:
    """A command's words. Quotes group words, and a path with spaces needs none when it is the whole command."""
    if os.path.isfile(whole := os.path.expanduser(command)) and Path(whole).name != whole:  # noqa: PTH111, PTH113
        return [whole]
    splitter = shlex.shlex(command, posix=True)
    splitter.whitespace_split, splitter.commenters = True, ""
    if windows:
        splitter.escape, splitter.quotes = "", '"'  # There, a backslash or an apostrophe is part of a path.
    return [os.path.expanduser(word) for word in splitter] or [""]  # noqa: PTH111 - `Path` would drop a leading "./"


def _start(words: list[str]) -> tuple[Popen[bytes], Popen[bytes]]:
    """The bot, and a watchdog that kills it and its children when the watchdog's input closes.

    The system closes that input when this process ends, so even a killed arena leaves no bot behind.
    """
    if sys.platform == "win32":
        apart = subprocess.CREATE_NEW_PROCESS_GROUP  # Out of reach of the terminal's Ctrl-C.
        bot = Popen(words, stdin=PIPE, stdout=PIPE, creationflags=apart)
        command = [sys.executable, "-c", _WINDOWS_WATCHDOG, str(bot.pid)]
        return bot, Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, creationflags=apart)
    # The watchdog leads a new process group, which the bot and its children join. "kill 0" reaches that group alone.
    command = ["/bin/sh", "-c", "read line; kill -s KILL 0"]
    watchdog = Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
    try:
        return Popen(words, stdin=PIPE, stdout=PIPE, process_group=watchdog.pid), watchdog
    except BaseException:
        watchdog.communicate(b"\n")
        raise


class BotProcess:
    """A running command. Starting one raises `OSError` or `ValueError` if the command can't be run."""

    def __init__(self, command: str) -> None:
        self._process, self._watchdog = _start(split_command(command))
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._reader: Thread | None = None

    def _exchange(self, request: bytes) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, ValueError):  # If it has exited, the missing reply says so.
            os.write(self._process.stdin.fileno(), request + b"\n")
        with suppress(OSError, ValueError):
            self._replies.put(next(lines(self._process.stdout), b""))

    def ask(self, request: bytes, seconds: float) -> bytes:
        """Send a line and return the reply, which is empty if the bot has exited. Raises `TimeoutError`."""
        # A thread is the one portable way to use a pipe with a time limit.
        self._reader = Thread(target=self._exchange, args=(request,), daemon=True)
        self._reader.start()
        try:
            return self._replies.get(timeout=seconds)
        except Empty:
            raise TimeoutError from None

    def exit_status(self) -> int | None:
        """How it exited, allowing a moment for it to do so. None if it is still running."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        return self._process.returncode

    def stop(self, *, let_finish: bool) -> None:
        """End the bot and its children. With `let_finish`, it first sees its input end and has a moment to exit."""
        assert self._process.stdin and self._process.stdout
        self._process.stdin.close()
        if let_finish:
            self.exit_status()
        self._watchdog.communicate(b"\n")
        self._process.kill()  # In case it has left its process group.
        self._process.wait()
        # Closing a pipe waits for any thread that is still reading it.
        if not (self._reader and self._reader.is_alive()):
            self._process.stdout.close()
