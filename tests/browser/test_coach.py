"""The coach in the page: each of its dialogs, in a real game."""

import json
from itertools import product
from pathlib import Path

import pytest
from samples import ask, start
from staging import as_save, play_out, staged
from tabletop import act, change_settings, choose, close_dialog, marked, open_from_menu, play, prompt, resize, speak

from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards
from cribbage.engine.rules import Rules
from cribbage.site.tools import PACKAGES

LOCALES = Path(__file__).parents[2] / "web/locales"
PHONE = (390, 844)

# The frame forbids more than a tab does, so what works there works in both.
pytestmark = [pytest.mark.in_frame, pytest.mark.every_browser]

_FAULTS = """
const body = [...document.querySelectorAll(".dialog-body")].at(-1);
const small = [...body.querySelectorAll("button, select, summary, input[type=text], label:has(input)")]
  .filter((control) => control.checkVisibility())
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44);
return [
  ...small.map((control) => `under 44 px: ${control.outerHTML.slice(0, 80)}`),
  ...(body.scrollWidth > body.clientWidth ? ["it scrolls sideways"] : []),
  ...(body.innerText.match(/NaN|undefined|null|coach\\.\\S+/g) ?? []),
];"""

_WRITE = """
const [name, table, records] = arguments;
return new Promise((resolve) => indexedDB.open(name).onsuccess = ({target: {result: database}}) => {
  const store = database.transaction(table, "readwrite").objectStore(table);
  for (const record of records) store.put(...record);
  store.transaction.oncomplete = () => resolve(database.close());
});"""


def inspect(page):
    """The top dialog fits, can be tapped and passes axe-core."""
    assert page.run(_FAULTS) == []
    # The markup is the same at every width, so the slow check is made at a phone's only.
    if page.run("return innerWidth") > PHONE[0]:
        return
    if not page.run("return 'axe' in window"):
        page.run((PACKAGES / "axe-core/axe.min.js").read_text("utf-8"))
    # The dialog alone: the table behind it has tests of its own, and takes far longer.
    found = page.run("return axe.run('dialog:last-of-type', {preload: false, resultTypes: ['violations']})")
    assert [(fault["id"], node["html"]) for fault in found["violations"] for node in fault["nodes"]] == []


def tap(page, selector):
    """Click in the top dialog, where the tabs may be covering a control that has scrolled under them."""
    control = page.find(f"dialog:last-of-type {selector}")
    page.run("arguments[0].scrollIntoView({block: 'center'})", control)
    # Scrolling can bring the control under the last tap unnoticed, so move the mouse whether or not the page says so.
    page.run("dispatchEvent(new PointerEvent('pointermove', {pointerType: 'mouse', clientX: -999, clientY: -999}))")
    page.end_guard()
    control.click()


def add_to_history(page, table, *records):
    """Each record is the arguments of an IndexedDB `put`."""
    page.run(_WRITE, page.storage_key("history"), table, records)


def shown(page, name):
    return page.until(lambda: page.text(f"dialog:last-of-type [data-coach={name}]"), name)


def figure(page, name):
    return page.until(lambda: page.text(f"[data-figure={name}] dd"), name)


def saved(page):
    return json.loads(page.stored("game")["save"])


def last_deals():
    """Near the end of a game, with two fives to keep out of the computer's crib."""
    game = Game(Rules(), 1, [100, 104])
    game.push(DealCards([("5H", "5C", "JD", "2S", "8H", "KC"), ("AC", "3D", "7H", "9S", "QC", "4D")]))
    return as_save(game)


@pytest.mark.parametrize("size", [(1280, 720), PHONE], ids=["desktop", "phone"])
def test_a_coached_game_from_the_warning_to_the_statistics(page, size, tmp_path):
    page.resize(*size, touch=size == PHONE)
    page.open_saved(last_deals(), "pace=instant&lang=en")
    change_settings(page, warn=True)

    for card in ("5H", "5C"):
        play(page, card)
    page.click("[data-action=discard]")
    tap(page, "[data-coach=reveal]")
    assert "lowers your chance of winning" in page.text("[data-dialog=warning]")
    inspect(page)
    tap(page, "[data-coach=rethink]")
    assert page.wait() == "discard"
    page.click("[data-tool=hint]")
    assert shown(page, "why").endswith(".")
    assert len(page.all("[data-coach=choices] tbody tr")) == 15
    inspect(page)
    close_dialog(page)
    page.click("[data-action=discard]")
    tap(page, "[data-coach=anyway]")
    page.until(lambda: page.wait() == "play")
    assert set(saved(page)["deals"][0]["discards"][0]) == {"5H", "5C"}

    page.click("[data-tool=hint]")
    shown(page, "why")
    (advised,) = marked(page, "[data-coach=best] [data-face]", "data-face")
    tap(page, "[data-coach=choose]")
    page.until(lambda: saved(page)["deals"][0]["plays"][:1] == [advised])
    assert "hint" in saved(page)["table"]["marks"]
    page.wait()
    page.enter_until("over")
    finished, (own, other) = saved(page), page.scores()

    open_from_menu(page, "statistics")
    assert (figure(page, "games"), figure(page, "wins")) == ("1", f"{100 * (own > other)}%")
    page.until(lambda: "of your own" in shown(page, "rating"))  # every move was hinted or handed over
    inspect(page)
    choose(page, unmarked=True)
    assert shown(page, "empty").startswith("No finished game")
    tap(page, "[data-coach-tab=games]")
    assert "hints" in shown(page, "marks")
    inspect(page)
    assert json.loads(page.download("[data-coach=export]", tmp_path).read_text("utf-8")) == finished
    close_dialog(page)

    assert saved(page) == finished


def test_every_dialog_fits_the_smallest_phone_in_the_other_languages_and_in_the_dark(page):
    languages = ("ja", "ru")
    page.open_beside()
    page.store("settings", json.dumps({"version": 1, "settings": {"theme": "dark"}}))
    page.open_saved(last_deals())
    resize(page, 320, 568)
    for language in languages:
        speak(page, language)
        page.click("[data-tool=hint]")
        shown(page, "why")
        inspect(page)
        close_dialog(page)
    page.enter_until("over")
    pages = {
        "statistics": {"figures": "means", "games": "export"},
    }
    for language, (dialog, tabs) in product(languages, pages.items()):
        messages = json.loads((LOCALES / language / "coach.json").read_text("utf-8"))
        speak(page, language)
        open_from_menu(page, dialog)
        assert page.text("dialog h2") == messages[f"coach.{dialog}.title"]
        for tab, part in tabs.items():
            tap(page, f"[data-coach-tab={tab}]")
            shown(page, part)
            assert page.run(_FAULTS) == []
        close_dialog(page)


def test_statistics_catch_up_with_any_history_and_survive_bad_notes(page):
    def reopen():
        close_dialog(page)
        open_from_menu(page, "statistics")
        return figure(page, "games")

    won = as_save(staged("5C 5D JH KS", "2C 4D 8H QS", starter="JD", dealer=0, start=[119, 80]))
    three = play_out(staged("5C 5D JH KS", "2C 4D 8H QS", "AC 3D 7H 9S", start=[118, 9, 9], variant="three-player"))
    page.resize(*PHONE)
    page.open_saved(ask(start(seed="coach"))["save"], "pace=instant&lang=en")
    game = saved(page)
    open_from_menu(page, "statistics")
    assert shown(page, "empty").startswith("Nothing here yet")

    saves = [as_save(three, people=2), "{", *[won] * 23]
    add_to_history(page, "games", *([{"id": str(n), "save": save}] for n, save in enumerate(saves)))
    assert (reopen(), figure(page, "streak")) == ("23", "23 wins")
    assert shown(page, "skipped").startswith("1 stored game couldn't be read")

    add_to_history(page, "notes", [{"text": "{}"}, "coach.totals"], ["damaged", "coach.progress"])
    assert reopen() == "23"

    tap(page, "[data-coach-tab=games]")
    for number in (2, 3):
        tap(page, "[data-coach=older]")
        page.until(lambda number=number: page.text(".coach-stepper [role=status]") == f"Page {number}")
    assert marked(page, "[data-result]", "data-result") == ["won", "won", "won", "unreadable", "won"]
    tap(page, "li:last-child [data-coach=review]")
    assert page.find("[data-coach=points-only]").text.startswith("This variant is judged by points")
    choose(page, seat="1")
    page.until(lambda: page.text("[data-coach=result]").startswith("Lost"))
    page.click("[data-analysis=back]")
    assert page.until(lambda: page.text("dialog .coach-stepper [role=status]")) == "Page 3"

    # A review that is left at once holds nothing up.
    tap(page, "li:last-child [data-coach=review]")
    page.click("[data-analysis=back]")
    page.close_dialogs()
    page.wait()
    assert saved(page) == game
    for card in page.hand()[:2]:
        play(page, card)
    act(page, "discard")
    assert prompt(page) == "play"
