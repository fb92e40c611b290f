"""Checks every hint, reason, tip and hole to reach, in many positions of each variant. No claim may be false."""

from argparse import ArgumentParser
from collections import Counter
from itertools import islice

from cribbage.coach.claims import CLAIMS, claims_of
from cribbage.engine.rules import VARIANTS, Rules
from tests.coach.fact_checker import FactChecker, is_late, positions


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks advice", description=__doc__)
    parser.add_argument("--positions", type=int, default=5000, help="in each variant")
    parser.add_argument("--seed", default="benchmark")
    options, kinds, false = parser.parse_args(args), Counter[str](), 0
    for variant in VARIANTS:
        late = claims = 0
        for position in islice(positions(Rules(variant), options.seed), options.positions):
            checker, late = FactChecker(position), late + is_late(position)
            for claim in checker.false_about_the_score():
                false += 1
                print(f"False: {position}: {claim}")
            for given in checker.all_that_is_said():
                kinds[given.kind] += 1
                claims += len([*claims_of(given)])
                for claim in checker.false_claims(given):
                    false += 1
                    print(f"False: {position}: {given.kind}: {claim}")
        print(f"{variant}: {claims} claims in {options.positions} positions, {late} of them in the last ten holes")
    print(f"{kinds.total()} reasons and tips, of {len(kinds)} of the {len(CLAIMS)} kinds; {false} false claims")
    raise SystemExit(bool(false))
