"""The page of your games: the statistics, the list, and removing a game."""

import json

import pytest
from device import Device
from staging import as_save, play_out, staged
from stored_games import archive, ending, game
from two_friends import World

GAMES = "#/games"
HANDS = "5C 5D JH KS", "2C 4D 8H QS"


def with_history(*saves, **options):
    device = Device(**options)
    device.rows = [{"number": n, "id": f"g{n}", "save": save} for n, save in enumerate(saves, 1)]
    device.rows_made = len(saves)
    return device


def figure(tab, name):
    return tab.text(f"[data-figure={name}] .figure")


def listed(tab):
    return [row["data-game"] for row in tab.all("[data-game]")]


def careless(**table):
    """The player throws two fives to the other's crib."""
    played = staged("2C 4D 8H QS", "AC 3D 7H KS", starter="9S", crib="5C 5D TC TD", start=[108, 108])
    return as_save(play_out(played), **table)


def test_a_new_player_is_told_what_will_appear():
    tab = Device().open().press("Your games")
    assert (tab.text("[data-empty]"), listed(tab)) == ("Nothing here yet. Finish a game and it will appear.", [])


def test_a_played_game_is_listed_counted_and_shown_on_home_but_moves_handed_over_are_not_rated():
    device = Device({"game": "five-card", "level": "easy"})
    tab = device.open().press("[data-action=start]").play_until("over")
    won = int(tab.text('[data-score="0"]')) == 61
    tab.send(type="go", address="#/")
    assert tab.text("[data-record=easy]") == ("1–0" if won else "0–1")
    tab.press("Your games")
    assert (listed(tab), figure(tab, "rating")) == ([device.saved["table"]["id"]], "–")
    assert figure(tab, "wins") == f"{100 * won}%"
    assert all(fact in tab.text("[data-game]") for fact in ("14 March 2026", "Puddle", "Not rated", "handed over"))
    tab.press("More").press("[data-action=export-game]")
    assert json.loads(tab.files[0]) == device.saved


def test_games_count_in_the_order_played_whatever_order_they_were_stored_in():
    months = {"06": ending(119, 100), "01": ending(100, 119), "02": ending(100, 119)}
    saves = [save.replace('"id": "staged"', f'"began": "2026-{month}-01T10:00:00Z"') for month, save in months.items()]
    tab = with_history(*saves).open(GAMES)
    assert (listed(tab), figure(tab, "streak")) == (["g1", "g3", "g2"], "1 win")
    tab.press("Export everything")
    assert [record["table"]["began"][5:7] for record in json.loads(tab.files[0])["games"]] == ["01", "02", "06"]


def test_the_rating_the_leaks_and_their_examples_come_from_the_players_own_games():
    tab = with_history(careless(), careless(marks=["take-back"])).open(GAMES)
    rating = figure(tab, "rating")
    assert int(rating) < 1500
    assert [each["data-rating"] for each in tab.all("[data-rating]")] == [rating] * 2
    assert len(tab.all(".chart > svg .chart-ring")) == 1
    assert "take-backs, which raise it: 1" in tab.text()
    assert f"habit={tab.find('[data-habit]')['data-habit']}" in tab.find("[data-action=drill]")["href"]
    assert tab.find("[data-example] a")["href"].startswith("#/review?game=g1&at=")


def test_a_game_is_replayed_and_graded_once_and_damaged_notes_are_worked_out_again(monkeypatch):
    device = with_history(careless(), ending(119, 100))
    tab = device.open(GAMES)
    shown = tab.text()
    tab.effects.clear()
    assert (tab.reload().text(), tab.told("database.rows"), tab.told("database.rowsById")) == (shown, [], [])
    notes = dict(device.notes)
    device.notes = {key: note.replace("1", "2") for key, note in notes.items()}
    assert (tab.reload().text(), device.notes) == (shown, notes)
    monkeypatch.setattr("cribbage.app.grades.GRADING_VERSION", "another")
    assert (tab.reload().text(), device.notes == notes) == (shown, False)


def test_the_filter_and_the_page_of_the_list_survive_a_reload():
    saves = ["{", ending(119, 100, people=2), *[ending(119, 100, "easy")] * 20, ending(9, 119, marks=["hint"])]
    tab = with_history(*saves).open(GAMES)
    assert (figure(tab, "games"), listed(tab)[0]) == ("21", "g23")
    tab.fill("[name=unmarked]", True).press("Older").press("Older").reload()
    assert (figure(tab, "games"), figure(tab, "streak")) == ("20", "20 wins")
    assert [row["data-result"] for row in tab.all("[data-game]")] == ["won", "won", "unreadable"]
    assert figure(tab.fill("[name=opponent]", "people"), "games") == "1"
    assert tab.fill("[name=opponent]", "hard").text("[data-empty]").startswith("No finished game")
    assert len(listed(tab.send(type="go", address=GAMES + "?page=²&variant=x&opponent=<"))) == 10


def test_a_reset_leaves_out_earlier_games_here_and_on_home_and_can_be_undone():
    device = with_history(ending(119, 100, began="2026-01-01"), ending(100, 119, began="2026-04-01"))
    tab = device.open(GAMES).press("Reset the statistics").press("[data-answer=yes]")
    assert (figure(tab, "games"), len(listed(tab))) == ("1", 2)
    assert device.open().text("[data-record=normal]") == "0–1"
    assert figure(tab.reload().press("Count all games again"), "games") == "2"


@pytest.mark.parametrize(
    ("table", "result"),
    [
        ({"resigned": 1}, "Won: <b>Ann resigned"),
        ({"resigned": 0}, "Lost: you resigned"),
        ({"resigned": 1, "forfeited": True}, "Won: <b>Ann forfeited"),
    ],
)
def test_a_friends_game_that_was_cut_short_says_how_and_gives_no_score(table, result):
    save = as_save(staged(*HANDS), players=[{}, {"name": "<b>Ann", "remote": True}], **table)
    tab = with_history(save).open(GAMES)
    assert (tab.text("[data-game] strong"), tab.text("[data-game] bdi")) == (result, "<b>Ann")


def test_a_replaced_game_can_be_played_on_and_the_one_that_it_replaces_is_kept_in_turn():
    device = Device()
    tab = device.open().press("[data-action=start]").play_until("play")
    first, hand = device.saved, tab.hand
    tab.send(type="go", address="#/").press("[data-action=start]").press("[data-answer=yes]")
    second = device.saved["table"]["id"]
    tab.reload().send(type="go", address=GAMES)
    assert listed(tab) == [second, first["table"]["id"]]
    assert tab.text("[data-abandoned]").startswith("1 game was abandoned")
    tab.press("[data-action=resume-unfinished]")
    assert (tab.hand, device.saved, device.rows) == (hand, first, [])
    assert [key for key in device.notes if "unfinished" in key] == [f"feature:unfinished:{second}"]


def test_a_removal_can_be_undone_and_reaches_other_tabs():
    device = with_history(ending(119, 100), ending(100, 119))
    saves, tab, other = {row["id"]: row["save"] for row in device.rows}, device.open(GAMES), device.open(GAMES)
    tab.press("More").press("Remove")
    assert (listed(tab), listed(other), figure(tab, "wins")) == (["g1"], ["g1"], "100%")
    tab.press("Undo")
    assert (listed(tab), listed(other), figure(tab, "wins")) == (["g2", "g1"], ["g2", "g1"], "50%")
    assert {row["id"]: row["save"] for row in device.rows} == saves


@pytest.mark.parametrize("kind", ["finished", "unfinished"])
def test_an_older_export_brings_a_removed_game_back_only_when_asked(kind):
    entry = {"feature": "unfinished", "key": "g", "value": {"save": game("a")[3], "when": "", "abandoned": True}}
    file = archive([game("a")[-1]]) if kind == "finished" else archive(features=[entry])
    tab = Device().open(GAMES).choose_file("#import-file", file).press("More").press("Remove").reload()
    tab.choose_file("#import-file", file)
    assert (listed(tab), tab.text("[data-importing]")) == ([], "1 game that you removed was left out.")
    assert listed(tab.press("Bring back")) == listed(tab.reload()) == ["g"]


def test_a_removed_game_does_not_come_back_from_the_table():
    device = Device({"game": "five-card"})
    tab = device.open().press("[data-action=start]").play_until("over").send(type="go", address=GAMES)
    tab.press("More").press("Remove").send(type="go", address="#/game")
    assert (tab.phase, device.rows) == ("menu", [])


@pytest.mark.parametrize("lang", ["ja", "ru"])
def test_the_page_is_drawn_in_the_other_languages(lang):
    tab = with_history(*[careless()] * 4, settings={"lang": lang}).open(GAMES)
    assert (tab.phase, len(listed(tab))) == ("page", 4)
    assert "game" not in tab.text()


def test_the_figures_say_which_games_they_cover_when_they_leave_some_out():
    device = with_history(careless())
    tab = device.open(GAMES)
    assert not tab.all("#standing h2")
    tab.fill("[name=opponent]", "people")
    assert tab.text("#standing h2") == "Six-card · Two people"


def test_an_unfinished_game_with_a_friend_has_a_row_that_resumes_it():
    world = World()
    ann, _ = world.seat_both()
    ann.send(type="go", address=GAMES)
    assert ann.text(".game-rows li").startswith("Unfinished at 0–0 Bob · Your move")
    assert not ann.all("[data-empty]")
    world.press(ann, "Resume")
    assert ann.prompt == "throw"
