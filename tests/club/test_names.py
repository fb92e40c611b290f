"""Lists of names as people really have them."""

import pytest

from cribbage.club.names import check_different, read_names
from cribbage.engine.errors import CribbageError

CLEAN = ["Ann Lee", "Bob McKay", "Cy O'Neil", "Di van Dyke"]
PASTED = [
    "Ann Lee\r\nBob McKay\r\n\r\n \r\nCy O'Neil\rDi van Dyke\r\n",
    "\ufeff1. Ann Lee\n2) Bob McKay\n(3) Cy O'Neil\n#4 Di van Dyke",
    "1 Ann Lee\n2.Bob McKay\n3 - Cy O'Neil\nNo. 4: Di van Dyke",
    "1\tAnn Lee\t\n2\tBob McKay\t\n\t\t\n3\tCy O'Neil\t\n4\tDi van Dyke\t",
    "Ann\tLee\nBob\tMcKay\nCy\tO'Neil\nDi\tvan Dyke",
    "Tuesday\t\t\n#\tName\tPaid\n1\tAnn Lee\tyes\n2\tBob McKay\tno\n3\tCy O'Neil\t\n4\tDi van Dyke\tyes",
    "First name;Last name;Town\nAnn;Lee;Ely\nBob;McKay;Ayr\nCy;O'Neil;Rye\nDi;van Dyke;Ely",
    "Ann Lee\t555-0100\tann@example.org\nBob McKay\t+1 (555) 0101\nCy O'Neil\t$5.00\nDi van Dyke\t3/14/2026",
    "ANN LEE\nbob mckay\ncY o'nEIL\nDI VAN DYKE",
    "Tonight's players:\n> - Ann  Lee\n> • Bob\u00a0McKay\u200b\n> * Cy O'Neil,\n> -Di van Dyke",
    "Ann Lee\tBob McKay\tCy O'Neil\tDi van Dyke",
    "Ann Lee, Bob McKay, Cy O'Neil and Di van Dyke",
    "Ann Lee, Bob McKay,\nCy O'Neil, Di van Dyke",
    '"Ann Lee" <ann@example.org>; Bob McKay <b.m@example.org>; Cy O\'Neil <c@example.org>; Di van Dyke',
    'Name\n"Ann Lee"\n"Bob McKay"\n"Cy O\'Neil"\n"Di van Dyke"',
    "No,Name,Note\n1,Ann\tLee,late; by bus\n2,Bob McKay,\n3,Cy O'Neil,\n4,Di van Dyke,",
    "1,Ann Lee\n2,Bob McKay\n3,Cy O'Neil\n4,Di van Dyke",
    "１．Ａｎｎ\u3000Ｌｅｅ\n②Bob McKay\n3、Cy O'Neil\n・Di van Dyke",
]


@pytest.mark.parametrize("text", PASTED)
def test_a_pasted_list_is_the_clean_one(text):
    assert read_names(text) == CLEAN


def test_a_name_that_is_meant_stays_as_it_is():
    names = [
        "DeShawn",
        "JJ",
        "AJ Cole",
        "Al",
        "Mary-Jo",
        "Tom Ray III",
        "Player 2",
        "=1+1",
        "-2+3",
        "@SUM(A1)",
        "山田 花子",
    ]
    assert read_names("\n".join(names)) == names


def test_russian_and_japanese_lists():
    assert read_names("№\tФИО\n1\tИВАНОВА АННА\n2\tпётр ким") == ["Иванова Анна", "Пётр Ким"]
    assert (
        read_names("山田、佐藤、鈴木、田中")
        == read_names("氏名\n山田\n佐藤\n鈴木\n田中")
        == ["山田", "佐藤", "鈴木", "田中"]
    )


@pytest.mark.parametrize("names", [("Ann Lee", "ann  lee"), ("Пётр", "Петр"), ("山田 花子", "山田花子")])
def test_two_players_of_one_name_are_refused(names):
    with pytest.raises(CribbageError, match="two players are called"):
        check_different(names)


@pytest.mark.parametrize(("text", "kind"), [("a" * 41, "long-name"), ("Ann\n" * 6000, "too-long")])
def test_limits(text, kind):
    with pytest.raises(CribbageError) as refusal:
        read_names(text)
    assert refusal.value.kind == kind
