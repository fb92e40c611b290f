import base64
import json
import re
from pathlib import Path

import pytest

from cribbage.api import handle
from cribbage.engine.errors import CribbageError
from cribbage.engine.record import outcome
from cribbage.site.tools import WEB
from cribbage.table import archive
from cribbage.table.save import read_save

TEXT = (Path(__file__).parents[1] / "fixtures" / "archive-1.json").read_text("utf-8")
PRETTY = json.dumps(json.loads(TEXT), indent=4)
SUIT_SIGNS = str.maketrans("CDHS", "♣♦♥♠")


def imported(data):
    found = archive.read_file(data if isinstance(data, bytes) else json.dumps(data).encode())
    return found | {"games": archive.check_games(found["games"])}


def respelled(spell):
    return re.sub(r'"([2-9ATJQK][CDHS])"', lambda card: f'"{spell(card[1])}"', TEXT).encode()


def changed(**changes):
    return json.loads(TEXT) | changes


def test_the_first_version_still_reads():
    found = imported(TEXT.encode())
    assert [game["id"] for game in found["games"]] == ["first", "second"]
    assert [outcome(read_save(game["save"]).game)["scores"] for game in found["games"]] == [[101, 121], [121, 100]]
    assert found["current"]["id"] == "third"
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
    assert imported(file["games"][0]) == {"games": imported(file)["games"][:1], "current": None, "settings": None}
    assert imported(file["current"]) == {"games": [], "current": imported(file)["current"], "settings": None}


def test_a_record_without_an_id_is_named_for_its_cards_however_they_are_spelled():
    def ids(text):
        games = [{key: value for key, value in game.items() if key != "table"} for game in json.loads(text)["games"]]
        return [imported(game)["games"][0]["id"] for game in games]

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


def test_a_fault_names_its_game_deal_and_card():
    file = json.loads(TEXT)
    hands = file["games"][1]["deals"][2]["hands"]
    hands[0][0] = hands[1][0]
    with pytest.raises(CribbageError) as refusal:
        imported(file)
    assert refusal.value.facts == {"game": 2, "deal": 3, "card": hands[1][0]}


def test_the_limits_leave_room_and_the_page_knows_them():
    assert (
        archive.MAX_GAMES * max(len(game["save"]) for game in imported(TEXT.encode())["games"]) < archive.MAX_FILE_SIZE
    )
    assert f"MAX_FILE_SIZE = {archive.MAX_FILE_SIZE:_};" in (WEB / "storage/import.js").read_text("utf-8")
    with pytest.raises(CribbageError, match="larger than the limit"):
        archive.read_file(bytes(archive.MAX_FILE_SIZE + 1))


def test_the_requests_carry_a_file_as_base64():
    found = json.loads(handle(json.dumps({"op": "archive.read", "base64": base64.b64encode(TEXT.encode()).decode()})))
    checked = json.loads(handle(json.dumps({"op": "archive.check", "games": found["games"]})))
    assert found | {"games": checked} == imported(TEXT.encode()) | {"occupant": None}


def test_only_a_game_or_match_that_is_over_may_be_replaced():
    def occupant(saved):
        request = {"op": "archive.read", "base64": base64.b64encode(TEXT.encode()).decode(), "saved": json.dumps(saved)}
        return json.loads(handle(json.dumps(request)))["occupant"]

    finished, unfinished = changed()["games"][0], changed()["current"]
    in_a_match = finished | {"table": finished["table"] | {"match": {"format": "best-of-3"}}}
    assert [occupant(saved) for saved in (finished, unfinished, in_a_match, "damaged")] == [None, "third", "first", ""]
    assert occupant(finished | {"table": finished["table"] | {"read": 0}}) == "first", "its counts are still unread"
    assert imported(changed(current=finished))["current"] is None
    assert imported(changed(current=in_a_match))["current"]["id"] == "first"
