import json

import pytest
from staging import as_save, staged

from cribbage.cli.main import main
from cribbage.engine.shuffle import fingerprint, shuffled


def run(capsys, words):
    main(words.split())
    return capsys.readouterr().out


def test_score_counts_a_hand_or_a_crib(capsys):
    assert json.loads(run(capsys, "score 5c 5♦ 5S JH --starter 5H --json"))["total"] == 29
    assert run(capsys, "score 2H 4H 8H QH --starter KS").split() == ["flush", "2H", "4H", "8H", "QH", "4", "total", "4"]
    as_crib = run(capsys, "score 2H,4H,8H,QH --starter KS --crib")
    assert "the starter must be of the same suit" in as_crib
    assert "nineteen" in as_crib


def test_replay_gives_a_line_a_file_in_any_unicode_encoding(capsys, tmp_path):
    hands = "KC QC 9C 8C", "KD QD 9D 8D"
    (tmp_path / "won").write_text(as_save(staged(*hands, starter="JD", start=[60, 119])), "utf-16")
    (tmp_path / "open").write_text(as_save(staged(*hands)), "utf-8-sig")
    lines = run(capsys, f"replay {tmp_path}/won {tmp_path}/open --json").splitlines()
    assert [json.loads(line) for line in lines] == [
        {"scores": [60, 121], "winner": 1, "skunk": [2, 0]},
        {"scores": [0, 0], "winner": None, "skunk": [0, 0]},
    ]
    assert run(capsys, f"replay {tmp_path}/won").endswith("60-121, side 1 wins, side 0 is double-skunked\n")


def test_deals_prints_what_a_seed_gives(capsys):
    lines = run(capsys, "deals abc --deals 2").splitlines()
    assert fingerprint("abc") in lines[0]
    assert lines[-1].startswith(f"Deal 2 | seat 0: {' '.join(shuffled('abc', 2)[:6])} |")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("score 5C 5D 5S 5C --starter 5H", "5C appears twice"),
        ("score 5C 5D 5S JH --starter JH", "JH appears twice"),
        ("score 5C 5D --starter 5H", "not 2"),
        ("score 5C 5D 5S JX --starter 5H", '"JX" is not a card'),
        ("score 5C 5D 5S JH", "--starter"),
        ("replay no-such-file", "no-such-file: No such file"),
        ("shuffle", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, words, cause):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert cause in printed.err
