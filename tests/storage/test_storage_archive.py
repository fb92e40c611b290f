import json
import re
from pathlib import Path

import pytest

from cribbage.engine.errors import CribbageError
from cribbage.engine.record import outcome
from cribbage.storage import archive
from cribbage.table.save import read_finished, read_save

TEXT = (Path(__file__).parents[1] / "fixtures" / "archive-1.json").read_text("utf-8")
PRETTY = json.dumps(json.loads(TEXT), indent=4)
SUIT_SIGNS = str.maketrans("CDHS", "♣♦♥♠")


def imported(data):
    found = archive.read_file(data if isinstance(data, bytes) else json.dumps(data).encode())
    games = [archive.stored_form(read_finished(text)) for text in found.games]
    return {"games": games, "current": found.current, "settings": found.settings}


def respelled(spell):
    return re.sub(r'"([2-9ATJQK][CDHS])"', lambda card: f'"{spell(card[1])}"', TEXT).encode()


def changed(**changes):
    return json.loads(TEXT) | changes


def test_the_first_version_still_reads():
    found = imported(TEXT.encode())
    assert [game.id for game in found["games"]] == ["first", "second"]
    assert [outcome(read_save(game.text).game)["scores"] for game in found["games"]] == [[101, 121], [121, 100]]
    assert read_save(found["current"]).id == "third"
    assert found["settings"] == {"pace": "fast"}


@pytest.mark.parametrize(
    "data",
    [
        PRETTY.encode("utf-8-sig"),
        PRETTY.replace("\n", "\r\n").encode(),
        *(PRETTY.encode(encoding) for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        b"\xfe\xff" + PRETTY.encode("utf-16-be"),
        json.dumps(json.loads(TEXT), sort_keys=True).encode(),
        respelled(str.lower),
        respelled(lambda card: card.replace("T", "10").translate(SUIT_SIGNS) + "\ufe0f"),
        respelled(lambda card: "".join(chr(ord(char) + 0xFEE0) for char in card)),
    ],
    ids=lambda _: "",
)
def test_a_file_saved_by_another_editor_reads_the_same(data):
    assert imported(data) == imported(TEXT.encode())


def test_one_game_goes_to_the_history_if_finished_and_to_the_table_if_not():
    file = json.loads(TEXT)
    assert imported(file["games"][0]) == {"games": imported(file)["games"][:1], "current": None, "settings": {}}
    assert imported(file["current"]) == {"games": [], "current": imported(file)["current"], "settings": {}}


def test_a_record_without_an_id_is_named_for_its_cards_however_they_are_spelled():
    def ids(text):
        games = [{key: value for key, value in game.items() if key != "table"} for game in json.loads(text)["games"]]
        return [imported(game)["games"][0].id for game in games]

    assert ids(TEXT) == ids(respelled(str.lower))
    assert len(set(ids(TEXT))) == 2


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not-text"),
        (b"name,score\nme,121\n", "not-json"),
        (b"[1, 2]", "not-ours"),
        ({"format": ["cribbage-archive"]}, "not-ours"),
        (b"[" * 100_000, "too-deep"),
        (changed(version=2), "newer-version"),
        (changed(games={}), "bad-field"),
        (changed(games=[0] * (archive.MAX_GAMES + 1)), "too-many-games"),
        (changed(games=[changed()["current"]]), "unfinished-game"),
        (changed(settings=[]), "bad-field"),
        (changed(settings={"pace": float("nan")}), "huge-number"),
        (changed(settings={"name": "x" * archive.MAX_SETTINGS_SIZE}), "too-large"),
        (changed()["current"] | {"seed": None}, "not-playable"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(data, kind):
    with pytest.raises(CribbageError) as refusal:
        imported(data)
    assert refusal.value.kind == kind


def test_a_file_cut_off_anywhere_is_called_so():
    for size in range(1, len(TEXT.rstrip()), 7):
        with pytest.raises(CribbageError) as refusal:
            imported(TEXT[:size].encode())
        assert refusal.value.kind == "cut-off", size


def test_the_limits_leave_room():
    assert archive.MAX_GAMES * max(len(game.text) for game in imported(TEXT.encode())["games"]) < archive.MAX_FILE_SIZE
    with pytest.raises(CribbageError, match="larger than the limit"):
        archive.read_file(bytes(archive.MAX_FILE_SIZE + 1))


def test_a_finished_game_is_played_on_only_while_its_match_or_its_counts_go_on():
    finished = changed()["games"][0]
    in_a_match = finished | {"table": finished["table"] | {"match": {"format": "best-of-3"}}}
    unread = finished | {"table": finished["table"] | {"read": 0}}
    assert imported(changed(current=finished))["current"] is None
    assert [read_save(imported(changed(current=game))["current"]).id for game in (in_a_match, unread)] == ["first"] * 2
