"""Milestones. Nothing is stored for them: they are read from the finished games and daily deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from cribbage.coach.game_summary import GameSummary
from cribbage.coach.totals import results_of
from cribbage.words import t

from .days import FULL_MARK, Days, streaks


@dataclass(frozen=True)
class Milestone:
    name: str
    title: str
    goal: int
    best: int  # so far

    @property
    def is_reached(self) -> bool:
        return self.best >= self.goal


def milestones(games: Sequence[GameSummary], days: Days, today: date) -> list[Milestone]:
    """Of the games, which are in the order played, only those count in which the player made a choice unaided."""
    own = [game for game in games if game.is_own]
    results = results_of(own)
    best_hand = results.best.points if results.best else 0
    best_mark = max((day.result.mark for day in days.values() if day.result), default=0)
    beat_hard = sum(game.won and game.opponent == "hard" and not game.marks for game in own)
    return [
        Milestone("win", t("Win a game"), 1, results.wins),
        Milestone("skunk", t("Win by a skunk"), 1, results.skunks),
        Milestone("double-skunk", t("Win by a double skunk"), 1, results.double_skunks),
        Milestone("winning-run", t("Win five games in a row"), 5, results.most_wins),
        Milestone("beat-hard", t("Beat the top level without help"), 1, beat_hard),
        Milestone("hand-24", t("A hand or crib of 24 or more"), 24, best_hand),
        Milestone("hand-29", t("The perfect 29"), 29, best_hand),
        Milestone("games", t("Finish 100 games"), 100, results.games),
        Milestone("full-mark", t("Full marks in a daily deal"), FULL_MARK, best_mark),
        Milestone("streak", t("The daily deal seven days in a row"), 7, streaks(days, today)[1]),
    ]
