"""Hard under Pyodide beside CPython: whether it chooses the same, how much slower it is, and its memory."""

import gzip
import json
import math
import pickle
import shutil
import statistics
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cribbage.ai import tables
from cribbage.arena.match import play_game
from cribbage.arena.players import move
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_whole
from cribbage.engine.game import Game
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.engine.view import View
from cribbage.site import tools

_ROUNDS = 5
_STUDENTS_T = 2.78  # for a 95% interval from five rounds
_PYTHONS = ("CPython", "Pyodide")


def _positions(rules: Rules, seeds: list[str]) -> list[View]:
    views = []

    def note_and_move(game: Game) -> None:
        views.append(game.view(game.turn.seat))
        move(game, "normal", "")

    for seed in seeds:
        play_game(rules, seed, None, note_and_move)
    return views


def _evaluate(python: str, views: list[View], *, weighing: bool = False) -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(tools.ROOT / "cribbage", folder / "cribbage", ignore=shutil.ignore_patterns("host", "*.pyc"))
        shutil.copy(Path(__file__).with_name("_decisions.py"), folder / "job.py")
        (folder / "views.pickle").write_bytes(pickle.dumps((views, weighing)))
        if python == "Pyodide":
            tools.run_script("run the computer under Pyodide", "run-python.js", folder)
        else:
            tools.run("run the computer", sys.executable, "job.py", folder=folder)
        return json.loads((folder / "report.json").read_text(encoding="utf-8"))


def _print_times(rounds: dict[str, list[Any]]) -> None:
    for python, reports in rounds.items():
        times = sorted(1000 * seconds for report in reports for seconds in report["seconds"])
        mean, p99 = statistics.fmean(times), times[len(times) * 99 // 100]
        print(f"{python}, ms a decision from a cold start: mean {mean:.1f}, p99 {p99:.0f}, longest {times[-1]:.0f}")
    logs = [math.log(sum(web["seconds"]) / sum(own["seconds"])) for own, web in zip(*rounds.values(), strict=True)]
    mean, margin = statistics.fmean(logs), _STUDENTS_T * statistics.stdev(logs) / math.sqrt(_ROUNDS)
    print(f"Ratio: {math.exp(mean):.2f} (95% interval {math.exp(mean - margin):.2f} to {math.exp(mean + margin):.2f})")


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks computer", description=__doc__)
    parser.add_argument("--games", type=int, default=4, help=f"in each of {_ROUNDS} rounds (default 4)")
    parser.add_argument("--variant", choices=VARIANTS, default="six-card")
    options = parser.parse_args(args)
    games, variant = as_whole(options.games, "--games", 1, 1000), VARIANTS[options.variant]
    if not tools.WEB.is_dir():
        raise CribbageError("missing-tool", "this benchmark needs a checkout, for its Pyodide")
    with tools.one_at_a_time():
        tools.install_node_packages()
    rounds: dict[str, list[Any]] = {python: [] for python in _PYTHONS}
    for number in range(_ROUNDS):
        views = _positions(Rules(variant, variant.usual_target), [f"bench {number} {game}" for game in range(games)])
        for python in sorted(_PYTHONS, reverse=number % 2 == 1):
            rounds[python].append(_evaluate(python, views))
    for key, title in (("choices", "Hard's choices"), ("figures", "Every figure, with the other levels' choices")):
        own, web = ([each for report in reports for each in report[key]] for reports in rounds.values())
        print(f"{title}: the same in {sum(a == b for a, b in zip(own, web, strict=True))} of {len(own)} positions")
    _print_times(rounds)
    used = (f"{python} {_evaluate(python, views, weighing=True)['bytes'] / 1e6:.1f} MB" for python in _PYTHONS)
    print("Most memory added, with every pile visited:", ", ".join(used))
    packed = sum(len(gzip.compress(file.read_bytes())) for file in tables.FOLDER.glob("*.bin"))
    print(f"Tables, gzipped: {packed / 1000:.0f} KB")
