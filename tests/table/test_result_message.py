import json
from dataclasses import replace

from staging import as_save, play_out, staged

import cribbage
from cribbage.table.result_message import result_message, without_names
from cribbage.table.save import read_save


def won_by_ann():
    game = play_out(staged("5C 5D 5H JS", "KC KD 9H 9S", starter="5S", start=[108, 70]))
    return read_save(as_save(game, players=[{"name": "Ann"}, {"name": "Boris"}], challenge="from-Chiyo"))


def test_it_gives_the_result_the_players_and_a_record_that_replays():
    message = result_message(won_by_ann())
    assert (message["type"], message["version"], message["winner"], message["skunk"]) == (
        "cribbage-result",
        1,
        0,
        (0, 1),
    )
    assert [player["name"] for player in message["players"]] == ["Ann", "Boris"]
    assert tuple(cribbage.from_record(message["record"]).scores) == message["scores"]


def test_the_nameless_form_lacks_every_name_and_nothing_else():
    named, nameless = result_message(won_by_ann()), result_message(without_names(won_by_ann()))
    assert [name for name in ("Ann", "Boris", "Chiyo") if name in json.dumps(nameless)] == []
    assert {key for key in named if named[key] != nameless[key]} == {"players", "record"}
    assert json.loads(nameless["record"])["deals"] == json.loads(named["record"])["deals"]


def test_a_resignation_is_no_skunk():
    save = read_save(as_save(staged("5C 5D 5H JS", "KC KD 9H 9S", start=[108, 20]), people=2))
    message = result_message(replace(save, resigned=1))
    assert (message["winner"], message["skunk"]) == (0, (0, 0))
