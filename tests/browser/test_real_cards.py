"""What only a browser shows of real cards: quick taps, keys that face their player, the wake lock and paper."""

import base64
import re

from selenium.webdriver import ActionChains

_COUNT_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""
_FAULTS = """
const page = document.documentElement;
const faults = page.scrollHeight > innerHeight || page.scrollWidth > innerWidth ? ["the page scrolls"] : [];
for (const control of document.querySelectorAll(".real-board :is(a, button)")) {
  const { width, height } = control.getBoundingClientRect();
  if (Math.min(width, height) < 43.5) faults.push(`${control.outerHTML} is under 44 px`);
}
return faults;
"""


def test_two_quick_taps_peg_twice_on_a_board_that_fits_and_keeps_the_screen_on(page):
    page.resize(390, 844)
    page.open("pace=normal")
    page.run(_COUNT_LOCKS)
    page.click("[data-open=board]")
    for side, pause in (0, 0.05), (1, 0.4):
        page.wait()
        key = page.find(f"[data-peg='{side}'][data-points='2']")
        ActionChains(page.driver, duration=0).click(key).pause(pause).click().perform()
    page.wait()
    assert (page.scores(), page.run("return locks")) == ([4, 4], 1)
    turns = "return [...document.querySelectorAll('.peg-pad')].map((pad) => getComputedStyle(pad).rotate)"
    assert (page.run(turns), page.accessibility_faults()) == (["none", "180deg"], [])
    for size in (320, 568), (390, 844), (844, 390), (820, 1180), (1280, 720):
        page.resize(*size)
        page.run("return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))")
        assert (size, page.run(_FAULTS)) == (size, [])
    page.click("[data-open=home]")
    page.until("locks === 0")
    page.driver.back()
    assert (page.reload(), page.scores()) == ("board", [4, 4])


def test_four_score_cards_fit_a_sheet_and_the_standings_download(page, tmp_path):
    page.open()
    page.go("#/club")
    page.find("[name=players]").send_keys("\n".join(["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "=1+1"]))
    page.click("[data-action=seat]")
    page.find("[data-pairing]")
    assert page.accessibility_faults() == []
    page.click("[data-section=seating]")
    page.click("[data-paper=cards]")
    page.find("[data-score-card]")
    for width, height in (8.27, 11.69), (8.5, 11):
        paper = page.driver.execute_cdp_cmd("Page.printToPDF", {"paperWidth": width, "paperHeight": height})
        assert len(re.findall(rb"/Type /Page\b", base64.b64decode(paper["data"]))) == 2
    page.click("[data-section=standings]")
    file = page.download("[data-action=standings-csv]", tmp_path, "csv").read_bytes()
    assert file.startswith(b"\xef\xbb\xbfPlace,Player,")
    assert b",'=1+1," in file


def test_a_typed_list_of_throws_keeps_its_bad_line_and_the_table_of_throws_fits_one_sheet(page):
    page.resize(320, 568)
    page.open()
    page.go("#/real-throws?way=list")
    page.find("[name=throws]").send_keys("my crib 5 5 J Q / 2 9\nTuesday\ntheir crib 5 5 J Q 2 9 threw 5 5")
    page.click(".primary")
    page.find("[data-grade=costly]")
    assert (page.find("[name=throws]").get_property("value"), page.accessibility_faults()) == ("Tuesday", [])
    page.go("#/throw-table")
    page.until("document.querySelector('.throw-grid')")
    for width, height in (8.27, 11.69), (8.5, 11):
        paper = page.driver.execute_cdp_cmd("Page.printToPDF", {"paperWidth": width, "paperHeight": height})
        assert len(re.findall(rb"/Type /Page\b", base64.b64decode(paper["data"]))) == 1
