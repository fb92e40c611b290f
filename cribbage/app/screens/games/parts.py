"""Small parts that several panels of the page use."""

import htpy as h

from cribbage.app.application import App
from cribbage.app.summaries import Progress
from cribbage.table.save import played_at
from cribbage.words import t
from cribbage.words.dates import day_and_time
from cribbage.words.game import name_and_level


def opponent_name(opponent: str) -> str:
    if opponent == "computer":
        return t("Any level")
    return t("Two people") if opponent == "people" else name_and_level(opponent)


def date_text(app: App, moment: str) -> str:
    """In the player's time zone. A record may hold any text for it."""
    when = played_at(moment)
    return day_and_time(when.astimezone(app.now.tzinfo)) if 1970 < when.year < 9999 else t("No date")


def progress_view(text: str, progress: Progress | None) -> h.Element:
    amounts = {"value": progress.done, "max": progress.total} if progress and progress.total else {}
    return h.label(".games-progress")[text, h.progress(amounts)]
