"""Time a hint against one move by hard, and a review against a whole game by hard on the same deals."""

import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from subprocess import PIPE
from typing import Any

from cribbage import api
from cribbage.arena.match import ratio
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_whole
from cribbage.table.save import write_save

from ._games import interval, played

Timings = dict[str, list[float]]

# A release without the analysis board refuses its request at once.
# Python looks in the working folder first, so it runs that checkout's code.
_REVIEW_TIMER = """
import json, sys, time
from cribbage.api import handle
for save in sys.stdin:
    began, progress = time.process_time(), {"done": 0, "total": 1}
    handle(json.dumps({"op": "analysis.game", "save": save}))
    while progress["done"] < progress["total"]:
        progress = json.loads(handle(json.dumps({"op": "coach.study", "save": save, "done": progress["done"]})))
    assert "split" in json.loads(handle(json.dumps({"op": "coach.review", "save": save})))
    print(1000 * (time.process_time() - began))
"""


def _ask(op: str, **fields: object) -> Any:
    reply = json.loads(api.handle(json.dumps({"op": op, **fields})))
    assert "error" not in reply, reply
    return reply


def _time_in_turns(jobs: dict[str, Callable[[], object]], turn: int, timings: Timings) -> None:
    """Time each job. Their order rotates with `turn`, because the first fills caches that speed up the rest."""
    names = list(jobs)
    for name in names[turn % len(names) :] + names[: turn % len(names)]:
        began = time.process_time()
        jobs[name]()
        timings.setdefault(name, []).append(1000 * (time.process_time() - began))


def _start(seed: str) -> Any:
    return _ask("game.start", setup={"level": "hard", "seed": seed, "dealer": 0})


def _play_by_requests(seed: str) -> list[Any]:
    replies = [_start(seed)]
    while replies[-1]["prompt"]["kind"] != "over":
        replies.append(_ask("game.auto", save=replies[-1]["save"]))
    return replies


def _review(save: str) -> None:
    _ask("analysis.game", save=save)
    progress = {"done": 0, "total": 1}
    while progress["done"] < progress["total"]:
        progress = _ask("coach.study", save=save, done=progress["done"])
    _ask("coach.review", save=save)


def _ask_of_each(op: str, saves: list[str]) -> float:
    spent = 0.0
    for save in saves:
        _ask("game.open", save=save)
        began = time.process_time()
        _ask(op, save=save)
        spent += time.process_time() - began
    return 1000 * spent / len(saves)


def _time_hints(seed: str, turn: int, timings: Timings) -> None:
    """A whole game's hints, then its moves, so that neither finds the other's evaluation in a cache."""
    saves = [reply["save"] for reply in _play_by_requests(seed) if _has_a_choice(reply)]
    for op in ("coach.hint", "game.auto")[:: 1 if turn % 2 else -1]:
        timings.setdefault(op, []).append(_ask_of_each(op, saves))


def _has_a_choice(reply: Any) -> bool:
    kind = reply["prompt"]["kind"]
    return kind == "throw" or (kind == "play" and len({card[0] for card in reply["view"]["playable"]}) > 1)


def _compare_with_release(release: Path, games: int) -> None:
    """Each side reviews the same games in a process of its own, and they take turns a game at a time."""
    command = (sys.executable, "-u", "-c", _REVIEW_TIMER)
    with ExitStack() as stack:
        timers = [
            stack.enter_context(subprocess.Popen(command, cwd=checkout, stdin=PIPE, stdout=PIPE, text=True))
            for checkout in (Path(api.__file__).parents[1], release)
        ]
        print("A review, to the other release's review of the same game")
        for level in ("hard", "normal"):
            times: list[list[float]] = [[], []]
            for number in range(games):
                save = write_save(played("normal", level, f"coach/{number}"))
                for timer, taken in zip(timers, times, strict=True):
                    assert timer.stdin and timer.stdout
                    print(save, file=timer.stdin, flush=True)
                    taken.append(float(timer.stdout.readline()))
            _report(f"  a game against {level}", *times)


def _report(what: str, ours: list[float], baseline: list[float]) -> None:
    means = f"{sum(ours) / len(ours):.1f} ms against {sum(baseline) / len(baseline):.1f} ms"
    print(f"{what}: {means}; ratio {interval(ratio(ours, baseline))}")


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks coach", description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--release", type=Path, help="time only reviews, against this checkout of another release")
    options = parser.parse_args(args)
    games = as_whole(options.games, "--games", 2, 10_000)
    if options.release:
        if not (options.release / "cribbage" / "coach").is_dir():
            raise CribbageError("not-ours", f"{options.release} is not a checkout of this project")
        _compare_with_release(options.release, games)
        return
    timings: Timings = {}
    for number in range(games):
        seed = f"coach/{number}"
        _time_hints(seed, number, timings)
        jobs: dict[str, Callable[[], object]] = {
            level: partial(_review, write_save(played("normal", level, seed))) for level in ("hard", "normal")
        }
        jobs |= {"requests": partial(_play_by_requests, seed), "bare": partial(played, "hard", "hard", seed)}
        _time_in_turns(jobs, number, timings)
    print(f"Processor time over {games} games; ratios with 95% intervals")
    _report("A hint, to a hard move in the same position", timings["coach.hint"], timings["game.auto"])
    for baseline, how in (("requests", "as the page plays it"), ("bare", "with no requests, saves or frames")):
        print(f"A review, to hard playing both seats {how}")
        _report("  a game against hard (one seat to grade)", timings["hard"], timings[baseline])
        _report("  a game against normal (both seats)", timings["normal"], timings[baseline])
