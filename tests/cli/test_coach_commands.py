import json

import pytest
from coached_games import bare, random_game
from staging import as_save

from cribbage.cli.main import main
from cribbage.engine.rules import VARIANTS, Rules

HAND = "5h 5♣ JD,2S 8H KC"


def run(capsys, words):
    main(words.split())
    return capsys.readouterr().out


@pytest.mark.parametrize(("options", "measure"), [("--pone", "net"), ("--dealer --score 118-118", "win")])
def test_discard_ranks_by_points_or_with_a_score_by_the_chance_of_winning(capsys, options, measure):
    throws = json.loads(run(capsys, f"discard {HAND} {options} --json"))
    figures = [throw[measure] for throw in throws]
    assert len({tuple(throw["cards"]) for throw in throws}) == 15
    assert figures == pytest.approx(sorted(figures, reverse=True), abs=0.001)
    heading, first, *_ = run(capsys, f"discard {HAND} {options}").splitlines()
    assert heading.split()[-1] == measure
    assert first.split()[:2] == throws[0]["cards"]


@pytest.mark.parametrize("command", ["discard 6C 7D 7H 8S KC QD --dealer", "analyse dealer 6C 7D 7H 8S KC QD"])
@pytest.mark.parametrize(
    ("option", "words"), [("", "two runs and a pair score 8"), ("--lang ja", "ダブルラン"), ("--lang ru", "пара")]
)
def test_a_reason_is_a_sentence_in_the_language_asked_for(capsys, command, option, words):
    best = json.loads(run(capsys, f"{command} {option} --json"))[0]["reason"]
    assert best["kind"] == "keep-double-run"
    assert words in best["text"]
    assert best["text"] in run(capsys, f"{command} {option}")


def test_discard_says_when_a_variant_has_no_chance_of_winning(capsys):
    assert "Ranked by points" in run(capsys, "discard 5H 5C JD 2S 8H --pone --variant three-player --score 50-50")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("discard 5H 5C JD 2S 8H 5h --pone", "5H appears twice"),
        ("discard 5H 5C JD 2S 8H 1X --pone", '"1X" is not a card'),
        ("discard 5H 5C JD 2S 8H --pone", "6 cards, not 5"),
        (f"discard {HAND}", "--dealer"),
        (f"discard {HAND} --pone --score 121-0", "0 to 120"),
        (f"discard {HAND} --pone --score 90", "two whole numbers"),
        (f"discard {HAND} --pone --target 0", "not 0"),
        ("review no-such-file.json", "no-such-file.json"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_review_prints_the_split_and_the_mistakes_worst_first(capsys, tmp_path):
    (file := tmp_path / "game.json").write_text(
        as_save(random_game(Rules(counting="show", muggins=True), 1, 2), "hard")
    )
    report = json.loads(run(capsys, f"review {file} --json"))
    text = run(capsys, f"review {file}")
    assert f"{report['split']['starters']:+.1%}  the starters" in text
    assert text.split("worst first\n")[1].split()[0] == f"{report['decisions'][0]['cost']:.1%}"
    kinds = {made["reason"]["kind"] for made in report["decisions"] if "reason" in made}
    assert len(kinds) > 2
    worst = next(made for made in report["decisions"] if "reason" in made)
    assert worst["reason"]["text"] in text
    assert "Сброс" in run(capsys, f"review {file} --lang ru")
    assert len(run(capsys, f"review {file} --all")) > len(text)
    assert json.loads(run(capsys, f"review {file} --seat 1 --json"))["scores"] == report["scores"][::-1]


def test_review_says_when_it_goes_by_points(capsys, tmp_path):
    (file := tmp_path / "game.json").write_text(bare(random_game(Rules(VARIANTS["three-player"]), 1, 1)))
    assert "reviewed by points" in run(capsys, f"review {file}")
