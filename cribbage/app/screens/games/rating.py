"""The answer to "How am I doing?": the rating and its trend, and the wins and losses."""

from math import ceil

import htpy as h

from cribbage.app.widgets.charts import Chart, bar, legend, plot, round_up
from cribbage.app.widgets.frame import fold
from cribbage.coach.change import LEAST_GAMES
from cribbage.coach.game_grades import GameGrades
from cribbage.coach.game_summary import GameSummary
from cribbage.coach.rating import RATED_GAMES, TREND_GAMES, Rating, plain_rating, rating_for, rating_of
from cribbage.words import number, percent, plural, t
from cribbage.words.game import name_and_level

from .figures import Figures, tile

Graded = list[tuple[GameSummary, GameGrades]]

_MOST_LINES = 5
_LEAST_STEP = 100


def _trend(rating: Rating) -> str:
    count, change = rating.recent_games, abs(rating.change)
    match rating.trend:
        case "rising":
            return t("Rising: your last {count} games rate {change} higher than before.", count=count, change=change)
        case "falling":
            return t("Falling: your last {count} games rate {change} lower than before.", count=count, change=change)
        case "steady":
            return t("Steady: your last {count} games are in line with the rest.", count=count)
    return plural(
        "A trend will show after {count} more game.",
        "A trend will show after {count} more games.",
        LEAST_GAMES - rating.games,
    )


def _chart(graded: Graded) -> h.Node:
    rated = [(game, grades.errors) for game, grades in graded if grades.errors.decisions][-RATED_GAMES:]
    if len(rated) < 2:
        return None
    errors = [each for _, each in rated]
    ratings = [rating_for(each.cost / each.decisions) for each in errors]
    form = [plain_rating(errors[max(0, end - TREND_GAMES) : end]) or 0 for end in range(1, len(errors) + 1)]
    step = int(round_up((max(ratings) - min(ratings)) / _MOST_LINES, _LEAST_STEP))
    lines = range(ceil(min(ratings) / step) - 1, ceil(max(ratings) / step) + 1)
    chart = Chart(
        label=t("Your rating game by game, from {first} to {last}", first=str(form[0]), last=str(form[-1])),
        width=len(rated),
        levels=[(line * step, str(line * step)) for line in lines],
        columns=(),
        line=[(index + 0.5, value) for index, value in enumerate(form)],
        marks=[(index + 0.5, ratings[index], "ring" if game.marks else "dot") for index, (game, _) in enumerate(rated)],
    )
    meanings = [("dot", t("Games, oldest first")), ("line", t("The last {window}", window=TREND_GAMES))]
    if any(game.marks for game, _ in rated):
        meanings.insert(1, ("ring", t("With help or chosen deals")))
    return [plot(chart), legend(*meanings)]


def standing(figures: Figures, graded: Graded, *, is_grading: bool) -> h.Node:
    if not (results := figures.results).games:
        return h.p(data_empty=True)[t("No finished game matches these choices.")]
    rating = rating_of([grades.errors for _, grades in graded], figures.filter.variant)
    nearest = t("Closest to {opponent}", opponent=name_and_level(rating.nearest)) if rating else None
    record = t("{wins}\u00a0won, {losses}\u00a0lost", wins=results.wins, losses=results.losses)
    unrated = t("Only throws and plays that you choose without a hint are rated.")
    return [
        h.dl(".figure-tiles.headline")[
            tile("rating", t("Your rating"), str(rating.rating) if rating else "–", nearest),
            tile("wins", t("Wins"), percent(results.wins / results.games), record),
        ],
        h.p(data_trend=rating.trend or "unknown")[_trend(rating)] if rating else not is_grading and h.p[unrated],
        _chart(graded),
    ]


def rating_details(variant: str, graded: Graded) -> h.Node:
    if not (rating := rating_of([grades.errors for _, grades in graded], variant)):
        return None
    ladder = [(value, name_and_level(level), "other") for level, value in rating.levels.items()]
    ladder = sorted([*ladder, (rating.rating, t("You"), "own")], reverse=True)
    taken_back = sum("take-back" in game.marks for game, _ in graded[-RATED_GAMES:])
    band = plural(
        "Probably between {low} and {high}, from {count} game. The band narrows as you play.",
        "Probably between {low} and {high}, from {count} games. The band narrows as you play.",
        rating.games,
        low=str(rating.low),
        high=str(rating.high),
    )
    method = t(
        "Each throw, and each play where you had a choice, is compared with the best one and its cost put in "
        "points. Yours cost {rate} points on average; choices counted: {decisions}. No cost at all rates 2000, and "
        "each half a point halves the rating. A mistake counts about the same in a won, lost or close game.",
        rate=number(rating.error_rate, 2),
        decisions=rating.decisions,
    )
    return fold(
        t("What the rating means"),
        h.p(data_band=True)[band],
        h.table(".games-table")[
            [
                h.tr(data_tone=tone)[
                    h.th(scope="row")[name], h.td(".bar-cell")[bar(0, value / ladder[0][0], tone)], h.td[str(value)]
                ]
                for value, name, tone in ladder
            ]
        ],
        h.p[
            t(
                "This is our own scale, not a club's or a tournament's. It goes by your choices, not by your luck or "
                "your wins."
            )
        ],
        h.p[method, " ", t("Only throws and plays that you choose without a hint are rated.")],
        taken_back > 0 and h.p[t("Games with take-backs, which raise it: {helped}.", helped=taken_back)],
        name="rating",
    )
