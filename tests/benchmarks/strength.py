"""Hard against another release's hard, or against any bot, compared deal by deal; and both against normal."""

import os
import shlex
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from cribbage.arena.match import MOST_GAMES, Match, play_match
from cribbage.arena.result import Estimate, ratio
from cribbage.arena.workers import MOST_JOBS, cores
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import as_whole
from cribbage.engine.match import FORMATS
from cribbage.engine.rules import Rules

# By name: the score to start from, the kind of match, and how many games to play for each of `--games`.
_TRIALS = {"113": (113, None, 3), "105": (105, None, 2), "whole": (None, None, 1), "club": (None, "club", 1)}
_NORMAL = "normal"
# Each release's pyproject.toml says where its command is.
_RUN_BOT = (
    "import pathlib, pkgutil, sys, tomllib; sys.path.insert(0, sys.argv[1]);"
    "project = tomllib.loads(pathlib.Path(sys.argv[1], 'pyproject.toml').read_text('utf-8'))['project'];"
    "pkgutil.resolve_name(project['scripts']['cribbage'])(sys.argv[2:])"
)


def _hard_of(folder: Path) -> str:
    if not (folder / "cribbage" / "engine").is_dir():
        raise CribbageError("bad-release", f'"{quote(str(folder))}" holds no copy of the cribbage package')
    words = [sys.executable, "-c", _RUN_BOT, str(folder.resolve()), "bot", "--level", "hard"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _percent(wins: Estimate, sign: str = "") -> str:
    return f"{wins.mean:{sign}.1%} ± {100 * wins.margin:.1f}"


def _against_normal(other: str, seed: str, games: int, jobs: int) -> None:
    """Whole games, in which hard learns as it would at the table. Both meet the same cards and the same normal."""
    ours, theirs = (
        play_match(Match((player, "normal"), Rules(), seed), games, jobs).adjusted_by_set for player in ("hard", other)
    )
    gaps = [own - their for own, their in zip(ours, theirs, strict=True)]
    own, their, gap = (ratio(wins, [2] * len(wins)) for wins in (ours, theirs, gaps))
    print(f"Against normal, {2 * len(gaps)} games each, adjusted for luck: hard wins {_percent(own)},", end=" ")
    print(f"the other {_percent(their)}, a difference of {_percent(gap, '+')}", flush=True)


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks strength", description=__doc__)
    other = parser.add_mutually_exclusive_group(required=True)
    other.add_argument("release", nargs="?", type=Path, help="the folder that holds the other release's package")
    other.add_argument("--bot", metavar="COMMAND", help="a command that speaks the bot protocol")
    parser.add_argument("--trial", choices=[*_TRIALS, _NORMAL], action="append", help="only this one; may be repeated")
    parser.add_argument("--games", type=int, default=2000, help="twice as many from 105, and three times from 113")
    parser.add_argument("--seed", default="bench", metavar="TEXT")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one a core)")
    options = parser.parse_args(args)
    games, jobs = as_whole(options.games, "--games", 1, MOST_GAMES), as_whole(options.jobs, "--jobs", 1, MOST_JOBS)
    opponent = options.bot or _hard_of(options.release)
    for name in options.trial or [*_TRIALS, _NORMAL]:
        if name == _NORMAL:
            _against_normal(opponent, f"{options.seed} {name}", games, jobs)
            continue
        start, form, factor = _TRIALS[name]
        seed, stakes = f"{options.seed} {name}", FORMATS[form] if form else None
        match = Match(("hard", opponent), Rules(), seed, start, stakes, by_deal=True)
        result = play_match(match, factor * games, jobs)
        title = f"From {start}-{start}" if start else "Playing for club-card points" if form else "Whole games"
        print(str(result).replace(result.title, title), flush=True)
