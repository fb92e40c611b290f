"""A second tap or key that was meant for what was there before does no harm, and quick play isn't held up.

Each input carries its own time, so the gap between two is exact however busy the machine is. The second is sent once
the next control is ready, which is the worst moment for it.
"""

import time

import pytest
from selenium.webdriver import ActionChains, Keys
from staging import as_save, play_out, staged
from tabletop import act, marked, prompt

from cribbage.engine.moves import Call, Claim, Play
from cribbage.table.save import read_save

GAPS = 0.1, 0.3, 0.5, 0.7
PACES = "instant", "fast", "normal", "slow"
QUIET = "KD QD 9D 8D"
TWO_PEOPLE = [{"name": "Ann"}, {"name": "Bo"}]
# Shortens the table's pauses, so that the slow pace costs no time. The guard's own timer calls a named function,
# and 3000 ms is the wait for Python's cache.
SHORT_PAUSES = """const wait = setTimeout;
window.setTimeout = (work, delay) =>
    wait(work, work.name || delay > 5000 || delay === 3000 ? delay : Math.min(delay, 20));"""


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
    page.until(f"document.querySelector('[data-question={question}]')")


def saved(page):
    return page.stored("game")["save"]


def repeat_is_ignored(page, send, question):
    """Send an input, and again at each gap once the table asks this question."""
    first = send(None)
    until_asked(page, question)
    before = saved(page), marked(page, "[aria-pressed=true]")
    for gap in GAPS:
        send(first + gap)
        # A move would have stopped the table from asking at once.
        assert page.all(f"[data-question={question}]"), gap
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


def test_a_double_tap_on_next_hand_types_no_digit(phone):
    page = phone
    page.open()
    page.click("[data-open=practice]")
    page.click("[data-coach-tab=count]")
    page.click("[data-digit='2']")
    page.click("[data-coach=check]")
    button = centre(page, "[data-coach=next]")
    page.end_guard()
    first = tap(page, button)
    digit = centre(page, "[data-digit='3']")
    shift = f"{button[0] - digit[0]}px {button[1] - digit[1]}px"
    page.run("document.querySelector('[data-dialog=drill]').style.translate = arguments[0]", shift)
    for gap in GAPS:
        tap(page, button, first + gap)
    assert page.find("[name=points]").get_property("value") == ""
    # The same digit twice is a number, however fast.
    page.end_guard()
    tap(page, button, tap(page, button) + 0.1)
    page.until("document.querySelector('[name=points]').value === '33'")


@pytest.mark.parametrize("pace", PACES)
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
    page.switch_to_saved(as_save(staged("KC 2C 4C 9S", "5D 5C 5S JH", starter="5H", start=[0, 100])))
    first = key(page, "1")
    until_asked(page, "play")
    for gap in GAPS:
        key(page, "Enter", first + gap)
    assert (len(page.hand()), read_save(saved(page)).marks) == (3, set())
    page.enter_until("show")
    if pace == "instant":
        page.enter()
    else:
        double_tap_is_one(page, "[data-action=continue]", "continue")
        page.wait()
    # A notice under the result would move "Rematch" away from the finger.
    page.run("document.querySelector('.notices').style.display = 'none'")
    button = centre(page, "[data-action=continue]")
    double_tap_is_one(page, "[data-action=continue]", "over")
    assert centre(page, "[data-action=start]") == button


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_a_second_enter_on_the_last_count_starts_no_rematch(phone, pace):
    game = play_out(staged("KC 2C 4C 9S", "5D 5C 5S JH", starter="5H", start=[0, 100]))
    phone.open_saved(as_save(game, read=1), f"pace={pace}")
    double_press_is_one(phone, "Enter", "over")


def test_enter_does_only_what_the_page_shows_and_quick_play_is_not_held_up(phone):
    page = phone
    page.open("pace=instant&seed=s0&dealer=1")
    double_press_is_one(page, "Enter", "throw")
    hand = page.hand()
    key(page, "1")
    key(page, "Enter")
    assert (prompt(page), marked(page, "[aria-pressed=true]")) == ("throw", hand[:1])
    assert not page.all("[data-guarding]")

    # A card, "To crib" and a card again, 100 ms apart.
    last = time.time() - 1
    for selector in f"[data-card='{hand[1]}']", "[data-action=discard]", f"[data-card='{hand[2]}'][data-playable]":
        page.until(lambda: marked(page, "[data-question]", "data-question") != [""])
        last = tap(page, centre(page, selector), last + 0.1)
    page.until(lambda: page.hand() == hand[3:])
    assert "handover" not in read_save(saved(page)).marks


def test_enter_that_comes_just_after_a_pause_has_ended_plays_no_card(phone):
    page = phone
    page.open_saved(as_save(staged("AC 2C 4C 9S", QUIET)), "pace=normal")
    page.run(
        """window.asked = new Promise((done) => new MutationObserver(() => {
          if (document.querySelector("[data-question=play]")) done([Date.now() / 1000, document.body.dataset.waiting]);
        }).observe(document.querySelector(".game"), { attributeFilter: ["data-question"] }));"""
    )
    page.click("[data-card=AC]")
    asked, waiting = page.run("return asked")
    assert waiting is None
    # Each press starts the wait again, so tapping Enter over and over never gets through.
    for press in range(5):
        key(page, "Enter", asked + 0.1 + press * 0.7)
    assert (page.hand(), len(page.all("[data-question=play]"))) == (["2C", "4C", "9S"], 1)


def test_enter_accepts_a_claim_and_a_repeated_digit_is_no_claim(phone):
    page = phone
    game = staged("7C 2C 4C 9S", QUIET, counting="all", muggins=True)
    page.open_saved(as_save(game))
    double_press_is_one(page, "2", "claim")
    assert page.find("[name=points]").get_property("value") == ""

    game.push(Play("7C"))
    game.push(Claim(0))
    game.push(Call(0))
    game.push(Play("8D"))
    game.push(Claim(0))
    page.open_saved(as_save(game))
    page.enter()
    assert (page.scores(), read_save(saved(page)).marks) == ([0, 0], set())


@pytest.mark.every_browser
def test_enter_counts_each_time_that_the_page_waits(page):
    page.open_saved(as_save(staged("AC 2C 4C 9S", QUIET, start=[100, 100])))
    while page.until("document.body.dataset.waiting && document.body.dataset.phase") != "over":
        before = saved(page)
        ActionChains(page.driver, duration=0).send_keys(Keys.ENTER).perform()
        page.until(lambda before=before: saved(page) != before)
    assert page.all("[data-winner]")


def test_the_page_and_the_log_say_when_the_computer_moves_for_the_player(page):
    page.open_saved(as_save(staged("KC 9S 5H AC", "KD QD JD 9D", plays="KC KD")))
    page.enter()
    assert page.text("[data-handed-over]") == "The computer chose the card for you."
    page.reload()
    assert page.text(".side-log").count("The computer chose the card for you.") == 1
    page.enter()
    page.click("[data-playable], [data-action=continue]")
    page.wait()
    assert not page.all("[data-handed-over]")


def test_the_note_that_the_computer_moved_goes_when_the_count_ends(phone):
    page = phone
    page.open_saved(as_save(staged("KC QC JC TC", "KD QD JD 9D", plays="KC KD")), "pace=fast")
    page.enter()
    assert (prompt(page), len(page.all(".finished-count"))) == ("play", 1)
    assert "The computer chose the card for you." in page.text("#announcer")
    assert not page.all("[data-handed-over]")


def test_an_open_hand_is_named_and_can_be_covered_again(page):
    page.open_saved(as_save(play_out(staged("AC 2C 4C 9S", QUIET)), players=TWO_PEOPLE, read=3))
    act(page, "continue")
    assert page.text(".question") == "Ann's hand: pick 2 cards for the crib."
    hand = page.hand()
    page.press("1")
    act(page, "cover")
    assert (prompt(page), page.all(".game [data-face]")) == ("cover", [])
    assert "In your hand" not in page.text("#announcer")
    act(page, "continue")
    assert (page.hand(), len(page.all("[data-hand] [aria-pressed=true]"))) == (hand, 1)
    page.press("2")
    page.enter_until("play")
    assert page.text(".your-turn") == "Bo's hand: play a card."
    act(page, "cover")
    assert page.hand() == []
