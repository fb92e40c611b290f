"""Play a duplicate match between two levels or bot commands."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from cribbage.ai.levels import LEVELS
from cribbage.arena import bot
from cribbage.arena.match import MOST_GAMES, Match, play_match
from cribbage.arena.workers import MOST_JOBS, cores
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import as_whole
from cribbage.engine.match import FORMATS
from cribbage.engine.rules import VARIANTS, Rules

_FIGURES = ("games", "wins", "even", "points", "milliseconds", "adjusted_wins", "club_points", "luck")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("first", help=f"{', '.join(LEVELS)}, or a quoted command that speaks the bot protocol")
    parser.add_argument("second", help="likewise; it fills every other side")
    parser.add_argument("--games", type=int, default=400, help="default 400")
    parser.add_argument("--variant", choices=VARIANTS, default="six-card")
    parser.add_argument("--target", type=int, help="61, 91 or 121 (default: the variant's own)")
    parser.add_argument("--start", type=int, help="every side's score at the first deal")
    parser.add_argument("--match", choices=FORMATS, help="hard plays for this kind of match's points")
    parser.add_argument(
        "--by-deal", action="store_true", help="compare each deal from the same score; for two near equals"
    )
    parser.add_argument("--earlier", action="store_true", help="send commands the game's earlier deals too")
    parser.add_argument("--seed", default="1", metavar="TEXT", help="fixes the deals")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one a core)")
    parser.add_argument("--json", action="store_true")


def run(args: Namespace) -> None:
    rules = Rules(args.variant, args.target)
    start = None if args.start is None else as_whole(args.start, "--start", 0, rules.target - 1)
    players = args.first, args.second
    match = Match(players, rules, args.seed, start, FORMATS.get(args.match), args.by_deal, args.earlier)
    for player in players:
        if player not in LEVELS and rules != bot.RULES:
            raise CribbageError("bad-bot", f'"{quote(player)}" is no level, and a bot plays only six-card to 121')
    games, jobs = as_whole(args.games, "--games", 1, MOST_GAMES), as_whole(args.jobs, "--jobs", 1, MOST_JOBS)
    result = play_match(match, games, jobs)
    figures = {name: getattr(result, name) for name in _FIGURES}
    print(json.dumps(figures, default=asdict) if args.json else result)
