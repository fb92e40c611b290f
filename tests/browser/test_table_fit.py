"""The most crowded positions of every variant, at every size and in every language."""

import pytest
from clipping import CLIPPED, clipped_text
from samples import ask
from staging import as_save, play_out, staged
from tabletop import FIT, SIZES, act, choose, close_dialog, open_from_menu, resize, speak

from cribbage.engine.moves import Claim, Play

# Near where the layout changes: a short phone under its browser's bars, 200% zoom, a square frame. Russian is longest.
IN_BETWEEN = [(375, 553), (640, 360), (640, 640)]
WITH_LARGE_FONT = [(390, 664), (1024, 768)]
WHEN_LARGER = [(390, 844), (820, 1180)]
DIALOGS = ["deals", "log", "state", "help", "settings"]
LOW = "AC AD 2C 3C", "AH 2D 3D 4C", "AS 2H 3H 4D", "2S 3S 4H KS"
CLUB = {"format": "club", "earlier": [[121, 88]] * 5 + [[100, 121]] * 3}
LONG_NAMES = [{"name": "Maximiliana-Wilhelmina W"}, {"name": "<b>Щ</b>" * 3}]
WIDEST_NAMES = [{"name": "Александра Владимировна"}, {"name": "長谷川小路左衛門三郎" * 2 + "さんです"}]
FOUR_IN_PLAY = {"variant": "four-player", "starter": "9S", "dealer": 3}


def claimed(game, *moves):
    for points in moves:
        game.push(points)
    return game


def with_partners(people):
    return [*people, {"level": "easy"}, {"level": "easy"}]


def missed_in_play():
    """A run of seven, claimed as 0."""
    game = staged("AC 3C 5C 7C", "2D 4D 6D KD", starter="9S", counting="all")
    for card, points in zip(["AC", "2D", "3C", "4D", "5C", "6D", "7C"], (0, 0, 3, 4, 7, 6, 0), strict=True):
        game.push(Play(card))
        game.push(Claim(points))
    return game


def lesson_until(tip):
    reply = ask({"op": "game.lesson"})
    while ((reply["prompt"].get("tip") or reply["prompt"])["kind"]) != tip:
        reply = ask({"op": "game.auto", "save": reply["save"]})
    return reply["save"]


def new_game(**setup):
    return ask({"op": "game.start", "setup": {"seed": "fit", "match": "first-to-7", **setup}})["save"]


POSITIONS = {
    "throw": lambda: new_game(dealer=1),
    "throw-for-four": lambda: new_game(variant="four-player"),
    "five-card": lambda: as_save(staged("KC QC 9C", "KD 5D 9D", variant="five-card", plays="KC 5D")),
    "long-count": lambda: as_save(staged(*LOW[:2], starter="9S", dealer=0, plays="AH AC 2D AD 3D 2C 4C"), match=CLUB),
    "three-players": lambda: as_save(
        staged("KC AD 2C 3C", "KH QD JD 9C", "9S 8H 7H 6D", variant="three-player", dealer=2, plays="KC KH 9S"),
        match={"format": "best-of-5"},
    ),
    "four-players": lambda: as_save(
        staged(*LOW, variant="four-player", starter="9S", dealer=3, plays="AC AH AS 2S AD 2D 2H 3S 2C 3D 3H 4H")
    ),
    "twenty-nine": lambda: as_save(play_out(staged("5C 5D 5S JH", "KD QD 9D 8D", starter="5H")), match=CLUB),
    "claim": lambda: as_save(play_out(staged("7C 8D 7H 8S", "KD QD 9D 2D", starter="9C", counting="show")), match=CLUB),
    "claim-in-play": lambda: as_save(staged(*LOW[:2], counting="all", plays="AC"), players=LONG_NAMES),
    "missed": lambda: as_save(
        claimed(play_out(staged("7C 8D 7H 8S", "KD QD 9D 2D", starter="9C", counting="show", muggins=True)), 12, 12),
        match=CLUB,
    ),
    "call": lambda: as_save(claimed(staged(*LOW[:2], dealer=0, counting="all", muggins=True, plays="AH"), 0)),
    "cover": lambda: as_save(staged(*LOW[:2], plays="AC"), players=LONG_NAMES),
    "skunk": lambda: as_save(
        staged(*LOW[:3], variant="three-player", starter="JD", start=[50, 119, 80]),
        match={"format": "best-of-3", "earlier": [[100, 121, 100]]},
    ),
    "names-throw": lambda: new_game(variant="four-player", people=2, names=[one["name"] for one in WIDEST_NAMES]),
    "names-play": lambda: as_save(staged(*LOW, **FOUR_IN_PLAY, plays="AC AH AS 2S"), players=with_partners(LONG_NAMES)),
    "names-show": lambda: as_save(play_out(staged(*LOW, **FOUR_IN_PLAY)), players=with_partners(WIDEST_NAMES), read=1),
    "names-result": lambda: as_save(
        staged(*LOW, variant="four-player", starter="JD", start=[50, 119]),
        players=with_partners(WIDEST_NAMES),
        match={"format": "best-of-3", "earlier": [[100, 121]]},
    ),
    "club-result": lambda: as_save(staged(*LOW[:2], starter="JD", start=[50, 119]), match=CLUB),
    "long-run": lambda: as_save(play_out(staged("9H TH JH QH", "KD QD 9D 2D", starter="KH"))),
    "missed-in-play": lambda: as_save(missed_in_play()),
    "lesson-throw": lambda: lesson_until("throw"),
    "lesson-play": lambda: lesson_until("peg-fifteen"),
    "lesson-show": lambda: lesson_until("their-hand"),
    "lesson-claim": lambda: lesson_until("claim-hand"),
}


def faults_now(page):
    """Both checks in one request to the browser, since they are made hundreds of times."""
    return page.run(f"return [() => {{ {FIT} }}, () => {{ {CLIPPED} }}].flatMap((check) => check())")


def faults_in(page, *languages):
    spoken = page.run("return document.documentElement.lang")
    for language in languages:
        if language != spoken:
            speak(page, spoken := language)
        yield from ((language, fault) for fault in faults_now(page))


def set_font_size(page, pixels):
    page.driver.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


@pytest.mark.parametrize("names", [list(POSITIONS)[half::2] for half in (0, 1)], ids=["odd", "even"])
def test_everything_is_in_view_with_no_overlap_and_no_clipped_text(page, names):
    faults = []
    # So that the first result always has the notice about backups under it. Chromium comes to trust a familiar address.
    page.preload("navigator.storage.persist = navigator.storage.persisted = async () => false;")
    page.open_saved(POSITIONS["throw"]())
    for name in names:
        page.switch_to_saved(POSITIONS[name]())
        if name in ("names-throw", "names-play"):
            act(page, "continue")
        if name in ("long-count", "claim"):
            page.enter()  # adds the note that the computer moved
        # Each size begins in the language that the last one ended in, and the last ends in Russian.
        for size, order in zip(SIZES, [("ru", "ja", "en"), ("en", "ja", "ru")] * 2, strict=True):
            resize(page, *size)
            faults += [(name, size, *fault) for fault in faults_in(page, *order)]
        for font, sizes in (16, IN_BETWEEN), (28, WITH_LARGE_FONT):
            set_font_size(page, font)
            for size in sizes:
                resize(page, *size)
                faults += [(name, size, font, fault) for fault in faults_now(page)]
        set_font_size(page, 16)
        page.run("document.documentElement.dataset.larger = true")
        for size in WHEN_LARGER:
            resize(page, *size)
            faults += [(name, size, "larger", fault) for fault in faults_now(page)]
        page.run("document.documentElement.dataset.larger = false")
    assert not faults, "\n".join(map(str, faults))


def test_no_text_is_clipped_on_the_start_screen_or_in_a_dialog(page):
    faults = []

    def check(name):
        page.run("for (const part of document.querySelectorAll('details')) part.open = true")
        for font, size in (16, (320, 568)), (28, (390, 664)):
            set_font_size(page, font)
            resize(page, *size)
            faults.extend((name, font, fault) for fault in clipped_text(page))

    page.open_saved(POSITIONS["names-result"]())
    for language in "en", "ja", "ru":
        speak(page, language)
        page.click("[data-tool=menu]")
        check("menu")
        close_dialog(page)
        for name in DIALOGS:
            open_from_menu(page, name)
            page.until(lambda: page.all("dialog .dialog-body *") and not page.all("dialog progress"))
            check(name)
            page.close_dialogs()
    open_from_menu(page, "new-game")
    for language in "en", "ja", "ru":
        choose(page, lang=language)
        check("start")
    assert not faults, "\n".join(map(str, faults))


def test_the_fit_check_notices_a_screen_that_is_too_small(page):
    page.open_saved(POSITIONS["throw"]())
    resize(page, 200, 300)
    assert any("under 44 px" in fault for fault in faults_now(page))
    resize(page, 390, 844)
    assert clipped_text(page) == []
    narrow = {"width": "2em", "overflow": "hidden", "whiteSpace": "nowrap"}
    page.run("Object.assign(arguments[0].style, arguments[1])", page.find(".question"), narrow)
    assert clipped_text(page) == faults_now(page) == ['"Pick 2 cards for the crib." is cut']
