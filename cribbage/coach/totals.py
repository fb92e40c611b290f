"""The "totals" note: running totals over the stored games, so that the statistics needn't read them all again."""

from functools import partial
from itertools import product
from typing import cast

from cribbage.ai.levels import LEVELS
from cribbage.engine.rules import VARIANTS
from cribbage.protocol import statistics as wire
from cribbage.table.frames import Json
from cribbage.table.save import Save

from .game_figures import GameFigures, figures_of
from .game_figures import opponent_in as opponent_in

# Who the game was against: computers of one level, all of those together, or another person.
OPPONENTS = ("computer", *LEVELS, "people")
_MEANS = (("hand", "dealer"), ("hand", "pone"), ("crib", "dealer"), ("pegging", "dealer"), ("pegging", "pone"))
_TALLIES = ("games", "wins", "marked", "skunks", "doubleSkunks", "skunked", "doubleSkunked")
_STREAKS = ("streak", "mostWins", "mostLosses")


def no_totals(since: str | None = None) -> Json:
    """After a reset, games begun before `since` are left out."""
    return {"reached": None, "since": since, "skipped": 0, "groups": {}, "own": {}, "latest": None}


def is_among(opponent: str, wanted: str) -> bool:
    return wanted == opponent or (wanted == "computer" and opponent in LEVELS)


def _key(variant: str, opponent: str, unmarked: bool) -> str:
    return f"{variant} {opponent} {'unmarked' if unmarked else 'all'}"


def _add_result(group: Json, game: GameFigures) -> None:
    won = game.won
    group["games"] += 1
    group["wins"] += won
    group["marked"] += bool(game.marks)
    group["skunks" if won else "skunked"] += game.skunk > 0
    group["doubleSkunks" if won else "doubleSkunked"] += game.skunk > 1
    # Wins in a row are above zero, losses below.
    group["streak"] = max(group["streak"], 0) + 1 if won else min(group["streak"], 0) - 1
    group["mostWins"] = max(group["mostWins"], group["streak"])
    group["mostLosses"] = max(group["mostLosses"], -group["streak"])
    if game.best and (group["best"] is None or game.best["points"] > group["best"]["points"]):
        group["best"] = game.best


def _no_group() -> Json:
    return dict.fromkeys(_TALLIES + _STREAKS, 0) | {"best": None, "sums": {}}


def add_game(totals: Json, save: Save) -> None:
    add_figures(totals, figures_of(save))


def add_figures(totals: Json, game: GameFigures) -> None:
    """Streaks can't be added together afterwards, so a game goes into every group that the page can ask for."""
    opponent, sums = game.opponent, game.sums
    totals["latest"] = {"variant": game.variant, "opponent": "people" if opponent == "people" else "computer"}
    if game.is_own:
        _add_result(totals["own"].setdefault(f"{game.variant} {totals['latest']['opponent']}", _no_group()), game)
    for wanted, unmarked in product(OPPONENTS, (False, True)):
        if not is_among(opponent, wanted) or (unmarked and game.marks):
            continue
        group = totals["groups"].setdefault(_key(game.variant, wanted, unmarked), _no_group())
        _add_result(group, game)
        for name, amount in sums.items():
            group["sums"][name] = group["sums"].get(name, 0) + amount


def _results(group: Json) -> wire.Results:
    games = group["games"]
    figures = {name: group[name] for name in _TALLIES + _STREAKS}
    rate = group["wins"] / games if games else None
    return cast(wire.Results, figures | {"losses": games - group["wins"], "rate": rate})


def records(totals: Json) -> list[wire.WinsAndLosses]:
    """The start screen's figures: every variant together, marked games included."""
    found: list[wire.WinsAndLosses] = []
    for level in LEVELS:
        groups = [group for name in VARIANTS if (group := totals["groups"].get(_key(name, level, unmarked=False)))]
        if groups:
            games, wins = (sum(group[figure] for group in groups) for figure in ("games", "wins"))
            found.append({"level": level, "wins": wins, "losses": games - wins})
    return found


def own_results(totals: Json) -> list[Json]:
    """Of the games in which the player made a choice unaided: by variant, against computers and against people."""
    return list(totals.get("own", {}).values())


def _mean(sums: dict[str, int], name: str) -> float | None:
    return sums[f"{name} sum"] / count if (count := sums.get(f"{name} count")) else None


def summary(totals: Json, variant: str, opponent: str, *, unmarked: bool) -> wire.Totals:
    groups = totals["groups"]
    group = groups.get(_key(variant, opponent, unmarked)) or _no_group()
    mean = partial(_mean, group["sums"])
    return {
        **_results(group),
        "since": totals.get("since"),
        "variant": variant,
        "opponent": opponent,
        "unmarked": unmarked,
        "variants": [name for name in VARIANTS if any(key.startswith(f"{name} ") for key in groups)],
        "opponents": OPPONENTS,
        "skipped": totals["skipped"],
        "best": group["best"],
        "means": [
            {"part": part, "role": role, "own": mean(f"own {part} {role}"), "other": mean(f"other {part} {role}")}
            for part, role in _MEANS
        ],
        "byOpponent": [
            {"opponent": name, **_results(groups[key])}
            for name in OPPONENTS[1:]
            if (key := _key(variant, name, unmarked)) in groups
        ],
    }
