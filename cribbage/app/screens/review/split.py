"""Luck against skill, for a game or for one deal."""

import htpy as h

from cribbage.app.widgets.advice import amount
from cribbage.app.widgets.charts import bar
from cribbage.coach.review import Split
from cribbage.words import t

from .reviewed import Reviewed

# The least figure that fills half of a bar, so that small figures look small.
_LEAST_REACH = {"win": 0.1, "points": 4}


def split_table(reviewed: Reviewed, split: Split) -> h.Element:
    unit, seats, by_chance = reviewed.unit, reviewed.seats, reviewed.unit == "win"
    luck = [(t("The deals"), split.deals), (t("The starters"), split.starters), (t("What the others held"), split.held)]
    skill = [
        (t("Your choices") if seat == seats.you else t("{name}'s choices", name=seats.name(seat)), effect)
        for seat, effect in enumerate(split.choices)
    ]
    reach = 2 * max(_LEAST_REACH[unit], *(abs(value) for _, value in luck + skill))

    def part(label: str, value: float) -> h.Element:
        picture = bar(0.5, 0.5 + value / reach, "bad" if value < 0 else "good", axis=0.5)
        return h.tr[h.th(scope="row")[label], h.td[picture], h.td(data_coach="part")[amount(value, unit, signed=True)]]

    def whole(name: str, label: str, value: float) -> h.Element:
        figure = amount(value, unit, signed=name in ("luck", "skill") or not by_chance)
        return h.tr(".whole")[h.th(scope="row", colspan=2)[label], h.td(data_coach=name)[figure]]

    return h.table(".bars.split")[
        h.tbody[whole("start", t("Chance at the start") if by_chance else t("Lead at the start"), split.start)],
        h.tbody[whole("luck", t("Luck"), split.luck), [part(*each) for each in luck]],
        h.tbody[whole("skill", t("Skill"), split.skill), [part(*each) for each in skill]],
        h.tbody[whole("end", t("Chance at the end") if by_chance else t("Lead at the end"), split.end)],
    ]


def split_meaning(unit: str) -> h.Node:
    if unit == "win":
        luck = t(
            "The deals: how your cards compared with an average deal. The starters: how each compared with the others "
            "that might have been turned. What the others held: the rest, which is their hand, the crib and how the "
            "cards met in the play."
        )
    else:
        luck = t(
            "The deals: what all the hands and cribs were worth with an average starter. The starters: what the real "
            "ones changed. What the others held: the rest, which is how the cards met in the play."
        )
    skill = t(
        "Each choice is compared with the best one against that opponent, from what the player could see. So your "
        "choices can only cost you, an opponent's can only help you, and the hard computer's count as nothing."
    )
    return [h.p(".muted")[luck], h.p(".muted")[skill]]
