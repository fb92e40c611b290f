"""Valuing a card late in the two-player play, against every holding that the opponent may have.

The opponent plays each card as often as its kind would. We play our best, but must make one choice for all the
holdings that we can't tell apart by then.
"""

from collections import defaultdict

from cribbage.engine.view import View

from .endings import STRIDE, Endings, Payoffs
from .history import seat_of
from .kind_belief import KindBelief
from .odds import needs
from .opponent import Situation
from .pile import EMPTY, Pile
from .ranks import NO_RANK, Hand, hand_of
from .weighed import thinned

# Each guess: the opponent's unplayed cards; what each ending is worth, given its hand; and a weight.
Guesses = list[tuple[Hand, Payoffs, int]]

_GO = NO_RANK


class ExactSearch:
    """The private methods return the sum of weight times payoff over their guesses.

    In them, `mine` and `theirs` are the points pegged since the search began, and `i_played_last` tells who gets a go.
    `pile.highest` is the highest rank that can still be played, and a `forced` hand has at most one rank left.
    """

    def __init__(self, view: View, belief: KindBelief, endings: Endings) -> None:
        seat, self._variant, self._belief = seat_of(view), view.rules.variant, belief
        self._single_count, self._they_deal = self._variant.single_count, seat != view.dealer
        self._my_need, self._their_need = needs(view)[seat], needs(view)[1 - seat]
        weighed = belief.weighed()
        self._guesses = [
            (hand_of(ranks), endings.payoffs(ranks), weight) for ranks, weight in thinned(weighed, len(weighed))
        ]
        self.weight = sum(weight for _, _, weight in self._guesses)

    def try_card(self, rank: int, pile: Pile, hand: Hand) -> tuple[int, float]:
        """The sum of the payoffs, and the mean points that the opponent pegs in reply."""
        mine, after, rest = pile.points[rank], pile.after(rank), hand.without[rank]
        if mine >= self._my_need:
            return _sum_payoffs(self._guesses, mine, 0), 0.0
        replies = self._by_reply(after, rest, self._guesses, mine, 0, True)
        pegged = sum(
            after.points[reply] * weight for reply in replies.keys() - {_GO} for _, _, weight in replies[reply]
        )
        return self._after_replies(after, rest, replies, mine, 0, True), pegged / self.weight

    def _by_reply(
        self, pile: Pile, hand: Hand, guesses: Guesses, mine: int, theirs: int, i_played_last: bool
    ) -> dict[int, Guesses]:
        """The guesses after the opponent's turn, grouped by what we then see: a rank or a go."""
        highest_playable, choosing = pile.highest, []
        replies: defaultdict[int, Guesses] = defaultdict(list)
        for guess in guesses:
            held, payoffs, weight = guess
            if held.lowest > highest_playable:
                replies[_GO].append(guess)
            elif held.second_lowest > highest_playable:
                replies[held.lowest].append((held.without[held.lowest], payoffs, weight))
            else:
                choosing.append(guess)
        if choosing:  # between just two cards, so this is its first choice of the search and its last
            left, is_alone = (self._their_need - theirs, self._my_need - mine), not i_played_last and pile is not EMPTY
            situation = Situation(self._variant, self._they_deal, pile, *left, 2, hand.size, is_alone)
            lower = self._belief.chances(situation, [(held, held.lowest) for held, _, _ in choosing])
            for (held, payoffs, weight), chance in zip(choosing, lower, strict=True):
                low, high = held.choices
                replies[low].append((held.without[low], payoffs, share := round(weight * chance)))
                replies[high].append((held.without[high], payoffs, weight - share))
        return replies

    def _their_turn(self, pile: Pile, hand: Hand, guesses: Guesses, mine: int, theirs: int, i_played_last: bool) -> int:
        replies = self._by_reply(pile, hand, guesses, mine, theirs, i_played_last)
        return self._after_replies(pile, hand, replies, mine, theirs, i_played_last)

    def _after_replies(
        self, pile: Pile, hand: Hand, replies: dict[int, Guesses], mine: int, theirs: int, i_played_last: bool
    ) -> int:
        total = 0
        for rank, guesses in replies.items():
            if rank != _GO:
                after = pile.next[rank] or pile.after(rank)
                total += self._my_turn(after, hand, guesses, mine, theirs + pile.points[rank], False)
            elif hand.lowest <= pile.highest:
                total += self._my_turn(pile, hand, guesses, mine, theirs, i_played_last)
            else:
                total += self._end_count(pile, hand, guesses, mine, theirs, i_played_last)
        return total

    def _my_turn(self, pile: Pile, hand: Hand, guesses: Guesses, mine: int, theirs: int, i_played_last: bool) -> int:
        if theirs >= self._their_need:
            return _sum_payoffs(guesses, mine, theirs)
        if hand.forced and guesses[0][0].size < 2:
            return self._without_choices(pile, hand, guesses, mine, theirs, i_played_last)
        if hand.lowest > pile.highest:
            return self._their_turn(pile, hand, guesses, mine, theirs, i_played_last)
        best = 0
        for rank in hand.choices:
            if rank <= pile.highest:
                pegged, after, rest = mine + pile.points[rank], pile.next[rank] or pile.after(rank), hand.without[rank]
                if pegged >= self._my_need:
                    total = _sum_payoffs(guesses, pegged, theirs)
                elif rest.forced and guesses[0][0].size < 2:
                    total = self._without_choices(after, rest, guesses, pegged, theirs, True)
                else:
                    total = self._their_turn(after, rest, guesses, pegged, theirs, True)
                best = max(best, total)
        return best

    def _end_count(self, pile: Pile, hand: Hand, guesses: Guesses, mine: int, theirs: int, i_played_last: bool) -> int:
        mine, theirs = (mine + pile.go, theirs) if i_played_last else (mine, theirs + pile.go)
        no_cards_left = not hand.size and not guesses[0][0].size
        if self._single_count or no_cards_left or mine >= self._my_need:
            return _sum_payoffs(guesses, mine, theirs)
        return (self._their_turn if i_played_last else self._my_turn)(EMPTY, hand, guesses, mine, theirs, i_played_last)

    def _without_choices(
        self,
        first_pile: Pile,
        first_hand: Hand,
        guesses: Guesses,
        my_start: int,
        their_start: int,
        i_had_played_last: bool,
    ) -> int:
        """Neither player has a choice left. Most of the search's time is spent here, so it is one flat loop."""
        my_need, their_need, single_count, total = self._my_need, self._their_need, self._single_count, 0
        for held, payoffs, weight in guesses:
            pile, hand, mine, theirs, i_played_last = first_pile, first_hand, my_start, their_start, i_had_played_last
            while mine < my_need and theirs < their_need:
                highest_playable = pile.highest
                if (rank := held.lowest) <= highest_playable and (i_played_last or hand.lowest > highest_playable):
                    theirs += pile.points[rank]
                    pile, held, i_played_last = pile.next[rank] or pile.after(rank), held.without[rank], False
                elif (rank := hand.lowest) <= highest_playable:
                    mine += pile.points[rank]
                    pile, hand, i_played_last = pile.next[rank] or pile.after(rank), hand.without[rank], True
                else:
                    mine, theirs = (mine + pile.go, theirs) if i_played_last else (mine, theirs + pile.go)
                    if single_count or not (hand.size or held.size):
                        break
                    pile = EMPTY
            total += weight * payoffs[mine * STRIDE + theirs]
        return total


def _sum_payoffs(guesses: Guesses, mine: int, theirs: int) -> int:
    key = mine * STRIDE + theirs
    return sum(weight * payoffs[key] for _, payoffs, weight in guesses)
