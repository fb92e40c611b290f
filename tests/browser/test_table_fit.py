"""The most crowded positions of every variant, at every size and in every language."""

import pytest
from clipping import CLIPPED, clipped_text
from expected import near_the_end
from sitting import new_session
from staging import as_save, play_out, staged
from tabletop import FIT, SIZES, act, change_settings, close_dialog, open_from_menu, resize, switch_to_saved

from cribbage.engine.moves import Claim, Play
from cribbage.table.save import Player, write_save

# Near where the layout changes: a short phone under its browser's bars, 200% zoom, a square frame. Russian is longest.
IN_BETWEEN = [(375, 553), (640, 360), (640, 640)]
WITH_LARGE_FONT = [(390, 664), (1024, 768)]
WHEN_LARGER = [(390, 844), (820, 1180)]
# The settings, the browser's font size and the screens.
VIEWS = [
    ({"lang": "ru", "larger": True}, 16, WHEN_LARGER),
    ({"lang": "ru"}, 28, WITH_LARGE_FONT),
    ({"lang": "ru"}, 16, SIZES + IN_BETWEEN),
    ({"lang": "ja"}, 16, SIZES[:3]),
    ({"lang": "en"}, 16, SIZES[:3]),
]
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


def new_game(variant="six-card", names=(), marks=(), **options):
    save = new_session(variant, people=len(names) or 1, seed="fit", **options).save
    save.players = (*(Player(**name) for name in names), *save.players[len(names) :])
    save.marks |= set(marks)
    return write_save(save)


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
    "names-throw": lambda: new_game("four-player", WIDEST_NAMES),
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
    "coached-throw": lambda: new_game(marks=["coached"]),
    "coached-play": lambda: as_save(staged("4C 5H KC QC", "6D 9D 9H 8D", plays="4C 6D"), marks=["coached"]),
    "result": lambda: near_the_end(0)[0],
}


def faults_now(page):
    """Both checks in one request to the browser, since they are made hundreds of times."""
    return page.run(f"return [() => {{ {FIT} }}, () => {{ {CLIPPED} }}].flatMap((check) => check())")


def set_font_size(page, pixels):
    page.driver.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


def test_everything_is_in_view_with_no_overlap_and_no_clipped_text(page):
    faults = []
    page.open()
    for name, save in POSITIONS.items():
        switch_to_saved(page, save())
        if name in ("names-throw", "names-play"):
            act(page, "continue")
        if name in ("long-count", "claim", "four-players"):
            page.enter()  # adds the note that the computer moved, and what was pegged
        if name == "result":
            page.find(".result [data-costliest]")
        for settings, font, sizes in VIEWS:
            change_settings(page, **settings)
            set_font_size(page, font)
            for size in sizes:
                resize(page, *size)
                faults += [(name, size, font, settings, fault) for fault in faults_now(page)]
    assert not faults, "\n".join(map(str, faults))


def test_larger_everything_shrinks_nothing(page):
    parts = ".board", "[data-score]", ".pile .card", ".count li", ".earlier-counts li", "[data-action=continue]"
    page.open_saved(as_save(play_out(staged("7C 8S 5H KS", "KD QD 9D 8D", starter="9C")), read=1))
    for size in WHEN_LARGER:
        heights = []
        for larger in False, True:
            change_settings(page, larger=larger)
            resize(page, *size)
            heights.append({part: page.find(part).rect["height"] for part in parts})
        usual, large = heights
        assert [part for part in parts if large[part] < 0.98 * usual[part]] == []
        assert all(large[part] > 1.15 * usual[part] for part in (".count li", ".earlier-counts li"))


@pytest.mark.parametrize(("theme", "size"), [("light", (1280, 720)), ("dark", (320, 568))])
def test_axe_finds_nothing_on_the_table_and_no_dialog_clips_its_text(page, theme, size):
    faults = []
    page.open(f"pace=instant&theme={theme}&lang=ru")
    resize(page, *size)
    for name in "throw", "claim", "missed", "cover", "skunk":
        switch_to_saved(page, POSITIONS[name]())
        faults += page.accessibility_faults()
    for name in "deals", "log":
        open_from_menu(page, name)
        faults += page.accessibility_faults() + clipped_text(page)
        close_dialog(page)
    page.click("[data-tool=menu]")
    page.find("dialog")
    assert faults + page.accessibility_faults() + clipped_text(page) == []


def test_the_fit_check_notices_a_screen_that_is_too_small(page):
    page.open_saved(POSITIONS["throw"]())
    resize(page, 200, 300)
    assert any("under 44 px" in fault for fault in faults_now(page))
    resize(page, 390, 844)
    narrow = {"width": "2em", "overflow": "hidden", "whiteSpace": "nowrap"}
    page.run("Object.assign(arguments[0].style, arguments[1])", page.find(".question"), narrow)
    assert faults_now(page) == ['"Pick 2 cards for the crib." is cut']
