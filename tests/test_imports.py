"""Imports run one way, and never in a circle."""

import ast
import graphlib
import re
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

from cribbage.site.python import browser_sources

ROOT = Path(__file__).parent.parent
LAYERS = [
    *("engine", "ai", "words", "table", "coach", "lesson", "analysis", "daily", "friend", "club", "storage", "app"),
    *("arena", "library", "__init__", "training", "site", "cli", "__main__"),
]
KNOW_EVERY_CARD = tuple(f"cribbage.engine.{name}" for name in ("game", "position", "deck", "shuffle", "record"))
SOURCES = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in (ROOT / "cribbage").rglob("*.py")}


def imports_of(path, source):
    package = path.rpartition("/")[0].replace("/", ".")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def forbidden_imports(path, source):
    layer = path.split("/")[1].removesuffix(".py")
    allowed = LAYERS[: LAYERS.index(layer) + 1]

    def is_forbidden(name):
        if name.split(".")[0] in ("htpy", "markupsafe"):
            return "app" not in allowed
        is_ours = name.startswith("cribbage.") and name.split(".")[1] in LAYERS
        return is_ours and (name.split(".")[1] not in allowed or (layer == "ai" and name.startswith(KNOW_EVERY_CARD)))

    return [name for name in imports_of(path, source) if is_forbidden(name)]


def test_imports_run_one_way():
    assert {"cribbage/app/door.py", "cribbage/ai/levels.py", "cribbage/engine/game.py"} <= SOURCES.keys()
    assert {path: found for path, source in SOURCES.items() if (found := forbidden_imports(path, source))} == {}


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("cribbage/engine/x.py", "import cribbage.ai.levels"),
        ("cribbage/ai/x.py", "from cribbage.engine import shuffle"),
        ("cribbage/ai/x.py", "def peek():\n from ..engine.game import Game"),
        ("cribbage/coach/x.py", "import htpy"),
        ("cribbage/app/x.py", "from ..cli import main"),
    ],
)
def test_an_import_the_wrong_way_is_noticed(path, source):
    assert forbidden_imports(path, source)


def python_graph(sources):
    names = {path: path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in sources}
    known = set(names.values())
    return {
        module: {name if name in known else name.rpartition(".")[0] for name in imports_of(path, sources[path])} & known
        for path, module in names.items()
    }


def javascript_graph():
    paths = [path for path in (ROOT / "web").rglob("*.js") if not {"node_modules", "generated"} & set(path.parts)]
    pattern = re.compile(r'^(?:import|export|\}) [^"\n]*"(\.[^"]+\.js)"|\bawait import\("(\.[^"]+)"', re.MULTILINE)
    return {
        path: {(path.parent / "".join(found)).resolve() for found in pattern.findall(path.read_text("utf-8"))}
        for path in paths
    }


def circle_in(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def test_no_imports_run_in_a_circle():
    python, javascript = python_graph(SOURCES), javascript_graph()
    assert "cribbage.app.application" in python["cribbage.app.door"]
    assert ROOT / "web/shell/patch.js" in javascript[ROOT / "web/shell/conversation.js"]
    assert (circle_in(python), circle_in(javascript)) == (None, None)


def test_a_circle_is_noticed_even_inside_a_function():
    assert circle_in(python_graph({"cribbage/a.py": "from . import b", "cribbage/b.py": "def f():\n from .a import x"}))


def test_the_browser_needs_only_the_standard_library_and_the_templates():
    sources = {path: source for path, source in browser_sources().items() if path in SOURCES}
    used = {name.partition(".")[0] for path, source in sources.items() for name in imports_of(path, source)}
    assert "json" in used
    assert used - sys.stdlib_module_names <= {"cribbage", "htpy", "markupsafe"}
