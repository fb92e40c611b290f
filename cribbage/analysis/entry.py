"""Cards as a player enters them, by taps or typing: a hand to count, a deal to throw from, or a play."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations

from cribbage.engine.assumptions import give_suits
from cribbage.engine.card_reader import cards_in
from cribbage.engine.cards import known
from cribbage.engine.errors import CribbageError
from cribbage.engine.phrases import LOOSE, sort_into_parts
from cribbage.engine.position import Position
from cribbage.engine.position_text import roles_in, starting_at
from cribbage.engine.rules import TARGETS, VARIANTS, Rules
from cribbage.engine.words import split_words

from .positions import read_for_board

GO = "go"
# A play's rows in the order that they are filled. Those of a fixed length come first, so the next tap's place is plain.
PLAY_ROWS = ("starter", "hand", "played", "threw")
GAMES = [Rules(variant, target) for variant in VARIANTS.values() for target in TARGETS[::-1]]
_CARD = re.compile(f"[A2-9TJQKX][CDHS]?|{GO}")

Place = tuple[str, int]  # a row, and an index in it


@dataclass
class Entry:
    rules: Rules = GAMES[0]
    is_play: bool = False
    role: str = "pone"
    scores: list[str] = field(default_factory=lambda: ["", "", ""])  # as typed, the player's own first
    rows: dict[str, list[str]] = field(default_factory=lambda: {row: [] for row in PLAY_ROWS})
    is_crib: bool = False  # for a count
    cursor: Place = ("hand", 0)  # where the next rank goes
    latest: Place | None = None  # the card that a suit would go to
    typed: str | None = None  # the text, for as long as that was the last thing changed

    # The form

    @property
    def shown_rows(self) -> tuple[str, ...]:
        return PLAY_ROWS if self.is_play else ("hand",)

    def room_in(self, row: str) -> int:
        variant = self.rules.variant
        in_hand = variant.kept if self.is_play else variant.dealt
        # Each card of the play may be followed by a go.
        return {"starter": 1, "hand": in_hand, "played": 2 * variant.seats * variant.kept, "threw": variant.thrown}[row]

    @property
    def is_count(self) -> bool:
        """With three or four players five cards are dealt, so five are ranked and not counted."""
        variant = self.rules.variant
        return not self.is_play and len(self.rows["hand"]) == variant.kept + 1 != variant.dealt

    @property
    def counts_as_crib(self) -> bool:
        """A crib has four cards even in the five-card game."""
        return self.is_crib and self.rules.variant.kept == 4

    @property
    def is_unfinished(self) -> bool:
        """Cards that are still being tapped in aren't wrong yet."""
        is_short = len(self.rows["hand"]) < self.room_in("hand")
        return is_short and not (self.is_play and self.rows["played"])

    def point_at(self, row: str, index: int) -> None:
        is_card = index < len(self.rows[row])
        self.cursor = row, min(index, len(self.rows[row]))
        self.latest = self.cursor if is_card else None

    def add(self, rank: str) -> None:
        """A rank, or `GO`."""
        if rank == GO and self.cursor[0] != "played":
            self.point_at("played", len(self.rows["played"]))
        row, index = place = self.cursor
        if index < self.room_in(row):
            self.rows[row][index : index + 1] = [rank]
            self._move_on(row)
            self.latest = None if rank == GO else place

    def give_suit(self, suit: str) -> None:
        """A second press takes it away again."""
        if self.latest and (card := self.rows[self.latest[0]][self.latest[1]]) != GO:
            self.rows[self.latest[0]][self.latest[1]] = card[0] + suit * (card[1:] != suit)

    def erase(self) -> None:
        up_to_cursor = self.shown_rows[: self.shown_rows.index(self.cursor[0]) + 1]
        last_cards = [(row, len(self.rows[row]) - 1) for row in reversed(up_to_cursor) if self.rows[row]]
        for row, index in [self.latest] if self.latest else last_cards[:1]:
            del self.rows[row][index]
            self.point_at(row, len(self.rows[row]))

    def clear(self) -> None:
        self.rows, self.is_crib, self.scores = {row: [] for row in PLAY_ROWS}, False, ["", "", ""]
        self._move_on(self.shown_rows[0])

    def set_stage(self, is_play: bool) -> None:
        """Cards that no longer fit the hand count as thrown, or if they were being counted, as the starter."""
        if is_play != self.is_play:
            cards, was_count = self.rows["hand"] + self.rows["threw"], self.is_count
            self.is_play = is_play
            room = self.room_in("hand")
            self.rows |= {"hand": cards[:room], "threw": [], "starter" if was_count else "threw": cards[room:]}
            self._move_on(self.shown_rows[0])

    def set_rules(self, rules: Rules) -> None:
        self.rules, self.role = rules, self.role if self.role in roles_in(rules) else "pone"
        self.rows = {row: cards[: self.room_in(row)] for row, cards in self.rows.items()}
        self._move_on(self.shown_rows[0])

    def _move_on(self, start: str) -> None:
        rows = self.shown_rows[self.shown_rows.index(start) :]
        row = next((row for row in rows if len(self.rows[row]) < self.room_in(row)), start)
        self.point_at(row, len(self.rows[row]))

    # As text

    def text(self, rows: Mapping[str, list[str]] | None = None) -> str:
        rows, variant = rows or self.rows, self.rules.variant
        if not self.is_play and len(rows["hand"]) < variant.dealt:
            return " ".join(rows["hand"])
        words = [variant.name] * (variant != GAMES[0].variant)
        words += [f"to {self.rules.target}"] * (self.rules.target != variant.usual_target) + [self.role]
        words += ["-".join(score or "0" for score in self.scores[: variant.sides])] * any(self.scores)
        return " ".join(words + [f"{row} {' '.join(rows[row])}" for row in self.shown_rows if rows[row]])

    def _with_played_cards_gone(self) -> Iterator[tuple[tuple[int, ...], dict[str, list[str]]]]:
        """Each choice of played cards that the hand lists too, and the rows with those cards out of the hand."""
        places = [index for index, card in enumerate(self.rows["played"]) if card != GO]
        for own in (each for size in range(1, len(self.rows["hand"]) + 1) for each in combinations(places, size)):
            hand, played = list(self.rows["hand"]), list(self.rows["played"])
            for index in own:
                alike = [card for card in hand if card.startswith(played[index]) or played[index].startswith(card)]
                if not alike:
                    break
                hand.remove(card := max(alike, key=len))
                played[index] = max(card, played[index], key=len)
            else:
                yield tuple(map(places.index, own)), self.rows | {"hand": hand, "played": played}

    def position(self) -> Position:
        """The hand's row may hold all the cards that were kept, or only those still held."""
        if self.typed is not None:
            with suppress(CribbageError):
                return read_for_board(self.typed)
        if self.is_play and len(self.rows["hand"]) == self.room_in("hand"):
            for own, rows in self._with_played_cards_gone():
                with suppress(CribbageError):
                    position = read_for_board(self.text(rows))
                    seats = [seat for seat, card in position.history if card]
                    if own == tuple(index for index, seat in enumerate(seats) if seat == position.seat):
                        return position
        if self.is_unfinished:
            give_suits([card for row in self.shown_rows for card in self.rows[row] if card != GO])
        return read_for_board(self.text())

    # From text

    def type_in(self, text: str) -> None:
        """Fill the form from it. If it is refused, the form stays as it was."""
        self.typed = text
        with suppress(CribbageError):
            return self._take_cards(text)
        try:
            self.show(read_for_board(text))
        except CribbageError as error:
            if error.facts.get("cause") != "one-role" or error.facts["text"]:
                raise
            self.show(read_for_board(f"{text} {self.role}"))

    def _take_cards(self, text: str) -> None:
        """Cards with nothing about a game, such as "5 5 J Q" or "crib 5 5 5 J cut 5"."""
        parts = sort_into_parts(split_words(text, "cards"))
        lists = [name for name in (LOOSE, "hand", "threw") if parts.get(name)]
        hand, starter = (cards_in(parts.get(name, [])) for name in ((lists or [LOOSE])[0], "starter"))
        variant = self.rules.variant
        is_plain = len(lists) <= 1 and parts.keys() <= {LOOSE, "hand", "threw", "starter"}
        if not is_plain or len(hand) > variant.dealt or (starter and (len(hand), len(starter)) not in ((3, 1), (4, 1))):
            raise CribbageError("wrong-hand-size", "these are not just the cards of one hand")
        if starter and len(hand) + 1 != (variant.kept + 1) * (variant.seats == 2):
            self.rules = Rules("five-card") if len(hand) == 3 else Rules()
        self.is_play, self.role = False, self.role if self.role in roles_in(self.rules) else "pone"
        self.clear()
        self.rows["hand"], self.is_crib = hand + starter, "threw" in parts
        self._move_on("hand")

    def show(self, position: Position) -> None:
        assert position.seat is not None
        variant, as_typed = position.rules.variant, dict[str, str](position.assumed)
        rows = {
            "starter": [position.starter] if position.starter else [],
            "hand": position.hand,
            "played": [card or GO for _, card in position.history],
            "threw": known(position.thrown),
        }
        self.rows = {row: [as_typed.get(card, card) for card in cards] for row, cards in rows.items()}
        self.rules, self.is_play = position.rules, bool(position.thrown)
        self.role = roles_in(self.rules)[(position.seat - position.dealer - 1) % variant.seats]
        scores = starting_at(position.scores, variant.side_of(position.seat))
        self.scores = [*(str(score) * any(scores) for score in scores), ""][:3]
        self._move_on("played" if position.starter else self.shown_rows[0])

    # In an address

    def parameters(self) -> dict[str, str]:
        found = {row: " ".join(self.rows[row]) for row in self.shown_rows} | {
            "stage": "play" * self.is_play,
            "role": self.role * (self.role != "pone"),
            "scores": "-".join(self.scores) * any(self.scores),
            "rules": f"{self.rules.variant.name}-{self.rules.target}" * (self.rules != GAMES[0]),
            "crib": "yes" * self.is_crib,
        }
        return {name: value for name, value in found.items() if value}

    @classmethod
    def from_parameters(cls, given: Mapping[str, str]) -> "Entry":
        entry = cls(is_play=given.get("stage") == "play", role=given.get("role", ""), is_crib="crib" in given)
        entry.scores = [*re.findall(r"(?:^|-)([0-9]{0,3})", given.get("scores", "")), "", ""][:3]
        for row in entry.shown_rows:
            entry.rows[row] = [card for card in _CARD.findall(given.get(row, "")) if card != GO or row == "played"]
        named = (rules for rules in GAMES if f"{rules.variant.name}-{rules.target}" == given.get("rules"))
        entry.set_rules(next(named, GAMES[0]))
        return entry


class HandEntry(Entry):
    """Only a hand and its starter, to be counted."""

    def room_in(self, row: str) -> int:
        return self.rules.variant.kept + 1 if row == "hand" else 0

    @classmethod
    def from_parameters(cls, given: Mapping[str, str]) -> Entry:
        return super().from_parameters({name: given[name] for name in ("hand", "crib") if name in given})


class DealtEntry(Entry):
    """Only the cards dealt, whose crib it is, and the score."""

    @property
    def is_count(self) -> bool:
        return False

    @classmethod
    def from_parameters(cls, given: Mapping[str, str]) -> Entry:
        return super().from_parameters({name: text for name, text in given.items() if name != "stage"})
