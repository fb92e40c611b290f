"""Why one choice is better than another: the idea that accounts for most of the difference between them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from cribbage.ai.discard import crib_weight
from cribbage.ai.evaluate import PlayValue, ThrowValue
from cribbage.engine.view import View

from .advice import Advice, Option, cards_of, goes_out, skunk_balance
from .ideas import endgame
from .ideas.crib import crib_ideas
from .ideas.hand import hand_ideas, pegging_ideas
from .ideas.later import later_ideas
from .ideas.pegging import Outlook, answer_ideas, go_ideas, points_now, reply_ideas
from .ideas.playouts import Playout, play_out, sample_holdings
from .point_cost import HARDLY_MATTERS, VISIBLE, matters, point_cost
from .reason import Reason
from .stance import stance_of

# An idea is named alone if it accounts for half of the difference. Failing that, two are named that account for a
# quarter each; and failing that, one that accounts for the least share.
_HALF, LEAST_SHARE_OF_TWO, LEAST_SHARE = 0.5, 0.25, 0.4
# An endgame idea is named only where this much of a chance is at stake.
_LEAST_CHANCE = 0.002
# This many more points at once make a worse choice tempting, so the reason says that they are given up.
_TEMPTING = 0.5
_GO_KINDS = ("force-go", "stay-in", "save-low", "save-for-go")


def owns_crib(view: View) -> bool:
    return crib_weight(view) > 0


def points_at_once(option: Option) -> float:
    """What a beginner goes by: the points that a throw keeps in hand, or that a card pegs."""
    return option.hand_mean if isinstance(option, ThrowValue) else option.points


class _Throws:
    """The ideas that are true of two throws, in groups to be tried in turn."""

    def __init__(self, view: View, best: ThrowValue, other: ThrowValue) -> None:
        self._both = view, best, other

    def in_the_endgame(self) -> Iterator[Iterable[Reason]]:
        yield endgame.throw_endgame_ideas(*self._both)

    def in_points(self) -> Iterator[Iterable[Reason]]:
        if self._both[0].rules.variant.seats > 2:
            yield endgame.going_out_among_several(*self._both)
        yield (*hand_ideas(*self._both), *crib_ideas(*self._both), *pegging_ideas(*self._both))

    def in_general(self) -> Iterable[Reason]:
        view, best, other = self._both
        hand, crib = best.hand_mean - other.hand_mean, best.crib_mean - other.crib_mean
        yield Reason("more-in-hand", hand, "attack", margin=hand)
        if owns_crib(view):
            yield Reason("more-in-crib", crib, "attack", margin=crib)
        else:
            yield Reason("less-in-crib", crib_weight(view) * crib, "defend", margin=-crib)
        yield Reason("better-pegging", best.pegging - other.pegging, margin=best.pegging - other.pegging)


class _Plays:
    """The ideas that are true of two cards, in groups to be tried in turn. The later groups take longer to find."""

    def __init__(self, view: View, best: PlayValue, other: PlayValue, against: str | None) -> None:
        self._view, self._best, self._other, self._against = view, best, other, against

    @cached_property
    def _outlooks(self) -> tuple[Outlook, Outlook]:
        return Outlook(self._view, self._best, self._against), Outlook(self._view, self._other, self._against)

    @cached_property
    def _playouts(self) -> tuple[list[Playout], list[Playout]]:
        holdings = sample_holdings(self._view, self._against)
        return play_out(self._view, self._best.card, holdings), play_out(self._view, self._other.card, holdings)

    def in_the_endgame(self) -> Iterator[Iterable[Reason]]:
        view = self._view
        yield endgame.stop_peg_out(view, *self._outlooks)
        if endgame.play_may_decide(view):
            yield endgame.play_endgame_ideas(view, self._best, self._other, *self._playouts)

    def in_points(self) -> Iterator[Iterable[Reason]]:
        view = self._view
        yield points_now(view, self._best, self._other)
        best, other = self._outlooks
        if view.rules.variant.seats > 2:
            yield reply_ideas(view, best, other)
        else:
            yield (*reply_ideas(view, best, other), *answer_ideas(view, best, other), *go_ideas(best, other))
            yield later_ideas(best, other, *self._playouts)

    def in_general(self) -> Iterable[Reason]:
        return ()


def _chance_gap(idea: Reason, best: Option, other: Option) -> float:
    if idea.kind in endgame.SKUNK_KINDS:
        return (other.skunked or 0.0) - (best.skunked or 0.0)
    return (best.win or 0.0) - (other.win or 0.0)


def _ideas_about(advice: Advice, other: Option) -> _Throws | _Plays:
    view, best = advice.view, advice.best
    if isinstance(best, ThrowValue) and isinstance(other, ThrowValue):
        return _Throws(view, best, other)
    assert isinstance(best, PlayValue) and isinstance(other, PlayValue)
    return _Plays(view, best, other, advice.against)


def _endgame_idea(groups: Iterable[Iterable[Reason]], best: Option, other: Option) -> tuple[Reason, float] | None:
    for group in groups:
        gaps = [(idea, _chance_gap(idea, best, other)) for idea in group]
        if enough := [(idea, gap) for idea, gap in gaps if gap >= _LEAST_CHANCE and idea.gain >= LEAST_SHARE * gap]:
            return max(enough, key=lambda found: found[0].gain)
    return None


def _is_visible(idea: Reason) -> bool:
    return idea.margin is None or idea.margin >= VISIBLE


def _main_ideas(groups: Iterable[Iterable[Reason]], gap: float) -> list[Reason]:
    ideas: list[Reason] = []
    for group in groups:
        ideas = sorted((*ideas, *filter(_is_visible, group)), key=lambda idea: -idea.gain)
        if ideas and ideas[0].gain >= _HALF * gap:
            return ideas[:1]
    # The ideas about the go overlap, so two of them would count the same point twice.
    about_the_go = [idea for idea in ideas if idea.kind in _GO_KINDS]
    two = [idea for idea in ideas if idea not in about_the_go[1:] and idea.gain >= LEAST_SHARE_OF_TWO * gap][:2]
    return two if len(two) == 2 else [idea for idea in two if idea.gain >= LEAST_SHARE * gap]


def _overall(advice: Advice, other: Option, gap: float, *, is_for_the_score: bool) -> Reason:
    """For when no part of the deal accounts for enough of the difference."""
    best, points = advice.best, advice.best.net - other.net
    if is_for_the_score:
        # With three or four seats, what the value adds to the points is for the chance of going out.
        finish = best.value - other.value - points if best.win is None else best.win - (other.win or 0.0)
        skunks = skunk_balance(best) - skunk_balance(other)
        if max(finish, skunks) >= _LEAST_CHANCE or points < VISIBLE:
            is_skunk = finish < min(_LEAST_CHANCE, skunks)
            return Reason("position-skunk" if is_skunk else "position", gap)
    return Reason("better-overall", gap, margin=points)


def _explain(advice: Advice, other: Option) -> Reason:
    view, best = advice.view, advice.best
    ideas = _ideas_about(advice, other)

    def stated(idea: Reason, gap: float) -> Reason:
        return replace(idea, best=cards_of(best), other=cards_of(other), gap=gap, aim=None)

    is_endgame = advice.unit == "win" and endgame.Race(view).is_near_the_end
    if is_endgame and (decisive := _endgame_idea(ideas.in_the_endgame(), best, other)):
        return stated(*decisive)
    cost, points = max(HARDLY_MATTERS, point_cost(advice, other)), best.net - other.net
    is_for_the_score = points < _HALF * cost
    gap = cost if is_for_the_score else points
    main = _main_ideas(ideas.in_points(), gap)
    if not main:
        enough = (idea for idea in ideas.in_general() if idea.gain >= LEAST_SHARE * gap and _is_visible(idea))
        overall = _overall(advice, other, gap, is_for_the_score=is_for_the_score)
        main = [max(enough, key=lambda idea: idea.gain, default=overall)]
    aim = main[0].aim
    is_called_for = is_for_the_score and aim and stance_of(advice) == {"attack": "on", "defend": "off"}[aim]
    also = stated(main[1], gap) if len(main) > 1 else None
    return replace(stated(main[0], gap), also=also, aim=aim if is_called_for else None)


def _compare(advice: Advice, other: Option) -> Reason:
    view, best = advice.view, advice.best
    if goes_out(view, best) or not matters(advice, other):
        return Reason("play-wins" if goes_out(view, best) else "even", best=cards_of(best), other=cards_of(other))
    found = _explain(advice, other)
    says_what_it_pegs = any(each.kind.startswith("peg-") for each in (found, found.also or found))
    if isinstance(best, PlayValue) and best.points and not says_what_it_pegs:
        found = replace(found, pegs=best.points)
    given_up = points_at_once(other) - points_at_once(best)
    return replace(found, gives_up=given_up) if given_up >= _TEMPTING else found


def distinct_rivals(advice: Advice) -> list[Option]:
    """The other choices, best first. Suits don't count in the play, so each rank comes once."""
    if not advice.view.starter:
        return list(advice.options[1:])
    by_rank: dict[str, Option] = {}
    for option in advice.options:
        by_rank.setdefault(option.cards[0][0], option)
    return list(by_rank.values())[1:]


def reason(advice: Advice, chosen: Option | None = None) -> Reason:
    """Why the best choice beats the `chosen` one, or if that is the best, why it beats the runner-up."""
    view, best = advice.view, advice.best
    if chosen is not None and chosen is not best and not (view.starter and chosen.cards[0][0] == best.cards[0][0]):
        return _compare(advice, chosen)
    rivals = distinct_rivals(advice)
    if not rivals:
        return Reason("play-wins" if goes_out(view, best) else "forced", best=cards_of(best))
    runner_up = next((rival for rival in rivals if matters(advice, rival)), rivals[0])
    return replace(_compare(advice, runner_up), as_good=tuple(map(cards_of, rivals[: rivals.index(runner_up)])))


def reason_against_the_obvious(advice: Advice, given: Reason) -> Reason | None:
    """Why not take the most points at once, if that is worse and the `given` reason hasn't dealt with it."""
    obvious = max(advice.options, key=points_at_once)
    is_tempting = points_at_once(obvious) - points_at_once(advice.best) >= _TEMPTING
    is_new = given.gives_up is None and given.kind != "play-wins"
    return _compare(advice, obvious) if is_tempting and is_new and matters(advice, obvious) else None
