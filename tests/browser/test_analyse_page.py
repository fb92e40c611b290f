"""What only a browser shows of Analyse: quick taps, the keyboard, the focus while typing, and accessibility."""

from selenium.webdriver import Keys


def test_cards_are_entered_by_taps_keys_and_typing_and_go_to_the_board(page):
    page.resize(320, 568, touch=True)
    page.open("pace=instant&lang=en")
    page.click("[data-open=analysis]")
    page.find("[data-pad]")
    page.wait()
    page.run("for (const key of '555J5') document.querySelector(`[data-pad='${key}']`).click()")
    page.until(lambda: page.text("[data-analysis=status]") == "28 points")
    assert page.accessibility_faults() == []

    page.run("document.activeElement.blur()")
    page.press(Keys.BACKSPACE, "10", "h", "k")
    field = page.find("[name=position]")
    page.until(lambda: field.get_property("value") == "pone hand 5 5 5 J TH K")
    field.send_keys(Keys.CONTROL, "a")
    field.send_keys("83*-64 2-3-7-8-J-K", Keys.ENTER)
    page.find("[data-step]")
    page.wait()
    assert (page.scores(), [card[0] for card in page.hand()]) == ([83, 64], list("2378JK"))
    assert page.accessibility_faults() == []
    page.run("document.activeElement.blur()")
    page.press(Keys.ARROW_RIGHT)
    page.until(lambda: len(page.hand()) == 4)


def test_the_opponent_is_chosen_by_the_keyboard_and_the_list_keeps_the_focus(page):
    page.open("pace=instant&lang=en&position=dealer+hand+7+8+9+9+threw+2+K+starter+6+played+9")
    page.click("#fold-against summary")
    page.find("[name=against]").send_keys(Keys.ARROW_DOWN, Keys.END)
    page.until(lambda: page.text("#fold-against summary") == "Opponent: Midnight (Hard)")
    page.wait()
    assert page.run("return [document.activeElement.name, location.hash.includes('against=hard')]") == ["against", True]
    assert page.accessibility_faults() == []
