"""Time every public function and command, on a small input and on ten times as much, beside a release and peers.

Each round makes new inputs, and gives the same ones to a fresh process of each side. Times are the processor's.
"""

import json
import os
import random
import statistics
import subprocess
import sys
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from typing import Any

import cribbage
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_whole
from cribbage.engine.json_pieces import compact
from cribbage.storage.export import write_export

from ._browser import ratio_of_pairs, sites_to_compare
from ._page_jobs import page_figures

_SIZES = (1, 10)
_PARTS = ("library", "commands")
_PEERS = {"score": "cribbage-scorer", "random game": "open_spiel"}


def _played(rng: random.Random, start: tuple[int, int] | None = None) -> cribbage.Game:
    game = cribbage.new_game(seed=rng.getrandbits(64), start=start)
    while not game.is_over:
        game.push(rng.choice(game.legal_moves()))
    return game


def _inputs(seed: str, size: int, *, with_export: bool) -> dict[str, Any]:
    rng = random.Random(seed)
    games = [_played(rng) for _ in range(10 * size)]
    turns = [position for game in games for position, _ in game.played() if position.turn.kind in ("throw", "play")]
    choices = [position.seen_by(position.turn.seat) for position in turns if len(position.legal_moves()) > 1]
    discards = [
        {"op": "discard", "hand": rng.sample(cribbage.DECK, 6), "dealer": rng.random() < 0.5, "me": 0, "opp": 0}
        for _ in games
    ]
    history = [compact(json.loads(_played(rng).to_record())) for _ in range(500 * size * with_export)]
    return {
        "seed": seed,
        "size": size,
        "hands": [rng.sample(cribbage.DECK, 5) for _ in range(1000 * size)],
        "records": [game.to_record() for game in games],
        "short records": [_played(rng, (110, 110)).to_record() for _ in range(size)],
        "positions": [str(position) for position in rng.sample(choices, 40 * size)],
        "requests": "".join(json.dumps(request) + "\n" for request in discards),
        "export": write_export(history, None, {}, [], "").text,
    }


def _times(python: Path, folder: Path, parts: list[str], inputs: str) -> dict[str, float]:
    # With -P the script's own folder, whose modules have everyday names, isn't searched.
    command = (str(python.absolute()), "-P", str(Path(__file__).with_name("_jobs.py")), *parts)
    # Each side runs from bytecode, as an installed package does, and none is written into its checkout.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(".cache/bytecode").absolute())}
    done = subprocess.run(command, cwd=folder, env=env, input=inputs, capture_output=True, text=True, check=False)
    if done.returncode:
        raise CribbageError("benchmark-failed", f"in {folder}: {done.stderr[-1000:]}")
    times: dict[str, float] = json.loads(done.stdout)
    return times


def _amount(job: str, figure: float) -> str:
    if job.startswith("memory"):
        return f"{figure / 1e6:.1f} MB"
    return f"{figure * 1e6:.1f} µs" if figure < 1e-3 else f"{figure * 1e3:.2f} ms"


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks surface", description=__doc__)
    parser.add_argument("--release", type=Path, metavar="DIR", help="a checkout of another release")
    parser.add_argument("--peers", type=Path, metavar="PYTHON", help="one that has cribbage-scorer and open_spiel")
    parser.add_argument("--only", choices=(*_PARTS, "page"), help="the page is timed only when asked for")
    parser.add_argument("--site", type=Path, metavar="DIR", help="the other release's built site, for the page")
    parser.add_argument("--rounds", type=int, default=5, help="default 5")
    parser.add_argument("--seed", default=os.urandom(4).hex(), help="by default a fresh one")
    options = parser.parse_args(args)
    parts, python, here = [options.only] if options.only else [*_PARTS], Path(sys.executable), Path.cwd()
    sides = {"ours": (python, here, parts)}
    if options.release:
        sides["the other release"] = python, options.release, parts
    if options.peers:
        sides["peers"] = options.peers, here, ["peers"]
    sites = sites_to_compare(options.site) if parts == ["page"] else {}
    times = defaultdict[tuple[str, int], dict[str, list[float]]](lambda: defaultdict(list))
    for number in range(as_whole(options.rounds, "--rounds", 2, 1000)):
        for size in _SIZES:
            seed = f"{options.seed}/{number}/{size}"
            inputs = "" if sites else json.dumps(_inputs(seed, size, with_export="commands" in parts))
            for side in sorted(sites or sides, reverse=number % 2 == 1):
                figures = page_figures(sites[side], seed, 500 * size) if sites else _times(*sides[side], inputs)
                for job, figure in figures.items():
                    times[job, size][side].append(figure)
    print(f"Seed {options.seed}. The time for one item, and its ratio to each other side's.")
    for job in dict.fromkeys(job for job, _ in times):
        for size in _SIZES:
            if ours := times[job, size].pop("ours", None):
                others = [
                    f"{_PEERS[job] if side == 'peers' else side} {ratio_of_pairs(ours, theirs)}"
                    for side, theirs in times[job, size].items()
                ]
                print(f"{job:<20} ×{size:<3}{_amount(job, statistics.median(ours)):>11}  {'; '.join(others)}")
