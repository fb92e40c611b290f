"""The requests that add up and grade stored games, and report on them."""

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.engine.record import MAX_RECORD_SIZE, parse_record
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.protocol import statistics as wire
from cribbage.table.frames import Json
from cribbage.table.save import Save, read_save, save_from, tallied_save

from . import progress, totals
from .advice import unit_of
from .answers import unit_json
from .game_figures import GameFigures, figures_from, figures_of
from .leaks import leaks_in
from .notes import read_note, stale_note, write_note
from .rating import rating_of
from .review import heading
from .study import study_of

_LARGEST_NUMBER = 2**53
# The lesson, and a game played on from a position that the player set up.
_UNCOUNTED_MARKS = frozenset(("position", "lesson"))


def _text(stored: Fields) -> str:
    return stored.text("save", longest=MAX_RECORD_SIZE)


def _place(stored: Fields) -> wire.Place:
    return {"number": stored.whole("number", 0, _LARGEST_NUMBER), "id": stored.text("id")}


def _games(request: Fields) -> list[Fields]:
    return [Fields(game, "a game") for game in request.items("games")]


def _readable(stored: Fields) -> Save | None:
    try:
        return read_save(_text(stored))
    except CribbageError:
        return None


def _without_deals(stored: Fields) -> Save | None:
    """Who played what and when, which is far quicker to read than the whole game."""
    try:
        return save_from(Fields(parse_record(_text(stored)).raw | {"deals": []}, "a record"))
    except CribbageError:
        return None


def _is_counted(save: Save) -> bool:
    return _UNCOUNTED_MARKS.isdisjoint(save.marks)


def _figures(stored: Fields) -> GameFigures | None:
    """None for a game that is unreadable or unfinished."""
    try:
        if (tallied := tallied_save(record := parse_record(_text(stored)))) and not tallied.bare.had_help:
            return figures_from(tallied.bare, tallied.points)
        save = save_from(record)
    except CribbageError:
        return None
    return None if save.winner is None else figures_of(save)


def _is_before(stored: Fields, since: str | None) -> bool:
    return since is not None and ((save := _without_deals(stored)) is None or save.began < since)


def read_progress(request: Fields) -> Json:
    """Grades from another evaluator or another version of the coach are dropped, and so worked out again."""
    note = read_note(request, "progress")
    return note if note and note.get("madeBy") == progress.made_by() else progress.no_progress()


def fold(request: Fields) -> wire.FoldReply:
    """Add the games that come after the last one added."""
    since = request.text("since") if "since" in request else None
    note = read_note(request, "totals") or totals.no_totals(since)
    if note.get("since") != since or "own" not in note:
        raise stale_note("totals")
    for stored in _games(request):
        place, reached = _place(stored), note["reached"] or {"number": -1, "count": 0}
        if place["number"] <= reached["number"]:
            continue
        note["reached"] = {**place, "count": reached["count"] + 1}
        if _is_before(stored, since):
            continue
        if (figures := _figures(stored)) is None:
            note["skipped"] += 1
        elif _UNCOUNTED_MARKS.isdisjoint(figures.marks):
            totals.add_figures(note, figures)
    return {"totals": write_note("totals", note), "records": totals.records(note)}


def ungraded(request: Fields) -> list[int]:
    """The numbers of the games to grade, in the order to grade them."""
    return progress.ungraded(read_progress(request), [_place(stored)["number"] for stored in _games(request)])


def grade(request: Fields) -> wire.GradeReply:
    note, stored = read_progress(request), request.child("game")
    place = _place(stored)
    if progress.ungraded(note, [place["number"]]):
        if note["reached"] is None or place["number"] > note["reached"]["number"]:
            note["reached"] = place
        if (save := _readable(stored)) and save.winner is not None and _is_counted(save):
            progress.add_grades(note, study_of(_text(stored)), place["number"])
        else:
            progress.pass_over(note, place["number"])
    return {"progress": write_note("progress", note)}


def _abandoned(request: Fields, since: str | None) -> list[Save]:
    entries = (Fields(entry, "an unfinished game") for entry in request.items("unfinished", []))
    saves = (_without_deals(entry) for entry in entries if entry.get("abandoned", False) is True)
    return [save for save in saves if save and save.began >= (since or "") and _is_counted(save)]


def statistics(request: Fields) -> wire.Statistics:
    """By default, of games like the latest one."""
    note, graded = read_note(request, "totals") or totals.no_totals(), read_progress(request)
    since = note.get("since")
    abandoned = _abandoned(request, since)
    played = [name for name in VARIANTS if any(save.game.rules.variant.name == name for save in abandoned)]
    latest = note["latest"] or {"variant": (played or [Rules().variant.name])[0], "opponent": "computer"}
    variant = request.choice("variant", VARIANTS, latest["variant"])
    opponent = request.choice("opponent", totals.OPPONENTS, latest["opponent"])
    unmarked = request.flag("unmarked", False)
    summary = totals.summary(note, variant, opponent, unmarked=unmarked)
    games = progress.graded_games(graded, variant, opponent, unmarked=unmarked, since=since)
    return {
        **summary,
        "variants": [name for name in VARIANTS if name in (*summary["variants"], *played)],
        "unit": unit_json(unit_of(Rules(VARIANTS[variant]))),
        "abandoned": sum(
            save.game.rules.variant.name == variant
            and totals.is_among(totals.opponent_in(save), opponent)
            and not (unmarked and save.marks)
            for save in abandoned
        ),
        "costs": progress.costs_over_time(graded, variant, opponent, unmarked=unmarked, since=since),
        "rating": rating_of(games, variant),
        "leaks": leaks_in(games, graded["mistakes"]),
    }


def list_games(request: Fields) -> list[wire.ListedGame | None]:
    """A line for each stored game; None for one that can't be read."""
    saves = map(_readable, _games(request))
    return [{**heading(save), "opponent": totals.opponent_in(save)} if save else None for save in saves]
