"""The locale files agree with each other, with Python's refusals, and with the keys that the page uses."""

import ast
import json
import re
import shutil
import subprocess
from collections import Counter

import pytest

from cribbage.site.page_types import write_page_types
from cribbage.site.python import browser_sources
from cribbage.site.tools import PACKAGES, WEB, node_program

LOCALES = WEB / "locales"
LANGUAGES = sorted(folder.name for folder in LOCALES.iterdir())
FILES = sorted({path.name for path in LOCALES.glob("*/*.json")})
PLURAL_FORMS = {"en": {"one", "other"}, "ja": {"other"}, "ru": {"one", "few", "many", "other"}}
# Only a program that misuses the library is refused in these ways, so players never read them.
PROGRAMMERS_MISTAKES = {"bad-rules", "not-a-move", "not-a-position", "nothing-to-undo", "unknown-cards"}


def read(language, name):
    return json.loads((LOCALES / language / name).read_bytes())


def forms(message):
    return message.values() if isinstance(message, dict) else [message]


def placeholders(message):
    return set(re.findall(r"\{(\w+)\}", " ".join(forms(message))))


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_file_has_the_english_keys_and_placeholders_and_its_languages_plurals(language, name):
    """File by file, because some files are loaded only with their feature."""
    english, theirs = read("en", name), read(language, name)
    assert theirs.keys() == english.keys()
    assert [key for key in english if placeholders(theirs[key]) != placeholders(english[key])] == []
    assert [key for key, message in theirs.items() if not all(form.strip() for form in forms(message))] == []
    needed = PLURAL_FORMS.get(language, {"other"})
    assert [key for key, message in theirs.items() if isinstance(message, dict) and needed - message.keys()] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_given_twice(language):
    files = (json.loads(path.read_bytes(), object_pairs_hook=list) for path in (LOCALES / language).glob("*.json"))
    counts = Counter(key for pairs in files for key, _ in pairs)
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_has_the_same_sections_in_every_language(language):
    def outline(code):
        return re.findall(r"<(details|dt|li|tr)\b", (WEB / f"help/{code}.html").read_text("utf-8"))

    assert outline(language) == outline("en")


def refusal_kinds(sources):
    """Each text that is given as the `kind` of a `CribbageError`, directly or through a function's parameter."""
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]

    def kinds_given(within, function, position):
        for call in within:
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == function and len(call.args) > position:
                yield call.args[position]

    given = list(kinds_given(nodes, "CribbageError", 0))
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        passed_on = {getattr(kind, "id", None) for kind in kinds_given(ast.walk(function), "CribbageError", 0)}
        for position, parameter in enumerate(function.args.args):
            given += kinds_given(nodes, function.name, position) if parameter.arg in passed_on else ()
    return {kind.value for kind in given if isinstance(kind, ast.Constant)}


def test_every_refusal_that_can_reach_the_page_has_a_message():
    sources = browser_sources()
    kinds = refusal_kinds(sources[path] for path in sources if path.endswith(".py") and path != "cribbage/library.py")
    keys = {key for name in FILES for key in read("en", name)}
    assert len(kinds) > 20
    assert sorted(kind for kind in kinds - PROGRAMMERS_MISTAKES if f"error.{kind}" not in keys) == []


def test_a_refusal_made_by_a_shared_function_is_found():
    source = "def check(n, kind):\n raise CribbageError(kind, '')\ncheck(1, 'too-big')\nCribbageError('empty', '')"
    assert refusal_kinds([source]) == {"too-big", "empty"}


def test_tsc_finds_a_missing_message_whose_key_is_built_from_a_template(site, tmp_path):
    """The test command runs tsc on the real page. This shows that a key's loss would fail that run."""
    copy = tmp_path / "web"
    shutil.copytree(WEB, copy, ignore=shutil.ignore_patterns("node_modules", "protocol"))
    shutil.copytree(PACKAGES / "lit-html", copy / "node_modules/lit-html")
    write_page_types(copy / "generated/protocol")
    lost = ["level.hard", "tally.nobs", "rank.Q", "match.club", "event.go.you", "confirm.link.no", "coach.grade.slip"]
    types = copy / "generated/protocol/messages.js"
    for key in lost:
        text = types.read_text("utf-8")
        assert f'| "{key}"' in text
        types.write_text(text.replace(f' *   | "{key}"\n', ""), "utf-8")
    command = (node_program("node"), PACKAGES / "typescript/bin/tsc", "--project", ".", "--noErrorTruncation")
    output = subprocess.run(command, cwd=copy, capture_output=True, text=True, check=False).stdout
    # For a family such as event.go.you and event.go.other, tsc names the part that they share.
    assert [key for key in lost if f'"{key.removesuffix(".you").removesuffix(".no")}"' not in output] == []
