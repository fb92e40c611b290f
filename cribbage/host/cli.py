"""The `cribbage` command: it finds the subcommand, and turns bad input into one line and exit status 2."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from cribbage.engine.errors import CribbageError

from . import commands

_DEFAULT_COMMAND = "serve"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        refuse(message)


def refuse(cause: str) -> NoReturn:
    print("cribbage:", " ".join(cause.splitlines()), file=sys.stderr)
    raise SystemExit(2)


def _parse(words: list[str]) -> argparse.Namespace:
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = [_DEFAULT_COMMAND, *words]
    parser = _Parser(prog="cribbage", description="Play cribbage. With no command, it opens the game in a browser.")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    # Only the command asked for is imported, so that a bot starts quickly.
    for name in [words[0]] if words[0] in names else names:
        command = import_module(f"{commands.__name__}.{name}")
        subparser = subparsers.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
    return parser.parse_args(words)


def main(argv: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parse(list(sys.argv[1:] if argv is None else argv))
    try:
        args.run(args)
    except CribbageError as error:
        refuse(str(error))
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Without this, Python complains again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
