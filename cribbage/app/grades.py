"""The grades of the finished games. They take a while to work out, so they are kept in the database."""

from collections import Counter
from collections.abc import Collection, Sequence

from cribbage.coach.change import LEAST_GAMES, Change
from cribbage.coach.game_grades import GRADING_VERSION, GameGrades, Mistake, grade_game, weigh
from cribbage.coach.game_summary import GameSummary
from cribbage.coach.leaks import Habit, changes_in, has_just_improved, leaks_in
from cribbage.coach.rating import RATED_GAMES
from cribbage.coach.study import Study, player_seat
from cribbage.coach.totals import Filter

from .application import App
from .derived_notes import DerivedNotes
from .history import History
from .summaries import Entry, Progress

_KEPT_GAMES = 300
_LATEST_MISTAKES = 100
# Older mistakes are given too while they are among the latest few of their habit, so that it has examples.
_LATEST_OF_EACH_HABIT = 3


def _key(entry: Entry) -> str:
    return f"{entry.id} {entry.checksum}"


class Grades:
    def __init__(self, app: App) -> None:
        self._app, self._history = app, app.part(History)
        self._notes = DerivedNotes(app, "grades", GRADING_VERSION)
        self._by_key: dict[str, GameGrades] | None = None
        self._entries: dict[str, Entry] = {}  # by id, in the order played
        self.progress: Progress | None = None

    def of(self, game_id: str) -> GameGrades | None:
        """None until it has been graded."""
        entry = self._entries.get(game_id)
        return self._by_key.get(_key(entry)) if entry and self._by_key else None

    async def load(self) -> dict[str, GameGrades]:
        """Take up the grades that are stored already."""
        entries = [entry for entry in await self._history.entries() if entry.summary and entry.summary.is_counted]
        if self._by_key is None:
            stored = await self._notes.read() if entries else {}
            self._by_key = {key: GameGrades.from_json(note) for key, note in stored.items()}
            if self._history.is_whole:
                for key in stored.keys() - map(_key, entries[-_KEPT_GAMES:]):
                    self._notes.write(key, None)
        self._entries = {entry.id: entry for entry in entries}
        return self._by_key

    async def catch_up(self, first: Collection[str] = ()) -> None:
        """Grade the games with the ids in `first`, and then the latest, newest first. It may be cancelled."""
        by_key = await self.load()
        ids = dict.fromkeys([*first, *reversed(list(self._entries)[-RATED_GAMES:])])
        due = [self._entries[game_id] for game_id in ids if game_id in self._entries and not self.of(game_id)]
        self.progress = progress = Progress(0, len(due))
        try:
            for entry in due:
                if _key(entry) not in by_key and (grades := await self._grade(entry)):
                    by_key[_key(entry)] = grades
                    self._notes.write(_key(entry), grades)
                progress.done += 1
        finally:
            if self.progress is progress:
                self.progress = None

    async def _grade(self, entry: Entry) -> GameGrades | None:
        if not (save := await self._history.find(entry.id)):
            return None
        await self._app.tasks.breathe()
        save.id, seat = entry.id, player_seat(save)
        study = Study(save, seat)
        for decision in study.own_decisions(seat):
            await self._app.tasks.breathe()
            weigh(decision)
        return grade_game(study, entry.number)

    def graded(self, games: Sequence[GameSummary]) -> list[tuple[GameSummary, GameGrades]]:
        """The latest of these games that have been graded, in the same order."""
        return [(game, grades) for game in games[-_KEPT_GAMES:] if (grades := self.of(game.id))]

    def _counted(self) -> list[GameSummary]:
        latest = [entry.summary for entry in list(self._entries.values())[-_KEPT_GAMES:] if entry.summary]
        return self._history.counted(latest)

    def mistakes(self) -> list[Mistake]:
        """The player's latest, oldest first. Call `load` or `catch_up` before."""
        latest: list[Mistake] = []
        of_habit: Counter[str | None] = Counter()
        for mistake in reversed([mistake for _, grades in self.graded(self._counted()) for mistake in grades.mistakes]):
            of_habit[mistake.habit] += 1
            if len(latest) < _LATEST_MISTAKES or of_habit[mistake.habit] <= _LATEST_OF_EACH_HABIT:
                latest.append(mistake)
        return latest[::-1]

    def _like_the_latest(self) -> list[tuple[GameSummary, GameGrades]]:
        """The games that Your games opens on, so that no other screen disagrees with it."""
        games = self._counted()
        return self.graded(list(filter(Filter.like(games[-1] if games else None).takes, games)))

    def costliest_habit(self) -> Habit | None:
        """Call `load` or `catch_up` before."""
        leaks = leaks_in([grades for _, grades in self._like_the_latest()])
        return leaks.habit if leaks else None

    async def good_news(self, game_id: str) -> tuple[str, Change] | None:
        """The leak that this game, just finished, has shown to be really smaller."""
        await self.load()
        if len(self._entries) < LEAST_GAMES:
            return None
        await self.catch_up()
        graded = self._like_the_latest()
        if not graded or graded[-1][0].id != game_id or not graded[-1][1].chances:
            return None
        games = [grades for _, grades in graded]
        for leak, change in changes_in(games).items():
            await self._app.tasks.breathe()
            if has_just_improved(games, leak):
                return leak, change
        return None
