"""The most crowded positions of every variant, at every size and in every language."""

import pytest
from samples import ask
from staging import as_save, play_out, staged
from tabletop import SIZES, fit_faults, resize, speak

# Near where the layout changes: a short phone under its browser's bars, 200% zoom, a square frame. Russian is longest.
IN_BETWEEN = [(375, 553), (640, 360), (640, 640)]
LOW = "AC AD 2C 3C", "AH 2D 3D 4C", "AS 2H 3H 4D", "2S 3S 4H KS"
CLUB = {"format": "club", "earlier": [[121, 88]] * 5 + [[100, 121]] * 3}
LONG_NAMES = [{"name": "Maximiliana-Wilhelmina W"}, {"name": "<b>Щ</b>" * 3}]


def claimed(game, *moves):
    for points in moves:
        getattr(game, game.turn.kind)(points)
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
    "lesson-throw": lambda: lesson_until("throw"),
    "lesson-play": lambda: lesson_until("play-fifteen"),
    "lesson-show": lambda: lesson_until("their-hand"),
    "lesson-claim": lambda: lesson_until("claim-hand"),
}


@pytest.mark.parametrize("names", [list(POSITIONS)[half::2] for half in (0, 1)], ids=["odd", "even"])
def test_everything_is_in_view_with_no_overlap(page, names):
    faults = []
    for name in names:
        page.open_saved(POSITIONS[name](), "pace=instant&lang=en")
        for size in SIZES:
            resize(page, *size)
            for language in "en", "ja", "ru":
                speak(page, language)
                faults += [(name, language, size, fault) for fault in fit_faults(page)]
        for size in IN_BETWEEN:
            resize(page, *size)
            faults += [(name, "ru", size, fault) for fault in fit_faults(page)]
    assert faults == []


def test_the_fit_check_notices_a_screen_that_is_too_small(page):
    page.open_saved(POSITIONS["throw"]())
    resize(page, 200, 300)
    assert any("under 44 px" in fault for fault in fit_faults(page))
