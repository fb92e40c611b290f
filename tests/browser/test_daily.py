"""The daily deal, challenge links and milestones, on the page."""

import json
from dataclasses import replace

import pytest
from clipping import clipped_text
from daily_deals import DATE, best_move, opened, played
from samples import ask, near_the_end
from selenium.webdriver import Keys
from staging import as_save, play_out, staged
from tabletop import act, open_from_menu, play, prompt, resize

from cribbage.table.save import read_save, write_save

HANDS = "9C TD JH 6S", "KC KD 4H 4S"
NOON_ON_THE_DATE = f"""
    const RealDate = Date;
    window.shift = new RealDate("{DATE}T12:00") - RealDate.now();
    window.Date = class extends RealDate {{
        constructor(...given) {{ super(...(given.length ? given : [RealDate.now() + shift])); }}
    }};"""
NOTHING_CAN_SHARE = """
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    document.execCommand = () => false;"""


def shared(page):
    return page.find("[data-share]").get_attribute("value")


def step_well(page, best):
    """`best` has the cards to choose from each hand."""
    if prompt(page) == "continue":
        return act(page, "continue")
    for card in best[tuple(page.hand())]:
        phase = play(page, card)
    return act(page, "discard") if phase == "discard" else phase


def faults(page):
    """At the narrowest size, with the usual font and a large one."""
    found = page.accessibility_faults()
    for font, size in (28, (390, 664)), (16, (320, 568)):
        page.driver.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": font}})
        resize(page, *size)
        found += clipped_text(page)
        found += ["it scrolls sideways"] * page.run("return document.documentElement.scrollWidth > innerWidth")
    return found


def test_a_deal_played_well_is_marked_kept_shared_and_exported_and_the_game_in_progress_waits(page, tmp_path):
    best = {}
    played(DATE, lambda reply: best.setdefault(tuple(reply["view"]["hand"]), best_move(reply)))
    best = {hand: step["cards"] for hand, step in best.items()}
    page.preload(NOON_ON_THE_DATE + NOTHING_CAN_SHARE)
    page.open_saved(as_save(staged(*HANDS)), "pace=instant&lang=ru")
    game, hand = page.stored("game"), page.hand()

    open_from_menu(page, "daily")
    page.find("[data-milestone]")
    assert (page.wait(), faults(page)) == ("menu", [])
    assert (page.enter(), page.hand()) == ("discard", opened()["table"]["view"]["hand"])
    page.press("h")
    assert not page.find("[data-tool=hint]").is_displayed()
    step_well(page, best)
    kept = page.hand()
    assert (page.all("dialog"), page.reload(), page.hand()) == ([], "play", kept)
    while step_well(page, best) != "over":
        pass

    assert (page.find("[data-mark]").get_attribute("data-mark"), faults(page)) == ("100", [])
    first, second, link = shared(page).split("\n")
    assert (second.replace("★", ""), link) == ("100/100 ", f"{page.host.url}?daily={DATE}")
    assert first.startswith("Криббедж, сдача дня, 14 марта 2026")
    page.click("[data-action=share]")
    page.until(lambda: "выделен" in page.text(".share-box [role=status]"))
    assert page.run("return document.activeElement.selectionEnd > 50")

    assert act(page, "continue") == "menu"
    page.find("[data-milestone=full-mark][data-reached]")
    assert (page.text("[data-figure=streak]"), page.text(f"[data-date='{DATE}'] strong")) == ("1", "100")
    page.run("shift += 86_400_000; document.dispatchEvent(new Event('visibilitychange'))")
    page.until(lambda: page.text("#daily-date").startswith("15 марта"))
    page.click("[data-tool=close]")
    page.until(lambda: page.hand() == hand)
    assert (page.stored("game")["save"], page.history()) == (game["save"], [])
    assert "daily" not in page.driver.current_url
    page.open_data_panel()
    assert f"daily:{DATE}" in page.download("[data-action=export-all]", tmp_path).read_text("utf-8")


@pytest.mark.in_frame
def test_enter_alone_goes_from_a_dates_link_to_its_mark_and_a_past_day_can_be_chosen(page):
    assert page.open(f"pace=instant&lang=ja&daily={DATE}") == "menu"
    page.enter_until("over")
    assert (page.find("[data-mark]").get_attribute("data-mark"), page.stored("game")) == ("0", None)
    assert page.enter() == "menu"
    page.click("[data-month=earlier]")
    page.wait()
    day = page.find("[data-date]").get_attribute("data-date")
    page.click("[data-date]")
    assert (page.wait(), page.hand()) == ("discard", opened(day)["table"]["view"]["hand"])


def test_a_challenge_is_made_from_a_result_asks_before_replacing_a_game_and_ends_side_by_side(page):
    finished = read_save(as_save(play_out(staged(*HANDS, starter="2C", start=[115, 0]))))
    page.open_saved(write_save(replace(finished, read=9)), "pace=instant&lang=ru")
    page.click("[data-open=challenge]")
    name = "<img src=x>" + "W" * 13
    page.find("[name=name]").send_keys(name)
    code = ask({"op": "daily.challenge", "save": write_save(finished), "name": name})["code"]
    page.until(lambda: shared(page) == f"{page.host.url}#challenge={code}")
    assert faults(page) == []

    page.open_saved(near_the_end(9)[0], f"pace=instant&lang=ru#challenge={code}")
    assert (page.text("h2"), page.all("main img"), faults(page)) == (name, [], [])
    page.press(Keys.ENTER)
    page.click("[data-answer=no]")
    page.find(".card-table")
    assert (json.loads(page.stored("game")["save"])["table"]["id"], "#" in page.driver.current_url) == ("sample", False)

    page.run("location.hash = arguments[0]", f"challenge={code}")
    page.click("[data-daily=challenge] [data-action=start]")
    page.click("[data-answer=yes]")
    page.until(lambda: page.scores() == [115, 0] and page.phase == "discard")
    assert page.reload() == "discard"
    page.enter_until("over")
    page.find(".comparison")
    cells = {who: [cell.text for cell in page.all(f"[data-who={who}]")] for who in ("own", "sender")}
    assert cells["sender"][0].startswith(f"Победа 121–{finished.game.scores[1]}")
    assert (cells["own"][1:], cells["sender"][2], faults(page)) == (["–", "Была"], "Нет", [])


def test_a_second_tab_cannot_take_a_throw_back(page):
    def open_the_deal():
        page.open(f"pace=instant&daily={DATE}")
        page.enter()
        return page.driver.current_window_handle

    def throw(cards):
        for card in cards:
            play(page, card)
        act(page, "discard")
        return page.hand()

    first_tab, hand = open_the_deal(), page.hand()
    page.new_tab()
    open_the_deal()
    assert throw(hand[:2]) == hand[2:]
    page.driver.switch_to.window(first_tab)
    assert throw(hand[-2:]) == hand[2:]


def test_a_bad_date_or_link_is_explained_and_the_saved_game_goes_on(page):
    assert page.open_saved(as_save(staged(*HANDS)), "pace=instant&daily=<b>soon") == "play"
    assert "“<b>soon”" in page.text("[data-notice=daily]")
    page.run("location.hash = 'challenge=' + 'A'.repeat(50_000)")
    assert "4,000 characters" in page.find("[data-daily] [role=alert]").text
    assert page.enter() == "play"
