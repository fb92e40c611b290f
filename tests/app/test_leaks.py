"""Leaks over time, as Your games, Learn and a game's result tell them."""

import pytest
from sitting import sit, tap
from staging import as_save, play_out, staged
from test_your_games import GAMES, with_history

from cribbage.engine.game import Game
from cribbage.engine.moves import Claim, DealCards
from cribbage.engine.rules import Rules

HAND = "2C 5C 5D 9H JH KS"


def one_throw(thrown, **table):
    """The player throws these to the other's crib, and the game ends there."""
    kept = " ".join(card for card in HAND.split() if card not in thrown)
    return as_save(staged(kept, "AC 3D 7H QS", starter="8S", crib=f"{thrown} TC TD"), resigned=1, **table)


CARELESS, CAREFUL = one_throw("5C 5D", began="2026-01-01"), one_throw("2C 9H", began="2026-02-01")


def test_with_few_games_each_leak_has_its_picture_and_the_games_needed_are_told():
    tab = with_history(CARELESS, CAREFUL, CAREFUL).open(GAMES)
    assert tab.text("[data-leaks-verdict]") == "After 17 more games, a real change can be told from luck."
    assert tab.text("[data-trend]") == "A trend will show after 17 more games."
    assert tab.find("[data-leak=their-crib] svg")["aria-label"] == "Points lost a game, oldest first: 6.0; 0.0; 0.0"
    assert not tab.all("[data-change], [data-leak=counting]")


def test_an_improvement_is_told_and_the_mended_habit_is_no_longer_drilled():
    device = with_history(*[CARELESS] * 20, *[CAREFUL] * 10)
    tab = device.open(GAMES)
    assert tab.text("#good-news p").endswith("Points lost a game: 0.0 in your last 10 games, and 6.0 before.")
    assert tab.text("[data-leak=their-crib] [data-change]").startswith("Really better.")
    assert not tab.all("[data-habit]")
    assert "costliest" not in device.open("#/learn").text("#learn-next")


def test_getting_worse_is_told_only_beside_its_leak():
    tab = with_history(*[CAREFUL] * 20, *[one_throw("5C 5D", began="2026-03-01")] * 10).open(GAMES)
    assert tab.text("[data-leak=their-crib] [data-change]").startswith("Worse lately.")
    assert not tab.all("#good-news")


def test_the_filter_and_a_reset_decide_which_games_are_compared():
    tab = with_history(*[CARELESS] * 20, *[one_throw("2C 9H", began="2026-04-01", marks=["seed"])] * 10).open(GAMES)
    assert tab.all("#good-news")
    assert tab.fill("[name=unmarked]", True).text("[data-leaks-verdict]").endswith("for certain yet.")
    tab.fill("[name=unmarked]", False).press("Reset the statistics").press("[data-answer=yes]")
    assert (tab.all("[data-change]"), tab.text("[data-leaks-verdict]")[:19]) == ([], "After 10 more games")


def test_learn_takes_its_habit_from_the_games_that_your_games_opens_on():
    device = with_history(one_throw("5C 5D", people=2), CAREFUL)
    assert not device.open(GAMES).all("[data-habit]")
    assert "costliest" not in device.open("#/learn").text("#learn-next")


@pytest.mark.parametrize(("careful_games", "is_news"), [(8, False), (9, True), (10, False)])
def test_the_result_of_the_game_that_makes_an_improvement_sure_says_so_alone(careful_games, is_news):
    game = Game(Rules(), 1, (105, 105))
    game.push(DealCards([HAND.split(), ["AC", "3D", "7H", "QS", "TC", "TD"]]))
    tab = sit(as_save(game, began="2026-03-01"))
    history = with_history(*[CARELESS] * 10, *[CAREFUL] * careful_games)
    tab.device.rows, tab.device.rows_made = history.rows, history.rows_made
    tap(tab.reload().play_until("throw"), "2C", "9H").press("To crib").play_until("over")
    assert (bool(tab.all(".result [data-good-news]")), tab.all("[data-costliest]")) == (is_news, [])


def test_a_miscount_can_be_what_is_worth_another_look():
    game = staged("5C 5D JH KS", "AC 3D 7H QS", starter="5S", crib="2C 9H TC TD", start=[105, 105], counting="show")
    play_out(game).push(Claim(0))
    assert sit(as_save(game)).play_until("over").text("[data-costliest]") == "Worth another look: your count in deal 1."
