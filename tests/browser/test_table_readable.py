"""The table in browsers that darken, translate, silence or sandbox it."""

import re

import pytest
from selenium.webdriver import Keys
from staging import as_save, play_out, staged
from tabletop import act, change_settings, play, prompt, speak

from cribbage.site.tools import ROOT

QUIET = "KD QD 9D 8D"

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

# Translators differ in how they swap a text node. This one "translates" into capitals.
TRANSLATE = """
const swaps = {
  replace: (node, font) => node.replaceWith(font),
  insert: (node, font) => { node.before(font); node.remove(); },
  text: (node, font) => node.replaceWith(font.textContent),
};
const nodes = [];
const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
while (walker.nextNode()) nodes.push(walker.currentNode);
for (const node of nodes.filter((node) => node.data && !node.parentElement.closest("font, svg"))) {
  swaps[arguments[0]](node, Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
}
"""


def test_forced_dark_mode_leaves_black_cards_readable(page):
    page.driver.execute_cdp_cmd("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page.open_saved(as_save(staged("AC 3S 4C 9S", QUIET)))
    change_settings(page, theme="light")
    darkest, lightest = page.run(CORNER_GREYS, page.driver.get_screenshot_as_base64(), page.find("[data-face='3S']"))
    assert darkest < 60
    assert lightest > 220


def test_a_translated_page_keeps_up_with_the_game(page):
    def screens(swap):
        page.open_saved(as_save(staged("AC 2C 4C 9S", QUIET)))
        for _ in range(8):
            if swap:
                page.run(TRANSLATE, swap)
            page.enter()
            yield page.text("#app")

    plain = list(screens(None))
    assert any("Acorn's hand" in text for text in plain)
    for swap in "replace", "insert", "text":
        translated = list(screens(swap))
        assert [text.upper() for text in translated] == [text.upper() for text in plain]
        # Words that haven't changed stay translated.
        assert "ACORN" in page.text(".scores")


def test_the_open_log_follows_the_game(page):
    page.open_saved(as_save(staged("4C 5H KC QC", "6D 9D 9H 8D", plays="4C 6D")))
    page.run(
        """document.querySelector("[data-card='5H']").click();
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "l", code: "KeyL", bubbles: true}));"""
    )
    page.until(lambda: "You peg 5" in page.text("[data-dialog=log]"))


def test_a_go_and_the_last_card_have_different_words(page):
    page.open_saved(as_save(play_out(staged("AC 2C 4C 9S", QUIET))))
    for language in "en", "ja", "ru":
        speak(page, language)
        lines = page.run("return [...document.querySelectorAll('.log li:has(> .token)')].map(li => li.textContent)")
        go, last_card = {"en": ("the go", "last card"), "ja": ("ゴー", "最後"), "ru": ("пропуск", "последняя")}[
            language
        ]
        assert [(go in line, last_card in line) for line in lines[:2]] == [(True, False), (False, True)]


def test_sound_comes_back_after_an_interruption(page):
    page.preload(
        """window.audioState = "running";
        Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => audioState });
        AudioContext.prototype.resume = async () => { audioState = "running"; };"""
    )
    page.open_saved(as_save(staged("AC 2C 4C 9S", QUIET)))
    play(page, "AC")
    page.run("audioState = 'interrupted'")
    page.click(".board")
    assert page.run("return audioState") == "running"


@pytest.mark.every_browser
def test_enter_makes_a_claim_in_the_documented_frame(page):
    sandbox = re.search(r'sandbox="(.*?)"', (ROOT / "docs/hosting.md").read_text("utf-8"))[1]
    assert "allow-forms" not in sandbox
    page.open_saved(as_save(play_out(staged("7C 8D 7H 8S", "KD QD 9D 2D", starter="9C", counting="show"))))
    frame = f'<iframe src="{page.host.url}?pace=instant" width="600" height="600" sandbox="{sandbox}"></iframe>'
    page.host.publish({"index.html": f"<!doctype html>{frame}".encode()}, "blog/")
    page.driver.get(page.host.origin + "blog/index.html")
    page.driver.switch_to.frame(page.find("iframe"))
    page.wait()
    page.find("[name=points]").send_keys("24", Keys.ENTER)
    page.until(lambda: prompt(page) == "continue")
    assert "The claim of 24 was right." in page.text(".count")
    act(page, "continue")
    page.driver.switch_to.default_content()


def test_no_script_relies_on_a_form():
    scripts = [path for path in (ROOT / "web").glob("*/*.js") if path.parent.name != "node_modules"]
    assert len(scripts) > 50
    assert [path.name for path in scripts if re.search(r"<form\b|@submit\b", path.read_text("utf-8"))] == []
