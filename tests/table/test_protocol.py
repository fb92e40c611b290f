"""Real requests and replies agree with what cribbage/protocol declares, and so with the page's types."""

import subprocess
import sys
from importlib import import_module
from typing import get_type_hints

import pytest
from declared import mismatches
from samples import OPERATIONS, ask, good_request, whole_game

from cribbage.engine.fields import Fields
from cribbage.protocol import GROUPS, game
from cribbage.site.page_types import operations, page_modules, page_type, write_page_types
from cribbage.site.python import browser_sources
from cribbage.site.tools import PACKAGES, ROOT, WEB, node_program

DECLARED = operations()


def test_every_operation_is_declared():
    assert sorted(OPERATIONS) == sorted(DECLARED)


@pytest.mark.parametrize("op", OPERATIONS)
def test_a_reply_is_as_declared(op):
    assert mismatches(ask(good_request(op)), DECLARED[op][1]) == []


@pytest.mark.parametrize("op", OPERATIONS)
def test_a_handler_reads_only_declared_keys(op):
    class Watched(dict):
        def get(self, key, default=None):
            read.add(key)
            return super().get(key, default)

    read, (group, _, name) = set(), op.partition(".")
    import_module(GROUPS[group]).OPERATIONS[name](Fields(Watched(good_request(op)), "a request"))
    assert read <= get_type_hints(DECLARED[op][0]).keys()


@pytest.mark.parametrize(
    "setup",
    [
        {"variant": "five-card", "counting": "all", "muggins": True},
        {"variant": "four-player", "match": "club"},
    ],
)
def test_every_reply_of_a_game_is_as_declared(setup):
    replies = whole_game(level="easy", seed="sample", **setup)
    for reply in (*replies, ask({"op": "game.open", "save": replies[-1]["save"]})):
        assert mismatches(reply, game.Reply) == []


@pytest.mark.parametrize(
    "event",
    [
        {"kind": "game-ended"},
        {"kind": "game-ended", "winner": 0, "loser": 1},
        {"kind": "game-ended", "winner": True},
        {"kind": "game-over", "winner": 0},
        {"kind": "shown", "seat": 0, "source": "play", "cards": []},
        {"kind": "shown", "seat": 0, "source": "hand", "cards": "5H"},
    ],
)
def test_a_difference_is_noticed(event):
    assert mismatches({"kind": "game-ended", "winner": 0}, game.GameEvent) == []
    assert mismatches(event, game.GameEvent)


def test_a_type_that_the_page_cannot_have_is_refused():
    with pytest.raises(TypeError, match="can't be declared"):
        page_type(set[int])


def test_the_generator_stays_out_of_the_browser_and_a_game_loads_no_other_group():
    assert "cribbage/protocol/game/requests.py" in browser_sources()
    assert "cribbage/protocol/__main__.py" not in browser_sources()
    program = """import sys, cribbage.api
cribbage.api.handle('{"op": "game.start"}')
modules = [name for name in sys.modules if ".game." not in name]
print([name for name in modules if name.startswith(("cribbage.protocol.", "cribbage.cli"))])"""
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "['cribbage.protocol.game']"


def test_tsc_refuses_a_wrong_request_or_a_wrong_use_of_a_reply(site, tmp_path):
    write_page_types(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == page_modules().keys()
    wrong = [
        'engine.ask({ op: "game.shuffle", save });',
        'engine.ask({ op: "game.play", save });',
        'engine.ask({ op: "game.start", setup: { level: "harder" } });',
        '(await engine.ask({ op: "game.auto", save })).view.cards;',
    ]
    right = '(await engine.ask({ op: "game.play", save, card: "5H" })).view.hand;'
    head = (
        f"/** @type {{(engine: import('{(WEB / 'runtime/engine.js').as_posix()}').Engine, save: string) => unknown}} */"
    )
    lines = [head, "export const use = async (engine, save) => {", right, *wrong, "};"]
    (tmp_path / "use.js").write_text("\n".join(lines))
    options = ("--allowJs", "--checkJs", "--strict", "--noEmit", "--target", "es2023", "--module", "esnext")
    command = (node_program("node"), PACKAGES / "typescript/bin/tsc", *options, "use.js")
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    refused = {int(line.split("(")[1].split(",")[0]) for line in output.splitlines() if line.startswith("use.js(")}
    assert [lines[number - 1] for number in sorted(refused)] == wrong
