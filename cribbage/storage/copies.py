"""Copies of a game from different devices: which is further on, and whether a match has gone on from it."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from cribbage.engine.errors import CribbageError
from cribbage.engine.record import parse_record, write_record
from cribbage.engine.shuffle import fingerprint
from cribbage.table.save import Save, read_save, write_save

# Of two copies that have diverged, one is given the id "ORIGINAL~SUFFIX".
BRANCH_SIGN = "~"
_LONGEST_ORIGINAL = 80
_SUFFIX_LENGTH = 10


def original_id(game_id: str) -> str:
    return game_id.partition(BRANCH_SIGN)[0][:_LONGEST_ORIGINAL]


def _starts(shorter: list[Any], longer: list[Any]) -> bool:
    return longer[: len(shorter)] == shorter


def _deal_leads_to(deal: dict[str, Any], later: dict[str, Any]) -> bool:
    return (
        all(deal[key] == later.get(key) for key in ("dealer", "hands", "crib", "starter") if key in deal)
        and all(set(a) == set(b) for a, b in zip(deal["discards"], later["discards"], strict=False) if a)
        and all(_starts(deal.get(key, []), later.get(key, [])) for key in ("plays", "claims", "calls"))
    )


class Copy:
    """One copy of a game. It is replayed only when `save` is first used."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def save(self) -> Save:
        return read_save(self.text)

    @property
    def id(self) -> str:
        return self.save.id

    @property
    def is_won(self) -> bool:
        return self.save.winner is not None

    @cached_property
    def _record(self) -> dict[str, Any]:
        return write_record(self.save.game)

    def leads_to(self, other: "Copy") -> bool:
        """Whether `other` has all of this copy's cards and choices, and perhaps more."""
        ours, theirs = self._record, other._record
        return (
            all(ours.get(key) == theirs.get(key) for key in ("rules", "start"))
            and len(ours["deals"]) <= len(theirs["deals"])
            and all(map(_deal_leads_to, ours["deals"], theirs["deals"]))
        )

    def agrees_with(self, other: "Copy") -> bool:
        return self.leads_to(other) or other.leads_to(self)

    def is_behind(self, other: "Copy") -> bool:
        return self.leads_to(other) and (not other.leads_to(self) or self.save.read < other.save.read)

    def branch_id(self) -> str:
        return original_id(self.id) + BRANCH_SIGN + fingerprint(json.dumps(self._record))[:_SUFFIX_LENGTH]

    def changed(self, game_id: str, earlier: "Copy | None" = None) -> "Copy":
        """This copy under that id, with the marks and hints of an earlier copy as well as its own."""
        own, other = self.save, (earlier or self).save
        save = replace(
            own,
            id=game_id,
            marks=own.marks | other.marks,
            handed_over=own.handed_over | other.handed_over,
            hinted=own.hinted | other.hinted,
            unlisted_help=own.unlisted_help | other.unlisted_help,
        )
        return self if save == own else Copy(write_save(save))

    @cached_property
    def _match(self) -> tuple[object, list[Any], str]:
        """Who plays what, the earlier games' scores, and when this one began; read without replaying the game."""
        with suppress(CribbageError):
            table = (record := parse_record(self.text)).child("table")
            match = table.child("match")
            terms = (record.get("rules"), table.get("players"), match.get("format"))
            return terms, match.items("earlier", []), table.text("began", "")
        return None, [], ""

    def is_continued(self, others: list["Copy"]) -> bool:
        """Whether one of the others is a later game of this finished game's match.

        A match has no id, so its games are known by their players and scores. Another match may have had the same
        scores so far: a later game then belongs to whichever of the two began last before it.
        """
        terms, earlier, began = self._match
        results = [*earlier, list(self.save.game.scores)]
        since = [other for other in others if other._match[0] == terms and other._match[2] >= began]
        following = [other._match[2] for other in since if _starts(results, other._match[1])]
        if terms is None or not following:
            return False
        between = (other for other in since if other._match[1] == earlier and began < other._match[2] < min(following))
        return not any(is_readable(other) and list(other.save.game.scores) == results[-1] for other in between)

    def can_be_resumed(self, others: list["Copy"]) -> bool:
        """Whether the game is unfinished, or its match awaits a game that isn't among the others."""
        return self.save.is_unfinished and not (self.is_won and self.is_continued(others))


def is_readable(copy: Copy) -> bool:
    try:
        return bool(copy.save)
    except CribbageError:
        return False
