"""A large file is read a piece at a time, so that refusing it takes little more memory than the file itself."""

import json
import random
import tracemalloc

import pytest

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import parse_json
from cribbage.engine.json_pieces import JsonReader
from cribbage.storage import archive
from cribbage.table.save import read_finished

SIZE = 6_000_000
HEAD = '{"format":"cribbage-archive","version":1,'
PLACES = {
    "the file": "[%s]",
    "games": HEAD + '"games":[%s]}',
    "one game": HEAD + '"games":[[%s]]}',
    "settings": HEAD + '"games":[],"settings":{"a":[%s]}}',
    "features": HEAD + '"games":[],"features":[%s]}',
    "another key": HEAD + '"games":[],"\U0001f0a1":[%s]}',
    "a record": '{"format":"cribbage-record","version":1,"deals":[%s]}',
}


def filled(place, unit):
    return place % ",".join([unit] * (SIZE // (len(unit) + 1)))


def peak_of(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def refuse(data):
    with pytest.raises(CribbageError):
        list(map(read_finished, archive.read_file(data).games))


@pytest.mark.parametrize("place", PLACES)
def test_a_file_of_empty_lists_is_refused_within_ten_times_its_size(place):
    data = filled(PLACES[place], "[]").encode()
    assert peak_of(lambda: refuse(data)) < 10 * len(data)


@pytest.mark.parametrize(
    ("place", "unit", "encoding"),
    [
        ("one game", "{}", "utf-8"),
        ("one game", '"ab"', "utf-16"),
        ("games", "[" + "[]," * 3000 + '"\U0001f0a1"]', "utf-8"),
        ("games", '"' + "\U0001f0a1" + "a" * 5000 + '"', "utf-8"),
    ],
    ids=["objects", "texts", "many small games", "wide characters"],
)
def test_so_are_its_relatives(place, unit, encoding):
    data = filled(PLACES[place], unit).encode(encoding)
    assert peak_of(lambda: refuse(data)) < 10 * len(data)


def test_a_file_of_many_keys_is_refused():
    with pytest.raises(CribbageError, match="neither"):
        archive.read_file((HEAD + ",".join(f'"{key}":0' for key in range(5000)) + "}").encode())


def test_any_json_with_too_many_values_is_refused_before_it_is_parsed():
    text = filled("[%s]", "[]")

    def parse():
        with pytest.raises(CribbageError, match="more values"):
            parse_json(text, SIZE * 2)

    assert peak_of(parse) < len(text)
    assert parse_json(json.dumps(["[]," * 200_000]), SIZE) == ["[]," * 200_000], "what is inside a text doesn't count"


def read_in_pieces(text):
    reader, found = JsonReader(text.encode()), {}
    for key in reader.keys():  # noqa: SIM118 (not a dict)
        found[key] = [reader.value(999) for _ in reader.items()] if reader.peek() == b"[" else reader.value(999)
    reader.finish()
    return found


def test_reading_in_pieces_accepts_just_what_the_standard_parser_does():
    sample = json.dumps({"a": [1, {"é]": ['"\\', None]}, [], -2e3], "bb": {"c": [True]}, "ddd": "x"}, indent=1)
    chance, accepted = random.Random(1), 0
    for _ in range(3000):
        at = chance.randrange(1, len(sample))
        text = sample[:at] + chance.choice(["", *'[]{}",:\\ 1x']) + sample[at + chance.randrange(3) :]
        try:
            expected = json.loads(text)
        except ValueError:
            with pytest.raises(CribbageError):
                read_in_pieces(text)
        else:
            assert read_in_pieces(text) == expected
            accepted += 1
    assert 300 < accepted < 2700


@pytest.mark.parametrize("fault", ['{"é": tru}', '{"é": [1}', '{"é": 1 2}', "{} {}", "[1,]"])
def test_a_syntax_error_is_placed_by_the_files_own_line_and_column(fault):
    text = '{"a": [\n "ü", ' + fault + ', "and a good deal more"\n]}'
    with pytest.raises(json.JSONDecodeError) as standard:
        json.loads(text)
    with pytest.raises(CribbageError) as refusal:
        read_in_pieces(text)
    assert refusal.value.facts == {"line": 2, "column": standard.value.colno}
