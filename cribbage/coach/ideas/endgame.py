"""Why one choice is better than another when this deal may end the game. Here an idea's gain is a chance."""

from collections.abc import Iterator
from dataclasses import replace

from cribbage.ai.evaluate import PlayValue, ThrowValue, chances_before_deal
from cribbage.coach.reason import Reason
from cribbage.engine.scoring import score_show, total
from cribbage.engine.view import View

from .hand import KeptHand
from .pegging import Outlook, is_visibly_less
from .playouts import Playout

# Five equally likely totals for a deal, by the number of cards kept and whether the player deals.
_USUAL_DEAL = {
    (4, False): (4, 7, 10, 13, 17),
    (4, True): (9, 13, 16, 19, 24),
    (3, False): (2, 3, 5, 7, 9),
    (3, True): (5, 8, 10, 12, 16),
}
# The most points that a side can fairly hope for from the play, and from the play with the crib.
_MOST_PEGGED, _MOST_WITH_CRIB = 6, 10
_BEST_LIKELY_HAND = 24

_OUT = ("sure-out", "likely-out", "near-out")
_PAST_SKUNK = ("sure-past-skunk", "likely-past-skunk", "near-past-skunk")
SKUNK_KINDS = (*_PAST_SKUNK, "must-peg-past-skunk")
STANCE_OF_IDEA = {
    **dict.fromkeys((*_OUT, *SKUNK_KINDS, "must-peg", "must-peg-first", "keep-to-peg-out"), "on"),
    **dict.fromkeys(("stop-peg-out", "hold-them", "keep-to-stop-them"), "off"),
}


class Race:
    """The score in a two-player game, as the seat that is choosing sees it."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.rules, self.deals = view.rules, view.seat == view.dealer
        self.own, self.theirs = view.scores[view.seat], view.scores[1 - view.seat]
        self.needed, self.their_need = self.rules.target - self.own, self.rules.target - self.theirs
        self.skunk_line = self.rules.skunk_lines[0]
        self._their_deals = _USUAL_DEAL[self.rules.variant.kept, not self.deals]

    @property
    def is_near_the_end(self) -> bool:
        return min(self.needed, self.their_need) <= _BEST_LIKELY_HAND + _MOST_PEGGED

    def worth_of_reaching(self, line: int) -> float:
        """Roughly what is lost by ending the show just short of the target or of the skunk line."""

        def loss(their_points: int) -> float:
            if self.deals and their_points >= self.their_need:
                return 0.0  # the pone counts first, so our hand is never counted
            their_score = min(self.rules.target, self.theirs + their_points)
            short = chances_before_deal(self.rules, line - 2, their_score, dealer=not self.deals)
            return 1 - short.win if line == self.rules.target else short.skunked

        return sum(map(loss, self._their_deals)) / len(self._their_deals)


def _reaching(
    needed: int, kinds: tuple[str, ...], totals: list[int], others: list[int], *, deals: bool
) -> Reason | None:
    """How much more often the better hand has enough, alone or with a few points from the play and the crib."""
    added = _MOST_WITH_CRIB if deals else _MOST_PEGGED
    if not 0 < needed <= max(totals) + added:
        return None

    def counts(points: int) -> tuple[int, int]:
        return sum(scored >= points for scored in totals), sum(scored >= points for scored in others)

    def lead(points: int) -> int:
        return counts(points)[0] - counts(points)[1]

    nearest = max(range(needed, max(0, needed - added - 1), -1), key=lead)
    is_sure = min(totals) >= needed > min(others)
    points = needed if is_sure or 2 * lead(needed) >= lead(nearest) else nearest
    times, other_times = counts(points)
    kind = kinds[0] if is_sure else kinds[1] if points == needed else kinds[2]
    if times <= other_times:
        return None
    gain = lead(points) / len(totals)
    return Reason(kind, gain, needed=needed, points=points, times=times, other_times=other_times, out_of=len(totals))


def going_out_among_several(view: View, best: ThrowValue, other: ThrowValue) -> Iterator[Reason]:
    """With three or four seats, the evaluator adds points to a throw's value for the chance of going out."""
    assert view.seat is not None
    if (bonus := (best.value - best.net) - (other.value - other.net)) > 0:
        needed = view.rules.target - view.scores[view.rules.variant.side_of(view.seat)]
        totals, others = (KeptHand(view, throw.cards).totals() for throw in (best, other))
        if idea := _reaching(needed, _OUT, totals, others, deals=view.seat == view.dealer):
            yield replace(idea, gain=bonus)


def throw_endgame_ideas(view: View, best: ThrowValue, other: ThrowValue) -> Iterator[Reason]:
    race, kept = Race(view), KeptHand(view, best.cards)
    totals, others = kept.totals(), KeptHand(view, other.cards).totals()
    for line, kinds in ((race.rules.target, _OUT), (race.skunk_line, _PAST_SKUNK)):
        if idea := _reaching(line - race.own, kinds, totals, others, deals=race.deals):
            yield replace(idea, gain=idea.gain * race.worth_of_reaching(line))
    # When the show can't tell the two hands apart, or will seldom be reached, the whole difference is in the play.
    either_is_enough = min(*totals, *others) >= race.needed
    is_over_first = race.deals and race.their_need <= _MOST_PEGGED
    if either_is_enough or (is_over_first and race.needed <= _MOST_WITH_CRIB) or race.needed <= 3:
        whole = (best.win or 0.0) - (other.win or 0.0)
        if not race.deals and race.their_need < min(race.needed, _MOST_WITH_CRIB):
            yield Reason("keep-to-stop-them", whole, needed=race.their_need, cards=kept.cards)
        elif race.needed <= _MOST_WITH_CRIB:
            yield Reason("keep-to-peg-out", whole, needed=race.needed, cards=kept.cards)


def stop_peg_out(view: View, best: Outlook, other: Outlook) -> Iterator[Reason]:
    needed = Race(view).their_need
    chance, other_chance = best.chance_of(best.winning), other.chance_of(other.winning)
    if is_visibly_less(chance, other_chance):
        gain = other_chance - chance
        yield Reason("stop-peg-out", gain, needed=needed, ranks=other.winning, chance=chance, other_chance=other_chance)


def _chance_of_pegging(playouts: list[Playout], points: int) -> float:
    return sum(chance for chance, pegs in playouts if sum(peg.points for peg in pegs if peg.is_ours) >= points)


def play_endgame_ideas(
    view: View, best: PlayValue, other: PlayValue, after_best: list[Playout], after_other: list[Playout]
) -> Iterator[Reason]:
    assert view.starter
    race, hand = Race(view), total(score_show(view.kept, view.starter))

    def more_often(points: int) -> float:
        return _chance_of_pegging(after_best, points) - _chance_of_pegging(after_other, points)

    lines = {"must-peg": race.rules.target, "must-peg-past-skunk": race.skunk_line}
    for kind, line in lines.items():
        if 0 < (points := line - race.own - hand) <= _MOST_WITH_CRIB:
            gain = more_often(points) * race.worth_of_reaching(line)
            yield Reason(kind, gain, needed=line - race.own, points=points, total=hand)
    if race.deals and race.needed <= _MOST_WITH_CRIB and race.their_need <= _MOST_WITH_CRIB:
        yield Reason("must-peg-first", more_often(race.needed), needed=race.needed, points=race.their_need)
    gives_less = (best.gives or 0.0) < (other.gives or 0.0)
    if hand >= race.needed and (gives_less or best.reply <= other.reply or best.net < other.net):
        # Nothing that we peg can add to a hand that is already enough, unless it pegs out before they do. The pone
        # counts first, so for it even that only keeps them from pegging out.
        whole = (best.win or 0.0) - (other.win or 0.0)
        by_pegging_out = 0.0 if gives_less and not race.deals else max(0.0, more_often(race.needed))
        yield Reason("hold-them", whole - by_pegging_out, needed=race.their_need, total=hand)


def play_may_decide(view: View) -> bool:
    """Whether `play_endgame_ideas` could find anything, which saves playing the hands out to see."""
    assert view.starter
    race = Race(view)
    with_hand = race.own + total(score_show(view.kept, view.starter))
    return with_hand + _MOST_WITH_CRIB >= race.rules.target or 0 < race.skunk_line - with_hand <= _MOST_WITH_CRIB
