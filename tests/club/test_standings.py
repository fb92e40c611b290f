"""Scoring a night and a season, and their spreadsheets."""

import csv
import io
from datetime import date

import pytest

from cribbage.club.night import Game, Night
from cribbage.club.people import People
from cribbage.club.spreadsheets import results_csv, standings_csv
from cribbage.club.standings import season_standings, standings
from cribbage.words import speaking


def night_with(names, *results):
    """Each result is the winner, the loser and the loser's score."""
    games = (Game(at, 1, winner, loser, winner, score) for at, (winner, loser, score) in enumerate(results, 1))
    return Night(date(2026, 3, 14), "2026", tuple(names), (9,) * len(names), tuple(games))


def test_players_rank_by_points_then_wins_then_spread_and_each_tie_says_how():
    results = [(0, 5, 90), (0, 5, 0), *[(1, 5, 120)] * 3, (2, 5, 91), (3, 5, 100), (4, 5, 100)]
    assert [tuple(row) for row in standings(night_with("ABCDEF", *results))] == [
        (1, "B", 6, 3, 3, 3, "won"),
        (2, "A", 6, 2, 2, 152, "won"),
        (3, "C", 2, 1, 1, 30, "spread"),
        (4, "D", 2, 1, 1, 21, "level"),
        (4, "E", 2, 1, 1, 21, "level"),
        (6, "F", 0, 0, 8, -227, ""),
    ]


def test_only_a_card_of_twelve_counts_in_the_season_and_two_spellings_are_one_player():
    first = night_with(["Ann", "Bob", "Cy", "Di"], *[(0, 2, 100)] * 6, *[(1, 3, 100)] * 4, (1, 3, 90))
    second = night_with(["Bob", "Annie", "Cy", "Di"], *[(1, 0, 60)] * 5)
    assert [tuple(row) for row in season_standings([first, second], People([("Annie", "Ann")]))] == [
        (1, "Ann", 27, 2, 2),
        (2, "Bob", 0, 0, 2),
        (2, "Cy", 0, 0, 1),
        (2, "Di", 0, 0, 1),
    ]


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("ja", ","), ("ru", ";")])
def test_a_spreadsheet_keeps_names_as_text_and_figures_as_numbers(language, separator):
    night = night_with(["=1+1", 'Ё; "花", B', "-2+3", "@A1"], (0, 1, 90), (2, 3, 100))
    with speaking(language):
        texts = standings_csv(standings(night)), results_csv(night)
    assert all(text.startswith("\ufeff") and text.endswith("\r\n") for text in texts)
    places, results = ([*csv.reader(io.StringIO(text), delimiter=separator)][1:] for text in texts)
    assert [(row[1], row[5]) for row in places] == [
        ("'=1+1", "31"),
        ("'-2+3", "21"),
        ("'@A1", "-21"),
        (night.names[1], "-31"),
    ]
    assert results[0] == ["1", "1", "'=1+1", night.names[1], "'=1+1", "90", "3", "31"]
