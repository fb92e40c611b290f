"""Count a hand or a crib."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from cribbage.engine.cards import distinct, parse_card, parse_cards
from cribbage.engine.errors import CribbageError
from cribbage.engine.scoring import is_short_flush, score_show, total


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARD", help="four cards, or three for a five-card hand")
    parser.add_argument("--starter", required=True, metavar="CARD")
    parser.add_argument("--crib", action="store_true", help="count it as a crib")
    parser.add_argument("--json", action="store_true")


def run(args: Namespace) -> None:
    hand, starter = parse_cards(" ".join(args.cards)), parse_card(args.starter)
    distinct((*hand, starter))
    if len(hand) not in ((4,) if args.crib else (3, 4)):
        wanted = "a crib has 4 cards" if args.crib else "a hand has 4 cards (3 at five-card)"
        raise CribbageError("wrong-hand-size", f"{wanted}, not {len(hand)}")
    found = score_show(hand, starter, crib=args.crib)
    if args.json:
        print(json.dumps({"total": total(found), "combinations": [asdict(combination) for combination in found]}))
        return
    for combination in found:
        print(f"{combination.kind.replace('-', ' '):<16}{' '.join(combination.cards):<16}{combination.points:>2}")
    if args.crib and is_short_flush(hand, starter):
        print("no flush: in a crib the starter must be of the same suit too")
    print(f"{'total':<32}{total(found):>2}" + ("" if found else ' ("nineteen")'))
