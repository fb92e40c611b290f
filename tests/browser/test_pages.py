"""Home and the plain pages in a browser: they fit, they pass axe, and an update disturbs nothing."""

import json

import pytest
from clipping import clipped_text
from selenium.webdriver import Keys
from staging import as_save, staged
from tabletop import change_settings, resize, store_from_elsewhere

_FAULTS = """
const page = document.documentElement;
const faults = page.scrollHeight > innerHeight || page.scrollWidth > innerWidth ? ["the page scrolls"] : [];
for (const control of document.querySelectorAll(".home :is(a, button, input, select, summary)")) {
  const { width, height } = control.getBoundingClientRect();
  if (control.checkVisibility() && Math.min(width, height) < 43.5) faults.push(`${control.outerHTML} is under 44 px`);
}
const { left, bottom } = document.querySelector(".masthead select").getBoundingClientRect();
if (document.elementsFromPoint(left, bottom).some((each) => each.matches(".card"))) faults.push("the fan is covered");
return faults;
"""
SIZES = (320, 568), (375, 667), (360, 770), (390, 844), (820, 1180), (1280, 720)


def test_home_fits_without_scrolling_and_choosing_an_opponent_moves_nothing(page):
    def faults_in_every_language():
        for language in "en", "ja", "ru":
            change_settings(page, lang=language)
            for size in SIZES:
                resize(page, *size)
                yield from ((language, size, fault) for fault in page.run(_FAULTS) + clipped_text(page))

    page.open("seed=from-a-link")
    page.find("[data-offline-ready]")
    assert list(faults_in_every_language()) == []
    page.click(".linked button")
    store_from_elsewhere(page, "game", save=as_save(staged("9C TD JH 6S", "KC KD 4H 4S")))
    page.find("[data-action=resume]")
    assert list(faults_in_every_language()) == []

    page.driver.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": 28}})
    resize(page, 390, 664)
    with_a_large_font = clipped_text(page), page.run("return document.documentElement.scrollWidth > innerWidth")
    page.driver.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    assert with_a_large_font == ([], False)

    resize(page, 320, 568)
    places = set()
    for level in "easy", "casual", "strong", "hard":
        page.click(f"[name=level][value={level}]")
        page.find(f"[data-chosen] #about-{level}")
        places.add(page.run("return document.querySelector('[data-action=start]').offsetTop"))
    assert len(places) == 1

    change_settings(page, lang="ru", larger=True)
    for size in (320, 568), (320, 1400):
        resize(page, *size)
        assert clipped_text(page) == []


@pytest.mark.every_browser
def test_typing_the_focus_and_a_fold_survive_updates_and_enter_starts_from_a_field(page):
    page.open()
    page.click("#fold-rules summary")
    page.click("[name=playerName]")
    page.press("Anabel", Keys.LEFT * 3, "na")
    page.wait()
    field = "const { name, value, selectionStart } = document.activeElement; return [name, value, selectionStart]"
    assert page.run(field) == ["playerName", "Ananabel", 5]
    page.press(Keys.ENTER)
    page.until(lambda: page.phase == "discard")
    assert json.loads(page.stored("game")["save"])["table"]["players"][0] == {"name": "Ananabel"}


def test_the_scroll_survives_a_change_and_comes_back_with_back(page):
    page.resize(390, 600)
    page.open()
    page.click("[data-open=settings]")
    page.click("[name=felt][value=wine]")
    page.until("document.documentElement.dataset.felt === 'wine'")
    page.run("scrollTo(0, 9999)")
    bottom = page.run("return scrollY")
    page.click("[name=felt][value=blue]")
    page.wait()
    assert page.run("return scrollY") == bottom > 500
    page.click("[data-open=licences]")
    page.until("location.hash === '#/licences' && scrollY === 0")
    page.driver.back()
    page.find("[name=felt]")
    assert page.run("return [scrollY, document.activeElement.textContent]") == [bottom, "Settings"]


def test_each_page_passes_axe_in_both_themes(page):
    page.resize(390, 844)
    page.open()
    faults = []
    for theme in "light", "dark":
        change_settings(page, theme=theme)
        for screen in "", "settings", "games", "analyse", "practice", "learn", "throw-table", "real-throws":
            page.go(f"#/{screen}")
            faults += [(theme, screen, fault) for fault in page.accessibility_faults()]
    assert faults == []
