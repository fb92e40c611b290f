"""What the commands that give advice share."""

from argparse import ArgumentParser
from typing import Any

from cribbage.ai.discard import crib_weight
from cribbage.ai.evaluate import ThrowValue
from cribbage.coach.advice import Advice, Option, cards_of
from cribbage.coach.reason import Reason
from cribbage.coach.reasons import reason
from cribbage.engine.cards import without
from cribbage.words import LANGUAGES, speaking


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="the language of the reasons")


def reason_json(why: Reason, language: str) -> dict[str, Any]:
    with speaking(language):
        return why.as_json()


def choice_json(advice: Advice, option: Option, language: str) -> dict[str, Any]:
    chances = {name: getattr(option, name) if advice.unit == "win" else None for name in ("win", "skunk", "skunked")}
    judged = {"cards": cards_of(option), "net": option.net, **chances}
    judged |= {"cost": advice.cost(option), "grade": advice.grade(option)}
    if isinstance(option, ThrowValue):
        judged |= {
            "kept": without(advice.view.hand, option.cards),
            "mean": option.hand_mean,
            "least": option.hand_least,
            "most": option.hand_most,
            "crib": option.crib_mean * crib_weight(advice.view),
            "pegging": option.pegging,
        }
    else:
        judged |= {"points": option.points, "reply": option.reply}
    return judged | {"reason": reason_json(reason(advice, option), language)}
