"""Rank the choices in a position, with the reason for each."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from cribbage.analysis.positions import awaits, read_for_board
from cribbage.coach.advice import advise
from cribbage.engine.cards import known
from cribbage.engine.errors import CribbageError
from cribbage.engine.match import FORMATS
from cribbage.engine.position import Position

from ._advice import add_language, add_opponent, choice_json, print_standing
from ._cards import say_what_was_assumed

_EXAMPLE = "pone 105-98 hand 5H JH KC threw 7D 8S starter 2C played 5C KD"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("position", nargs="+", metavar="POSITION", help=f'such as "{_EXAMPLE}"; suits are optional')
    parser.add_argument("--match", choices=FORMATS, default="single", help="rank by this format's match points")
    add_opponent(parser)
    add_language(parser)
    parser.add_argument("--json", action="store_true", help="a list, best first")


def _check_is_own_choice(position: Position) -> None:
    if awaits(position) != "none":
        return
    if position.turn.kind == "reveal":
        cause = "the play is over: leave out the last cards played"
    elif position.starter:
        cause = 'another player is to play: add their card, or "go", after "played"'
    else:
        cause = 'you have thrown: add the "starter", or put the thrown cards back in the "hand"'
    raise CribbageError("nothing-to-advise", f"there is nothing for you to choose, since {cause}")


def _print_table(choices: list[dict[str, Any]]) -> None:
    chances = [name for name in ("win", "skunk", "skunked") if choices[0][name] is not None]
    print(f"{'choice':<7}{'net':>6}{''.join(f'{name:>9}' for name in chances)}  grade   why")
    for choice in choices:
        figures = "".join(f"{choice[name]:9.1%}" for name in chances)
        print(f"{choice['move']:<7}{choice['net']:+6.2f}{figures}  {choice['grade']:<8}{choice['reason']['text']}")


def run(args: Namespace) -> None:
    position = read_for_board(" ".join(args.position))
    _check_is_own_choice(position)
    advice = advise(position.view(), match=FORMATS[args.match], against=args.against)
    choices = [{"move": " ".join(option.cards), **choice_json(advice, option, args.lang)} for option in advice.options]
    cards = (*position.hand, *known(position.thrown), *(card for _, card in position.history if card))
    say_what_was_assumed(position.assumed, cards, position.starter, is_json=args.json)
    if args.json:
        print(json.dumps(choices))
        return
    _print_table(choices)
    print_standing(advice, args.lang)
