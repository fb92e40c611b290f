"""Results and mean points, for one variant and one kind of opponent."""

from dataclasses import dataclass, replace

import htpy as h

from cribbage.app.application import App
from cribbage.app.widgets.cards import chips
from cribbage.app.widgets.charts import bar
from cribbage.coach.game_summary import GameSummary
from cribbage.coach.totals import Filter, Results, mean_points, results_of, wins_and_losses
from cribbage.words import later, number, percent, plural, t, t_as

from .parts import opponent_name

_PART_NAMES = {
    ("hand", "dealer"): later("Hand, as dealer"),
    ("hand", "pone"): later("Hand, as pone"),
    ("crib", "dealer"): later("Crib"),
    ("pegging", "dealer"): later("Pegging, as dealer"),
    ("pegging", "pone"): later("Pegging, as pone"),
}


@dataclass(frozen=True)
class Figures:
    filter: Filter
    games: list[GameSummary]
    abandoned: int
    results: Results
    means: dict[tuple[str, str], tuple[float | None, float | None]]
    by_opponent: dict[str, tuple[int, int]]  # wins and losses, whatever opponent the filter names
    leaves_some_out: bool  # whether the filter does


async def work_out(app: App, counted: list[GameSummary], abandoned: list[GameSummary], chosen: Filter) -> Figures:
    games = list(filter(chosen.takes, counted))
    await app.tasks.breathe()
    results, means = results_of(games), mean_points(games)
    await app.tasks.breathe()
    by_opponent = wins_and_losses(list(filter(replace(chosen, opponent=None).takes, counted)))
    unfinished = sum(map(chosen.takes, abandoned))
    return Figures(chosen, games, unfinished, results, means, by_opponent, len(games) < len(counted))


def tile(name: str, label: str, figure: h.Node, detail: h.Node) -> h.Element:
    return h.div(data_figure=name)[h.dt[label], h.dd(".figure")[figure], h.dd[detail]]


def _tiles(results: Results) -> h.Element:
    run, best = abs(results.streak), results.best
    wins, losses = plural("{count} win", "{count} wins", run), plural("{count} loss", "{count} losses", run)
    longest = t("Longest: {wins}\u00a0won, {losses}\u00a0lost", wins=results.most_wins, losses=results.most_losses)
    return h.dl(".figure-tiles")[
        tile(
            "games",
            t_as("how many", "Games"),
            number(results.games),
            t("{count} with help or chosen deals", count=results.marked),
        ),
        tile("streak", t("Streak"), wins if results.streak > 0 else losses, longest),
        tile("skunks", t("Skunks given"), results.skunks, t("{doubles} double", doubles=results.double_skunks)),
        tile("skunked", t("Skunks taken"), results.skunked, t("{doubles} double", doubles=results.double_skunked)),
        best and tile("best", t("Best hand"), best.points, [chips(best.cards), " + ", chips([best.starter])]),
    ]


def figures_view(figures: Figures) -> h.Node:
    if not figures.games:
        return None
    is_people = figures.filter.opponent == "people"
    columns = (t("First player"), t("Opponent")) if is_people else (t("You"), t("Computer"))
    return [
        _tiles(figures.results),
        h.table(".games-table", data_by_opponent=True)[
            h.caption[t("Wins by opponent")],
            [
                h.tr[
                    h.th(scope="row")[
                        opponent_name(opponent), " ", h.small[t("{wins} of {games}", wins=wins, games=wins + losses)]
                    ],
                    h.td(".bar-cell")[bar(0, wins / (wins + losses), "own", 0.5)],
                    h.td[percent(wins / (wins + losses))],
                ]
                for opponent, (wins, losses) in figures.by_opponent.items()
            ],
        ],
        h.table(".games-table", data_means=True)[
            h.caption[t("Mean points a deal")],
            h.tr[h.td, [h.th(scope="col")[column] for column in columns]],
            [
                h.tr[
                    h.th(scope="row")[t(_PART_NAMES[part])],
                    [h.td["–" if mean is None else number(mean, 1)] for mean in means],
                ]
                for part, means in figures.means.items()
            ],
        ],
    ]
