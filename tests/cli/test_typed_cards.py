"""The commands take cards as people write them."""

import json

import pytest

from cribbage.cli.main import main

NOTE = "Ranks without suits are taken as making no flush or nobs"


def run(capsys, line):
    main(line.split())
    return capsys.readouterr()


@pytest.mark.parametrize(
    "words",
    [
        "5h5c5djs --starter 5s",
        "5 H 5 C 5 D J S --starter 5 S",
        "--starter 5 S 5 H 5 C 5 D J S",
        "--starter 5S 5H 5C 5D JS",
        "--crib ♥5 ♣5 ♦ 5 ♠В --starter ♠ 5",
        "5❤️-5♣-5♦-J♠ --starter=5♠",
    ],
)
def test_score_takes_any_spelling_however_the_shell_splits_it(capsys, words):
    printed = run(capsys, f"score --json {words}")
    assert (json.loads(printed.out)["total"], printed.err) == (29, "")


@pytest.mark.parametrize("words", ["5h5cjd2s8hkc", "5 H 5 C J D 2 S 8 H K C", "♥5 ♣5 В♦ 2♠ 8❤️ К♣"])
def test_discard_takes_any_spelling(capsys, words):
    assert run(capsys, f"discard {words} --pone") == run(capsys, "discard 5H 5C JD 2S 8H KC --pone")


@pytest.mark.parametrize(("words", "points"), [("5-5-5-J --starter 5", 28), ("--starter K 2 4 8 Q", 0)])
def test_score_takes_ranks_alone_as_no_flush_or_nobs_and_says_so(capsys, words, points):
    assert NOTE in run(capsys, f"score {words}").out
    printed = run(capsys, f"score {words} --json")
    assert json.loads(printed.out)["total"] == points
    assert NOTE in printed.err


def test_discard_takes_ranks_alone_and_says_so(capsys):
    assert NOTE in run(capsys, "discard A-2-7-9-J-Q --dealer").out
    printed = run(capsys, "discard A-2-7-9-J-Q --dealer --json")
    throws = json.loads(printed.out)
    assert len(throws) == 15 and all(len({card[1] for card in throw["kept"]}) > 1 for throw in throws)
    assert NOTE in printed.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score 5H 5C 5D 1x --starter 5S", '"1x" is not a card: write cards like 5H'),
        ("score 5H 5C 5D JS --starter fife", '"fife" is not a card: write cards like 5H'),
        ("score 5H 5C 5D --starter 5S 6S", "is not one card"),
        ("score 5 5 5 5 --starter 5", "only four cards of rank 5"),
        ("score --starter 5S", "not 0"),
        ("discard 5h5cjd2s8hkx --pone", '"5h5cjd2s8hkx" is not a card'),
    ],
)
def test_a_refusal_quotes_what_was_typed(capsys, line, cause):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    printed = capsys.readouterr()
    assert printed.out == "" and cause in printed.err
