"""How ordinary players judge a card, beyond the points that it pegs."""

from dataclasses import dataclass

from .chooser import PILE_PLACE, POINT
from .pile import HIGH_CARD_WEIGHT, Pile

_SCORING_REPLY_WEIGHT = 3  # a reply that scores is this many times as likely


@dataclass(frozen=True)
class Rule:
    """Each weight is against one point pegged now."""

    fear: float = 0  # for `Pile.risk`
    high: float = 0  # for each pip played, which saves low cards for a go
    answer: float = 0  # for each point that a card still in hand would peg after one possible reply

    def row(self, pile: Pile) -> list[int]:
        """As in chooser.py."""
        answers = [0] * PILE_PLACE
        simpler = pile.last_two()  # a row must serve every pile of its kind
        for reply, scored in enumerate(pile.points if self.answer else ()):
            for rank, pegged in enumerate(simpler.after(reply).points):
                answers[rank] += pegged * (_SCORING_REPLY_WEIGHT if scored else 1)
        from_pile = self.high * pile.count - self.fear * pile.risk()
        return [round(POINT * self.answer * each) for each in answers] + [round(POINT * from_pile)]


TAKE_POINTS = Rule()
FEAR_THE_REPLY = Rule(1, HIGH_CARD_WEIGHT)  # which is `Pile.appeal`
KEEP_AN_ANSWER = Rule(1, HIGH_CARD_WEIGHT, 0.018)  # such as the third of a pair
