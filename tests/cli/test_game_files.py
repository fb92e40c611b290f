"""`replay` and `review` on the page's export."""

import io
import json
from pathlib import Path

import pytest
from staging import as_save, staged

from cribbage.cli.main import main

HANDS = "KC QC 9C 8C", "KD QD 9D 8D"


def won(loser_score):
    return json.loads(as_save(staged(*HANDS, starter="JD", start=[loser_score, 119]), id=f"won {loser_score}"))


def write_export(folder, games, current=None, encoding="utf-8"):
    export = {"format": "cribbage-archive", "version": 1, "settings": {}, "current": current, "games": games}
    (file := folder / "export.json").write_text(json.dumps(export), encoding)
    return str(file)


@pytest.fixture
def export(tmp_path):
    return write_export(tmp_path, [won(60), won(100)], json.loads(as_save(staged(*HANDS, start=[5, 7]))), "utf-16")


def scores(printed):
    return [json.loads(line)["scores"] for line in printed.out.splitlines()]


def test_replay_gives_a_line_for_each_game_of_an_export(capsys, export):
    main(["replay", export, "--json"])
    assert scores(capsys.readouterr()) == [[60, 121], [100, 121], [5, 7]]
    main(["replay", export])
    assert capsys.readouterr().out.splitlines()[1:] == [
        f"{export}, game 2: 100-121, side 1 wins",
        f"{export}, game 3: 5-7, unfinished",
    ]


def test_every_stored_version_of_the_export_is_read_from_standard_input(capsys, monkeypatch):
    fixtures = sorted((Path(__file__).parents[1] / "fixtures").glob("archive-*.json"))
    assert fixtures
    for fixture in fixtures:
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(fixture.read_bytes())))
        main(["replay", "-", "--json"])
        assert len(scores(capsys.readouterr())) >= len(json.loads(fixture.read_bytes())["games"]) > 0


def test_an_export_may_be_larger_than_a_record(capsys, tmp_path):
    games = [won(score) | {"note": " " * 400_000} for score in (60, 61, 62)]
    main(["replay", "--json", write_export(tmp_path, games)])
    assert scores(capsys.readouterr()) == [[60, 121], [61, 121], [62, 121]]


def test_a_game_that_is_both_at_the_table_and_in_the_history_is_listed_once(capsys, tmp_path):
    game = won(100)
    game["table"]["match"] = {"format": "best-of-3"}
    main(["replay", "--json", write_export(tmp_path, [game], game)])
    assert scores(capsys.readouterr()) == [[100, 121]]


def test_review_takes_the_last_finished_game_and_says_how_to_choose(capsys, export):
    main(["review", export, "--json"])
    printed = capsys.readouterr()
    assert scores(printed) == [[100, 121]]
    assert "holds 3 games. This is game 2: --game N" in printed.err
    main(["review", export, "--json", "--game", "1"])
    printed = capsys.readouterr()
    assert (scores(printed), printed.err) == ([[60, 121]], "")


@pytest.mark.parametrize(
    ("words", "games", "cause"),
    [
        (["replay"], [], "export.json: this export holds no games"),
        (["review"], [], "export.json: this export holds no games"),
        (["review", "--game=3"], [won(60), won(61)], "--game must be a whole number from 1 to 2, not 3"),
        (["replay"], [won(60), won(61) | {"rules": {"variant": "nine-card"}}], "export.json, game 2: variant must be"),
        (["review"], [won(60) | {"rules": {"variant": "nine-card"}}], "export.json, game 1: variant must be"),
    ],
)
def test_a_refusal_names_the_file_and_the_game(capsys, tmp_path, words, games, cause):
    with pytest.raises(SystemExit, match="2"):
        main([*words, write_export(tmp_path, games)])
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
