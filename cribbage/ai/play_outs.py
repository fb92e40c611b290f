"""Valuing an early card of the two-player play near the end of the game, where more than mean points matter.

The card is tried against a sample of the opponent's holdings and kinds. The rest of the play is left to that kind's
model, and for us to the one in policy.py. So neither seat's later cards are chosen with more knowledge than it would
have at the table.

An expert chooses better than its model, and near the target the reply to a seat's first card often decides the game.
So it is now and then given the reply that turns out best. The count is at most 20 by then, so every reply is legal.
"""

from functools import cache, partial
from typing import NamedTuple

from cribbage.engine.view import View

from .chooser import NO_NOISE, NOISE_COUNT, Noise, noises
from .endings import STRIDE, Endings, Payoffs
from .history import seat_of
from .kinds import EXPERT, KINDS
from .odds import needs
from .opponent import choosers_of
from .pile import EMPTY, Pile
from .policy import AIM_STRIDE, Choosers, policy_for
from .policy_features import stage_of
from .ranks import Hand, Ranks, hand_of

# By the cards played so far: an expert finds the best reply in one play-out of this many. That is about what hard gains
# on its model in self-play, and the pone, who answers the dealer's first card, knows more by then.
BEST_REPLY_EVERY = {0: 4, 1: 2}

_SIZES = range(5)
_STAGES = [[[stage_of(cards, other, alone) for alone in (False, True)] for other in _SIZES] for cards in _SIZES]


class _Opponent(NamedTuple):
    held: Hand
    payoffs: Payoffs
    choosers: Choosers
    aims: memoryview  # see `Policy.aims`
    noises: list[Noise]  # by the size of its hand
    finds_best_reply: bool


class PlayOuts:
    """The guesses are equally likely. Each gets the same random draws whichever card is tried, to compare fairly.

    `earlier` is how many guesses other samples have had, so that this one gets other draws.
    """

    def __init__(self, view: View, endings: Endings, guesses: list[tuple[Ranks, int]], earlier: int = 0) -> None:
        variant, seat = view.rules.variant, seat_of(view)
        policy, self._single_count, dealing = policy_for(variant), variant.single_count, seat == view.dealer
        self._my_need, self._their_need = needs(view)[seat], needs(view)[1 - seat]
        self._my_choosers, self._my_aims = policy.choosers, policy.aims(dealing, endings.my_show)
        self._opponents, every = [], BEST_REPLY_EVERY.get(len(view.history))
        their_aims = cache(partial(policy.aims, not dealing))
        models = [(choosers_of(variant, kind), noises(each.temperature)) for kind, each in enumerate(KINDS)]
        for number, (ranks, kind) in enumerate(guesses, earlier):
            payoffs, (choosers, draws) = endings.payoffs(ranks), models[kind]
            start = number * len(_SIZES) % (NOISE_COUNT - len(_SIZES))
            aims, noise = their_aims(payoffs.their_show), draws[start : start + len(_SIZES)]
            finds_best_reply = kind == EXPERT and every is not None and not number % every
            self._opponents.append(_Opponent(hand_of(ranks), payoffs, choosers, aims, noise, finds_best_reply))

    def try_card(self, rank: int, pile: Pile, hand: Hand) -> tuple[list[int], int]:
        """The payoff against each guess, and all the points that they peg in reply."""
        my_need, their_need = self._my_need - pile.points[rank], self._their_need
        pile, hand, finish = pile.after(rank), hand.without[rank], self._finish
        payoffs, replies = [], 0
        for opponent in self._opponents:
            held = opponent.held
            if my_need <= 0 or held.lowest > pile.highest:
                payoffs.append(finish(pile, hand, held, my_need, their_need, True, opponent))
                continue
            aim = opponent.aims[their_need * AIM_STRIDE + my_need]
            chooser = opponent.choosers[aim][_STAGES[held.size][hand.size][False]]
            usual = chooser.choose(pile, held, their_need, opponent.noises[held.size])
            replies += pile.points[usual]
            worst = 0
            for reply in held.choices if opponent.finds_best_reply else (usual,):
                after, left = pile.next[reply] or pile.after(reply), their_need - pile.points[reply]
                payoff = finish(after, hand, held.without[reply], my_need, left, False, opponent)
                if not worst or payoff < worst:
                    worst = payoff
            payoffs.append(worst)
        return payoffs, replies

    def _finish(
        self,
        pile: Pile,
        hand: Hand,
        held: Hand,
        my_need: int,
        their_need: int,
        i_played_last: bool,
        opponent: _Opponent,
    ) -> int:
        """The payoff, when the model plays the rest for both seats."""
        while my_need > 0 and their_need > 0:
            highest = pile.highest
            if held.lowest <= highest and (i_played_last or hand.lowest > highest):
                rank = held.lowest
                if held.second_lowest <= highest:
                    stage = _STAGES[held.size][hand.size][not i_played_last and pile is not EMPTY]
                    chooser = opponent.choosers[opponent.aims[their_need * AIM_STRIDE + my_need]][stage]
                    rank = chooser.choose(pile, held, their_need, opponent.noises[held.size])
                their_need -= pile.points[rank]
                pile, held, i_played_last = pile.next[rank] or pile.after(rank), held.without[rank], False
            elif (rank := hand.lowest) <= highest:
                if hand.second_lowest <= highest:
                    stage = _STAGES[hand.size][held.size][i_played_last and pile is not EMPTY]
                    chooser = self._my_choosers[self._my_aims[my_need * AIM_STRIDE + their_need]][stage]
                    rank = chooser.choose(pile, hand, my_need, NO_NOISE)
                my_need -= pile.points[rank]
                pile, hand, i_played_last = pile.next[rank] or pile.after(rank), hand.without[rank], True
            else:  # nobody can play, so the count ends
                if i_played_last:
                    my_need -= pile.go
                else:
                    their_need -= pile.go
                if self._single_count or not (hand.size or held.size):
                    break
                pile = EMPTY
        return opponent.payoffs[(self._my_need - my_need) * STRIDE + self._their_need - their_need]
