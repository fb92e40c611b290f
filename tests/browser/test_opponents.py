"""The opponents at the table and on the start screen, the cut, take-back, and picked cards."""

import json

from clipping import clipped_text
from samples import ask, near_the_end, start
from staging import as_save, cards, play_out, staged
from tabletop import (
    SIZES,
    act,
    change_settings,
    choose,
    fit_faults,
    marked,
    open_from_menu,
    play,
    prompt,
    resize,
    speak,
)

from cribbage.engine.moves import DealCards, Throw, TurnStarter
from cribbage.table.session import pauses

_REMARK_COVERS = """
const remark = document.querySelector("[data-remark]").getBoundingClientRect();
const faults = remark.left < 0 || remark.right > innerWidth || remark.top < 0 ? ["the edge"] : [];
for (const part of document.querySelectorAll(".game :is(.card, button, [data-score], .lower > .sheet)")) {
  const box = part.getBoundingClientRect();
  const across = Math.min(box.right, remark.right) - Math.max(box.left, remark.left);
  const down = Math.min(box.bottom, remark.bottom) - Math.max(box.top, remark.top);
  if (across > 1 && down > 1 && part.checkVisibility({ visibilityProperty: true })) faults.push(part.className);
}
return faults;
"""


def table_of(page):
    return json.loads(page.stored("game")["save"])["table"]


def picked(page):
    return marked(page, "[data-hand] [aria-pressed=true]")


def covered_by_remark(page):
    page.find("[data-remark]")
    faults = []
    for language in "ru", "ja", "en":
        speak(page, language)
        for size in SIZES:
            resize(page, *size)
            faults += [(language, size, fault) for fault in page.run(_REMARK_COVERS) + fit_faults(page)]
    return faults


def test_the_table_names_everyone_and_the_talk_covers_nothing_and_can_be_turned_off(page):
    page.open("pace=instant&variant=three-player&opponent=Midnight&seed=abc&dealer=0")
    page.click(".more summary")
    choose(page, playerName="<b>Pat")
    act(page, "start")
    assert [name.text for name in page.all(".scores bdi")] == ["<b>Pat", "Midnight", "Twilight"]
    assert marked(page, ".seat .opponent-portrait", "data-character") == ["0", "1"]
    page.until("getComputedStyle(document.querySelector('.opponent-portrait')).backgroundImage.includes('svg')")
    assert "Good evening. The deal is yours." in page.find("[data-remark]").text
    assert "Midnight: Good evening." in page.run("return document.getElementById('announcer').textContent")
    assert covered_by_remark(page) == []
    assert page.accessibility_faults() == []
    change_settings(page, tableTalk=False)
    assert not page.all("[data-remark]")


def before_a_big_hand():
    """The save of a second deal, in which the dealer's last card is played and the person shows 24."""
    game = play_out(staged("2C 4D QH KC", "AH 3C 7D 9S", starter="6S", dealer=0))
    read = len(pauses(game))
    game.push(DealCards((cards("7H 7C 8D 8C 2H 2S"), cards("KH KD QC TC 3H 3S"))))
    game.push(Throw(cards("2H 2S")))
    game.push(Throw(cards("3H 3S")))
    game.push(TurnStarter("9D"))
    play_out(game).pop()
    return as_save(game, "strong", read=read)


def test_a_remark_in_the_show_covers_nothing(page):
    page.open_saved(before_a_big_hand())
    while prompt(page) == "play":
        page.enter()
    assert "Even I am lost for words." in page.find("[data-remark]").text
    assert covered_by_remark(page) == []
    page.enter()
    assert not page.all("[data-remark]")


def test_cutting_waits_for_the_player_and_changes_no_card(page):
    page.open_beside()
    page.store("settings", json.dumps({"version": 1, "settings": {"cutDeck": True}}))
    page.open("pace=instant&seed=abc&level=easy&dealer=1")
    act(page, "start")
    expected = ask(start(seed="abc", level="easy", dealer=1))
    assert page.hand() == expected["view"]["hand"]
    page.enter()
    assert prompt(page) == "cut"
    assert not page.all(".deck [data-face]")
    resize(page, 320, 568)
    assert fit_faults(page) + clipped_text(page) + page.accessibility_faults() == []
    page.enter()
    while expected["prompt"]["kind"] != "play":
        expected = ask({"op": "game.auto", "save": expected["save"]})
    assert (prompt(page), marked(page, ".deck [data-face]", "data-face")) == ("play", [expected["view"]["starter"]])

    open_from_menu(page, "new-game")
    page.click("[data-action=start]")
    page.click("[data-answer=yes]")
    page.until(lambda: prompt(page) == "cut")
    page.click(".deck-spread")
    page.until(lambda: page.wait() and (prompt(page) == "throw" or page.click("[data-action=cut]")))


def test_a_card_is_taken_back_by_button_or_key_and_the_game_is_marked(page):
    page.open_saved(as_save(staged("9C TD JH 6S", "KC KD 4H 4S")))
    before = page.hand(), page.scores()
    play(page, "9C")
    # The button has taken the log's place, and a phone has no log beside the board.
    resize(page, 390, 844)
    open_from_menu(page, "log")
    assert "Deal 1" in page.text("[data-dialog=log] .log")
    page.close_dialogs()
    page.click("[data-tool=take-back]")
    page.find("[data-taken-back]")
    page.wait()
    assert (page.hand(), page.scores(), table_of(page)["marks"]) == (*before, ["take-back"])
    page.press("u")
    page.until(lambda: page.wait() and prompt(page) == "throw")
    assert (len(page.hand()), page.all("[data-tool=take-back]")) == (6, [])


def test_picked_cards_survive_a_reload_and_stay_under_the_cover(page):
    page.open_saved(ask(start(seed="abc", people=2))["save"])
    act(page, "continue")
    chosen = page.hand()[1:3]
    for card in chosen:
        play(page, card)
    page.reload()
    assert prompt(page) == "cover"
    assert not any(f'"{card}"' in page.run("return document.body.innerHTML") for card in chosen)
    act(page, "continue")
    assert picked(page) == chosen
    act(page, "discard")
    act(page, "continue")
    assert (prompt(page), picked(page)) == ("throw", [])


def test_the_start_screen_has_the_record_before_python_loads_and_works_it_out_if_it_is_lost(page):
    save, last = near_the_end()
    record = "1–0" if last["prompt"]["result"]["winner"] == 0 else "0–1"
    page.open_saved(save)
    page.enter_until("over")
    assert "Puddle" in page.text(".result")
    page.click(".result [data-open=start]")
    assert page.find("[data-record=easy]").text == record
    assert marked(page, "[data-record]", "data-record") == ["easy"]
    resize(page, 320, 568)
    assert clipped_text(page) + page.accessibility_faults() == []

    page.run("localStorage.removeItem(arguments[0])", page.storage_key("records"))
    page.reload()
    assert page.find("[data-record=easy]").text == record
    page.preload("Worker.prototype.postMessage = () => {}")
    page.reload(wait=False)
    assert (page.find("[data-record=easy]").text, page.phase) == (record, "loading")
