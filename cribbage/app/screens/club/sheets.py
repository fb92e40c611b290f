"""A night's tables, for the screen and for paper. Sixty players make them long, so each part is kept once drawn."""

from collections.abc import Iterable, Sequence

import htpy as h

from cribbage.app.address import address
from cribbage.app.widgets.caching import cached_html
from cribbage.club.night import GAME_POINTS, TARGET, Game
from cribbage.words import number, t, t_as

Names = tuple[str, ...]


def _cell(text: str | int) -> h.Element:
    return h.td[text]


def _headings(*labels: str) -> h.Element:
    return h.thead[h.tr[[h.th(scope="col")[label] for label in labels]]]


def ranking(headings: Sequence[str], rows: Iterable[tuple[int, str, str, Sequence[str | int]]]) -> h.Element:
    """Each row has a place, a name, a note under it, and its figures."""
    lines = [
        h.tr(data_standing=name)[
            _cell(place), h.th(scope="row")[name, note and h.small(".muted")[note]], [*map(_cell, figures)]
        ]
        for place, name, note, figures in rows
    ]
    return h.table(".data.ranking")[_headings("#", t("Player"), *headings), h.tbody[lines]]


def _sitting_out(names: Names, here: Iterable[int], games: Sequence[Game]) -> h.Node:
    playing = {player for game in games for player in (game.dealer, game.pone)}
    out = [names[player] for player in here if player not in playing]
    text = t("Sitting out: {names}", names=t_as("in a list", ", ").join(out))
    return 0 < len(out) <= 3 and h.p(".muted", data_sitting_out=True)[text]


@cached_html
def round_games(night_id: str, names: Names, here: tuple[int, ...], games: tuple[Game, ...]) -> h.Node:
    """Each leads to its result."""
    results = address("result", night=night_id, round=games[0].round)

    def row(game: Game) -> h.Element:
        dealer, pone = names[game.dealer], names[game.pone]
        scores = [TARGET if player == game.winner else game.losers_score for player in (game.dealer, game.pone)]
        result = "–".join(map(str, scores)) if game.is_played else t("Enter")
        return h.a(
            href=f"{results}&table={game.table}",
            data_pairing=game.table,
            data_round=game.round,
            data_dealer=dealer,
            data_pone=pone,
            data_won_by=game.is_played and ("dealer" if game.winner == game.dealer else "pone"),
        )[
            h.b[game.table],
            h.span[dealer],
            h.span[pone],
            h.em[result],
        ]

    headings = [h.span[label] for label in (t_as("in a club", "Table"), t("Deals first"), t("Opponent"), t("Result"))]
    return [h.div(".pairings")[h.div(".muted")[headings], [*map(row, games)]], _sitting_out(names, here, games)]


@cached_html
def round_on_paper(names: Names, here: tuple[int, ...], games: tuple[Game, ...]) -> h.Node:
    rows = [h.tr[h.td[game.table], h.td[names[game.dealer]], h.td[names[game.pone]]] for game in games]
    return h.section[
        h.h3[t("Round {number}", number=games[0].round)],
        h.table[_headings(t_as("in a club", "Table"), t("Deals first"), t("Opponent")), h.tbody[rows]],
        _sitting_out(names, here, games),
    ]


@cached_html
def score_card(heading: str, names: Names, player: int, games: tuple[Game, ...]) -> h.Node:
    """`games` are this player's. Results that are known are filled in, and the rest is left for a pencil."""

    def row(round_number: int, game: Game | None) -> h.Element:
        if not game:
            return h.tr[h.td[round_number], h.td(colspan=5)[t("No game")]]
        has_won, margin = game.winner == player, TARGET - game.losers_score
        spread = number(margin if has_won else -margin, signed=True)
        result = (str(GAME_POINTS[game.losers_score] * has_won), spread) if game.is_played else ("", "")
        seat = str(round_number), str(game.table), names[game.opponent_of(player)], "●" * (game.dealer == player)
        return h.tr[[*map(_cell, seat), *map(_cell, result)]]

    by_round = {game.round: game for game in games}
    seating = t("Round"), t_as("in a club", "Table"), t("Opponent"), t("You deal first")
    return h.section(data_score_card=names[player])[
        h.h3[names[player]],
        h.p[heading],
        h.table[
            _headings(*seating, t("Game points"), t("Spread")),
            h.tbody[[row(at, by_round.get(at)) for at in range(1, max(by_round, default=0) + 1)]],
            h.tfoot[h.tr[h.th(colspan=4)[t_as("a count", "Total")], h.td, h.td]],
        ],
        h.p[t("A win is 2 game points. It is 3 if the loser has 90 or fewer.")],
    ]
