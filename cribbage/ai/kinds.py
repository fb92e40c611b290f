"""The kinds of player that may be across the table, from careless to expert. reading.py judges which one is."""

from dataclasses import dataclass

from .rules_of_thumb import Rule, fear_the_reply, keep_an_answer, take_points


@dataclass(frozen=True)
class Kind:
    name: str
    share: float  # of the people whom we know nothing about
    level: str | None  # the computer's level that plays like this
    minds_the_crib: bool
    throw_blur: float  # in points: a throw that seems this much worse is chosen 1/e as often
    rule: Rule | None  # how it pegs; None is the trained model of policy.py
    temperature: int  # of its pegging: see chooser.py


KINDS = (
    Kind("careless", 0.05, "easy", False, 1.0, take_points, 29),
    Kind("greedy", 0.08, None, False, 0.5, take_points, 5),
    Kind("casual", 0.07, "casual", True, 0.85, fear_the_reply, 20),
    Kind("steady", 0.20, "normal", True, 0.46, fear_the_reply, 6),
    Kind("careful", 0.35, None, True, 0.25, keep_an_answer, 3),
    Kind("practised", 0.10, "strong", True, 0.2, None, 4),
    Kind("expert", 0.15, "hard", True, 0.2, None, 5),
)
EXPERT = len(KINDS) - 1  # the only kind that minds the score, and the play when it throws

Mixture = tuple[float, ...]  # by kind, the chance that the opponent is of it

STRANGER: Mixture = tuple(kind.share for kind in KINDS)


def mixture_of_level(level: str) -> Mixture:
    return tuple(float(kind.level == level) for kind in KINDS)
