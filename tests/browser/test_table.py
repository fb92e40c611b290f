"""What only a browser shows of the table: real taps, drags, keys, pictures, movement and sound."""

import re

import pytest
from driver import PHONE
from expected import SHORT_FIVE_CARD
from selenium.webdriver import ActionChains, Keys
from sitting import QUIET, new_session
from staging import as_save, play_out, staged
from tabletop import act, change_settings, marked, play, prompt, step_by_mouse, switch_to_saved

from cribbage.site.tools import ROOT
from cribbage.table.save import read_save, write_save

# The darkest and lightest grey in the corner of a card, read from a screenshot.
CORNER_GREYS = """
const [picture, card] = arguments;
const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
return image.decode().then(() => {
  const { x, y, width, height } = card.getBoundingClientRect();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(x + width * 0.06, y + height * 0.05, width * 0.18, height * 0.3);
  const greys = data.filter((_, index) => index % 4 === 1);
  return [Math.min(...greys), Math.max(...greys)];
});
"""
# As a browser's translator does, though this one "translates" into capitals.
TRANSLATE = """
const nodes = [];
const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
while (walker.nextNode()) nodes.push(walker.currentNode);
for (const node of nodes.filter((node) => node.data && !node.parentElement.closest("font, svg"))) {
  node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
}
"""
WATCH_EFFECTS = """
Object.assign(window, { moved: new Set(), tones: 0, audioState: "running" });
Element.prototype.animate = new Proxy(Element.prototype.animate, {
  apply: (...call) => (moved.add(call[1].className), Reflect.apply(...call)) });
OscillatorNode.prototype.start = new Proxy(AudioScheduledSourceNode.prototype.start, {
  apply: (...call) => (tones++, Reflect.apply(...call)) });
Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => audioState });
AudioContext.prototype.resume = async () => { audioState = "running"; };
"""


def focused(page):
    return page.run(
        "const { dataset, tagName } = document.activeElement; return dataset.card ?? dataset.action ?? tagName"
    )


def drag(page, card, up):
    """With a finger, which is what a browser might take for scrolling."""
    box = page.find(f'[data-hand] [data-card="{card}"]').rect
    for kind, lift in ("touchStart", 0), ("touchMove", up / 2), ("touchMove", up), ("touchEnd", None):
        points = [] if lift is None else [{"x": box["x"] + 20, "y": box["y"] + 40 - lift}]
        page.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait()


@pytest.mark.every_browser
def test_a_whole_game_by_mouse_with_the_pegs_where_the_scores_say(page):
    page.open(f"{SHORT_FIVE_CARD}&level=easy")
    act(page, "start")
    while step_by_mouse(page) != "over":
        pass
    save = read_save(page.stored("game")["save"])
    assert (page.scores(), save.marks) == (list(save.game.scores), {"seed"})
    assert marked(page, "[data-peg=front]", "data-hole") == [str(score) for score in page.scores()]
    assert [number.text for number in page.all(".hole-number, .skunk-plate")] == [
        "10",
        "20",
        "40",
        "50",
        "61",
        "Skunk · 30",
    ]


def test_a_tapped_card_is_raised_before_python_answers(page):
    page.open_saved(write_save(new_session().save))
    script = """const [one, two] = document.querySelectorAll("[data-hand] button");
        one.click();
        two.click();
        return [one.ariaPressed, two.ariaPressed, document.querySelector("[data-action=discard]").disabled];"""
    assert page.run(script) == ["true", "true", False]


def test_a_card_is_dragged_far_enough_or_not_at_all(page):
    page.resize(*PHONE, touch=True)
    page.open_saved(as_save(staged("AC 2H 4C 3S", "AD 2D 3D 4D")))
    drag(page, "4C", up=30)
    assert len(page.hand()) == 4
    drag(page, "4C", up=200)
    assert page.hand() == ["AC", "2H", "3S"]


def test_the_keyboard_stays_in_the_hand_from_the_throw_into_the_play(page):
    page.open_saved(write_save(new_session(dealer=1).save))
    hand = page.hand()
    ActionChains(page.driver, duration=0).drag_and_drop_by_offset(page.find("[data-card]"), 0, -200).perform()
    page.wait()
    page.press(Keys.ARROW_LEFT, Keys.SPACE)
    page.wait()
    assert marked(page, "[aria-pressed=true]") == [hand[0], hand[5]]
    page.press(Keys.TAB, Keys.TAB)
    assert focused(page) == "discard"
    page.enter()
    assert focused(page) == hand[1]
    page.enter()
    assert focused(page) == hand[2]
    held = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13, "autoRepeat": True}
    page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", held)
    page.wait()
    assert len(page.hand()) == 3


def test_cards_and_pegs_move_with_sound_and_a_skunk_is_celebrated_unless_motion_is_reduced(page):
    save = as_save(staged("5C 2C 4C 9S", QUIET, dealer=0, start=[119, 80], plays="KD"))
    page.preload(WATCH_EFFECTS)
    page.open("pace=fast")
    for motion, expected in ("reduce", set()), ("no-preference", {"mover", "peg", "confetti", "skunk"}):
        page.emulate(prefers_reduced_motion=motion)
        switch_to_saved(page, save)
        page.run("moved.clear(); tones = 0; audioState = 'interrupted'")  # as iOS leaves it after a call
        assert play(page, "5C") == "over"
        page.run("return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))")
        assert (set(page.run("return [...moved]")), page.run("return tones > 0")) == (expected, True)


def test_cards_are_readable_in_forced_dark_mode_and_in_the_other_decks(page):
    def inks():
        return set(page.run("return [...document.querySelectorAll('[data-face]')].map(c => getComputedStyle(c).color)"))

    page.driver.execute_cdp_cmd("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page.open_saved(as_save(staged("AC 2D 3H 4S", QUIET)), "pace=instant&theme=light")
    darkest, lightest = page.run(CORNER_GREYS, page.driver.get_screenshot_as_base64(), page.find("[data-face='4S']"))
    assert (darkest < 60, lightest > 220, len(inks())) == (True, True, 2)
    change_settings(page, fourColour=True, largeIndex=True, larger=True)
    page.emulate(forced_colors="active")
    assert (len(inks()), page.find("[data-hand] .large-face").is_displayed()) == (4, True)


def test_a_translated_page_keeps_up_with_the_game(page):
    def screens(script):
        switch_to_saved(page, as_save(staged("AC 2C 4C 9S", QUIET)))
        for _ in range(6):
            page.run(script)
            page.enter()
            yield page.text("#app").upper()

    page.open()
    assert list(screens(TRANSLATE)) == list(screens(""))


@pytest.mark.every_browser
def test_enter_makes_a_claim_in_the_documented_frame(page):
    sandbox = re.search(r'sandbox="(.*?)"', (ROOT / "docs/hosting.md").read_text("utf-8"))[1]
    page.open_saved(as_save(play_out(staged("7C 8D 7H 8S", "KD QD 9D 2D", starter="9C", counting="show"))))
    frame = f'<iframe src="{page.host.url}?pace=instant" width="600" height="600" sandbox="{sandbox}"></iframe>'
    page.host.publish({"index.html": f"<!doctype html>{frame}".encode()}, "blog/")
    page.driver.get(page.host.origin + "blog/index.html")
    page.driver.switch_to.frame(page.find("iframe"))
    page.wait()
    page.find("[name=points]").send_keys("24", Keys.ENTER)
    page.until(lambda: prompt(page) == "continue")
    assert "The claim of 24 was right." in page.text(".count")
    page.driver.switch_to.default_content()
