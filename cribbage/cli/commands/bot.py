"""Play over the bot protocol, on standard input and output."""

from argparse import ArgumentParser, Namespace

from cribbage.ai.levels import LEVELS
from cribbage.arena.bot import answer, lines
from cribbage.cli.streams import standard_input


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--seed", default="", metavar="TEXT", help="varies the mistakes of easy and normal")


def run(args: Namespace) -> None:
    with standard_input() as requests:
        for line in lines(requests):
            print(answer(line, args.level, args.seed), flush=True)
