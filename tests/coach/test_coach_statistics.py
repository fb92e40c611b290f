"""A game's summary, and the totals of many."""

import json
import random

import pytest
from staging import as_save, random_steps, staged
from stored_games import ending

from cribbage.coach.game_summary import GameSummary, summarise
from cribbage.coach.totals import Filter, Results, mean_points, results_of, wins_and_losses
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.table.save import read_save

HANDS = "5C 5D JH KS", "2C 4D 8H QS"


def summaries(*saves):
    """As they are after being stored."""
    return [GameSummary(*json.loads(json.dumps(summarise(read_save(save))))) for save in saves]


HISTORY = summaries(
    ending(119, 100),
    ending(119, 90, "easy"),
    ending(119, 60, marks=["hint"]),
    ending(91, 119),
    ending(60, 119, "hard"),
)


def test_wins_skunks_and_streaks():
    skunks = {"skunks": 2, "double_skunks": 1, "skunked": 1, "double_skunked": 1}
    assert results_of(HISTORY) == Results(5, 3, marked=1, streak=-2, most_wins=3, most_losses=2, best=None, **skunks)
    assert wins_and_losses(HISTORY) == {"easy": (1, 0), "normal": (2, 1), "hard": (0, 1)}


@pytest.mark.parametrize(
    ("chosen", "places"),
    [
        (Filter("six-card", "computer"), [0, 1, 2, 3, 4]),
        (Filter("six-card", "normal"), [0, 2, 3]),
        (Filter("six-card", "normal", unmarked=True), [0, 3]),
        (Filter("six-card", "people"), []),
        (Filter("five-card", "computer"), []),
    ],
)
def test_a_filter_takes_its_own_games(chosen, places):
    assert [place for place, game in enumerate(HISTORY) if chosen.takes(game)] == places


def test_means_cover_only_what_the_game_lasted_long_enough_to_count():
    # The pone pegs 4 (a run and a go) and the dealer 1; the hands are 10 and 2; the crib wins.
    game = staged(*HANDS, starter="9S", crib="7C 7D 8C 8D", start=[50, 110], plays="KS QS JH 8H 5C 4D 5D 2C")
    games = summaries(as_save(game), ending(119, 100))
    assert mean_points(games) == {
        ("hand", "dealer"): (None, 2),
        ("hand", "pone"): (10, None),
        ("crib", "dealer"): (None, 24),
        ("pegging", "dealer"): (None, 1),
        ("pegging", "pone"): (4, None),
    }
    assert results_of(games).best == (10, ["5C", "5D", "JH", "KS"], "9S")


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_variant_has_its_means_and_games_between_people_are_kept_apart(variant):
    *_, game = random_steps(Rules(variant, 61 if variant.seats == 2 else 121, "all", muggins=True), random.Random(5))
    alone, shared = summaries(as_save(game, "easy"), as_save(game, "easy", people=2))
    assert (alone.opponent, shared.opponent, alone.won) == ("easy", "people", game.winner == 0)
    assert None not in [mean for means in mean_points([alone]).values() for mean in means]


def test_a_resigned_game_is_won_or_lost_without_a_skunk_and_a_set_up_position_is_not_counted():
    games = summaries(*(as_save(staged(*HANDS), people=2, resigned=seat) for seat in (0, 1)))
    assert [(game.won, game.skunk, game.ending) for game in games] == [(False, 0, "resigned"), (True, 0, "resigned")]
    assert not summaries(ending(119, 100, marks=["position"]))[0].is_counted
