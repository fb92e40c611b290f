"""The throws that the player has entered from real games, and their grades.

They are drilled, but count in neither the rating nor the leaks: people write down the hands that puzzled them.
"""

from dataclasses import replace
from typing import NamedTuple

from cribbage.club.stored import LATEST_TIME
from cribbage.club.throws import MOST_THROWS, REAL_THROW, RealThrow, latest_first
from cribbage.coach.advice import Advice, Option, is_mistake
from cribbage.coach.game_grades import GRADING_VERSION, Mistake
from cribbage.coach.habits import area_of, habit_of
from cribbage.coach.point_cost import point_cost
from cribbage.coach.practice_note import MOST_WAITING
from cribbage.coach.reason import Reason
from cribbage.coach.reasons import reason
from cribbage.engine.errors import CribbageError

from .application import App
from .club_store import ClubStore
from .derived_notes import DerivedNotes


class Verdict(NamedTuple):
    advice: Advice
    chosen: Option
    reason: Reason


class _Grade(NamedTuple):
    """What the drills need of a verdict. It is stored as JSON."""

    grade: str
    area: str
    habit: str | None
    cost: float  # in points


def judge(throw: RealThrow) -> Verdict:
    advice = throw.position.advice()
    return Verdict(advice, chosen := throw.chosen_in(advice), reason(advice, chosen))


class RealThrows:
    def __init__(self, app: App) -> None:
        self._app, self._store = app, app.part(ClubStore)
        self._notes = DerivedNotes(app, "throw-grades", GRADING_VERSION)
        self._grades: dict[str, _Grade] = {}
        self._is_loaded = False

    def all(self) -> dict[str, RealThrow]:
        return latest_first(self._store.all(REAL_THROW))

    def add(self, throw: RealThrow, added: tuple[int, int]) -> bool:
        """Whether it is new. One that is here already only moves to the top."""
        kept = self._store.all(REAL_THROW)
        if throw.key not in kept and len(kept) >= MOST_THROWS:
            raise CribbageError("too-many-throws", f"only {MOST_THROWS} throws are kept", limit=MOST_THROWS)
        self._store.put(REAL_THROW, throw.key, replace(throw, added=added))
        return throw.key not in kept

    def remove(self, key: str) -> None:
        self._store.put(REAL_THROW, key, None)
        self._grades.pop(key, None)
        self._notes.write(key, None)

    def note(self, key: str, verdict: Verdict) -> None:
        if key not in self._grades:
            advice, chosen, why = verdict
            grade = _Grade(advice.grade(chosen), area_of(advice.view), habit_of(why.kind), point_cost(advice, chosen))
            self._grades[key] = grade
            self._notes.write(key, grade)

    async def load(self) -> None:
        """Take up the grades that are stored already."""
        stored = self._app.features.all(REAL_THROW.feature)
        for key in stored:
            self._store.get(REAL_THROW, key)
            await self._app.tasks.breathe()
        if stored and not self._is_loaded:
            self._grades |= {key: _Grade(*note) for key, note in (await self._notes.read()).items()}
            self._is_loaded = True

    async def catch_up(self) -> None:
        """Grade the rest, the latest first. It may be cancelled."""
        await self.load()
        for key, throw in self.all().items():
            if key not in self._grades:
                await self._app.tasks.breathe()
                self.note(key, judge(throw))

    def mistaken(self) -> list[tuple[RealThrow, _Grade]]:
        """Of those that have been graded, the latest first."""
        graded = ((throw, self._grades.get(key)) for key, throw in (self.all() if self._grades else {}).items())
        return [(throw, grade) for throw, grade in graded if grade and is_mistake(grade.grade)]

    def mistakes(self) -> list[Mistake]:
        """As many as a drill holds, oldest first. They have no game, and count as later than every game."""
        return [
            Mistake("", LATEST_TIME, 0, grade.area, grade.habit, grade.cost, throw.position.as_json(), throw.hand)
            for throw, grade in reversed(self.mistaken()[:MOST_WAITING])
        ]
