"""The most crowded positions of every variant, at every size and in every language."""

import random
import subprocess

import pytest
from clipping import CLIPPED, clipped_text
from sitting import new_session, sit
from staging import as_save, cards, play_out, random_steps, staged
from tabletop import FIT, SIZES, close_dialog, open_from_menu, resize, switch_to_saved

from cribbage.engine.moves import Claim, DealCards, Play, Throw, TurnStarter
from cribbage.engine.rules import Rules
from cribbage.site.tools import PACKAGES, WEB
from cribbage.table.save import Player, write_save
from cribbage.table.session import pauses

# Near where the layout changes: a short phone under its browser's bars, 200% zoom, a square frame. Russian is longest.
IN_BETWEEN = [(375, 553), (640, 360), (640, 640)]
WITH_LARGE_FONT = [(390, 664), (1024, 768)]
WHEN_LARGER = [(390, 844), (820, 1180), (1280, 720)]
# The settings, the browser's font size and the screens.
VIEWS = [
    ({"lang": "ru", "larger": True}, 16, WHEN_LARGER),
    ({"lang": "ru"}, 28, WITH_LARGE_FONT),
    ({"lang": "ru"}, 16, SIZES + IN_BETWEEN),
    ({"lang": "ja"}, 16, SIZES),
    ({"lang": "en"}, 16, SIZES),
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


def before_a_big_hand():
    """A second deal, in which the last card is about to be played and the person then shows 24."""
    game = play_out(staged("2C 4D QH KC", "AH 3C 7D 9S", starter="6S", dealer=0))
    read = len(pauses(game))
    game.push(DealCards((cards("7H 7C 8D 8C 2H 2S"), cards("KH KD QC TC 3H 3S"))))
    for move in Throw(cards("2H 2S")), Throw(cards("3H 3S")), TurnStarter("9D"):
        game.push(move)
    play_out(game).pop()
    return as_save(game, "strong", read=read)


def played_at_random(variant, **table):
    *_, game = random_steps(Rules(variant, counting="show", muggins=True), random.Random(1))
    return as_save(game, read=len(pauses(game)), **table)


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
    "result": lambda: played_at_random("five-card"),
    "result-for-four": lambda: played_at_random("four-player", match=CLUB),
    "remark": before_a_big_hand,
    "farewell": lambda: as_save(staged("5C 2C 4C 9S", "KD QD 9D 8D", dealer=0, start=[119, 80], plays="KD")),
    "many-awards": lambda: as_save(staged(*LOW, **FOUR_IN_PLAY)),
}
# In these, Enter lifts the cover, or adds what was pegged and the note that the computer moved.
AFTER_ENTER = ("names-throw", "names-play", "long-count", "claim", "four-players", "many-awards", "farewell")
# The real styles and drawing, with no Python behind them, so that hundreds of screens take seconds.
VIEWER = 'import "./styles/index.css"; import { patch } from "./shell/patch.js"; window.patch = patch;'
SHOW = """patch(arguments[0]);
document.body.offsetHeight;
await document.fonts.ready;
for (const animation of document.getAnimations()) animation.finish();"""


def screen(name, **settings):
    tab = sit(POSITIONS[name](), **settings)
    return (tab.key("Enter") if name in AFTER_ENTER else tab).page


@pytest.fixture
def viewer(page, tmp_path):
    loaders = [f"--loader:.{kind}=file" for kind in ("svg", "woff2")]
    command = [PACKAGES / ".bin/esbuild", "--bundle", f"--outfile={tmp_path}/viewer.js", *loaders]
    subprocess.run(command, input=VIEWER.encode(), cwd=WEB, check=True, capture_output=True)
    html = b"<!doctype html><link rel=stylesheet href=viewer.css><div id=app></div><script src=viewer.js></script>"
    page.host.publish({"index.html": html} | {file.name: file.read_bytes() for file in tmp_path.iterdir()}, "viewer/")
    page.driver.get(page.host.origin + "viewer/index.html")
    return page


def faults_in(viewer, shown):
    checks = f"[() => {{ {FIT} }}, () => {{ {CLIPPED} }}].flatMap((check) => check())"
    return viewer.run(f"return (async () => {{ {SHOW} return {checks}; }})()", shown)


def set_font_size(page, pixels):
    page.driver.execute_cdp_cmd("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


def test_everything_is_in_view_with_no_overlap_and_no_clipped_text(viewer):
    faults = []
    for settings, font, sizes in VIEWS:
        screens = {name: screen(name, **settings) for name in POSITIONS}
        set_font_size(viewer, font)
        for size in sizes:
            resize(viewer, *size)
            found = {name: faults_in(viewer, shown) for name, shown in screens.items()}
            faults += [(name, size, font, *settings.values(), each) for name, each in found.items() if each]
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("size", WHEN_LARGER, ids=str)
def test_larger_everything_shrinks_nothing(viewer, size):
    save = as_save(play_out(staged("7C 8S 5H KS", "KD QD 9D 8D", starter="9C")), read=1)
    parts, heights = (".board", "[data-score]", ".pile .card", ".count li", ".earlier-counts li", ".primary"), []
    resize(viewer, *size)
    for larger in False, True:
        assert faults_in(viewer, sit(save, larger=larger).page) == []
        heights.append({part: viewer.find(part).rect["height"] for part in parts})
    growth = {part: heights[1][part] / heights[0][part] for part in parts}
    assert min(growth.values()) > 0.95, growth
    assert min(growth[".count li"], growth[".earlier-counts li"]) > 1.15, growth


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


def test_the_fit_check_notices_a_screen_that_is_too_small(viewer):
    resize(viewer, 200, 300)
    assert any("under 44 px" in fault for fault in faults_in(viewer, screen("throw")))
    resize(viewer, 390, 844)
    narrow = {"width": "2em", "overflow": "hidden", "whiteSpace": "nowrap"}
    viewer.run("Object.assign(arguments[0].style, arguments[1])", viewer.find(".question"), narrow)
    assert clipped_text(viewer) == ['"Pick 2 cards for the crib." is cut']
