"""Learning which kind of player is across the table, and playing accordingly."""

from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest
from ai_positions import playing, throwing

from cribbage.ai.evaluate import evaluate
from cribbage.ai.kinds import KINDS, STRANGER
from cribbage.ai.levels import LEVELS, choose_play
from cribbage.ai.reading import _chances_of_deal, read_opponent
from cribbage.arena.match import play_game
from cribbage.arena.players import move
from cribbage.engine.rules import VARIANTS, Rules

NAMES = [kind.name for kind in KINDS]


@cache
def last_view(level, number, variant="six-card"):
    """Seat 0's in mid-game, had it seen a whole game against this level."""
    rules, seed = Rules(VARIANTS[variant], 121), f"reading {level} {number}"
    game = play_game(rules, seed, None, lambda game: move(game, level if game.turn.seat else "easy", seed))
    return replace(throwing("", dealer=True, rules=rules), earlier=game.view(0).earlier)


def shares(level):
    return dict(
        zip(NAMES, map(fmean, zip(*(read_opponent(last_view(level, n)) for n in range(6)), strict=True)), strict=True)
    )


def test_nothing_is_known_before_a_deal_has_been_shown():
    assert read_opponent(playing("KC 6S 2C 3H", "KC 9H", dealer=False)) == pytest.approx(STRANGER)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind.level], ids=lambda kind: kind.level)
def test_a_game_against_a_level_shows_that_it_is_of_its_kind(kind):
    found = shares(kind.level)
    assert max(found, key=lambda name: found[name] / KINDS[NAMES.index(name)].share) == kind.name
    assert found[kind.name] > 2 * kind.share


def test_near_the_end_more_people_mind_the_score():
    early, late = (read_opponent(throwing("2H 3C 6D 8S QH KC", dealer=True, scores=(score, 90))) for score in (90, 110))
    assert late[-1] > early[-1] + 0.1 and sum(late) == pytest.approx(1)


def test_five_card_opponents_are_read_too():
    assert fmean(read_opponent(last_view("easy", number, "five-card"))[0] for number in range(3)) > 0.4


def test_every_level_has_a_kind_and_naming_it_overrides_what_was_seen():
    view = last_view("easy", 0)
    assert [KINDS[read_opponent(view, level).index(1)].level for level in LEVELS] == list(LEVELS)


def test_one_wild_deal_does_not_make_a_good_player_careless():
    good, wild = (
        last_view("strong", 0),
        min(last_view("easy", 0).earlier, key=lambda deal: _chances_of_deal(Rules(), 0, deal)[-1]),
    )
    assert read_opponent(replace(good, earlier=(*good.earlier, wild)))[0] < 0.05


def test_the_reading_is_the_same_whatever_was_worked_out_before():
    view = last_view("normal", 1)
    before = read_opponent(view)
    _chances_of_deal.cache_clear()
    assert read_opponent(view) == before != STRANGER


NINES = {"dealer": True, "thrown": "2C KD", "starter": "6H"}


def test_a_led_nine_is_paired_against_normal_but_is_a_trap_from_hard():
    """Hard seldom leads a 9 without another, and normal leads one when it has nothing lower."""
    view = playing("7C 8D 9H 9S", "9C", **NINES)
    assert [evaluate(view, against=level)[0].card[0] for level in ("normal", "hard")] == ["9", "7"]


def test_hard_plays_by_what_it_has_seen_in_this_game():
    view = playing("7C 8D 9H 9S", "9C", **NINES)
    experts = sum((last_view("hard", number).earlier for number in range(6)), ())
    after = (replace(view, earlier=earlier) for earlier in (last_view("normal", 0).earlier, experts))
    assert [choose_play(each, "hard", "")[0] for each in after] == ["9", "7"]


def test_a_weaker_opponent_pegs_less_and_throws_more_into_our_crib():
    view = throwing("2H 3C 6D 8S QH KC", dealer=True)
    easy, normal, hard = (
        next(each for each in evaluate(view, against=level) if each.cards == ("2H", "3C"))
        for level in ("easy", "normal", "hard")
    )
    assert easy.pegging > normal.pegging > hard.pegging and easy.win > normal.win > hard.win
    assert easy.crib_mean > hard.crib_mean
