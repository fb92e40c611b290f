"""The two-player play, searched to the end of the deal.

The searcher makes one choice for all the holdings that it can't tell apart. The opponent, who can't see the
searcher's cards, plays as its model says.
"""

from collections.abc import Callable

from .opponent import Model
from .pile import EMPTY, Pile
from .ranks import Hand

_STRIDE = 64  # more than either player can peg in a deal
_GO = -1


class Payoffs(dict[int, int]):
    """What the play's end is worth to the searcher, by the points that each has pegged. Filled in as needed."""

    def __init__(self, worth: Callable[[int, int], int]) -> None:
        self.worth = worth

    def __missing__(self, key: int) -> int:
        value = self[key] = self.worth(*divmod(key, _STRIDE))
        return value


# What the opponent may hold, its weight, and the payoffs if so.
Guesses = list[tuple[Hand, int, Payoffs]]


class Search:
    """Each method returns the sum of weight times payoff over its guesses, under the searcher's best play.

    `mine` and `theirs` are the points pegged since the search began. `my_turn` means that they played last.
    """

    def __init__(self, my_need: int, their_need: int, model: Model, *, single_count: bool) -> None:
        self.model = model
        self.my_need = my_need
        self.their_need = their_need
        self.single_count = single_count

    def play(self, rank: int, pile: Pile, hand: Hand, guesses: Guesses, mine: int = 0, theirs: int = 0) -> int:
        mine += pile.points[rank]
        pile, hand = pile.next[rank] or pile.after(rank), hand.without[rank]
        if mine >= self.my_need:
            return _settle(guesses, mine, theirs)
        if hand.forced:
            return self._run_out(pile, hand, guesses, mine, theirs)
        return self.wait(pile, hand, guesses, mine, theirs)

    def wait(
        self, pile: Pile, hand: Hand, guesses: Guesses, mine: int = 0, theirs: int = 0, my_turn: bool = False
    ) -> int:
        """The opponent moves, which splits the guesses by what the searcher then sees."""
        highest, model = pile.highest, self.model
        seen: dict[int, Guesses] = {}
        for held, weight, payoffs in guesses:
            if held.lowest > highest:
                rank = _GO
            else:
                rank = model(pile, held)
                held = held.without[rank]
            if rank in seen:
                seen[rank].append((held, weight, payoffs))
            else:
                seen[rank] = [(held, weight, payoffs)]
        value = 0
        for rank, alike in seen.items():
            if rank != _GO:
                after = pile.next[rank] or pile.after(rank)
                value += self._choose(after, hand, alike, mine, theirs + pile.points[rank], True)
            elif hand.lowest <= highest:
                value += self._choose(pile, hand, alike, mine, theirs, my_turn)
            else:
                value += self._end_count(pile, hand, alike, mine, theirs, my_turn)
        return value

    def _choose(self, pile: Pile, hand: Hand, guesses: Guesses, mine: int, theirs: int, my_turn: bool) -> int:
        if theirs >= self.their_need:
            return _settle(guesses, mine, theirs)
        highest = pile.highest
        if hand.lowest > highest:
            return self.wait(pile, hand, guesses, mine, theirs, my_turn)
        best = -1
        for rank in hand.choices:
            if rank <= highest and (value := self.play(rank, pile, hand, guesses, mine, theirs)) > best:
                best = value
        return best

    def _end_count(self, pile: Pile, hand: Hand, guesses: Guesses, mine: int, theirs: int, my_turn: bool) -> int:
        mine, theirs = (mine, theirs + pile.go) if my_turn else (mine + pile.go, theirs)
        if self.single_count or mine >= self.my_need:
            return _settle(guesses, mine, theirs)
        if my_turn:
            return self._choose(EMPTY, hand, guesses, mine, theirs, True)
        return self.wait(EMPTY, hand, guesses, mine, theirs)

    def _run_out(self, first_pile: Pile, first_hand: Hand, guesses: Guesses, my_start: int, their_start: int) -> int:
        """The searcher has just played and has no choices left. Most of the time is spent here, so it is one loop."""
        my_need, their_need, single_count = self.my_need, self.their_need, self.single_count
        value = 0
        for held, weight, payoffs in guesses:
            pile, hand, mine, theirs, my_turn = first_pile, first_hand, my_start, their_start, False
            while mine < my_need and theirs < their_need:
                highest = pile.highest
                if held.lowest <= highest and not (my_turn and hand.lowest <= highest):
                    rank = held.lowest if held.forced else self.model(pile, held)
                    theirs += pile.points[rank]
                    pile, held, my_turn = pile.next[rank] or pile.after(rank), held.without[rank], True
                elif (rank := hand.lowest) <= highest:
                    mine += pile.points[rank]
                    pile, hand, my_turn = pile.next[rank] or pile.after(rank), hand.without[rank], False
                else:
                    if my_turn:
                        theirs += pile.go
                    else:
                        mine += pile.go
                    if single_count or not (hand.choices or held.choices):
                        break
                    pile = EMPTY
            value += weight * payoffs[mine * _STRIDE + theirs]
        return value


def _settle(guesses: Guesses, mine: int, theirs: int) -> int:
    key = mine * _STRIDE + theirs
    return sum(weight * payoffs[key] for _, weight, payoffs in guesses)
