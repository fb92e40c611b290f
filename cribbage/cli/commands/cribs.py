"""Print what each throw is worth in your crib and in theirs."""

import json
from argparse import ArgumentParser, Namespace

from cribbage.coach.throw_table import TABLE_VARIANTS
from cribbage.library.cribs import crib_table


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--variant", choices=TABLE_VARIANTS, default="six-card")
    parser.add_argument("--json", action="store_true", help="by the ranks thrown: [yours, theirs]")


def run(args: Namespace) -> None:
    table = crib_table(args.variant)
    rows = (f"{'-'.join(pair):<5}{own:7.2f}{their:8.2f}" for pair, (own, their) in table.items())
    print(json.dumps(table) if args.json else "\n".join(["throw  yours  theirs", *rows]))
