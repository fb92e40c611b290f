"""Time replaying records with this code, against another release's."""

import json
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

import cribbage
from cribbage.arena.result import ratio
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_whole
from cribbage.engine.rules import VARIANTS

from ._games import interval

_GAMES_FOR_EACH_VARIANT = 15
# It uses only what every release offers.
_TIMER = """
import json, sys, time
from cribbage.engine.record import parse_record, replay
records = json.load(sys.stdin)
began = time.process_time()
for record in records:
    replay(parse_record(record))
print(time.process_time() - began)
"""


def _record(variant: str, number: int) -> str:
    game = cribbage.new_game(variant, seed=f"replay/{number}", counting="show" if number % 2 else "auto")
    while not game.is_over:
        game.push(cribbage.Computer("easy").choose(game.position()))
    return game.to_record()


def _seconds(checkout: Path, records: str) -> float:
    """Python looks in the working folder first, so this runs that checkout's code."""
    command = (sys.executable, "-c", _TIMER)
    return float(
        subprocess.run(command, cwd=checkout, input=records, capture_output=True, text=True, check=True).stdout
    )


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks replay", description=__doc__)
    parser.add_argument("release", type=Path, help="a checkout of the other release")
    parser.add_argument("--pairs", type=int, default=15, help="runs of each, in turns (default 15)")
    options = parser.parse_args(args)
    if not (options.release / "cribbage" / "engine").is_dir():
        raise CribbageError("not-ours", f"{options.release} is not a checkout of this project")
    records = [_record(variant, number) for variant in VARIANTS for number in range(_GAMES_FOR_EACH_VARIANT)]
    checkouts = Path(cribbage.__file__).parents[1], options.release
    pairs = range(as_whole(options.pairs, "--pairs", 2, 1000))
    ours, theirs = zip(*([_seconds(each, json.dumps(records)) for each in checkouts] for _ in pairs), strict=True)
    each_game = [1000 * sum(seconds) / len(seconds) / len(records) for seconds in (ours, theirs)]
    print("A game takes {:.2f} ms, against the other release's {:.2f} ms".format(*each_game))
    print(f"Ratio: {interval(ratio(ours, theirs))}")
