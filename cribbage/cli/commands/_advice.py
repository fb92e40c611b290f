"""What the commands that give advice share."""

from argparse import ArgumentParser
from typing import Any

from cribbage.ai.evaluate import ThrowValue
from cribbage.ai.levels import LEVELS
from cribbage.coach.advice import Advice, Option, cards_of
from cribbage.coach.reason import Reason
from cribbage.coach.standing import standing_of
from cribbage.engine.cards import without
from cribbage.library.players import Choice
from cribbage.words import LANGUAGES, speaking


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="the language of the reasons")


def add_opponent(parser: ArgumentParser) -> None:
    parser.add_argument("--against", choices=LEVELS, help="the opponent's level (default: an unknown person)")


def reason_json(why: Reason, language: str) -> dict[str, Any]:
    with speaking(language):
        return why.as_json()


def print_standing(advice: Advice, language: str) -> None:
    standing = standing_of(advice)
    with speaking(language):
        if standing and (said := standing.sentences()):
            print(*said)


def choice_json(advice: Advice, option: Option, language: str) -> dict[str, Any]:
    choice = Choice.of(advice, option)
    chances = {name: getattr(choice, name) if advice.unit == "win" else None for name in ("win", "skunk", "skunked")}
    judged = {"cards": cards_of(option), "net": choice.net, **chances, "cost": choice.cost, "grade": choice.grade}
    if isinstance(option, ThrowValue):
        judged |= {
            "kept": without(advice.view.hand, option.cards),
            "mean": choice.hand,
            "least": option.hand_least,
            "most": option.hand_most,
            "crib": choice.crib,
            "pegging": choice.pegging,
        }
    else:
        judged |= {"points": option.points, "reply": option.reply}
    return judged | {"reason": reason_json(choice.reason, language)}
