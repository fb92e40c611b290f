"""A leak that has really changed, in words."""

import htpy as h

from cribbage.coach.change import Change
from cribbage.coach.leaks import EVERYTHING
from cribbage.words import number, t
from cribbage.words.habits import AREA_NAMES, HABIT_NAMES


def _figures(change: Change) -> str:
    return t(
        "Points lost a game: {now} in your last {games} games, and {before} before.",
        now=number(change.now, 1),
        games=change.games,
        before=number(change.before, 1),
    )


def change_line(change: Change) -> h.Element:
    """Under its leak's name."""
    verdict = t("Really better.") if change.is_better else t("Worse lately.")
    return h.p(data_change="better" if change.is_better else "worse")[h.strong[verdict], " ", _figures(change)]


def good_news(leak: str, change: Change) -> h.Element:
    if leak == EVERYTHING:
        news = t("Your choices have really improved.")
    elif leak in AREA_NAMES:
        news = t("{area}: you have really improved.", area=t(AREA_NAMES[leak]))
    else:
        news = t("This habit is fading: “{habit}”", habit=t(HABIT_NAMES[leak]))
    return h.p(data_change="better", data_good_news=leak)[h.strong[news], " ", _figures(change)]
