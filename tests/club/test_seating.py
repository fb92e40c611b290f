"""Seating, at every size, and as people come and go."""

import random
from collections import Counter
from datetime import date

import pytest

from cribbage.club.night import NIGHT, new_night
from cribbage.club.standings import standings

SIZES = range(4, 61)


def night_of(size):
    return new_night([f"P{number}" for number in range(size)], date(2026, 3, 14), "2026", f"seed {size}")


def games_each(games):
    return Counter(player for game in games for player in (game.dealer, game.pone))


def meetings(night):
    return Counter(frozenset((game.dealer, game.pone)) for game in night.games)


def check_rounds(night):
    for games in night.rounds.values():
        assert set(games_each(games).values()) == {1}
        assert len({game.table for game in games}) == len(games)


@pytest.mark.parametrize("size", SIZES)
def test_a_night_is_as_even_as_can_be(size):
    night = night_of(size)
    check_rounds(night)
    assert sorted(games_each(night.games).values()) == [8] * (size % 2) + [9] * (size - size % 2)
    assert len(night.rounds) == -(-len(night.games) // (size // 2))
    met, deals = meetings(night), Counter(game.dealer for game in night.games)
    for player in range(size):
        times = [met[frozenset((player, other))] for other in range(size) if other != player]
        assert max(times) - min(times) <= 1
        assert max(times) == 1 or size < 10
        assert deals[player] in (4, 5)


def play_round(night, number, chance):
    for game in night.rounds.get(number, ()):
        night = night.with_result(game, chance.choice((game.dealer, game.pone)), chance.randrange(121), 1)
    return night


@pytest.mark.parametrize("size", SIZES)
def test_coming_late_and_leaving_early_keep_what_was_played(size):
    chance, night = random.Random(size), night_of(size)
    changes = chance.sample(range(1, 8), 2)
    for number in range(1, 20):
        night = play_round(night, number, chance)
        if number in changes:
            played = [game for game in night.games if game.is_played]
            if number == changes[0] and size < 60:
                night = night.joined_by("Late", number + 1)
                assert games_each(night.games)[size] in (9 - number, 8 - number)
            else:
                leaver = chance.choice([player for player in range(size) if night.quotas[player]])
                night = night.with_player(leaver, number + 1, is_here=False)
                assert games_each(night.games)[leaver] == games_each(played)[leaver]
            assert [game for game in night.games if game.is_played] == played
    check_rounds(night)
    had, deals = games_each(night.games), Counter(game.dealer for game in night.games)
    short = [quota - had[player] for player, quota in enumerate(night.quotas) if quota]
    assert min(short) == 0
    assert sum(short) <= 1
    assert max(meetings(night).values()) == 1 or size < 14
    assert all(abs(2 * deals[player] - had[player]) <= 3 for player, quota in enumerate(night.quotas) if quota == 9)
    assert sum(row.spread for row in standings(night)) == 0
    assert NIGHT.read(NIGHT.write(night, 1)) == night


def test_games_under_way_stay_and_one_who_comes_back_plays_the_rounds_that_are_left():
    night = night_of(12)
    leaver, others = night.rounds[1][0].dealer, night.rounds[1][1:]
    without = night.with_player(leaver, 2, is_here=False)
    assert without.rounds[1] == others
    back = without.with_player(leaver, 5, is_here=True)
    assert all(back.rounds[number] == without.rounds[number] for number in range(1, 5))
    assert games_each(back.games)[leaver] in (4, 5)
