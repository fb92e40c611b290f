"""The error rate, the rating and leaks."""

import json
import random
from functools import cache
from statistics import fmean

import pytest
from coached_games import careless_game, dealt, random_game
from staging import as_save

import cribbage
from cribbage.ai.levels import LEVELS
from cribbage.cli.main import main
from cribbage.coach.claims import CLAIMS
from cribbage.coach.error_rate import error_rate
from cribbage.coach.game_grades import grade_game
from cribbage.coach.habits import AREAS, HABITS, habit_of
from cribbage.coach.leaks import leaks_in
from cribbage.coach.point_cost import MOST_COST, point_cost
from cribbage.coach.rating import LEVEL_ERROR_RATES, Errors, rating_for, rating_of
from cribbage.coach.study import Study
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.table.save import read_save


@cache
def played(level):
    """A short game against easy, in which the person chose as this level does. Hard is told whom it plays."""
    game = cribbage.new_game(seed="rate", start=(70, 70))
    while not game.is_over:
        if level == "hard" and not game.turn.seat:
            game.push(cribbage.analyse(game.position(), against="easy")[0].move)
        else:
            game.push(cribbage.Computer("easy" if game.turn.seat else level).choose(game.position()))
    return as_save(game, "easy")


def test_easy_has_an_error_rate_and_hard_has_none():
    """`python -m tests.benchmarks rating` measures how well it tells the levels apart."""
    assert error_rate(played("easy")) > 0.1
    assert error_rate(played("hard")) == 0


@pytest.mark.parametrize("score", [(30, 100), (100, 30), (5, 75), (75, 5), (60, 60)])
def test_a_lost_or_won_game_neither_hides_a_mistake_nor_magnifies_it(score):
    def cost(at):
        advice = dealt("5H 5C JD 2S 8H KC", True, at).advice()
        return point_cost(advice, advice.find(("2S", "KC")))

    assert 0.6 * cost((0, 0)) < cost(score) < 1.5 * cost((0, 0)) < 1.5 * MOST_COST


def test_the_error_rate_is_the_mean_over_unforced_decisions_wherever_it_is_asked_for(capsys, tmp_path):
    save = as_save(game := random_game(Rules(), 3, deals=2), "hard")
    views = (
        step.before.seen_by(0).view()
        for step in game.steps
        if (step.before.turn.kind, step.before.turn.seat) == ("play", 0)
    )
    choices = 2 + sum(len({card[0] for card in view.playable}) > 1 for view in views)
    costs = [decision.point_cost for decision in Study(read_save(save)).decisions]
    assert len(costs) == choices < 10
    (file := tmp_path / "game.json").write_text(save)
    main(["review", str(file), "--json"])
    rates = (
        error_rate(save),
        rating_of([grade_game(Study(read_save(save))).errors], "six-card").error_rate,
        json.loads(capsys.readouterr().out)["error_rate"],
    )
    assert rates == pytest.approx((sum(costs) / choices,) * 3)


def games_of(rate, count, seed=0):
    """Games of 16 decisions, a third of which cost something."""
    rng = random.Random(seed)
    games = ([rng.expovariate(1 / (3 * rate)) * (rng.random() < 1 / 3) for _ in range(16)] for _ in range(count))
    return [Errors(16, sum(costs), sum(cost**2 for cost in costs)) for costs in games]


def test_the_band_narrows_with_more_games_and_usually_holds_the_true_rating():
    bands = [rating_of(games_of(0.3, count), "six-card") for count in (1, 5, 25, 100)]
    widths = [band.high - band.low for band in bands]
    assert widths == sorted(widths, reverse=True)
    assert widths[0] > 5 * widths[-1] > 0
    bands = [rating_of(games_of(0.3, 8, seed), "six-card") for seed in range(400)]
    assert 0.91 < fmean(band.low <= rating_for(0.3) <= band.high for band in bands) < 0.985


@pytest.mark.parametrize(
    ("earlier", "recent", "trend"), [(0.5, 0.15, "rising"), (0.15, 0.5, "falling"), (0.3, 0.3, "steady")]
)
def test_a_trend_is_named_only_when_chance_cannot_explain_it(earlier, recent, trend):
    assert rating_of(games_of(earlier, 30) + games_of(recent, 20, seed=1), "six-card").trend == trend
    assert rating_of(games_of(earlier, 2) + games_of(recent, 1), "six-card").trend is None


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_level_has_a_rating_and_they_are_in_order(variant):
    found = rating_of(games_of(LEVEL_ERROR_RATES[variant]["normal"], 100), variant)
    ratings = list(found.levels.values())
    assert list(found.levels) == list(LEVELS)
    assert (ratings, ratings[-1], found.nearest) == (sorted(set(ratings)), 2000, "normal")


def graded(*saves):
    return [grade_game(Study(read_save(save))) for save in saves]


def test_leaks_account_for_every_error_and_show_the_costliest_habit_with_the_players_own_examples():
    studies = [Study(read_save(played(level)), 0) for level in ("easy", "casual")]
    leaks, made = leaks_in([*map(grade_game, studies)]), [each for study in studies for each in study.own_decisions(0)]

    def cost_a_game(decisions):
        return pytest.approx(sum(each.point_cost for each in decisions) / 2, abs=0.001)

    areas = {area: fmean(grade_game(study).areas.get(area, 0) for study in studies) for area in AREAS}
    assert sum(areas.values()) == cost_a_game(made)
    by_habit = {name: [each for each in made if habit_of(each.explain().kind) == name] for name in HABITS}
    early = [each for each in made if max(each.view.scores) < 106 and each not in by_habit["ignores-score"]]
    assert areas["leads"] == cost_a_game(each for each in early if each.view.starter and not each.view.pile)
    assert areas["their-crib"] == cost_a_game(each for each in early if not each.view.starter and each.view.dealer)
    costliest = max(by_habit, key=lambda name: sum(each.point_cost for each in by_habit[name]))
    assert (leaks.habit.name, leaks.habit.cost) == (costliest, cost_a_game(by_habit[costliest]))
    assert leaks.habit.examples
    own = [(each.view.hand, each.cards) for each in by_habit[costliest]]
    assert all((example.cards, example.chosen) in own for example in leaks.habit.examples)


def test_counting_and_the_endgame_are_leaks_of_their_own():
    (grades,) = graded(careless_game())
    assert {area for area, cost in grades.areas.items() if cost} == {"endgame", "counting"}
    assert (grades.chances["counting"], grades.chances["throw"]) == (1, 1)
    assert "counting" not in graded(played("easy"))[0].chances


def test_a_player_without_mistakes_has_no_costliest_habit():
    (grades,) = graded(played("hard"))
    rating = rating_of([grades.errors], "six-card")
    assert (rating.rating, rating.nearest, leaks_in([grades]).habit) == (2000, "hard", None)


def test_every_habit_is_shown_by_some_reason():
    assert set(map(habit_of, CLAIMS)) - {None} == set(HABITS) - {"miscounts"}
