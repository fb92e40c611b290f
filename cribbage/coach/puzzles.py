"""Fresh positions for the drills. Each throw and each play has one choice that is clearly the best."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from zlib import crc32

from cribbage.ai.levels import choose_play, choose_throw
from cribbage.engine.deck import SeededDeck
from cribbage.engine.game import Game
from cribbage.engine.moves import Play, Throw
from cribbage.engine.position import Position
from cribbage.engine.rules import SIX_CARD, Rules
from cribbage.engine.scoring import score_show, total
from cribbage.engine.shuffle import lay_out

from .advice import Advice, is_mistake
from .habits import habit_of
from .point_cost import best_by_points, point_cost
from .positions import CountPosition, DrillPosition, PlayPosition, ThrowPosition
from .reasons import distinct_rivals, points_at_once, reason
from .stance_puzzles import turning_on_the_score

LEVELS = 3
# The runner-up must cost this many points, and in the endgame this much of the chance of winning too.
CLEAR_POINTS, CLEAR_CHANCE = 0.5, 0.03
# After this many positions the closest match so far will do, so that a slow phone isn't kept waiting.
_MOST_TRIES = 24
_CRIB_EVERY = 4
# For each level, the fewest combinations in a hand to count.
_COMBINATIONS = (1, 3, 5)
_RIVALS_ASKED_ABOUT = 3

_Choice = ThrowPosition | PlayPosition


def _number(seed: str, subject: str, least: int, most: int) -> int:
    return least + crc32(f"{subject}|{seed}".encode("utf-8", "surrogatepass")) % (most - least + 1)


def _choices_in_a_deal(seed: str, scores: tuple[int, int]) -> Iterator[_Choice]:
    """Both seats' choices in a deal that normal plays, so that the cards on the table are ones that people play."""
    game = Game(Rules(), _number(seed, "dealer", 0, 1), scores, SeededDeck(seed))
    while len(game.deals) == 1 and not game.is_over:
        view = game.view(seat := game.turn.seat)
        if not view.starter:
            own, other = view.scores[seat], view.scores[1 - seat]
            yield ThrowPosition.typed(view.rules, view.hand, deals=seat == view.dealer, score=(own, other))
            game.push(Throw(choose_throw(view, "normal", seed)))
            continue
        if len({card[0] for card in view.playable}) > 1:
            # The player is always seat 0, and the text gives a position from its own side.
            yield PlayPosition(Position.parse(str(game.position()).removeprefix("seat 1 ")))
        game.push(Play(choose_play(view, "normal", seed)))


def _candidates(drill: str, seed: str) -> Iterator[_Choice]:
    for attempt in count():
        deal = f"{seed}/{attempt}"
        if drill == "throw":
            yield ThrowPosition(Rules(), lay_out(SIX_CARD, deal, 1).hands[0], 0, _number(deal, "dealer", 0, 1))
            continue
        least, most = (106, 118) if drill == "endgame" else (20, 70)
        own = _number(deal, "own", least, most)
        other = _number(deal, "other", max(least, own - 12), min(most, own + 12))
        choices = [each for each in _choices_in_a_deal(deal, (own, other)) if drill != "play" or each.view.starter]
        # Shuffled, or the opening lead would nearly always be the first clear choice.
        yield from sorted(choices, key=lambda choice: _number(deal, str(choice.view.hand), 0, 9999))


def is_clear(advice: Advice, drill: str) -> bool:
    runner_up = distinct_rivals(advice)[0]
    is_worse = point_cost(advice, runner_up) >= CLEAR_POINTS and is_mistake(advice.grade(runner_up))
    return is_worse and (drill != "endgame" or (advice.best.win or 0) - (runner_up.win or 0) >= CLEAR_CHANCE)


def difficulty(advice: Advice) -> int:
    """1 if the best choice plainly makes the most points at once, 3 if another makes more, and otherwise 2."""
    lead = points_at_once(advice.best) - max(map(points_at_once, distinct_rivals(advice)))
    return 3 if lead <= -0.25 or best_by_points(advice) else 1 if lead >= 1 else 2


def tests_habit(advice: Advice, habit: str) -> bool:
    """Whether a player with the habit would go wrong here, by taking one of the likelier other choices."""
    return any(habit_of(reason(advice, rival).kind) == habit for rival in distinct_rivals(advice)[:_RIVALS_ASKED_ABOUT])


def _hand_to_count(seed: str, level: int, *, crib: bool) -> CountPosition:
    layouts = (lay_out(SIX_CARD, seed, number) for number in count(1))
    hands = (CountPosition(layout.hands[0][: SIX_CARD.kept], layout.starter, crib) for layout in layouts)

    def level_of(hand: CountPosition) -> int:
        found = score_show(hand.hand, hand.starter, crib=crib)
        return sum(len(found) >= least for least in _COMBINATIONS) if total(found) else 1

    return next(hand for hand in hands if level_of(hand) == level)


def search(drill: str, seed: str, asked: int, level: int, habit: str | None = None) -> Iterator[DrillPosition | None]:
    """Yields None after each position that it tries, and last the one that it chose.

    That is about the habit if such a one turns up soon, and otherwise as near to the level as could be found.
    """
    seed = f"{seed}/{drill}/{asked}"
    if drill == "count":
        yield _hand_to_count(seed, level, crib=(asked + 1) % _CRIB_EVERY == 0)
        return
    if drill == "position":
        yield from turning_on_the_score(_candidates(drill, seed), partial(_number, seed))
        return
    found: list[tuple[int, _Choice]] = []
    for tries, position in enumerate(_candidates(drill, seed), 1):
        if is_clear(advice := position.advice(), drill):
            if habit and tests_habit(advice, habit):
                yield position
                return
            found.append((abs(difficulty(advice) - level), position))
        if found and (tries >= _MOST_TRIES * (3 if habit else 1) or not (habit or found[-1][0])):
            break
        yield None
    yield min(found, key=lambda each: each[0])[1]
