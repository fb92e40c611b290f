"""Playing at the table as a person does, and measuring what they see."""

import json

from selenium.webdriver.support.select import Select

SIZES = [(320, 568), (390, 844), (844, 390), (1280, 720)]

FIT = """
const faults = [];
const boxes = (selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.checkVisibility({ visibilityProperty: true }))
  .map((element) => ({ element, box: element.getBoundingClientRect(), selector }));
const parts = [
  "[data-score]", ".scores .who", ".standing", ".board", ".deck .stack", ".deck .caption:not(:empty)", ".crib",
  ".seat .holding", ".seat .caption", ".open-crib", ".pile .card", ".starter .card", ".shown h2",
  ".starter .caption", ".running-count", ".message p", "[data-hand] .card", ".lower > .sheet", ".tip", ".your-turn",
  ".actions button", ".bar button", ".side-log", ".finished-count", ".earlier-counts", ".their-turn",
  ".crib .caption",
].flatMap(boxes);
for (const { box, selector } of parts) {
  const isInside = box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
  if (!isInside) faults.push(`${selector} is out of view`);
  for (const { box: other, selector: rival } of parts) {
    const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
    const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
    const isOther = selector < rival && !rival.startsWith(selector);
    if (isOther && across > 1 && down > 1) faults.push(`${selector} overlaps ${rival}`);
  }
}
const holders = ["html", ".lower > .sheet", ".count ol", ".count li", ".game .button"];
for (const { element, selector } of holders.flatMap(boxes)) {
  const spill = Math.max(element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight);
  if (spill > 2) faults.push(`${selector} spills by ${spill}`);
}
for (const { element, box } of boxes(".game :is(button, input)")) {
  if (Math.min(box.width, box.height) < 43.5) faults.push(`${element.outerHTML.slice(0, 60)} is under 44 px`);
}
for (const { element, box } of boxes(".game .card[data-face]")) {
  const index = document.elementFromPoint(box.left + box.width * 0.24, box.top + box.height * 0.22);
  if (!element.contains(index) || box.width < 40) faults.push(`${element.dataset.face} can't be read`);
}
return [...new Set(faults)];
"""


def fit_faults(page):
    """Whatever is out of view, overlapping, spilling, unreadable or too small to tap."""
    return page.run(FIT)


def resize(page, width, height):
    page.resize(width, height)
    page.run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def prompt(page):
    return page.run("return document.body.dataset.prompt")


def marked(page, selector, attribute="data-card"):
    script = "return [...document.querySelectorAll(arguments[0])].map((found) => found.getAttribute(arguments[1]))"
    return page.run(script, selector, attribute)


def act(page, action):
    page.click(f"[data-action={action}]")
    return page.wait()


def play(page, card):
    page.click(f'[data-hand] [data-card="{card}"]')
    return page.wait()


def step_by_mouse(page):
    """Make the next move with the first cards that will do."""
    match prompt(page):
        case "throw":
            for card in page.hand():
                if not page.find("[data-action=discard]").is_enabled():
                    play(page, card)
            return act(page, "discard")
        case "play":
            return play(page, marked(page, "[data-hand] [data-card]:not([aria-disabled])")[0])
        case _:
            return act(page, "continue")


def choose(page, **settings):
    """Set form controls that are on show, by name."""
    for name, value in settings.items():
        page.end_guard()
        control = page.all(f"[name={name}]")[-1]
        if control.tag_name == "select":
            Select(control).select_by_value(value)
        elif isinstance(value, str):
            control.send_keys(value)
        elif control.is_selected() != value:
            control.click()


def open_from_menu(page, name):
    page.click("[data-tool=menu]")
    page.click(f"dialog [data-open={name}]")
    page.until("!document.querySelector('[data-dialog=menu]')")


def close_dialog(page):
    page.click("dialog [data-tool=close]")
    page.until("!document.querySelector('dialog')")


def store_from_elsewhere(page, key, **value):
    """As another tab would, which spares starting Python again."""
    script = """const [key, newValue] = arguments;
        localStorage.setItem(key, newValue);
        dispatchEvent(new StorageEvent("storage", { key, newValue }));"""
    page.run(script, page.storage_key(key), json.dumps({"version": 1, **value}))


def change_settings(page, **settings):
    """The others go back to their defaults."""
    store_from_elsewhere(page, "settings", settings=settings)
    looks = {"lang": settings.get("lang", "en"), "larger": str(settings.get("larger", False)).lower()}
    page.until(
        lambda: (
            page.run("const { lang, dataset: { larger } } = document.documentElement; return {lang, larger}") == looks
        )
    )
    page.run("document.body.offsetHeight; return document.fonts.ready.then(() => {})")


def switch_to_saved(page, save):
    page.go("#/")
    page.until("document.body.dataset.phase === 'menu'")
    store_from_elsewhere(page, "game", save=save)
    page.go("#/game")
    page.find(".game")
    return page.wait()
