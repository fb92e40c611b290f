"""Play a duplicate match between two levels or bot commands."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from cribbage.ai.levels import LEVELS
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import as_whole
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.host import bot
from cribbage.host.arena import Match, Result, play_match
from cribbage.host.workers import MOST_JOBS, cores

_MOST_GAMES = 100_000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("first", help=f"{', '.join(LEVELS)}, or a quoted command that speaks the bot protocol")
    parser.add_argument("second", help="likewise; it fills every other side")
    parser.add_argument("--games", type=int, default=400, help="default 400")
    parser.add_argument("--variant", choices=VARIANTS, default="six-card")
    parser.add_argument("--target", type=int, help="121 or 61 (default: the variant's own)")
    parser.add_argument("--start", type=int, help="every side's score at the first deal")
    parser.add_argument("--seed", default="1", metavar="TEXT", help="fixes the deals")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one a core)")
    parser.add_argument("--json", action="store_true")


def _describe(match: Match, result: Result) -> str:
    wins = f"wins {result.wins.mean:.1%} ± {100 * result.wins.margin:.1f} (an equal wins {result.even:.1%})"
    points = ", ".join(f"{stage} {lead.mean:+.2f} ± {lead.margin:.2f}" for stage, lead in result.points.items())
    times = " v ".join(f"mean {time.mean:.1f}, p99 {time.p99:.1f}" for time in result.milliseconds)
    title = f"{' v '.join(match.players)}, {match.rules.variant.name} to {match.rules.target}"
    return f"{title}: {result.games} games, {wins}\n  points ahead a deal: {points}\n  ms a decision: {times}"


def run(args: Namespace) -> None:
    variant = VARIANTS[args.variant]
    rules = Rules(variant, variant.targets[0] if args.target is None else args.target)
    start = None if args.start is None else as_whole(args.start, "--start", 0, rules.target - 1)
    match = Match((args.first, args.second), rules, args.seed, start)
    for player in match.players:
        if player not in LEVELS and rules != bot.RULES:
            raise CribbageError("bad-bot", f'"{quote(player)}" is no level, and a bot plays only six-card to 121')
    games, jobs = as_whole(args.games, "--games", 1, _MOST_GAMES), as_whole(args.jobs, "--jobs", 1, MOST_JOBS)
    result = play_match(match, games, jobs)
    print(json.dumps(asdict(result)) if args.json else _describe(match, result))
