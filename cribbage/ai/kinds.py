"""The kinds of player that may be across the table, from careless to expert. reading.py judges which one is."""

from dataclasses import dataclass

from .rules_of_thumb import FEAR_THE_REPLY, KEEP_AN_ANSWER, TAKE_POINTS, Rule


@dataclass(frozen=True)
class Kind:
    name: str
    share: float  # of the people whom we know nothing about
    level: str | None  # the computer's level that plays like this
    minds_the_crib: bool
    throw_blur: float  # in points: a throw that seems this much worse is chosen 1/e as often
    rule: Rule | None  # how it pegs; None is the trained model of policy.py
    temperature: int  # of its pegging: see chooser.py
    minds_the_end: float = 0  # the share of them who play the last deal or two as an expert would


KINDS = (
    Kind("careless", 0.05, "easy", False, 1.0, TAKE_POINTS, 29),
    Kind("greedy", 0.08, None, False, 0.5, TAKE_POINTS, 6),
    Kind("casual", 0.07, "casual", True, 0.85, FEAR_THE_REPLY, 20),
    Kind("steady", 0.20, "normal", True, 0.46, FEAR_THE_REPLY, 6),
    Kind("careful", 0.35, None, True, 0.25, KEEP_AN_ANSWER, 5, minds_the_end=0.5),
    Kind("practised", 0.10, "strong", True, 0.2, None, 4),
    Kind("expert", 0.15, "hard", True, 0.2, None, 5),
)
EXPERT = len(KINDS) - 1  # the only kind that always minds the score, and thinks of the play when it throws

Mixture = tuple[float, ...]  # by kind, the chance that the opponent is of it

STRANGER: Mixture = tuple(kind.share for kind in KINDS)


def mixture_of_level(level: str) -> Mixture:
    return tuple(float(kind.level == level) for kind in KINDS)
