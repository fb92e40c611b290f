"""Play over the bot protocol, on standard input and output."""

import sys
from argparse import ArgumentParser, Namespace

from cribbage.ai.levels import LEVELS
from cribbage.host.bot import answer, lines


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--seed", default="", metavar="TEXT", help="varies the mistakes of easy and normal")


def run(args: Namespace) -> None:
    for line in lines(sys.stdin.buffer):
        print(answer(line, args.level, args.seed), flush=True)
