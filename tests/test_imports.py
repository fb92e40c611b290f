import ast
import sys
from importlib.util import resolve_name

import pytest

from cribbage.site.python import browser_sources, library_imports

LAYERS = [
    "engine",
    "ai",
    "protocol",
    "table",
    "lesson",
    "coach",
    "analysis",
    "daily",
    "friend",
    "storage",
    "app",
    "api",
    "arena",
    "library",
    "__init__",
]
KNOW_EVERY_CARD = tuple(f"cribbage.engine.{name}" for name in ("game", "position", "deck", "shuffle", "record"))
SOURCES = {path: source for path, source in browser_sources().items() if path.endswith(".py")}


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
    ours = [name for name in imports_of(path, source) if name.startswith("cribbage.")]
    return [
        name
        for name in ours
        if name.split(".")[1] not in allowed or (layer == "ai" and name.startswith(KNOW_EVERY_CARD))
    ]


def test_imports_run_one_way():
    assert {"cribbage/api.py", "cribbage/ai/levels.py", "cribbage/engine/game.py"} <= SOURCES.keys()
    assert {path: found for path, source in SOURCES.items() if (found := forbidden_imports(path, source))} == {
        "cribbage/table/lesson.py": ["cribbage.coach.tips"]  # on demand, for the coached game's tips
    }


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("cribbage/engine/x.py", "import cribbage.ai.levels"),
        ("cribbage/ai/x.py", "from cribbage.engine import shuffle"),
        ("cribbage/ai/x.py", "def peek():\n from ..engine.game import Game"),
        ("cribbage/api.py", "from .cli import main"),
    ],
)
def test_an_import_the_wrong_way_is_noticed(path, source):
    assert forbidden_imports(path, source)


def test_the_browser_needs_only_the_standard_library_and_htpy():
    used = {name.partition(".")[0] for name in library_imports(SOURCES)}
    assert "json" in used
    assert used <= sys.stdlib_module_names | {"htpy", "markupsafe"}
