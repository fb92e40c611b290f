"""What a table's seats and sides are called."""

import unicodedata
from dataclasses import dataclass

from cribbage.engine.rules import Rules
from cribbage.table.save import Player
from cribbage.words import t
from cribbage.words.game import CHARACTER_NAMES, character_name


def width_in_letters(text: str) -> int:
    """Japanese letters are twice as wide as Latin ones."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


@dataclass(frozen=True)
class Seats:
    rules: Rules
    players: tuple[Player, ...]
    you: int | None  # the reader's seat; None when two people share the screen
    has_characters: bool = False  # whether the computers have names and faces

    @property
    def has_partners(self) -> bool:
        return self.rules.variant.seats > self.rules.variant.sides

    def side_of(self, seat: int) -> int:
        return self.rules.variant.side_of(seat)

    def is_yours(self, side: int) -> bool:
        return self.you is not None and self.side_of(self.you) == side

    def is_won_here(self, winner: int) -> bool:
        """Whether somebody at this screen is on that side."""
        if self.you is not None:
            return self.is_yours(winner)
        return any(self.side_of(seat) == winner for seat, player in enumerate(self.players) if not player.level)

    def character(self, seat: int) -> tuple[str, int] | None:
        """A computer's level, and which of that level's characters it is."""
        if not (level := self.players[seat].level) or not self.has_characters:
            return None
        # Opponents come before the partner, so that the one chosen on Home is always at the table.
        alike = [each for each, player in enumerate(self.players) if player.level == level]
        alike.sort(key=lambda each: self.is_yours(self.side_of(each)))
        return level, alike.index(seat) % len(CHARACTER_NAMES[level])

    def name(self, seat: int) -> str:
        player = self.players[seat]
        if character := self.character(seat):
            return character_name(*character)
        if seat == self.you:
            # Against a friend, who has a name too, "You" is the quicker to find.
            return player.name if player.name and self._has_faces else t("You")
        if not player.level:
            return player.name or (
                t("Friend") if player.remote and len(self.players) == 2 else t("Player {number}", number=seat + 1)
            )
        if sum(bool(each.level) for each in self.players) == 1:
            return t("Computer")
        if self.you is None:
            return t("Partner {number}", number=self.side_of(seat) + 1)
        places_after_you = (seat - self.you) % len(self.players)
        if self.is_yours(self.side_of(seat)):
            return t("Partner")
        return t("West") if places_after_you == 1 else t("East")

    def side_name(self, side: int) -> str:
        """A side's first seat has the side's number."""
        if not self.has_partners:
            return self.name(side)
        if self.you is None:
            return t("Team {name}", name=self.name(side))
        if self._has_faces or any(player.remote for player in self.players):
            return t("{first} & {second}", first=self.name(side), second=self.name(side + self.rules.variant.sides))
        return t("You & partner") if self.is_yours(side) else t("West & East")

    def about(self, seat: int, yours: str, theirs: str, **values: object) -> str:
        """Of two messages marked with `later`, the one for this seat. The second may use its `{name}`."""
        return t(yours if seat == self.you else theirs, name=self.name(seat), **values)

    @property
    def _has_faces(self) -> bool:
        return self.has_characters and any(player.level for player in self.players)
