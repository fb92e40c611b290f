"""The catalogues agree with the source, and every refusal that can reach the page has a sentence."""

import ast
import re

import catalogues
import pytest

from cribbage import words
from cribbage.site.python import browser_sources
from cribbage.words.dates import day
from cribbage.words.refusals import REFUSALS

IN_SOURCE = {(context, english) for _, context, english in catalogues.messages_in_source()}
# Only a program that misuses the library is refused in these ways, so players never read them.
PROGRAMMERS_MISTAKES = {"bad-rules", "not-a-move", "not-a-position", "nothing-to-undo", "unknown-cards"}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_a_catalogue_has_the_sources_messages_and_is_compiled(language):
    catalogue = catalogues.read(language)
    assert {(message.context, message.id) for message in catalogue if message.id} == IN_SOURCE
    assert catalogues.compiled(catalogue) == (words.LOCALES / f"{language}.mo").read_bytes()


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_every_message_is_translated_in_every_plural_form_with_its_placeholders(language):
    catalogue = catalogues.read(language)

    def is_whole(message):
        optional = {"count"} if message.pluralizable else set()
        wanted = placeholders(forms(message.id)[-1]) | optional
        translations = forms(message.string)
        return len(translations) == (catalogue.num_plurals if message.pluralizable else 1) and all(
            text and placeholders(text) | optional == wanted for text in translations
        )

    assert [message.id for message in catalogue if message.id and not is_whole(message)] == []


def test_a_message_is_found_inside_an_f_string():
    source = """f"{t('One')}: {plural('{count} go', '{count} gos', n)}" + t_as("verb", "Play") + t(NAMES[name])"""
    assert set(catalogues.messages_in(source)) == {
        (None, "One"),
        (None, ("{count} go", "{count} gos")),
        ("verb", "Play"),
    }


def test_the_game_speaks_each_language_that_has_a_catalogue():
    assert {"en", *catalogues.TRANSLATED} == words.LANGUAGES.keys()


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", ["−1,234.5", "0.0", "+12%", "a, b and c", "14 March 2026"]),
        ("ja", ["−1,234.5", "0.0", "+12%", "a、b、c", "2026年3月14日"]),
        ("ru", ["−1\u00a0234,5", "0,0", "+12\u00a0%", "a, b и c", "14 марта 2026"]),
    ],
)
def test_numbers_lists_and_dates_are_written_as_each_language_does(language, written):
    with words.speaking(language):
        figures = [words.number(-1234.5, 1), words.number(-0.04, 1, signed=True), words.percent(0.12, signed=True)]
        assert [*figures, words.listed("abc"), day(catalogues.DATE.replace(2026, 3, 14))] == written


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


def test_every_refusal_that_can_reach_the_page_has_a_sentence():
    sources = browser_sources()
    kinds = refusal_kinds(sources[path] for path in sources if path.endswith(".py") and "/library/" not in path)
    assert len(kinds) > 20
    assert sorted(kinds - PROGRAMMERS_MISTAKES - REFUSALS.keys()) == []


def test_a_refusal_made_by_a_shared_function_is_found():
    source = "def check(n, kind):\n raise CribbageError(kind, '')\ncheck(1, 'too-big')\nCribbageError('empty', '')"
    assert refusal_kinds([source]) == {"too-big", "empty"}
