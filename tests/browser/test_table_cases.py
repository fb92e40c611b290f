"""What the page must get right in particular positions."""

from selenium.webdriver import ActionChains
from staging import as_save, play_out, staged
from tabletop import act, change_settings, close_dialog, fit_faults, marked, open_from_menu, play, prompt, speak

from cribbage.engine.moves import Call, Claim, Play
from cribbage.table.save import read_save

QUIET = "KD QD 9D 8D"
# Only a tap ends a pause, so what a test sees doesn't depend on the machine's speed.
ENDLESS_PAUSES = "const wait = setTimeout; window.setTimeout = (work, delay) => wait(work, delay > 300 ? 1e8 : delay)"


def pegs(page):
    return [marked(page, f'[data-peg={peg}][data-side="0"]', "data-hole")[0] for peg in ("front", "back")]


def plays(page):
    return read_save(page.stored("game")["save"]).game.deals[-1].plays


def test_pegs_leapfrog_and_a_score_pops_up_with_each_reason(page):
    page.open_saved(as_save(staged("KC 4C 5H 9S", "KD 6D QD JD", dealer=0, plays="KD KC QD 4C 6D")))
    assert pegs(page) == ["2", "0"]
    assert len(page.all("[data-skunk-line]")) == 2
    play(page, "5H")
    assert "You peg 5 for fifteen (2) and a run (3)." in page.text(".side-log")
    for _ in range(2):
        assert pegs(page) == ["7", "2"]
        page.reload()


def test_cards_that_would_pass_31_are_dimmed_and_go_is_shown(page):
    page.open_saved(as_save(staged("KC 9S 5H AC", "KD QD JD 9D", plays="KC KD 5H")))
    assert (page.text("[data-count]"), page.text(".seat .go")) == ("25", "Go")
    assert marked(page, "[data-playable]") == ["AC"]
    assert marked(page, "[data-too-high][aria-disabled=true]") == ["9S"]
    play(page, "9S")
    assert plays(page) == ["KC", "KD", "5H"]
    assert "The nine of spades would take the count past 31." in page.text("#announcer")


def test_never_three_picked_and_a_double_tap_is_one_step(page):
    page.open("pace=instant&seed=double&dealer=1")
    page.enter()
    assert page.text("[data-crib] strong") == "Acorn's crib"
    hand = page.hand()
    for card in hand[:3]:
        play(page, card)
    assert marked(page, "[aria-pressed=true]") == hand[1:3]
    act(page, "discard")

    twice = "arguments[0].click(); arguments[0].click(); return document.body.dataset.waiting"
    assert page.run(twice, page.find(f'[data-card="{hand[0]}"]')) is None
    page.wait()
    assert page.hand() == hand[3:]

    page.enter_until("show")
    ActionChains(page.driver, duration=0).double_click(page.find("[data-action=continue]")).perform()
    page.wait()
    assert page.text(".shown h2").strip() == "Acorn's hand"


def test_a_tap_during_a_pause_ends_it_and_is_no_move(page):
    page.open_saved(as_save(staged("AC 2C 4C 9S", QUIET)), "pace=slow")
    page.run(ENDLESS_PAUSES)
    page.click('[data-card="AC"]')
    for laid in 1, 2:
        page.until(lambda laid=laid: len(page.all(".pile .card")) == laid)
        assert page.run("return document.body.dataset.waiting") is None
        page.click('[data-card="2C"]')
    page.wait()
    assert (len(plays(page)), page.hand()) == (2, ["2C", "4C", "9S"])


def test_a_count_lights_each_combination_covers_no_card_and_stays(page):
    page.open_saved(as_save(play_out(staged("7C 8D 7H 8S", "5C 5D 5S JH", starter="5H"))), "pace=slow")
    page.run(ENDLESS_PAUSES)
    page.click("[data-action=continue]")
    page.until("document.querySelector('.shown h2').innerText.includes('Acorn')")
    page.click(".board")
    page.until("document.querySelector('.count li[data-lit]')")
    assert marked(page, ".count li[data-lit] .chip", "aria-label") == ["five of clubs", "jack of hearts"]
    assert marked(page, ".middle [data-lit]", "data-key") == ["5C", "JH"]
    page.click(".board")
    page.find("[data-popup=scored]")
    page.click(".board")
    page.wait()
    assert (page.text("[data-total]"), len(page.all(".count li:not([data-unread])"))) == ("29", 10)
    assert "The perfect hand!" in page.text(".count")
    page.until("!document.querySelector('.celebration') && !document.getAnimations().length")
    assert fit_faults(page) == []
    assert (prompt(page), page.text(".shown h2").strip()) == ("continue", "Acorn's hand")


def test_letting_a_short_claim_stand_shows_what_was_missed(page):
    game = staged("7C 2C 4C 9S", QUIET, counting="all", muggins=True, plays="7C")
    game.push(Claim(0))
    game.push(Call(0))
    game.push(Play("8D"))
    game.push(Claim(0))
    page.open_saved(as_save(game))
    assert page.text(".question") == "The claim is 0. Was anything missed?"
    act(page, "continue")
    assert page.text(".count [data-missed] .name").endswith("Fifteen")
    assert page.scores() == [0, 0]


def test_an_empty_hand_is_nineteen_and_a_crib_flush_says_why(page):
    page.open_saved(as_save(play_out(staged("QC KD 2C 6S", "9C TD JH 6C", starter="KS", crib="2H 4H 8H QH")), read=2))
    assert "Nineteen" in page.text(".count")
    assert "in a crib, the starter must be of the same suit" in page.text(".count")
    speak(page, "ru")
    assert "Масть не считается" in page.text(".count")
    assert page.text("[data-action=continue]") == "Дальше"
    page.reload()
    assert page.text("[data-action=continue]") == "Дальше"


def test_heels_wins_at_once_and_the_result_is_kept(page):
    game = staged("KC QC 9C 8C", QUIET, starter="JD", dealer=0, start=[119, 90])
    assert page.open_saved(as_save(game)) == "over"
    assert page.text(".result h2") == "You win!"
    assert "Acorn is skunked." in page.text(".result")
    assert page.text(".popup") == "You peg 2 for his heels, a jack starter."
    assert (page.reload(), page.history()) == ("over", ["staged"])
    act(page, "start")
    assert (page.scores(), marked(page, "[data-crib]", "data-crib")) == ([0, 0], ["1"])


def test_a_forced_card_and_the_show_can_go_by_themselves(page):
    page.open_saved(as_save(staged("KC 9S 5H AC", QUIET, plays="KC KD 5H")))
    change_settings(page, playForced=True)
    page.reload()
    assert "AC" in plays(page)
    page.enter_until("show")
    change_settings(page, moveOn=True)
    act(page, "continue")
    page.until(lambda: page.phase == "discard")


def test_a_link_asks_before_replacing_a_game_and_its_own_link_resumes(page):
    page.open("pace=instant&seed=one&variant=nonsense&level=7&lang=xx&seat=3")
    page.enter()
    page.enter()
    hand = page.hand()
    assert page.open("pace=instant&seed=one") == "play"
    assert not page.all("dialog")
    page.open("pace=instant&seed=%3Cb%3Etwo")
    page.click("[data-answer=no]")
    assert page.hand() == hand
    page.until("!document.querySelector('dialog')")
    open_from_menu(page, "new-game")
    assert page.text(".linked code") == "<b>two"
    page.click("[data-action=start]")
    page.find("[data-dialog=confirm]")
    close_dialog(page)
    page.click(".linked button")
    assert "seed" not in page.driver.current_url
    assert act(page, "resume") == "play"
    assert page.hand() == hand


def test_the_language_follows_the_browser(page):
    page.preload("Object.defineProperty(navigator, 'languages', { value: ['de-DE', 'ja-JP', 'en'] })")
    page.open()
    assert (page.driver.title, page.run("return document.documentElement.lang")) == ("クリベッジ", "ja")
