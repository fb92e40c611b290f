"""Standings and results as CSV that Excel opens by a double click."""

import csv
import io
from collections.abc import Iterable, Sequence

from cribbage.words import language, t, t_as

from .night import GAME_POINTS, TARGET, Night
from .standings import QUALIFYING_CARD, SeasonStanding, Standing

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def _as_text(cell: object) -> object:
    """A spreadsheet would work out a name such as "=1+1"."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS) else cell


def _written(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Excel reads UTF-8 only after a byte-order mark, and expects semicolons where the comma marks decimals."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if language() == "ru" else ",")
    writer.writerows(map(_as_text, row) for row in (headings, *rows))
    return "\ufeff" + file.getvalue()


def tie_text(tie: str) -> str:
    texts = {
        "won": t("Tie broken by games won"),
        "spread": t("Tie broken by spread"),
        "level": t("Level on everything"),
    }
    return texts.get(tie, "")


def standings_csv(standings: Iterable[Standing]) -> str:
    figures = [t("Game points"), t_as("games", "Won"), t_as("games", "Played"), t("Spread")]
    headings = [t("Place"), t("Player"), *figures, t("Tie"), t("Season points")]
    rows = ([*row[:-1], tie_text(row.tie), row.points * (row.points >= QUALIFYING_CARD)] for row in standings)
    return _written(headings, rows)


def results_csv(night: Night) -> str:
    seating = [t("Round"), t_as("in a club", "Table"), t("Deals first"), t("Opponent")]
    rows = []
    for game in night.games:
        score = game.losers_score
        result = [night.names[game.winner], score, GAME_POINTS[score], TARGET - score]
        names = night.names[game.dealer], night.names[game.pone]
        rows.append([game.round, game.table, *names, *(result if game.is_played else [""] * len(result))])
    return _written([*seating, t("Winner"), t("Loser's score"), t("Game points"), t("Spread")], rows)


def season_csv(standings: Iterable[SeasonStanding]) -> str:
    return _written([t("Place"), t("Player"), t("Season points"), t("Cards that counted"), t("Nights")], standings)
