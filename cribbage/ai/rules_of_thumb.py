"""How ordinary players judge a card, beyond the points that it pegs. Each rule gives a row for chooser.py."""

from collections.abc import Callable

from .chooser import PILE_PLACE, POINT
from .pile import Pile

Rule = Callable[[Pile], list[int]]

_ANSWER_WEIGHT = 0.018  # for each point that a card still in hand would peg after one possible reply
_SCORING_REPLY_WEIGHT = 3  # a reply that scores is this many times as likely


def take_points(_: Pile) -> list[int]:
    return [0] * (PILE_PLACE + 1)


def fear_the_reply(pile: Pile) -> list[int]:
    return [0] * PILE_PLACE + [round(POINT * pile.safety())]


def keep_an_answer(pile: Pile) -> list[int]:
    """Fear the reply, and hold back a card that answers it, such as the third of a pair."""
    answers, simpler = [0] * PILE_PLACE, pile.last_two()  # a row must serve every pile of its kind
    for reply, scored in enumerate(pile.points):
        for rank, pegged in enumerate(simpler.after(reply).points):
            answers[rank] += pegged * (_SCORING_REPLY_WEIGHT if scored else 1)
    return [round(POINT * _ANSWER_WEIGHT * each) for each in answers] + fear_the_reply(pile)[-1:]
