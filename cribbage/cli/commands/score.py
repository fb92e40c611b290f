"""Count a hand or a crib."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from cribbage.engine.cards import TypedCards, parse_cards
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.scoring import is_short_flush, total
from cribbage.library import score

from ._cards import say_if_suits_assumed


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="*", metavar="CARD", help="four cards, or three for a five-card hand")
    parser.add_argument("--starter", required=True, nargs="+", metavar="CARD", help="one card")
    parser.add_argument("--crib", action="store_true", help="count it as a crib")
    parser.add_argument("--json", action="store_true")


def _is_one_card(text: str) -> bool:
    try:
        return len(parse_cards(text)) == 1
    except CribbageError:
        return False


def _read(hand: list[str], after_flag: list[str]) -> tuple[str, str]:
    """The hand and the starter, which is one word after `--starter`, or two as in `5 H`. The hand may follow it."""
    length = 2 if _is_one_card(" ".join(after_flag[:2])) else 1
    if hand and after_flag[length:]:
        typed = quote(" ".join(after_flag))
        raise CribbageError("unknown-card", f'--starter takes one card, not "{typed}"', text=typed)
    return " ".join(hand or after_flag[length:]), " ".join(after_flag[:length])


def run(args: Namespace) -> None:
    after_flag = [args.starter] if isinstance(args.starter, str) else args.starter
    count = score(*_read(args.cards, after_flag), crib=args.crib)
    hand, starter, found = count.cards, count.starter, count.combinations
    say_if_suits_assumed(TypedCards(hand, starter, count.suits_assumed), is_json=args.json)
    if args.json:
        print(json.dumps({"total": total(found), "combinations": [asdict(combination) for combination in found]}))
        return
    for combination in found:
        print(f"{combination.kind.replace('-', ' '):<16}{' '.join(combination.cards):<16}{combination.points:>2}")
    if args.crib and is_short_flush(hand, starter):
        print("no flush: in a crib the starter must be of the same suit too")
    print(f"{'total':<32}{total(found):>2}" + ("" if found else ' ("nineteen")'))
