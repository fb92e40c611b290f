"""The lesson in the page. tests/lesson checks its content."""

import json
import re

import pytest
from selenium.webdriver import ActionChains
from terms import first_uses

from cribbage.lesson.chapters import steps_of

# What is drawn, and what a screen reader is given besides, but for the cards' own names.
EVERY_WORD = """
    const labelled = [...document.querySelectorAll(".lesson :is([aria-label], .unseen):not(.card, .chip)")];
    const labels = labelled.filter((each) => each.checkVisibility()).map((each) => each.ariaLabel ?? each.textContent);
    const drawn = [".step-table", ".step-panel"].map((part) => document.querySelector(part).innerText);
    return [...drawn, ...labels, document.getElementById("announcer").innerText].join("\\n");"""
CUT_OFF = """
    const pegs = arguments[0] === null ? "[data-peg]" : `[data-peg][data-side="${arguments[0]}"]`;
    const seen = [...document.querySelectorAll(`.lesson :is(.card, .button, .count, .step-words p, ${pegs})`)];
    const panel = document.querySelector(".step-panel").getBoundingClientRect();
    return seen.filter((each) => each.checkVisibility()).filter((each) => {
        const {left, right, top, bottom, width} = each.getBoundingClientRect();
        const isUnderPanel = !each.closest(".step-panel") && bottom > panel.top + 1 && right > panel.left;
        const isTiny = each.matches("[data-face]") && width < 40;
        const isOff = left < 0 || right > innerWidth || top < 0 || bottom > innerHeight;
        return isUnderPanel || isTiny || isOff;
    }).map((each) => each.outerHTML.slice(0, 80));"""


def prompt(page):
    return page.run("return document.body.dataset.prompt")


def step(page):
    return page.run("return document.querySelector('[data-step]')?.dataset.step")


def press(page, selector):
    page.click(selector)
    page.wait()


def open_chapter(page, name):
    page.click(f"[data-chapter={name}]")
    page.find("[data-step]")
    page.wait()


def open_lesson(page, query="pace=instant"):
    page.open(query)
    page.click("[data-open=help]")
    page.click("[data-open=lesson]")
    page.find("[data-chapter]")


def done(page):
    return [chapter.get_attribute("data-chapter") for chapter in page.all("[data-chapter][data-done]")]


def test_a_chapter_is_done_by_tapping_and_is_remembered_and_exported(page, site, tmp_path):
    page.open()
    scripts = page.run("return [...document.scripts].map(script => script.src).filter(Boolean)")
    assert scripts and not any(b"learn.board-race" in site[url.removeprefix(page.host.url)] for url in scripts)
    page.click("[data-action=lesson]")
    page.find("[data-chapter]")
    assert (page.wait(), prompt(page), page.accessibility_faults()) == ("lesson", "chapters", [])
    open_chapter(page, "throw")
    ActionChains(page.driver).double_click(page.find(".step-panel [data-action=continue]")).perform()
    page.wait()
    assert step(page) == "intro-scoring", "a double tap moves one step"
    press(page, "[data-action=back]")
    assert step(page) == "intro-starter"
    while step(page) != "throw-keep":
        press(page, ".step-panel [data-action=continue]")
    press(page, "[data-card='5D']")
    page.enter()
    assert "Pick 1 more card" in page.text(".step-panel") and len(page.hand()) == 6
    press(page, "[data-card=KD]")
    press(page, "[data-action=check]")
    assert "would score 6. A different four would score 12" in page.text("[data-feedback=wrong]")
    assert page.accessibility_faults() == []
    for selector in "[data-card='9C']", "[data-card=KD]", "[data-action=check]":
        press(page, selector)
    assert "Well done" in page.text("[data-feedback=right]") and page.hand() == ["4C", "5D", "6H", "6S"]
    while prompt(page) != "lesson-over":
        page.enter()
    page.enter()
    assert done(page) == ["throw"]

    open_lesson(page)
    assert done(page) == ["throw"]
    open_chapter(page, "crib")
    assert step(page) == "crib-what", "what the last chapter explained is not introduced again"
    press(page, "[data-tool=close]")
    press(page, "[data-tool=close]")
    assert page.phase == "menu"
    page.open_data_panel()
    exported = json.loads(page.download("[data-action=export-all]", tmp_path).read_text("utf-8"))
    assert {"feature": "lesson", "key": "chapters", "value": ["throw"]} in exported["features"]


@pytest.mark.parametrize(
    ("language", "chapters"), [("en", "play board"), ("ja", "skunks counting"), ("ru", "crib game")]
)
def test_the_table_shows_no_term_early_and_every_step_fits_a_small_phone(page, language, chapters):
    page.resize(320, 568)
    open_lesson(page, f"pace=instant&lang={language}")
    finished, known, faults = [], set(), []
    for chapter in chapters.split():
        open_chapter(page, chapter)
        for each in steps_of(chapter, finished):
            known |= set(each.explains)
            for _ in range(2 if each.task else 1):
                assert step(page) == each.name
                assert bool(page.all(".lesson [data-skunk-line]")) == each.scene.has_skunk_lines
                early = first_uses(page.run(EVERY_WORD), language).keys() - known
                faults += (f"{each.name}: {fault}" for fault in [*early, *page.run(CUT_OFF, each.scene.close_up_on)])
                page.enter()
        finished.append(chapter)
    assert faults == []


def test_the_coached_game_asks_before_replacing_a_game_and_keeps_its_tips_after_a_reload(page):
    page.open()
    page.enter()
    kept = page.stored("game")["save"]
    page.press("?")
    page.click("[data-open=lesson]")
    open_chapter(page, "game")
    while prompt(page) != "lesson-over":
        page.enter()
    page.click(".step-panel [data-action=continue]")
    press(page, "[data-answer=no]")
    assert page.stored("game")["save"] == kept
    assert (step(page), prompt(page)) == ("game-end", "lesson-over")
    page.click(".step-panel [data-action=continue]")
    page.click("[data-answer=yes]")
    page.find("[data-tip]")
    assert page.reload() == "discard"
    advised = [card.get_attribute("data-card") for card in page.all("[data-advised]")]
    assert len(advised) == 2 and re.match("Try throwing", page.text("[data-tip]"))
    for card in advised:
        press(page, f"[data-card='{card}']")
    press(page, "[data-action=discard]")
    assert page.find("[data-tip]").get_attribute("data-tip").startswith(("tip-", "peg-"))
    assert json.loads(page.stored("game")["save"])["table"]["marks"] == ["coached"]
