"""Leaks over time, and telling a real change from luck. `python -m tests.benchmarks progress` does so on real games."""

import random
from statistics import median

import pytest

from cribbage.coach.game_grades import GameGrades, Mistake
from cribbage.coach.leaks import EVERYTHING, changes_in, has_just_improved, leaks_in
from cribbage.coach.rating import Errors, rating_of

# By habit: its area, its kind of choice, and the share of such choices that it spoils for a player like easy.
CARELESS = {
    "breaks-runs": ("own-crib", "throw", 0.4),
    "feeds-crib": ("their-crib", "throw", 0.4),
    "gives-fifteen": ("leads", "play", 0.3),
    "misses-points": ("replies", "play", 0.3),
    "ignores-score": ("endgame", "play", 0.05),
}


def game(rng, care=1, length=5, **shares):
    """Most choices cost nothing and a few cost much. Games differ in their length, and in the player's form."""
    costs, areas, habits, mistakes, chances = [], {}, {}, [], {"throw": 0, "play": 0}
    form = rng.uniform(0.7, 1.3) / care
    for habit, (area, kind, share) in CARELESS.items():
        share = shares.get(habit.replace("-", "_"), share * form)
        made = [min(6, rng.lognormvariate(0, 0.8)) * (rng.random() < share) for _ in range(rng.randint(2, 2 * length))]
        costs, areas[area], habits[habit] = costs + made, sum(made), (sum(made), sum(map(bool, made)))
        chances |= {area: len(made), kind: chances[kind] + len(made)}
        mistakes += [Mistake("g", 1, 0, area, habit, cost, {}, ()) for cost in made if cost]
    return GameGrades(Errors(len(costs), sum(costs), sum(c * c for c in costs)), areas, habits, mistakes, chances)


def games(count, seed=0, **style):
    rng = random.Random(seed)
    return [game(rng, **style) for _ in range(count)]


def test_a_player_who_does_not_change_is_seldom_told_so_however_often_they_look():
    careers = [games(100, seed, care=1 + seed % 3) for seed in range(40)]
    told = [any(changes_in(career[:end]) for end in range(20, 101, 2)) for career in careers]
    assert sum(told) <= 2


def test_a_player_who_improves_is_told_soon():
    def wait(career):
        return next(wait for wait in range(1, 41) if any(c.is_better for c in changes_in(career[: 30 + wait]).values()))

    assert median(wait(games(30, seed) + games(40, -seed, care=2.5)) for seed in range(1, 12)) <= 15


def test_only_the_leak_that_changed_is_named_and_with_its_direction():
    before, after = games(40, feeds_crib=0.7), games(30, 1, feeds_crib=0.05)
    for career, is_better in ((before + after, True), (after + before, False)):
        changes = changes_in(career)
        assert changes.keys() - {EVERYTHING} == {"feeds-crib", "their-crib"}
        assert {change.is_better for change in changes.values()} == {is_better}
    change = changes_in(before + after)["their-crib"]
    assert (change.games, change.before, change.now) == (30, pytest.approx(5.6, abs=1), pytest.approx(0.4, abs=0.4))


def test_after_a_change_each_way_the_later_one_is_told():
    career = games(30, feeds_crib=0.7) + games(60, 1, feeds_crib=0) + games(10, 2, feeds_crib=1)
    assert not changes_in(career)["their-crib"].is_better


def test_shorter_games_are_no_improvement():
    assert changes_in(games(50, length=10) + games(50, 1, length=2)) == {}


def test_giving_up_counting_by_hand_is_no_improvement_in_counting():
    by_hand = [
        each._replace(areas=each.areas | {"counting": 3 + at % 2}, chances=each.chances | {"counting": 12})
        for at, each in enumerate(games(40))
    ]
    leaks = leaks_in(by_hand + games(40, 1))
    assert (leaks.changes, leaks.over_time["counting"]) == ({}, [3.5, 3.5, 3.5, None, None])


def test_the_rating_and_the_leaks_agree_on_the_trend_and_on_the_games_needed():
    career = games(30) + games(20, 1, care=3)
    rating = rating_of([each.errors for each in career], "six-card")
    assert (rating.trend, rating.recent_games) == ("rising", changes_in(career)[EVERYTHING].games)
    assert [leaks_in(career[:count]).games_needed for count in (1, 19, 20, 50)] == [19, 1, 0, 0]


def test_an_improvement_is_news_once():
    career = games(30, feeds_crib=0.7) + games(120, 1, feeds_crib=0.05)
    assert sum(has_just_improved(career[:end], "their-crib") for end in range(len(career))) == 1


def test_a_habit_that_has_been_mended_is_no_longer_the_costliest():
    before = games(40, care=4, feeds_crib=1)
    assert leaks_in(before).habit.name == "feeds-crib"
    leaks = leaks_in(before + games(15, 1, care=4, feeds_crib=0))
    assert leaks.changes["feeds-crib"].is_better and leaks.habit.name != "feeds-crib"


@pytest.mark.parametrize(("count", "period", "bars"), [(1, 1, 1), (5, 1, 5), (7, 2, 3), (33, 7, 4), (250, 20, 5)])
def test_the_picture_has_a_few_equal_periods_that_end_with_the_latest_game(count, period, bars):
    leaks = leaks_in(games(count - period, gives_fifteen=1) + games(period, gives_fifteen=0))
    assert (leaks.period, [bool(figure) for figure in leaks.over_time["leads"]]) == (period, [True] * (bars - 1) + [0])
