"""A review, with the names and addresses that all its pages use."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.table.seats import Seats
from cribbage.coach.review import Review, WrongCount
from cribbage.coach.study import Decision
from cribbage.table.save import Save
from cribbage.words import t


@dataclass
class Reviewed:
    app: App
    review: Review
    explained: set[int] = field(default_factory=set)  # the decisions whose reasons are on show, by their events

    @property
    def save(self) -> Save:
        return self.review.study.save

    @property
    def unit(self) -> str:
        return self.review.study.unit

    @cached_property
    def seats(self) -> Seats:
        you = self.review.seat if len(self.save.people) < 2 else None
        return Seats(self.save.game.rules, self.save.players, you, has_characters=True)

    @property
    def up(self) -> tuple[str, str]:
        return t("The verdict"), self.address()

    def address(self, **parameters: int) -> str:
        whose = {"seat": self.review.seat} if len(self.save.people) > 1 else {}
        return address("review", game=self.save.id, **whose | parameters)

    def score(self, scores: Sequence[int]) -> str:
        return "–".join(map(str, self.review.from_our_side(scores)))

    def was_helped(self, made: Decision | WrongCount) -> bool:
        """Whether a person had a hint for this choice, or left it to the computer."""
        if isinstance(made, WrongCount) or made.seat not in self.save.people:
            return False
        return not self.save.is_own_move(made.seat, made.public_at)

    def toggle_reason(self, at: int) -> None:
        self.explained ^= {at}

    def show_moment(self, at: int) -> None:
        self.app.go(self.address(at=at))
