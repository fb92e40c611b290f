"""Training a two-player variant: rounds of self-play, each of which learns from the play of the round before."""

import sys
from dataclasses import dataclass

import numpy as np

from cribbage.ai.kinds import EXPERT, KINDS
from cribbage.ai.tables import HABITS, MOST_SHOWN_FOR_AIM, SHOW_CERTAIN, TRAIT_UNIT
from cribbage.engine.rules import LONGEST_GAME, Variant

from . import chances, pegging_table
from .aims import best_aims
from .deals import Deals, Floats, Ints, Style, deal, places_of
from .early_cards import EarlyLearner
from .habits import as_table, style_of
from .opponents import Opponents
from .policy import Learner
from .self_play import Dealt, Scores, habit_in, play_deals, typical_scores
from .simulator import Simulator
from .throws import Habit, Thrower

_ORDINARY_SHARE = 0.1  # of the hands that the belief expects: a person may ignore the score and the play
_GREATEST_ROOT = 63  # in "habit-keeps", where finer steps would add size and no strength
_DEALS_TO_COMPARE = 2000
_DEALS_A_MOVE = 2000  # which is plenty at five-card, where the network has few moves to learn


@dataclass(frozen=True)
class Round:
    """Sample sizes."""

    policy_deals: int
    opponents: int  # for each kept hand, in the pegging table
    deals_a_score: int
    opening_deals: int  # for the mid-game, and for each habit
    score_step: int = 1  # more than 1 leaves out scores


class _Training:
    """All that has been learnt so far. It starts from an ordinary player's throws."""

    def __init__(self, variant: Variant, ordinary: Deals, rng: np.random.Generator) -> None:
        self._variant, self._rng, self._target = variant, rng, LONGEST_GAME
        self._learner, self._ordinary = Learner(variant, rng), [habit_in(ordinary, role) for role in (0, 1)]
        self._mid_game = ordinary
        self._habits = [[habit] * HABITS for habit in self._ordinary]  # by role
        self._habit_at = np.zeros((2, self._target, self._target), np.int64)
        self.chances: Floats | None = None

    def _habits_at(self, dealer_need: int, pone_need: int) -> tuple[Habit, Habit]:
        pone, dealer = self._habit_at[:, dealer_need - 1, pone_need - 1]
        return self._habits[0][pone], self._habits[1][dealer]

    def play_round(self, sizes: Round) -> Floats:
        """Learn how to peg, what each hand then pegs, and the aims; then how to throw, and the chances that follow.

        Returns how far the chance of winning moved at each score.
        """
        variant, rng, places = self._variant, self._rng, places_of(self._mid_game.kept)
        pone, dealer = self._habits_at(self._target, self._target)
        self._weights = self._learner.learn(places, sizes.policy_deals)
        simulator = Simulator(variant, self._weights.astype(float), rng)
        keeps = np.array([pone.keeps, dealer.keeps])
        self._pegging = pegging_table.measure(simulator, keeps, places[: 2 * sizes.deals_a_score], sizes.opponents, rng)
        if self.chances is None:  # a first guess, from players who ignore the score
            even = np.zeros((2, MOST_SHOWN_FOR_AIM + 1, self._target + 1, self._target + 1), np.int64)
            totals = play_deals(simulator, even, (self._target, self._target), self._mid_game)
            self.chances = chances.work_backwards(self._target, lambda *_: totals)
        shows, before = np.array([pone.shows, dealer.shows]).mean(axis=1), self.chances
        self._aims = best_aims(before, self._pegging, shows, pone.crib_beside(dealer))
        self.chances = self._play_from_every_score(simulator, before, sizes)
        change: Floats = np.abs(self.chances[0] - before[0])
        return change

    def _play_from_every_score(self, simulator: Simulator, before: Floats, sizes: Round) -> Floats:
        variant, scores = self._variant, Scores.spread_over(self._target, sizes.score_step)
        thrower = Thrower(variant, before, self._pegging, self._aims)
        few, many = (Dealt(variant, count, self._rng) for count in (sizes.deals_a_score, sizes.opening_deals))

        def thrown(dealt: Dealt, score: int) -> tuple[Ints, Deals]:
            needs = scores.needs[score]
            choices = dealt.choices(thrower.values(*needs, self._habits_at(*needs)))
            return choices[:_DEALS_TO_COMPARE].astype(np.int8), dealt.thrown(choices)

        totals, throws = [], []
        for score, needs in enumerate(scores.needs):
            choices, deals = thrown(few, score)
            if not score:
                self._mid_game = deals = thrown(many, score)[1]
            throws.append(choices)
            totals.append(play_deals(simulator, self._aims, needs, deals))
        # The closer the game, the more it matters to know how the opponent throws.
        wins = np.array([before[0, dealer - 1, pone - 1] for dealer, pone in scores.needs])
        typical = [typical_scores(np.array(throws)[..., role], wins * (1 - wins) + 0.02) for role in (0, 1)]
        self._habits = [[habit_in(thrown(many, score)[1], role) for score in typical[role][0]] for role in (0, 1)]
        self._habit_at = np.array([habit_of[scores.nearest] for _, habit_of in typical])
        return chances.work_backwards(self._target, lambda dealer, pone: totals[scores.nearest[dealer - 1, pone - 1]])

    def early_cards(self, by_kind: list[Deals], deals: int) -> dict[str, Ints]:
        expert = Deals(*(cards[: len(by_kind[0].starter)] for cards in vars(self._mid_game).values()))
        opponents = Opponents(self._variant, self._weights.astype(float), [*by_kind, expert], self._rng)
        learner = EarlyLearner(opponents, self._rng)
        deals = min(deals, _DEALS_A_MOVE * learner.moves)
        return {"early-cards": learner.learn(deals), **learner.watch(deals // 12)}

    def tables(self, by_kind: list[Deals]) -> dict[str, Ints]:
        """`by_kind` has deals as each kind but the expert throws them."""
        assert self.chances is not None
        by_role = [[*self._habits[role], *(habit_in(deals, role) for deals in by_kind)] for role in (0, 1)]
        habits = [(role, habit) for role in (0, 1) for habit in by_role[role]]
        keeps = [
            (1 - _ORDINARY_SHARE) * habit.keeps + _ORDINARY_SHARE * self._ordinary[role].keeps for role, habit in habits
        ]
        traits = [
            habit.mean_traits(self._variant.kept, self._pegging.traits[role])
            for role in (0, 1)
            for habit in self._habits[role]
        ]
        tables: dict[str, Floats | Ints] = {
            "habits": self._habit_at,
            "habit-keeps": as_table(np.array(keeps), _GREATEST_ROOT),
            "habit-throws": as_table(np.array([habit.throws for _, habit in habits])),
            "habit-shows": SHOW_CERTAIN * np.array([habit.shows for _, habit in habits]),
            "habit-traits": TRAIT_UNIT * np.array(traits),
            "policy": self._weights,
            "aims": self._aims,
            **self._pegging.as_tables(),
            **chances.as_tables(self.chances),
        }
        return {name: np.rint(table).astype(np.int64) for name, table in tables.items()}


def train_two_players(
    variant: Variant,
    ordinary: Deals,
    style: Style,
    rounds: tuple[Round, ...],
    early_deals: int,
    rng: np.random.Generator,
) -> dict[str, Ints]:
    training = _Training(variant, ordinary, rng)
    for number, sizes in enumerate(rounds, 1):
        change = 100 * training.play_round(sizes)
        moved = f"the chances of winning moved {change.mean():.2f} in 100 on average, and {change.max():.2f} at most"
        print(f"{variant.name}, round {number} of {len(rounds)}: {moved}", file=sys.stderr, flush=True)
    by_kind = [deal(variant, rounds[-1].opening_deals // 2, style_of(kind, style), rng) for kind in KINDS[:EXPERT]]
    return training.tables(by_kind) | training.early_cards(by_kind, early_deals)
