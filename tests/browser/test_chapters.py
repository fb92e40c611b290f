"""What only a browser shows of Learn. tests/app/test_learn.py has the rest."""

from selenium.webdriver import ActionChains

CUT_OFF = """
    const seen = [...document.querySelectorAll(".lesson :is(.card, .button, .count, .said, .step-words p)")];
    const panel = document.querySelector(".step-panel").getBoundingClientRect();
    return seen.filter((each) => each.checkVisibility()).filter((each) => {
        const {left, right, top, bottom, width} = each.getBoundingClientRect();
        const isUnderPanel = !each.closest(".step-panel") && bottom > panel.top + 1 && right > panel.left;
        const isTiny = each.matches("[data-face]") && width < 40;
        return isUnderPanel || isTiny || left < 0 || right > innerWidth || top < 0 || bottom > innerHeight;
    }).map((each) => each.outerHTML.slice(0, 80));"""


def step(page):
    return page.run("return document.querySelector('[data-step]')?.dataset.step")


def test_learn_scrolls_to_a_part_and_a_chapter_fits_a_small_phone_and_ignores_a_double_tap(page):
    page.resize(320, 568)
    page.open("pace=instant&lang=ru")
    page.click("[data-action=lesson]")
    page.click("[href='#/learn?section=drills']")
    page.until(lambda: 0 <= page.run("return document.getElementById('learn-drills').getBoundingClientRect().y") < 300)
    assert page.accessibility_faults() == []
    page.click("[data-chapter=crib]")
    page.find("[data-step]")
    page.wait()
    ActionChains(page.driver).double_click(page.find("[data-action=continue]")).perform()
    page.wait()
    assert step(page) == "intro-scoring"
    page.driver.back()
    page.until(lambda: step(page) == "intro-starter")
    page.wait()
    while step(page) != "crib-count":
        assert page.run(CUT_OFF) == [], step(page)
        page.enter()
    assert page.accessibility_faults() == []
