"""Count a hand or a crib."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from cribbage.engine.cards import parse_cards_or_ranks
from cribbage.engine.errors import CribbageError
from cribbage.engine.scoring import is_short_flush, total
from cribbage.library.scores import score

from ._cards import say_what_was_assumed

_MOST_WORDS = 4  # for one card: "the five of hearts"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="*", metavar="CARD", help="four cards, or three for a five-card hand")
    parser.add_argument("--starter", required=True, nargs="+", metavar="CARD", help="one card")
    parser.add_argument("--crib", action="store_true", help="count it as a crib")
    parser.add_argument("--json", action="store_true")


def _is_one_card(text: str) -> bool:
    try:
        return len(parse_cards_or_ranks(text)) == 1
    except CribbageError:
        return False


def _read(hand: list[str], after_flag: list[str]) -> tuple[str, str]:
    """The hand and the starter. The hand may come after the starter, as in `--starter 5 of hearts A 2 3 4`."""
    lengths = [length for length in range(1, _MOST_WORDS + 1) if _is_one_card(" ".join(after_flag[:length]))]
    length = len(after_flag) if hand else max(lengths, default=1)
    return " ".join(hand or after_flag[length:]), " ".join(after_flag[:length])


def run(args: Namespace) -> None:
    after_flag = [args.starter] if isinstance(args.starter, str) else args.starter
    count = score(*_read(args.cards, after_flag), crib=args.crib)
    hand, starter, found = count.cards, count.starter, count.combinations
    say_what_was_assumed(count.assumed, hand, starter, is_json=args.json)
    if args.json:
        print(json.dumps({"total": total(found), "combinations": [asdict(combination) for combination in found]}))
        return
    for combination in found:
        print(f"{combination.kind.replace('-', ' '):<16}{' '.join(combination.cards):<16}{combination.points:>2}")
    if args.crib and is_short_flush(hand, starter):
        print("no flush: in a crib the starter must be of the same suit too")
    print(f"{'total':<32}{total(found):>2}" + ("" if found else ' ("nineteen")'))
