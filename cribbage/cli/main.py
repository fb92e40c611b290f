"""The `cribbage` command: it finds the subcommand, and turns bad input into one line and exit status 2."""

import argparse
import os
import pkgutil
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import NoReturn

from cribbage.engine.errors import CribbageError

from . import commands
from .streams import ReaderGone, checked_output, say

INTERRUPTED = 130  # the exit status that shells give for Ctrl-C

_DEFAULT_COMMAND = "serve"
# What these print is only news of their work, so they go on when it can't be printed.
_OUTPUT_IS_OPTIONAL = ("serve", "build", "train")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        refuse(message)


def refuse(cause: str) -> NoReturn:
    say("cribbage: " + " ".join(cause.splitlines()))
    raise SystemExit(2)


def _parse(words: list[str]) -> argparse.Namespace:
    names = [module.name for module in pkgutil.iter_modules(commands.__path__) if not module.name.startswith("_")]
    parser = _Parser(prog="cribbage", description="Play cribbage. With no command, it opens the game in a browser.")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    # Only the command asked for is imported, so that a bot starts quickly.
    for name in [words[0]] if words[0] in names else names:
        command = import_module(f"{commands.__name__}.{name}")
        subparser = subparsers.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
    return parser.parse_args(words)


def _on_first_ctrl_c(*_: object) -> NoReturn:
    signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    raise KeyboardInterrupt


@contextmanager
def _second_ctrl_c_exits() -> Iterator[None]:
    """The first Ctrl-C lets the command clean up. A second ends it at once, rather than break into that cleaning."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    if is_main_thread and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _on_first_ctrl_c)
    try:
        yield
    finally:
        if is_main_thread and signal.getsignal(signal.SIGINT) is _on_first_ctrl_c:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def main(argv: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = [_DEFAULT_COMMAND, *words]
    try:
        with _second_ctrl_c_exits(), checked_output(needed=words[0] not in _OUTPUT_IS_OPTIONAL):
            args = _parse(words)
            args.run(args)
    except CribbageError as error:
        refuse(str(error))
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
    except ReaderGone:
        pass
    except OSError as error:
        refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
