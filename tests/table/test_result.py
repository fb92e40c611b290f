"""The end of a game: the result, matches, fair deals, and the menu that leads away."""

import json
import random
import re

import pytest
from device import Device
from sitting import QUIET, marked, quick_handovers, scores, sit, tap
from staging import EVERY_RULES, as_save, play_out, random_steps, staged

from cribbage.ai.evaluate import MatchScore, evaluate
from cribbage.app.table.seats import Seats
from cribbage.engine.cards import DECK
from cribbage.engine.game import Game
from cribbage.engine.match import FORMATS
from cribbage.engine.moves import DealCards
from cribbage.engine.rules import Rules
from cribbage.engine.shuffle import fingerprint
from cribbage.table.save import Player
from cribbage.table.session import pauses

PERSON, COMPUTER = Player(), Player(level="easy")


def breakdown(tab):
    return {row.th.text: [int(cell.text) for cell in row.select("td")] for row in tab.all(".final tbody tr")}


def test_the_result_splits_the_points_and_the_winning_count_stops_at_the_last_hole():
    game = play_out(staged("2C 4D 8H QS", "2D 4H 8S KC", crib="5C 5D 5H JS", dealer=0, start=[100, 0]))
    tab = sit(as_save(game)).play_until("over")
    assert tab.text(".result h2") == "You win!"
    assert "Acorn is double-skunked: 60 points or fewer." in tab.text(".result")
    assert breakdown(tab) == {"Pegging": [8, 0], "Hands": [2, 2], "Cribs": [11, 0], "Head start": [100, 0]}
    assert tab.text("[data-said]").startswith("You peg 15: “Fifteen two, four, six, eight")


@pytest.mark.parametrize("rules", EVERY_RULES[::2], ids=str)
def test_each_sides_points_add_up_to_its_score_with_nothing_left_over(rules):
    *_, game = random_steps(rules, random.Random(str(rules)))
    tab = sit(as_save(game, read=len(pauses(game))))
    rows = breakdown(tab)
    assert [sum(column) for column in zip(*rows.values(), strict=True)] == scores(tab) == list(game.scores)
    assert sum(rows.get("Head start", [0])) == rules.variant.head_start
    assert rules.muggins or "Miscounts" not in rows


def test_heels_wins_at_once_and_the_loser_deals_the_next_game():
    tab = sit(as_save(staged("KC QC 9C 8C", QUIET, starter="JD", dealer=0, start=[119, 90])))
    assert (tab.prompt, tab.text("[data-said]")) == ("over", "You peg 2 for his heels, a jack starter.")
    tab.press("Play again")
    assert (scores(tab), marked(tab, "[data-crib]", "data-crib")) == ([0, 0], ["1"])


def test_a_skunk_is_celebrated_once_and_the_result_names_the_standing():
    game = staged("5C 2C 4C 9S", QUIET, dealer=0, start=[119, 80], plays="KD")
    tab = sit(as_save(game, match={"format": "best-of-5", "earlier": [[100, 121], [121, 100]]}), pace="fast")
    assert tab.text("[data-standing]") == "Best of 5 · Game 3 You 1 Acorn 1"
    tap(tab, "5C").device.wait(5000)
    assert tab.reload().told("table.celebrate") == [{"occasion": "skunk"}]
    assert tab.text("[data-match-result]") == "Best of 5 You 2 Acorn 1"


def test_a_match_carries_its_standing_through_a_reload_and_the_loser_deals():
    tab, wins = Device({"game": "five-card", "match": "best-of-3", "level": "easy"}).open().press("Play"), [0, 0]
    while max(wins) < 2:
        assert [int(points.text) for points in tab.reload().all("[data-standing] [data-match-points]")] == wins
        with quick_handovers():
            winner = int(tab.play_until("over").find("[data-winner]")["data-winner"])
        wins[winner] += 1
        assert ("the match" in tab.text(".result")) == (max(wins) == 2)
        tab.press("Play again" if max(wins) == 2 else "Next game")
        assert marked(tab, "[data-crib]", "data-crib") == [str(1 - winner)]
    assert (len(tab.device.rows), tab.text("[data-match-points]")) == (sum(wins), "0")


def test_hard_tries_for_a_skunk_only_where_it_counts():
    # Each is a format, and the leader's earlier wins by a double skunk. At 6 points of 7, a skunk adds nothing.
    standings, chance = [("first-to-7", 0), ("first-to-7", 2), ("club", 2)], random.Random(1)
    for _ in range(200):
        cards, game = chance.sample(DECK, 12), Game(Rules(), 0, [84, 116])
        game.push(DealCards([tuple(cards[6:]), tuple(cards[:6])]))
        matches = [MatchScore(FORMATS[form], (0, 3 * wins)) for form, wins in standings]
        best = [set(evaluate(game.view(1), match)[0].cards) for match in matches]
        if best[0] == best[2] != best[1]:
            break
    assert best[0] != best[1]
    for (form, wins), throw in zip(standings, best, strict=True):
        tab = sit(as_save(game, "hard", match={"format": form, "earlier": [[50, 121]] * wins})).key("Enter")
        assert set(tab.device.saved["deals"][0]["discards"][1]) == throw


def test_the_seed_is_secret_until_the_end_and_then_gives_the_same_deals_again():
    tab = Device({"game": "five-card", "level": "easy"}).open().press("Play")
    first_hand, seed = tab.hand, tab.device.saved["seed"]
    assert re.fullmatch("[0-9a-f]{32}", seed)
    assert tab.press("Menu").press("Fair deals").text("[data-fingerprint]") == fingerprint(seed)
    with quick_handovers():
        while tab.prompt != "over":
            assert seed not in tab.html + tab.address
            tab.press("Close") if tab.soup.dialog else tab.key("Enter")
    deals = tab.press("Menu").press("Fair deals").device.saved["deals"]
    assert (tab.text("[data-seed]"), len(tab.all("dialog .dealt .chip"))) == (seed, 10 * len(deals))
    assert Device().open(tab.text("[data-link]")).press("Play").hand == first_hand
    assert sorted(tab.press("Play these deals from the other seat").hand) == sorted(deals[0]["hands"][1])


def test_the_menu_has_at_most_six_entries_with_home_first_and_its_log_follows_the_game():
    tab = tap(sit(as_save(staged("4C 5H AC AS", "6D 9D 9H 8D", plays="4C 6D")), pace="slow"), "5H").press("Menu")
    entries = tab.all(".table-menu > *")
    assert (len(entries) <= 6, entries[0]["data-open"]) == (True, "home")
    assert {"new-game", "deals", "log", "help", "settings"} <= set(marked(tab, "dialog [data-open]", "data-open"))
    assert "You peg 5" not in tab.press("Log").text("dialog")
    tab.device.wait(10_000)
    assert "You peg 5" in tab.text("dialog .log")
    assert "On the table: four of clubs" in tab.text("dialog .fold")


def test_the_board_has_both_pegs_of_each_side_and_par_holes_if_asked_for():
    save = as_save(staged("KC 4C 5H 9S", "KD 6D QD JD", dealer=0, plays="KD KC QD 4C 6D"))
    plain, with_par = (tap(sit(save, parHoles=has_par), "5H").find(".board") for has_par in (False, True))
    assert json.loads(plain["data-pegs"])[0] == [2, 7]
    assert [bool(json.loads(board["data-board"])["parHoles"]) for board in (plain, with_par)] == [False, True]


def test_everyone_is_named_as_typed_and_the_talk_stays_until_a_move_and_can_be_turned_off():
    link = "?variant=three-player&opponent=Midnight&seed=abc&dealer=0"
    tab = Device({"playerName": "<b>Pat"}).open(link).press("Play")
    assert [name.text for name in tab.all(".scores bdi")] == ["<b>Pat", "Midnight", "Twilight"]
    assert tab.text("[data-remark]") == "Good evening. The deal is yours."
    assert "Midnight: Good evening. The deal is yours." in tab.announced
    assert not tab.key("Enter").all("[data-remark]")
    assert not Device({"tableTalk": False}).open(link).press("Play").all("[data-remark]")


@pytest.mark.parametrize(
    ("variant", "people", "seats", "sides"),
    [
        ("six-card", 1, "You, Computer", "You, Computer"),
        ("three-player", 1, "You, West, East", "You, West, East"),
        ("three-player", 2, "Player 1, Player 2, Computer", "Player 1, Player 2, Computer"),
        ("four-player", 1, "You, West, Partner, East", "You & partner, West & East"),
        ("four-player", 2, "Player 1, Player 2, Partner 1, Partner 2", "Team Player 1, Team Player 2"),
    ],
)
def test_without_characters_a_seat_is_named_by_its_place(variant, people, seats, sides):
    rules = Rules(variant)
    players = (PERSON,) * people + (COMPUTER,) * (rules.variant.seats - people)
    named = Seats(rules, players, 0 if people == 1 else None)
    assert ", ".join(map(named.name, range(len(players)))) == seats
    assert ", ".join(map(named.side_name, range(rules.variant.sides))) == sides
