"""The table of what each throw is worth: its figures, its page and its command."""

import json

import pytest
from device import Device

import cribbage
from cribbage.cli.main import main
from cribbage.coach.throw_table import suited_bonus

# Michael Schell's published means, for your own crib and the opponent's.
SCHELL = {
    "55": (8.79, 9.37),
    "23": (7.00, 7.33),
    "5J": (7.00, 7.76),
    "78": (6.53, 7.63),
    "AA": (5.38, 6.02),
    "KK": (4.58, 5.65),
    "9Q": (2.99, 4.11),
    "TK": (2.84, 3.88),
}


def rows(tab, table):
    return [row.get_text().split() for row in tab.all(f"[data-throws={table}] tr")]


def test_it_agrees_with_the_published_table():
    table = cribbage.crib_table()
    assert len(table) == 91
    assert {pair: table[pair] for pair in SCHELL} == {
        pair: pytest.approx(worths, abs=0.17) for pair, worths in SCHELL.items()
    }
    # Five points, when the other two cards and the starter come from the eleven left of the suit.
    assert suited_bonus("six-card") == pytest.approx(5 * 11 * 10 * 9 / (50 * 49 * 48), abs=0.005)


def test_the_command_prints_it_and_only_for_games_with_two_cards_thrown(capsys):
    main(["cribs", "--variant", "five-card", "--json"])
    assert json.loads(capsys.readouterr().out)["55"] == [*cribbage.crib_table("five-card")["55"]]
    main(["cribs"])
    assert capsys.readouterr().out.splitlines()[1].split() == [
        "A-A",
        *(f"{w:.2f}" for w in cribbage.crib_table()["AA"]),
    ]
    with pytest.raises(cribbage.CribbageError, match="variant"):
        cribbage.crib_table("three-player")


def test_the_page_has_the_best_and_worst_one_cards_partners_and_the_whole_grid():
    tab, table = Device().open("#/learn").press("[data-open=throw-table]"), cribbage.crib_table()
    assert rows(tab, "best")[0] == rows(tab, "partners")[0] == ["5", "5", f"{table['55'][0]:.1f}"]
    tab.press("Their crib").press('[data-pad="K"]').reload()
    assert rows(tab, "worst")[0] == ["5", "5", f"{table['55'][1]:.1f}"]
    partners = rows(tab, "partners")
    assert (len(partners), partners[0][:2], partners[-1][:2]) == (13, ["K", "10"], ["K", "5"])
    assert [cell.text for cell in tab.all(".throw-grid [data-shade]")[169:182]] == [
        f"{table['A' + rank][1]:.1f}" for rank in "A23456789TJQK"
    ]
    assert "0.04" in tab.text("[data-suited]")
    assert rows(tab.fill("[name=variant]", "five-card"), "partners") != partners
    assert tab.press("Print").told("page.print") == [{}]
    assert rows(tab.send(type="go", address="#/throw-table?card=&crib=x&variant=four-player"), "best")[0][0] == "5"
