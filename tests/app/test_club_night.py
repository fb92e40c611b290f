"""Running a club night."""

import pytest
from device import Device
from real_cards import bring_in, enter_result, export, fill, go, seat

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


@pytest.fixture
def tab():
    return seat(Device().open(), NAMES)


def results(tab):
    return [row.em.text for row in go(tab, "club").press("Open").all("[data-won-by]")]


def pairings(tab, selector=""):
    return [(row["data-round"], row["data-dealer"], row["data-pone"]) for row in tab.all("[data-pairing]" + selector)]


def test_pasted_names_are_seated_and_a_reload_keeps_the_night():
    tab = Device().open().press("[data-open=board]").press("[data-open=club]")
    fill(tab, players="1.\tANN\n\n2.\tbob\n3.\tCy\n4.\t<i>").press("[data-action=seat]")
    seated = pairings(tab)
    assert len(seated) == 18
    assert {name for _, *names in seated for name in names} == {"Ann", "Bob", "Cy", "<i>"}
    assert pairings(tab.reload()) == seated


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([*NAMES, "ann"], "Two players are called Ann"),
        (NAMES[:3], "4 to 60 players, and this list has 3"),
        ([f"P{number}" for number in range(61)], "this list has 61"),
    ],
)
def test_a_list_that_cannot_be_seated_is_refused_and_kept(names, cause):
    tab = seat(Device().open(), names)
    assert cause in tab.text(".form-refusal")
    assert tab.text("[name=players]").split() == names


def test_names_are_picked_from_earlier_nights(tab):
    go(tab, "club").press("Ann").press("Bob").press("Cy").press("Bob")
    assert tab.text("[name=players]") == "Ann Cy"


def test_a_result_is_refused_entered_corrected_and_cleared(tab):
    game = tab.find("[data-pairing]")
    assert tab.press(game).press("Save").text(".form-refusal") == "Choose the winner."
    tab.press(game["data-pone"])
    for score, cause in ("121", "the loser has 120 at most"), ("-1", "from 0 to 120"), ("", "from 0 to 120"):
        assert cause in fill(tab, score=score).press("Save").text(".form-refusal")
    fill(tab, score="90").press("Save").press("Standings")
    assert tab.reload().text("[data-standing]") == f"1 {game['data-pone']} 3 1/1 +31"
    enter_result(tab.press("Games"), game, 91)
    assert tab.press("Standings").text("[data-standing]") == f"1 {game['data-dealer']} 2 1/1 +30"
    assert results(tab.press("Games").press(game).press("Not played yet")) == []


def test_the_standings_say_how_a_tie_was_broken_and_download(tab):
    for game, score in zip(tab.all("[data-round='1']"), (100, 110, 110), strict=True):
        enter_result(tab, game, score)
    assert tab.find("details[open]")["id"] == "fold-round-2"
    notes = [note.text for note in tab.press("Standings").all("[data-standing] small")]
    assert notes[:3] == ["Tie broken by spread", "Level on everything", "Level on everything"]
    tab.press("Standings as CSV").press("Results as CSV")
    assert [(file["kind"], len(file["text"].splitlines())) for file in tab.told("files.save")] == [
        ("csv", 7),
        ("csv", 28),
    ]


def test_one_comes_late_one_leaves_and_one_is_renamed(tab):
    for game in tab.all("[data-round='1']"):
        enter_result(tab, game, 100)
    played = pairings(tab, "[data-won-by]")
    fill(tab.press("Players").press("Add a latecomer"), name="ann").press("[data-action=add-player]")
    assert "Two players" in tab.text(".form-refusal")
    fill(tab, name="gus").press("[data-action=add-player]").press("Bob").press("Leaves now").press("Games")
    later = [names for number, *names in pairings(tab) if number != "1"]
    assert pairings(tab, "[data-won-by]") == played
    assert (sum("Bob" in names for names in later), sum("Gus" in names for names in later)) == (0, 8)
    fill(tab.press("Players").press("Gus"), name="Guy").press("[data-action=rename]")
    assert len(tab.press("Standings").all("[data-standing=Guy], [data-standing=Bob]")) == 2


def test_each_player_has_a_card_that_agrees_with_the_seating():
    tab = seat(Device().open(), NAMES[:5])
    seated = pairings(tab)
    assert len(tab.press("To print").all(".paper tbody tr")) == len(seated)
    for card in tab.press("Score cards").reload().all("[data-score-card]"):
        rows, name = [[cell.text for cell in row.select("td")] for row in card.select("tbody tr")], card.h3.text
        games = [(row[0], name, row[2]) if row[3] else (row[0], row[2], name) for row in rows if row[1] != "No game"]
        assert games == [game for game in seated if name in game]
    assert (len(tab.all("[data-score-card]")), tab.press("Print").told("page.print")) == (5, [{}])


def test_the_season_adds_up_its_own_nights(tab):
    for season in "2026", "2026", "Spring":
        tab.device.time += 86_400_000
        fill(go(tab, "club"), season=season, players="\n".join(NAMES)).press("[data-action=seat]")
        for game in tab.all("[data-dealer=Ann]")[:4]:
            enter_result(tab, game, 90)
    assert go(tab, "season").text("[data-standing]") == "1 Ann 12 1 1"
    assert tab.fill("[name=season]", "2026").text("[data-standing]") == "1 Ann 24 2 2"


def test_results_from_two_devices_merge_and_an_older_export_undoes_nothing(tab):
    first, second, _ = tab.all("[data-round='1']")
    older = export(enter_result(tab, first, 100))
    other = bring_in(Device().open(), older)
    enter_result(go(other, "club").press("Open"), second, 70)
    enter_result(go(tab, "club").press("Open"), first, 80)
    assert results(bring_in(bring_in(tab, export(other)), older)) == ["121–80", "121–70"]
    assert results(bring_in(other, export(tab))) == ["121–80", "121–70"]
    tab = go(tab, "club").press("Open").press("Players").press("Remove this night").press("[data-answer=yes]")
    assert not go(bring_in(tab, older), "club").all("[data-night]")
