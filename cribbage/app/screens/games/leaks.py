"""The habit that costs the player most, with their own examples and a drill, and where their points go."""

import htpy as h

from cribbage.app.address import address
from cribbage.app.widgets.cards import chips
from cribbage.app.widgets.charts import bar
from cribbage.app.widgets.controls import link
from cribbage.app.widgets.frame import fold, panel
from cribbage.coach.game_grades import Mistake
from cribbage.coach.habits import drill_for
from cribbage.coach.leaks import Habit, Leaks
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


def _areas(leaks: Leaks) -> h.Element:
    most = max(leaks.areas.values()) or 1
    spans = [count for count in (leaks.games, leaks.recent_games) if count]
    return h.table(".games-table", data_areas=True)[
        len(spans) > 1
        and h.tr[h.td(colspan=2), [h.th(scope="col")[t("The last {window}", window=count)] for count in spans]],
        [
            h.tr(data_area=area)[
                h.th(scope="row")[t(AREA_NAMES[area])],
                h.td(".bar-cell")[bar(0, cost / most, "bad")],
                [h.td[number(costs[area], 1)] for costs in (leaks.areas, leaks.recent_areas) if costs],
            ]
            for area, cost in leaks.areas.items()
        ],
    ]


def leaks_panel(leaks: Leaks | None) -> h.Node:
    if not leaks:
        return None
    return panel(
        t("Your costliest habit"),
        _habit(leaks.habit) if leaks.habit else h.p[t("No habit stands out: these games have no real mistakes.")],
        fold(t("Points lost a game"), _areas(leaks), name="areas"),
        id="leaks",
    )
