"""No term appears before it is explained, and the words agree with the table."""

import re
from functools import cache
from itertools import combinations

import pytest
from terms import LANGUAGES, first_uses

from cribbage.engine import events
from cribbage.engine.scoring import total
from cribbage.lesson.chapters import CHAPTERS, steps_of
from cribbage.lesson.tasks import OPTION_WORDS
from cribbage.words import speaking, t

STEPS = {step.name: step for chapter in CHAPTERS for step in steps_of(chapter, ())}


@cache
def verdicts(name):
    task, view = STEPS[name].task, STEPS[name].scene.view
    return [task.check(view, answer) for answer in task.answers(view)] if task else []


@cache
def words_of(name, language):
    """In the order in which they can be read: all a step's mistakes come before its right answer."""
    step = STEPS[name]
    with speaking(language):
        options = [t(OPTION_WORDS[each]) for each in getattr(step.task, "options", ()) if each in OPTION_WORDS]
        wrong_first = sorted(verdicts(name), key=lambda verdict: not verdict.mistake)
        replies = [t(verdict.mistake or step.if_right, **verdict.facts) for verdict in wrong_first]
        return "\n".join([t(step.says), step.asks and t(step.asks), *options, *replies])


@cache
def terms_in(name, language):
    """Those that a step uses, and those whose first use is in **stars**."""
    text = words_of(name, language)
    starred = [range(*match.span()) for match in re.finditer(r"\*\*.+?\*\*", text)]
    used = first_uses(text, language)
    return used.keys(), {term for term, place in used.items() if any(place in span for span in starred)}


def unexplained(steps, known, language):
    faults, known = [], set(known)
    for step in steps:
        used, explained = terms_in(step.name, language)
        faults += (f"{step.name} uses {term}" for term in used - known - explained)
        faults += (f"{step.name} doesn't explain {term}" for term in set(step.explains) - known - explained)
        known |= set(step.explains)
        faults += (f"{step.name} doesn't declare {term}" for term in explained - known)
    return faults


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_term_appears_before_it_is_explained_in_any_order_of_chapters(language):
    """What a learner knows depends only on which chapters are done, so every set of them stands for every order."""
    faults = set()
    for size in range(len(CHAPTERS) + 1):
        for finished in combinations(CHAPTERS, size):
            known = {term for name in finished for step in steps_of(name, ()) for term in step.explains}
            for chapter in CHAPTERS:
                faults.update(unexplained(steps_of(chapter, finished), known, language))
    assert sorted(faults) == []


def test_a_term_used_too_early_is_noticed():
    assert "throw-keep uses starter" in unexplained(CHAPTERS["throw"].steps, (), "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_list_of_chapters_needs_no_term(language):
    """A title may name its chapter's subject, since a line of plain words stands under it."""
    with speaking(language):
        for chapter in CHAPTERS.values():
            subject = {term for step in chapter.steps for term in step.explains}
            assert first_uses(t(chapter.title), language).keys() <= subject
            assert not first_uses(t(chapter.about), language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_for_a_right_answer_give_the_points_that_the_table_shows(language):
    checked = 0
    for name in (name for name, step in STEPS.items() if step.task and step.scene.layout != "board"):
        right = next(verdict for verdict in verdicts(name) if not verdict.mistake)
        for event in (event for event in right.events if isinstance(event, events.Counted | events.Scored)):
            with speaking(language):
                assert str(total(event.combinations)) in re.findall(r"\d+", t(STEPS[name].if_right, **right.facts))
            checked += 1
    assert checked >= 12
