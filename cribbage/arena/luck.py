"""How much the cards helped a side in a two-player game, measured so that its mean is exactly zero.

A quick, fixed *reference* player plays each deal's cards again from the same score. A deal's luck has two parts:

- the hands: how the reference fares with them, over all starters, less how it fares in other deals from that score;
- the starter: how the cards really kept fare with it, less how they fare over all the cards that it might have been.

Each part is a random figure less its own mean, whatever the players do. So taking luck from a result removes noise and
adds no bias. A poor reference, or poor tables, would only remove less noise.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from cribbage.ai.chooser import NO_NOISE
from cribbage.ai.history import HEELS
from cribbage.ai.outcome import Outcome, after_deal, unpack_outcome
from cribbage.ai.pile import EMPTY
from cribbage.ai.policy import EVEN_AIM, policy_for
from cribbage.ai.policy_features import stage_of
from cribbage.ai.ranks import hand_of, ranks_of
from cribbage.ai.rough_throws import rough_throws
from cribbage.ai.show import points_by_starter
from cribbage.ai.stakes import Stakes
from cribbage.coach.deal_history import deal_histories
from cribbage.engine.cards import DECK, Card, Cards, without
from cribbage.engine.game import Game
from cribbage.engine.rules import LONGEST_GAME, Rules, Variant
from cribbage.engine.shuffle import lay_out

_OTHER_DEALS = 800

_Play = tuple[tuple[int, int], ...]  # each award in order: 0 for the pone or 1 for the dealer, and its points
_Deal = tuple[int, _Play, int, int]  # heels, the play, the pone's hand, the dealer's hand and crib


@dataclass(frozen=True)
class Luck:
    """What the cards added to one side's chances."""

    win: float
    skunks: float  # of skunking, less of being skunked
    by_starters: float  # the part of `win` that isn't the hands'


def _reference_throw(variant: Variant, hand: Cards, dealing: bool) -> Cards:
    throws = rough_throws(variant, hand, dealing)
    return max(throws, key=lambda thrown: throws[thrown].net)


def _reference_play(variant: Variant, kept: list[Cards]) -> _Play:
    choosers, hands = policy_for(variant).choosers[EVEN_AIM], [hand_of(ranks_of(cards)) for cards in kept]
    pile, last, awards = EMPTY, 1, []
    while True:
        seat = next((seat for seat in (1 - last, last) if hands[seat].lowest <= pile.highest), None)
        if seat is None:
            awards.append((last, pile.go))
            if variant.single_count or not any(hand.size for hand in hands):
                return tuple(award for award in awards if award[1])
            pile = EMPTY
            continue
        hand, rank = hands[seat], hands[seat].lowest
        if not hand.forced:
            chooser = choosers[stage_of(hand.size, hands[1 - seat].size, seat == last)]
            rank = chooser.choose(pile, hand, LONGEST_GAME, NO_NOISE)
        awards.append((seat, pile.points[rank]))
        pile, hands[seat], last = pile.after(rank), hand.without[rank], seat


def _by_starter(variant: Variant, hands: list[Cards], throws: list[Cards] | None, starters: Cards) -> dict[Card, _Deal]:
    """`hands` and `throws` begin with the pone's. Without throws, the reference makes them."""
    throws = throws or [_reference_throw(variant, hand, bool(role)) for role, hand in enumerate(hands)]
    kept = [without(hand, thrown) for hand, thrown in zip(hands, throws, strict=True)]
    play, cribs = _reference_play(variant, kept), points_by_starter(throws[0] + throws[1], starters, crib=True)
    shows = zip(starters, *(points_by_starter(cards, starters) for cards in kept), cribs, strict=True)
    return {starter: (HEELS * (starter[0] == "J"), play, pone, dealer + crib) for starter, pone, dealer, crib in shows}


def _total(rules: Rules, pone_score: int, dealer_score: int, deals: list[_Deal]) -> Outcome:
    """The sum of the dealer's outcomes after each of these deals."""
    target, after, total = rules.target, after_deal(rules.variant, rules.target, Stakes(), True), 0
    for heels, play, pone_shows, dealer_shows in deals:
        scores = [pone_score, dealer_score]
        for role, points in ((1, heels), *play, (0, pone_shows), (1, dealer_shows)):
            scores[role] += points
            if scores[role] >= target:
                scores[role] = target
                break
        total += after[scores[0]][scores[1]]
    return total


@lru_cache(maxsize=1)
def _other_deals(variant: Variant, seed: str) -> list[_Deal]:
    layouts = (lay_out(variant, f"{seed}/luck", number) for number in range(1, _OTHER_DEALS + 1))
    return [_by_starter(variant, list(each.hands), None, (each.starter,))[each.starter] for each in layouts]


@lru_cache(maxsize=4096)
def _usual_total(rules: Rules, seed: str, pone_score: int, dealer_score: int) -> Outcome:
    return _total(rules, pone_score, dealer_score, _other_deals(rules.variant, seed))


def luck_of(game: Game, side: int, seed: str) -> Luck:
    """For a finished game. `seed` picks the other deals, which must not be the game's own."""
    rules, variant, wins, skunks = game.rules, game.rules.variant, {"hands": 0.0, "starters": 0.0}, 0.0
    for history in deal_histories(game):
        deal, seats = history.deal, (1 - history.deal.dealer, history.deal.dealer)
        assert deal.starter
        hands, starters = [deal.hands[seat] for seat in seats], without(DECK, tuple(chain(*deal.hands)))
        pone_score, dealer_score = (history.before[seat] for seat in seats)
        by_reference = _by_starter(variant, hands, None, starters)
        as_thrown = _by_starter(variant, hands, [deal.discards[seat] for seat in seats], starters)
        for part, sign, total, count in (
            ("hands", 1, _total(rules, pone_score, dealer_score, list(by_reference.values())), len(starters)),
            ("hands", -1, _usual_total(rules, seed, pone_score, dealer_score), _OTHER_DEALS),
            ("starters", 1, _total(rules, pone_score, dealer_score, [as_thrown[deal.starter]]), 1),
            ("starters", -1, _total(rules, pone_score, dealer_score, list(as_thrown.values())), len(starters)),
        ):
            chances, toward = unpack_outcome(total, count), sign if side == deal.dealer else -sign
            wins[part] += toward * chances.win
            skunks += toward * (chances.skunk - chances.skunked)
    return Luck(wins["hands"] + wins["starters"], skunks, wins["starters"])
