"""The habit that costs the player most, with their own examples and a drill, and each leak over time."""

from dataclasses import replace

import htpy as h

from cribbage.app.address import address
from cribbage.app.widgets.cards import chips
from cribbage.app.widgets.changes import change_line, good_news
from cribbage.app.widgets.charts import columns
from cribbage.app.widgets.controls import link
from cribbage.app.widgets.frame import fold, panel
from cribbage.coach.game_grades import Mistake
from cribbage.coach.habits import drill_for
from cribbage.coach.leaks import EVERYTHING, Habit, Leaks
from cribbage.words import number, plural, t
from cribbage.words.habits import AREA_NAMES, HABIT_NAMES


def _example(mistake: Mistake) -> h.Element:
    if mistake.chosen:
        chose = t("You threw") if mistake.position["kind"] == "throw" else t("You played")
        what = [h.span[chose, " ", chips(mistake.chosen)], h.span[t("Better"), " ", chips(mistake.best)]]
    else:
        what = [
            h.span[t("You made it {claimed}, but it scores {worth}.", claimed=mistake.claimed, worth=mistake.worth)]
        ]
    return h.li(data_example=True)[
        h.p[
            h.span[t("Your cards"), " ", chips(mistake.cards)],
            what,
            h.small[t("Cost {cost} points", cost=number(mistake.cost, 1))],
        ],
        link(t("See why"), address("review", game=mistake.game, at=mistake.at)),
    ]


def _habit(habit: Habit) -> h.Node:
    cost = plural(
        "It happened once, and costs you {cost} points a game.",
        "It happened {count} times, and costs you {cost} points a game.",
        habit.times,
        cost=number(habit.cost, 1),
    )
    drill = address("practice", drill=drill_for(habit.name), habit=habit.name)
    return [
        h.div(".habit")[
            h.p(data_habit=habit.name)[h.strong[t(HABIT_NAMES[habit.name])], " ", cost],
            link(t("Practise this"), drill, "primary", data_action="drill"),
        ],
        fold(t("From your own games"), h.ol(".game-rows")[map(_example, habit.examples)], name="examples"),
    ]


def _over_time(leaks: Leaks, leak: str, most: float) -> h.Element:
    figures, change = leaks.over_time[leak], leaks.changes.get(leak)
    in_words = "; ".join("–" if figure is None else number(figure, 1) for figure in figures)
    return h.li(data_leak=leak)[
        h.h3[t((AREA_NAMES | HABIT_NAMES)[leak])],
        columns(t("Points lost a game, oldest first: {figures}", figures=in_words), figures, most),
        change and change_line(change),
    ]


def _leaks_over_time(leaks: Leaks, *, is_whole: bool) -> h.Element:
    """Every part of the game, then the habits that have changed. The other habits are folded."""
    areas = [leak for leak in leaks.over_time if leak in AREA_NAMES]
    habits = [leak for leak, figures in leaks.over_time.items() if leak in HABIT_NAMES and any(figures)]
    habits.sort(key=lambda leak: (leak not in leaks.changes, -(leaks.over_time[leak][-1] or 0)))
    # One scale for all, so that a tall bar is a large leak wherever it is.
    most = max((figure or 0 for figures in leaks.over_time.values() for figure in figures), default=0) or 1
    changed = sum(leak in leaks.changes for leak in habits)
    if leaks.games_needed:
        verdict = plural(
            "After {count} more game, a real change can be told from luck.",
            "After {count} more games, a real change can be told from luck.",
            leaks.games_needed,
        )
    elif leaks.changes.keys() - {EVERYTHING}:
        verdict = t("Bars go up and down by luck too, so a change is named only once it is sure.")
    else:
        verdict = t("Bars go up and down by luck too. No leak has changed for certain yet.")

    def pictures(shown: list[str]) -> h.Element:
        return h.ul(".leak-list")[[_over_time(leaks, leak, most) for leak in shown]]

    return panel(
        t("Leaks over time"),
        h.p[
            plural(
                "Points lost a game, so lower is better. Each bar is {count} game, and the latest is on the right.",
                "Points lost a game, so lower is better. Each bar is {count} games, and the latest is on the right.",
                leaks.period,
            )
        ],
        is_whole and h.p(data_leaks_verdict=True)[verdict],
        pictures(areas + habits[:changed]),
        bool(habits[changed:]) and fold(t("Habit by habit"), pictures(habits[changed:]), name="habits"),
        id="over-time",
    )


def _good_news_panel(leaks: Leaks) -> h.Node:
    """The surest improvement. That of all the choices together is left to the rating's trend."""
    better = [each for each in leaks.changes.items() if each[0] != EVERYTHING and each[1].is_better]
    return bool(better) and panel(t("Good news"), good_news(*better[0]), id="good-news")


def leaks_panels(leaks: Leaks | None, *, is_whole: bool) -> h.Node:
    """What has changed, or how many more games are needed, isn't told until the games have all been graded."""
    if not leaks:
        return None
    leaks = leaks if is_whole else replace(leaks, changes={})
    habit = _habit(leaks.habit) if leaks.habit else h.p[t("No habit stands out: these games have no real mistakes.")]
    return [
        _good_news_panel(leaks),
        panel(t("Your costliest habit"), habit, id="leaks"),
        _leaks_over_time(leaks, is_whole=is_whole),
    ]
