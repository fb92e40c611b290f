"""Check and score the games in records or exports."""

import json
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from cribbage.arena.progress import with_progress
from cribbage.cli.files import naming, read_games
from cribbage.engine.record import outcome, parse_record, replay


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help='a record or an export, or "-" for standard input')
    parser.add_argument("--json", action="store_true", help="one JSON object a game")


def _describe(result: dict[str, Any]) -> str:
    parts = ["-".join(map(str, result["scores"]))]
    parts.append("unfinished" if result["winner"] is None else f"side {result['winner']} wins")
    parts += (f"side {side} is {'double-' * (n - 1)}skunked" for side, n in enumerate(result["skunk"]) if n)
    return ", ".join(parts)


def run(args: Namespace) -> None:
    for name in args.files:
        games = read_games(name)
        # On a terminal, the lines themselves show the progress.
        for game in games if sys.stdout.isatty() else with_progress(games, len(games), "games"):
            with naming(game.label):
                result = outcome(replay(parse_record(game.text)))
            print(json.dumps(result) if args.json else f"{game.label}: {_describe(result)}")
