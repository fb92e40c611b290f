"""The error rate, the rating and leaks."""

import json
import random
from functools import cache
from statistics import fmean
from typing import get_args

import pytest
from coached_games import careless_game, coach, dealt, random_game, stored
from staging import as_save

import cribbage
from cribbage.ai.levels import LEVELS
from cribbage.cli.main import main
from cribbage.coach.error_rate import error_rate
from cribbage.coach.habits import habit_of
from cribbage.coach.point_cost import MOST_COST, point_cost
from cribbage.coach.rating import LEVEL_ERROR_RATES, rating_for, rating_of
from cribbage.coach.study import Study
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.protocol.reason import IdeaKind
from cribbage.protocol.statistics import AREAS, HABITS
from cribbage.table.save import read_save


@cache
def played(level):
    """A short game against easy, in which the person chose as this level does."""
    game = cribbage.new_game(seed="rate", start=(70, 70))
    while not game.is_over:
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
        coach("review", save=save)["error_rate"],
        json.loads(capsys.readouterr().out)["error_rate"],
    )
    assert rates == pytest.approx((sum(costs) / choices,) * 3)


def games_of(rate, count, seed=0):
    """Games of 16 decisions, a third of which cost something."""
    rng = random.Random(seed)
    games = ([rng.expovariate(1 / (3 * rate)) * (rng.random() < 1 / 3) for _ in range(16)] for _ in range(count))
    return [
        {"decisions": 16, "errors": sum(costs), "squares": sum(cost**2 for cost in costs), "marks": []}
        for costs in games
    ]


def test_the_band_narrows_with_more_games_and_usually_holds_the_true_rating():
    bands = [rating_of(games_of(0.3, count), "six-card") for count in (1, 5, 25, 100)]
    widths = [band["high"] - band["low"] for band in bands]
    assert widths == sorted(widths, reverse=True)
    assert widths[0] > 5 * widths[-1] > 0
    bands = [rating_of(games_of(0.3, 8, seed), "six-card") for seed in range(400)]
    assert 0.91 < fmean(band["low"] <= rating_for(0.3) <= band["high"] for band in bands) < 0.985


@pytest.mark.parametrize(
    ("earlier", "recent", "trend"), [(0.5, 0.15, "rising"), (0.15, 0.5, "falling"), (0.3, 0.3, "steady")]
)
def test_a_trend_is_named_only_when_chance_cannot_explain_it(earlier, recent, trend):
    assert rating_of(games_of(earlier, 20) + games_of(recent, 10, seed=1), "six-card")["trend"] == trend
    assert rating_of(games_of(earlier, 2) + games_of(recent, 1), "six-card")["trend"] is None


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_level_is_a_landmark_and_they_are_in_order(variant):
    found = rating_of(games_of(LEVEL_ERROR_RATES[variant]["normal"], 100), variant)
    ratings = [landmark["rating"] for landmark in found["landmarks"]]
    assert [landmark["level"] for landmark in found["landmarks"]] == list(LEVELS)
    assert (ratings, ratings[-1], found["nearest"]) == (sorted(set(ratings)), 2000, "normal")


def statistics_of(*saves):
    note = None
    for game in stored(*saves):
        note = coach("grade", progress=note, game=game)["progress"]
    return coach("statistics", progress=note), note


def test_leaks_account_for_every_error_and_show_the_costliest_habit_with_the_players_own_examples():
    saves = [played("easy"), played("casual")]
    found, note = statistics_of(*saves)
    made = [each for save in saves for each in Study(read_save(save)).decisions if each.seat == 0]
    leaks, habit = found["leaks"], found["leaks"]["habit"]
    areas = {each["area"]: each["cost"] for each in leaks["areas"]}
    assert tuple(areas) == AREAS
    assert 2 * sum(areas.values()) == pytest.approx(sum(each.point_cost for each in made), abs=0.01)
    assert found["rating"]["errorRate"] == pytest.approx(fmean(each.point_cost for each in made), abs=0.001)
    early = [each for each in made if max(each.view.scores) < 106 and habit_of(each.explain().kind) != "ignores-score"]
    leads = [each for each in early if each.view.starter and not each.view.pile]
    to_theirs = [each for each in early if not each.view.starter and each.view.dealer == 1]
    for area, decisions in (("leads", leads), ("their-crib", to_theirs)):
        assert 2 * areas[area] == pytest.approx(sum(each.point_cost for each in decisions), abs=0.01)
    by_habit = {
        name: [each for each in made if each.point_cost and habit_of(each.explain().kind) == name] for name in HABITS
    }
    costs = {name: sum(each.point_cost for each in decisions) / 2 for name, decisions in by_habit.items()}
    assert (habit["habit"], habit["cost"]) == (max(costs, key=costs.get), pytest.approx(max(costs.values()), abs=0.001))
    own = [(list(each.view.hand), list(each.cards)) for each in by_habit[habit["habit"]]]
    assert habit["examples"]
    assert all((example["question"]["hand"], example["chosen"]) in own for example in habit["examples"])
    drill = coach("drill", drill=habit["drill"], habit=habit["habit"], progress=note)
    assert (drill["source"], drill["question"]["hand"] in [hand for hand, _ in own]) == ("game", True)


def test_counting_and_the_endgame_are_leaks_of_their_own():
    leaks = statistics_of(careless_game())[0]["leaks"]
    assert {each["area"]: each["cost"] > 0 for each in leaks["areas"]} == {
        area: area in ("endgame", "counting") for area in AREAS
    }


def test_a_player_without_mistakes_has_no_costliest_habit():
    found, _ = statistics_of(played("hard"))
    assert (found["rating"]["rating"], found["rating"]["nearest"], found["leaks"]["habit"]) == (2000, "hard", None)


def test_every_idea_belongs_to_a_habit():
    assert {habit_of(kind) for kind in get_args(IdeaKind)} == set(HABITS) - {"miscounts"}
