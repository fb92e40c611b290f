"""Questions on playing on or off: cards that offer a trade, at a score that settles whether to take it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cribbage.ai.averages import points_to_come, usual_pone_deal
from cribbage.ai.par import holes_to_deal_from
from cribbage.engine.position import Position
from cribbage.engine.scoring import score_play

from .advice import Advice, Option, is_mistake
from .point_cost import point_cost
from .positions import PlayPosition, ThrowPosition
from .stance import Stance, takes_and_gives
from .standing import standing_of

# Playing the wrong way must cost this many points.
CLEAR_POINTS = 0.4
# The two ways must differ by this many points for each side.
_CLEAR_DIFFERENCE = 0.2
# Scores are only tried for cards where the two stances lie this far apart, with one side's points counted thrice.
_LEAST_TRADE, _STRONG_RATIO = 1.0, 3
# With fewer to go the pegging may end the game, which is the endgame drill's subject.
_LEAST_NEED = 7

_OPPOSITE: dict[Stance, Stance] = {"on": "off", "off": "on"}

_Choice = ThrowPosition | PlayPosition
_Draw = Callable[[str, int, int], int]  # a seeded number for a subject, from the least to the most


def _merit(advice: Advice, stance: Stance, option: Option) -> float:
    takes, gives = takes_and_gives(advice, option)
    return _STRONG_RATIO * takes - gives if stance == "on" else takes - _STRONG_RATIO * gives


def _is_worth_evaluating(cards: _Choice) -> bool:
    """Nearly all trades come in a pone's throw, in the reply to the first lead, or where a card can peg."""
    view = cards.view
    if not view.starter:
        return view.seat != view.dealer
    return len(view.history) == 1 or any(score_play((*view.pile, card)) for card in view.playable)


def _offers_a_trade(advice: Advice) -> bool:
    on, off = ([_merit(advice, stance, option) for option in advice.options] for stance in _OPPOSITE)
    return max(on) + max(off) - max(map(sum, zip(on, off, strict=True))) >= _LEAST_TRADE


def other_way(advice: Advice, stance: Stance) -> tuple[Option, float, float] | None:
    """The choice for the opposite stance, and how far it moves our points and theirs: down if we play on, else up."""
    option = max(advice.options, key=lambda each: _merit(advice, _OPPOSITE[stance], each))
    figures = zip(takes_and_gives(advice, advice.best), takes_and_gives(advice, option), strict=True)
    ours, theirs = (best - other if stance == "on" else other - best for best, other in figures)
    return (option, ours, theirs) if min(ours, theirs) >= _CLEAR_DIFFERENCE else None


def _at_score_for(stance: Stance, cards: _Choice, advice: Advice, draw: _Draw) -> _Choice:
    """On average cards, the side whose points are to matter just reaches a par hole, and the other ends between two."""
    rules, deals = advice.view.rules, advice.view.dealer == advice.view.seat
    holes, as_pone = holes_to_deal_from(rules.target)[::-1], usual_pone_deal(rules.variant)
    ours, theirs = points_to_come(advice.view, advice.best)
    street, is_dealers_call = draw("street", 0, 2) % 2, (stance == "on") == deals
    close = holes[street] - draw("short", 0, 3)
    # After the dealer's chance at one hole comes the pone's at the hole before.
    between = holes[street + is_dealers_call] + draw("spare", 9, 15)
    own_end, their_end = (close, between) if stance == "on" else (between, close)
    starts = own_end - ours.total - as_pone * deals, their_end - theirs.total - as_pone * (not deals)
    scores = tuple(min(round(score), rules.target - _LEAST_NEED) for score in starts)
    if isinstance(cards, ThrowPosition):
        return replace(cards, scores=scores)
    return PlayPosition(Position.parse(str(cards.position.changed(scores=scores))))


def _is_turned(advice: Advice, otherwise: Advice) -> bool:
    """Whether the best choice at the other score is clearly wrong at this one, and no choice is right at both."""
    right = (option.cards for option in advice.options if not is_mistake(advice.grade(option)))
    is_clear = point_cost(advice, advice.find(otherwise.best.cards)) >= CLEAR_POINTS
    return is_clear and all(is_mistake(otherwise.grade(otherwise.find(cards))) for cards in right)


def turning_on_the_score(candidates: Iterator[_Choice], draw: _Draw) -> Iterator[_Choice | None]:
    """Yields None after each evaluation, and last a position. The answer is drawn first, so both are as common."""
    stance: Stance = "on" if draw("stance", 0, 998) < 500 else "off"  # draws of one bit would all go together
    for cards in filter(_is_worth_evaluating, candidates):
        level = cards.advice()
        yield None
        if not _offers_a_trade(level):
            continue
        advice = (position := _at_score_for(stance, cards, level, draw)).advice()
        yield None
        if not ((trade := other_way(advice, stance)) and point_cost(advice, trade[0]) >= CLEAR_POINTS):
            continue
        otherwise = _at_score_for(_OPPOSITE[stance], cards, level, draw).advice()
        yield None
        if _is_turned(advice, otherwise) and (standing := standing_of(advice)) and standing.stance == stance:
            yield position
            return
        yield None
