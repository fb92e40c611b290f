"""The analysis board and the review in the page."""

import json
from hashlib import sha256
from urllib.parse import parse_qs, quote, urlsplit

import pytest
from clipping import clipped_text
from samples import ask
from selenium.webdriver import ActionChains, Keys
from staging import as_save
from tabletop import change_settings, choose, marked, open_from_menu, play, resize

import cribbage
from cribbage.ai.par import par_holes
from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards
from cribbage.engine.rules import Rules

PEGGING = "pone 105-98 hand 5H JH KC threw 7D 8S starter 2C played 4C 9D"

_TOO_SMALL_OR_WIDE = """
const small = [...document.querySelectorAll(".analysis :is(button, select, summary, input[type=text])")]
  .filter((control) => control.checkVisibility({ visibilityProperty: true }))
  .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 43.5);
const wide = [...document.querySelectorAll(".analysis, .analysis-panel")]
  .filter((part) => part.scrollWidth > part.clientWidth);
return [
  ...small.map((control) => `under 44 px: ${control.outerHTML.slice(0, 90)}`),
  ...wide.map((part) => `${part.className} is too wide`),
  ...(document.querySelector(".analysis").innerText.match(/NaN|undefined|null|analysis\\.\\S+/g) ?? []),
];"""


def tap(page, *selectors):
    for selector in selectors:
        page.run("arguments[0].scrollIntoView({block: 'center'})", page.find(selector))
        page.click(selector)
        page.wait()


def opened(page):
    page.until("document.body.dataset.phase === 'analysis'")
    page.wait()


def in_address(page):
    return parse_qs(urlsplit(page.run("return location.href")).query).get("position", [None])[0]


def saved(page):
    return json.loads(page.stored("game")["save"])


def last_deals():
    """Near the end of a game, with two fives to keep out of the computer's crib."""
    game = Game(Rules(), 1, [100, 104])
    game.push(DealCards([("5H", "5C", "JD", "2S", "8H", "KC"), ("AC", "3D", "7H", "9S", "QC", "4D")]))
    return as_save(game, "hard")


def finished_after_a_bad_throw():
    reply = ask({"op": "game.throw", "save": last_deals(), "cards": ["5H", "5C"]})
    while reply["prompt"]["kind"] != "over":
        reply = ask({"op": "game.auto", "save": reply["save"]})
    return reply["save"]


def test_a_linked_position_is_ranked_stepped_through_set_up_again_and_played_on(page):
    assert page.open_saved(last_deals(), f"pace=instant&lang=en&position={quote(PEGGING)}") == "analysis"
    assert (page.hand(), page.scores()) == (["5H", "JH", "KC"], [105, 98])
    assert marked(page, "[data-choice]", "data-choice") == [str(each.move) for each in cribbage.analyse(PEGGING)]
    assert marked(page, "[data-picture]", "data-picture") == ["replies", "holding"]
    assert "par" in page.text("[data-coach=par]")

    play(page, "KC")
    tap(page, "[data-rank='8']")
    assert (page.scores(), in_address(page)[-4:]) == ([105, 100], "KC 8")
    page.run("document.activeElement.blur()")
    page.press(Keys.HOME)
    page.wait()
    assert (len(page.hand()), len(page.all("[data-choice]"))) == (6, 15)
    assert marked(page, "[data-hand] [aria-pressed=true]") == ["7D", "8S"]
    assert len(page.all("[data-picture=starters] [data-rank]")) == 13
    for card in ("JH", "KC"):
        play(page, card)
    assert marked(page, "[data-selected]", "data-choice") == ["JH KC"]
    tap(page, "[data-action=discard]", "[data-suit=S]", "[data-rank='6']")
    assert in_address(page) == "pone 105-98 hand 4C 5H 7D 8S threw JH KC starter 6S"
    tap(page, "[data-analysis=main-line]", "[data-step=next]")
    assert page.hand() == ["4C", "5H", "JH", "KC"]

    tap(page, "[data-analysis=set-up]", "[data-analysis=clear]", "[data-set-up=dealer]")
    tap(page, *(f"[data-pad='{key}']" for key in "5H5H"))
    assert page.text("[data-analysis=status]").startswith("5♥")
    tap(page, "[data-pad=erase]")
    page.run("document.activeElement.blur()")
    page.press("6jk", "2", "10", "5")
    tap(page, "[data-analysis=analyse]")
    assert "Leave played cards out of your hand" in page.text("[data-analysis=status][data-wrong]")
    tap(page, "[data-pad=erase]")
    page.find("[name=own]").send_keys("60", Keys.TAB, "70", Keys.ENTER)
    page.find("[data-choice]")
    page.wait()
    assert (page.scores(), marked(page, "[data-choice]", "data-choice")[0]) == ([60, 70], "5H")
    assert page.text("[data-analysis=suits]")
    tap(page, "[data-analysis=link]")
    assert page.text("[data-position]") == in_address(page)
    assert f"position={in_address(page).replace(' ', '+')}" in page.text("[data-link]")
    page.close_dialogs()

    hand = page.hand()
    for answer in ("no", "yes"):
        assert saved(page)["table"]["id"] == "staged"
        assert not saved(page)["table"].get("marks")
        tap(page, "[data-analysis=play-on]")
        page.click("[data-level=easy]")
        page.click(f"[data-answer={answer}]")
    page.until(lambda: page.wait() == "play")
    assert (page.hand(), saved(page)["table"]["marks"]) == (hand, ["position"])
    assert page.text("[data-from-position]")
    page.until(lambda: in_address(page) is None)


def test_from_a_game_it_is_a_hint_and_back_returns_to_where_the_player_was(page):
    page.open_saved(last_deals(), "pace=instant&lang=en")
    marks = "[...document.querySelectorAll('[data-par-hole]')].filter(mark => mark.getBoundingClientRect().width)"
    assert page.run(f"return {marks}.length") == 0
    change_settings(page, parHoles=True)
    holes = [hole for holes in vars(par_holes(121)).values() for hole in holes if hole > 0]
    assert page.run(f"return {marks}.map(mark => +mark.dataset.parHole)") == holes

    open_from_menu(page, "analysis-as-hint")
    opened(page)
    assert in_address(page) == "pone 100-104 hand 2S 5C 5H 8H JD KC"
    assert set(marked(page, "[data-face]", "data-face")) == set(page.hand())
    page.until(lambda: saved(page)["table"].get("marks") == ["hint"])
    page.driver.back()
    page.until(lambda: page.wait() == "discard")
    assert in_address(page) is None
    page.driver.forward()
    opened(page)
    page.click("[data-analysis=back]")
    page.until(lambda: page.wait() == "discard" and in_address(page) is None)

    page.click("[data-tool=hint]")
    assert "par" in page.find("[data-coach=par]").text
    page.click("[data-coach=analysis]")
    opened(page)
    assert not page.all("dialog")
    page.driver.back()
    page.find("[data-dialog=hint]:modal [data-coach=why]")
    page.close_dialogs()

    open_from_menu(page, "help")
    page.click("[data-help=strategy] summary")
    tap(page, "[data-guide=play-off]")
    opened(page)
    assert (page.scores(), marked(page, "[data-stance]", "data-stance")) == ([96, 86], ["off"])
    page.click("[data-analysis=back]")
    page.find("[data-dialog=help]:modal [data-help=strategy][open]")
    assert page.run("return document.querySelector('.dialog-body').scrollTop") > 0


def test_a_link_to_the_hand_in_the_saved_game_is_a_hint_even_if_the_board_is_never_closed(page):
    page.open_saved(last_deals(), f"pace=instant&lang=en&position={quote('pone hand 2 5 5 8 J K')}")
    assert "counts as a hint" in page.find("[data-analysis=as-hint]").text
    assert page.open() == "discard"
    page.until(lambda: saved(page)["table"].get("marks") == ["hint"])


@pytest.mark.in_frame
@pytest.mark.every_browser
def test_the_review_replays_the_game_and_asks_before_it_answers(page):
    save = finished_after_a_bad_throw()
    record = json.loads(save)
    page.open_saved(save, "pace=instant&lang=en")
    own, other = page.scores()
    page.click("[data-open=review]")
    opened(page)
    assert f"{own}–{other}" in page.text("[data-coach=result]")
    figures = (cell.get_attribute("textContent") for cell in page.all("[data-coach=start-win], [data-coach=part]"))
    assert sum(float(text.replace("−", "-")[:-1]) for text in figures) == pytest.approx(100 * (own > other), abs=1e-6)
    assert (page.text("[data-seed]"), page.text("[data-fingerprint]")) == ("staged", sha256(b"staged").hexdigest())
    assert len(page.all("[data-starters] .chip")) == sum("starter" in deal for deal in record["deals"])
    assert "seed=staged" in page.text("[data-link]")
    assert "Better" not in page.text("[data-decision]")

    tap(page, "[data-decision=throw] [data-coach=retry]")
    for throw, is_right in ((("5H", "JD"), False), (("2S", "8H"), True)):
        assert not page.all("[data-choice], [data-hand] [aria-pressed=true]")
        for card in throw:
            play(page, card)
        tap(page, "[data-coach=check]")
        assert ("Well found" in page.text("[data-coach=verdict]")) == is_right
    assert len(page.all("[data-choice]")) == 15

    graph = page.find("[data-coach=graph] svg")
    page.run("arguments[0].scrollIntoView({block: 'center'})", graph)
    page.end_guard()
    ActionChains(page.driver).move_to_element_with_offset(graph, graph.size["width"] // 2 - 1, 0).click().perform()
    page.until(lambda: page.scores() == [own, other])
    tap(page, "[data-coach-tab=deals]")
    assert set(marked(page, "[data-coach=holding] [data-face]", "data-face")) >= {*record["deals"][-1]["hands"][1]}
    tap(page, "[data-analysis=set-up]")
    page.find("[name=position]")
    tap(page, "[data-analysis=back]")
    page.find("[data-coach=holding]")
    page.click("[data-tool=close]")
    page.until(lambda: page.wait() == "over")
    assert saved(page)["deals"] == record["deals"]


@pytest.mark.parametrize("language", ["ru", "ja"])
def test_every_page_fits_a_small_phone_and_a_large_font_and_an_impossible_link_gets_its_cause(page, language):
    faults = []

    def check(name):
        for font, size in (28, (390, 844)), (16, (320, 568)):
            page.driver.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": font}})
            page.resize(*size, touch=True)
            page.run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            faults.extend(f"{name}, {font}: {each}" for each in clipped_text(page) + page.run(_TOO_SMALL_OR_WIDE))
        if language == "ru":
            faults.extend(f"{name}: {each}" for each in page.accessibility_faults())
        resize(page, 1280, 720)

    impossible = quote("pone hand 2 3 4 starter K played 9 go")
    assert page.open_saved(finished_after_a_bad_throw(), f"pace=instant&lang={language}&position={impossible}")
    assert {"ru": "Пропуск", "ja": "ゴー"}[language] in page.text("[data-analysis=status][data-wrong]")
    page.find("[name=position]").clear()
    choose(page, position=PEGGING)
    page.wait()
    check("set-up")
    tap(page, "[data-analysis=analyse]")
    check("play")
    tap(page, "[data-step=first]")
    check("throw")
    tap(page, "[data-step=next]")
    check("starter")
    page.click("[data-analysis=back]")
    page.until(lambda: page.wait() == "over")
    page.click("[data-open=review]")
    opened(page)
    check("overview")
    tap(page, "[data-step=last]", "[data-coach-tab=deals]")
    check("deals")
    assert not faults, "\n".join(faults)
