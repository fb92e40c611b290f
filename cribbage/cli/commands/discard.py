"""Rank the throws from a hand."""

import json
from argparse import ArgumentParser, Namespace

from cribbage.coach.advice import advise, cards_of, unit_of
from cribbage.coach.point_cost import best_by_points
from cribbage.coach.positions import ThrowPosition
from cribbage.engine.assumptions import read_cards
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.match import FORMATS
from cribbage.engine.phrases import numbers_alone, starred
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.engine.words import split_words

from ._advice import add_language, add_opponent, choice_json, print_standing
from ._cards import say_what_was_assumed


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARD", help="the cards dealt")
    role = parser.add_mutually_exclusive_group(required=True)
    role.add_argument("--dealer", action="store_true", help="it is your crib")
    role.add_argument("--pone", action="store_true", help="it is the opponent's crib")
    parser.add_argument("--score", metavar="ME-OPP", help="rank by the chance of winning from this score")
    parser.add_argument("--match", choices=FORMATS, help="rank by this kind of match's points, from --score or 0-0")
    parser.add_argument("--variant", choices=VARIANTS, default="six-card")
    parser.add_argument("--target", type=int, help="61, 91 or 121 (default: the variant's own)")
    add_opponent(parser)
    add_language(parser)
    parser.add_argument("--json", action="store_true", help="a list, best first")


def _parse_score(text: str, *, deals: bool) -> tuple[int, int]:
    """Read as a position's scores are, so a star must be on the dealer's."""
    if len(scores := numbers_alone(split_words(text, "--score"))) != 2:
        raise CribbageError("bad-score", f'--score must be two whole numbers, such as 95-101, not "{quote(text)}"')
    if starred(scores) not in ([], [0 if deals else 1]):
        message = (
            f"the star marks the dealer's score, and in --score it disagrees with --{'dealer' if deals else 'pone'}"
        )
        raise CribbageError("bad-score", message)
    return int(scores[0].meaning), int(scores[1].meaning)


def run(args: Namespace) -> None:
    rules = Rules(args.variant, args.target)
    score = _parse_score(args.score, deals=args.dealer) if args.score is not None else (0, 0) if args.match else None
    typed = read_cards(" ".join(args.cards))
    position = ThrowPosition.typed(rules, typed.cards, deals=args.dealer, score=score)
    advice = advise(position.view, by_points=score is None, match=FORMATS.get(args.match), against=args.against)
    choices = [choice_json(advice, option, args.lang) for option in advice.options]
    say_what_was_assumed(typed.assumed, typed.cards, None, is_json=args.json)
    if args.json:
        print(json.dumps(choices))
        return
    by_chance = advice.unit == "win"
    print("throw  keep          hand  least  most    crib  pegging     net" + "   skunk skunked     win" * by_chance)
    for choice in choices:
        cards = f"{' '.join(choice['cards']):<7}{' '.join(choice['kept']):<12}"
        figures = "{mean:6.2f}{least:7}{most:6}{crib:+8.2f}{pegging:+9.2f}{net:+8.2f}".format_map(choice)
        print(cards + figures + ("{skunk:8.1%}{skunked:8.1%}{win:8.1%}".format_map(choice) if by_chance else ""))
    print(choices[0]["reason"]["text"])
    if richest := best_by_points(advice):
        print(f"By points alone, {' '.join(cards_of(richest))} is better by {richest.net - advice.best.net:.2f}.")
    print_standing(advice, args.lang)
    if score and unit_of(rules) == "points":
        print("Ranked by points, with a bonus for going out: the chance of winning is known only for two players.")
