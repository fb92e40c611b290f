"""A second tap or key that was meant for what was there before does no harm, and quick play isn't held up.

Each input carries its own time, so the gap between two is exact however busy the machine is. The second is sent once
the next control is ready, which is the worst moment for it.
"""

import time

import pytest
from selenium.webdriver import ActionChains, Keys
from sitting import QUIET, TWO_PEOPLE
from staging import as_save, play_out, staged
from tabletop import act, marked, prompt, switch_to_saved

from cribbage.table.save import read_save

GAPS = 0.1, 0.3, 0.5, 0.7
# Shortens the table's pauses, so that the normal pace costs no time. The guard's own timer is left alone.
SHORT_PAUSES = """const wait = setTimeout;
window.setTimeout = (work, delay) => wait(work, work.name || delay >= 3000 ? delay : Math.min(delay, 20));"""


def centre(page, selector):
    script = "const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]"
    return page.run(script, page.find(selector))


def tap(page, point, at=None):
    """Tap, and give the tap's time."""
    at = at or time.time()
    for kind, points in ("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", []):
        page.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})
    return at


def key(page, name, at=None):
    """Press Enter or a digit, and give the press's time."""
    at = at or time.time()
    text = "\r" if name == "Enter" else name
    press = {"key": name, "windowsVirtualKeyCode": ord(text), "timestamp": at}
    page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **press})
    page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyUp", **press})
    return at


def until_asked(page, question):
    page.until(f"document.body.dataset.prompt === '{question}'")


def saved(page):
    return page.stored("game")["save"]


def repeat_is_ignored(page, send, question):
    """Send an input, and again at each gap once the table asks this question."""
    step = marked(page, ".game", "data-question")
    first = send(None)
    page.until(lambda: marked(page, ".game", "data-question") != step)
    until_asked(page, question)
    before = saved(page), marked(page, "[aria-pressed=true]")
    for gap in GAPS:
        send(first + gap)
    page.wait()
    assert (saved(page), marked(page, "[aria-pressed=true]")) == before


def double_tap_is_one(page, selector, question):
    point = centre(page, selector)
    repeat_is_ignored(page, lambda at: tap(page, point, at), question)


def double_press_is_one(page, name, question):
    repeat_is_ignored(page, lambda at: key(page, name, at), question)


@pytest.fixture
def phone(page):
    page.resize(390, 844, touch=True)
    page.preload(SHORT_PAUSES)
    return page


def test_a_double_tap_never_confirms_closes_or_answers_a_dialog(phone):
    page = phone
    page.open_saved(as_save(staged("AC 2C 4C 9S", QUIET)))
    before = saved(page)
    menu = centre(page, "[data-tool=menu]")
    first = tap(page, menu)
    page.find("[data-dialog=menu]")
    for gap in GAPS:
        tap(page, menu, first + gap)
    page.click("dialog[open] [data-open=new-game]")

    start = centre(page, "[data-action=start]")
    page.end_guard()
    first = tap(page, start)
    # Wherever the layout puts it, the answer is brought under the finger.
    yes = centre(page, "[data-answer=yes]")
    shift = f"{start[0] - yes[0]}px {start[1] - yes[1]}px"
    page.run("document.querySelector('dialog[open]').style.translate = arguments[0]", shift)
    for gap in GAPS:
        tap(page, start, first + gap)
    assert (len(page.all("[data-dialog=confirm][open]")), saved(page)) == (1, before)
    tap(page, start, first + 0.9)
    page.until(lambda: saved(page) != before)


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_a_second_tap_or_key_at_the_table_is_no_second_move(phone, pace):
    page = phone
    query = f"pace={pace}"
    # Two people: neither "To crib" nor "Continue" uncovers the next hand.
    page.open_saved(as_save(play_out(staged("AC 2C 4C 9S", QUIET)), players=TWO_PEOPLE, read=1), query)
    # At the instant pace, Enter and Enter again through the counts is ordinary play.
    if pace == "instant":
        page.enter()
    else:
        double_press_is_one(page, "Enter", "continue")
        page.wait()
    double_tap_is_one(page, "[data-action=continue]", "cover")
    act(page, "continue")
    page.press("1", "2")
    double_tap_is_one(page, "[data-action=discard]", "cover")
    page.wait()
    double_press_is_one(page, "Enter", "throw")
    page.press("1", "2")
    double_press_is_one(page, "Enter", "play")
    assert read_save(saved(page)).marks == set()

    # Against the computer: Enter plays no card after a card or a count, and the result stays.
    switch_to_saved(page, as_save(staged("KC 2C 4C 9S", "5D 5C 5S JH", starter="5H", start=[0, 100])))
    first = key(page, "1")
    page.until(lambda: len(page.all("[data-playable]")) == 3)
    for gap in GAPS:
        key(page, "Enter", first + gap)
    page.wait()
    assert (len(page.hand()), read_save(saved(page)).marks) == (3, set())
    page.enter_until("show")
    if pace == "instant":
        page.enter()
    else:
        double_tap_is_one(page, "[data-action=continue]", "continue")
        page.wait()
    double_tap_is_one(page, "[data-action=continue]", "over")

    switch_to_saved(page, as_save(play_out(staged("KC 2C 4C 9S", "5D 5C 5S JH", starter="5H", start=[0, 100])), read=1))
    double_press_is_one(page, "Enter", "over")


def test_enter_does_only_what_the_page_shows_and_quick_play_is_not_held_up(phone):
    page = phone
    page.open("pace=instant&seed=s0&dealer=1")
    double_press_is_one(page, "Enter", "throw")
    hand = page.hand()
    key(page, "1")
    page.find("[aria-pressed=true]")
    key(page, "Enter")
    page.wait()
    assert (prompt(page), marked(page, "[aria-pressed=true]")) == ("throw", hand[:1])
    assert not page.all("[data-guarding]")

    # A card, "To crib" and a card again, 100 ms apart.
    last = time.time() - 1
    for selector in f"[data-card='{hand[1]}']", "[data-action=discard]", f"[data-card='{hand[2]}'][data-playable]":
        last = tap(page, centre(page, selector), last + 0.1)
    page.until(lambda: page.hand() == hand[3:])
    assert "handover" not in read_save(saved(page)).marks


def test_enter_that_comes_just_after_a_pause_has_ended_plays_no_card(phone):
    page = phone
    page.open_saved(as_save(staged("AC 2C 4C 9S", QUIET)), "pace=normal")
    page.run(
        """window.asked = new Promise((done) => new MutationObserver(() => {
          if (document.querySelector("[data-playable]")) done([Date.now() / 1000, document.body.dataset.waiting]);
        }).observe(document.querySelector(".game"), { attributeFilter: ["data-question"] }));"""
    )
    page.click("[data-card=AC]")
    asked, waiting = page.run("return asked")
    assert waiting is None
    # Each press starts the wait again, so tapping Enter over and over never gets through.
    for press in range(5):
        key(page, "Enter", asked + 0.1 + press * 0.7)
    page.wait()
    assert (page.hand(), prompt(page)) == (["2C", "4C", "9S"], "play")


def test_a_fast_double_tap_picks_a_card_and_a_later_tap_puts_it_back(phone):
    phone.open("pace=instant&seed=s0&dealer=1")
    phone.enter()
    card = phone.hand()[2]
    point = centre(phone, f"[data-card='{card}']")
    first = tap(phone, point)
    tap(phone, point, first + 0.2)
    phone.wait()
    assert marked(phone, "[aria-pressed=true]") == [card]
    tap(phone, point, first + 0.5)
    phone.until(lambda: not phone.all("[aria-pressed=true]"))


def test_a_double_click_picks_a_card(page):
    page.open("pace=instant&seed=s0&dealer=1")
    page.enter()
    card = page.hand()[2]
    page.end_guard()
    ActionChains(page.driver, duration=0).double_click(page.find(f"[data-card='{card}']")).perform()
    page.wait()
    assert marked(page, "[aria-pressed=true]") == [card]


def test_a_repeated_digit_is_no_claim(phone):
    phone.open_saved(as_save(staged("7C 2C 4C 9S", QUIET, counting="all", muggins=True)))
    double_press_is_one(phone, "2", "claim")
    assert phone.find("[name=points]").get_property("value") == ""


def test_a_card_that_slides_under_a_double_tap_is_not_played(phone):
    phone.open_saved(as_save(staged("AC 2C 3C 4C", "AD 2D 3D 4D")))
    card = phone.find('[data-card="2C"]').rect
    edge = card["x"] + card["width"] - 12, card["y"] + 40
    repeat_is_ignored(phone, lambda at: tap(phone, edge, at), "play")
    assert phone.hand() == ["AC", "3C", "4C"]


@pytest.mark.every_browser
def test_enter_counts_each_time_that_the_page_waits(page):
    page.open_saved(as_save(staged("AC 2C 4C 9S", QUIET, start=[100, 100])))
    while page.until("document.body.dataset.waiting && document.body.dataset.phase") != "over":
        before = saved(page)
        ActionChains(page.driver, duration=0).send_keys(Keys.ENTER).perform()
        page.until(lambda before=before: saved(page) != before)
    assert page.all("[data-winner]")
