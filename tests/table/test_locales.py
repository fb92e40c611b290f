import ast
import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LANGUAGES = sorted(folder.name for folder in (ROOT / "web/locales").iterdir())
PLURAL_FORMS = {"en": {"one", "other"}, "ja": {"other"}, "ru": {"one", "few", "many", "other"}}


def messages(language):
    parts = [json.loads(path.read_text("utf-8")) for path in (ROOT / "web/locales" / language).glob("*.json")]
    merged = {key: message for part in parts for key, message in part.items()}
    assert len(merged) == sum(map(len, parts)), "two files have the same key"
    return merged


def placeholders(message):
    forms = message.values() if isinstance(message, dict) else [message]
    return set(re.findall(r"\{(\w+)\}", " ".join(forms)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_keys_and_placeholders(language):
    english, theirs = messages("en"), messages(language)
    assert theirs.keys() == english.keys()
    assert [key for key in english if placeholders(theirs[key]) != placeholders(english[key])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plural_has_the_forms_that_its_language_needs(language):
    plurals = [set(message) for message in messages(language).values() if isinstance(message, dict)]
    assert plurals
    assert all(forms >= PLURAL_FORMS.get(language, {"other"}) for forms in plurals)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_has_the_same_sections_in_every_language(language):
    def outline(code):
        return re.findall(r"<(details|dt|li|tr)\b", (ROOT / f"web/help/{code}.html").read_text("utf-8"))

    assert outline(language) == outline("en")


def test_every_refusal_that_can_reach_the_page_has_a_message():
    sources = [path for path in (ROOT / "cribbage").rglob("*.py") if "host" not in path.relative_to(ROOT).parts]
    kinds = {
        node.args[0].value
        for path in sources
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "CribbageError"
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(kinds) > 20
    assert {f"error.{kind}" for kind in kinds} - messages("en").keys() == set()


def test_every_message_that_the_page_names_exists():
    scripts = [path for path in (ROOT / "web").glob("*/*.js") if path.parent.name != "node_modules"]
    named = {
        key
        for path in [*scripts, ROOT / "web/main.js"]
        for key in re.findall(r'\bt\("([^"]+)"', path.read_text("utf-8"))
    }
    assert len(named) > 100
    assert named - messages("en").keys() == set()
