"""Time Python's work in importing games and then adding up their statistics, against another release's."""

import json
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

import cribbage
from cribbage.arena.match import ratio
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_whole
from cribbage.table.save import write_save

from ._games import interval, played

# The requests that the page makes, in its batches. A release without `storage.*` uses `archive.*`.
_TIMER = """
import base64, json, os, sys, time
from cribbage.api import handle
from cribbage.table.archive import FORMAT
import cribbage.coach.requests
def ask(op, **fields):
    reply = json.loads(handle(json.dumps({"op": op, **fields})))
    assert "error" not in reply, reply
    return reply
group = "storage" if os.path.isdir("cribbage/storage") else "archive"
file = json.dumps({"format": FORMAT, "version": 1, "games": json.load(sys.stdin)}, separators=(",", ":"))
began, stored, totals = time.process_time(), [], None
games = ask(f"{group}.read", base64=base64.b64encode(file.encode()).decode())["games"]
for first in range(0, len(games), 50):
    checked = ask(f"{group}.check", games=games[first : first + 50], first=first + 1)
    stored += checked["games"] if group == "storage" else checked
imported = time.process_time()
stored = [game | {"number": number} for number, game in enumerate(stored, 1)]
for first in range(0, len(stored), 10):
    totals = ask("coach.fold", totals=totals, games=stored[first : first + 10])["totals"]
print(json.dumps([imported - began, time.process_time() - imported, time.process_time() - began]))
"""
_PARTS = ("The import", "Adding up its statistics", "Both")


def _seconds(checkout: Path, games: str) -> list[float]:
    """For each of `_PARTS`. Python looks in the working folder first, so this runs that checkout's code."""
    command = (sys.executable, "-c", _TIMER)
    done = subprocess.run(command, cwd=checkout, input=games, capture_output=True, text=True, check=True)
    return list(json.loads(done.stdout))


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks importing", description=__doc__)
    parser.add_argument("release", type=Path, help="a checkout of the other release")
    parser.add_argument("--games", type=int, default=300, help="in the file (default 300)")
    parser.add_argument("--pairs", type=int, default=8, help="runs of each, in turns (default 8)")
    options = parser.parse_args(args)
    if not (options.release / "cribbage" / "engine").is_dir():
        raise CribbageError("not-ours", f"{options.release} is not a checkout of this project")
    count, pairs = as_whole(options.games, "--games", 1, 10_000), as_whole(options.pairs, "--pairs", 2, 1000)
    games = f"[{','.join(write_save(played('easy', 'easy', f'import/{number}')) for number in range(count))}]"
    checkouts = Path(cribbage.__file__).parents[1], options.release
    ours, theirs = zip(*([_seconds(each, games) for each in checkouts] for _ in range(pairs)), strict=True)
    for index, part in enumerate(_PARTS):
        mine, other = ([seconds[index] for seconds in side] for side in (ours, theirs))
        each_game = "{:.2f} ms a game, against {:.2f}".format(*(1000 * sum(s) / pairs / count for s in (mine, other)))
        print(f"{part}: {each_game}. Ratio: {interval(ratio(mine, other))}")
