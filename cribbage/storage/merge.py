"""All that an import changes. A game that has been replaced at the table is put away by the same rules."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cribbage.engine.errors import CribbageError
from cribbage.protocol.storage import Changes, Item
from cribbage.table.archive import game_to_resume, stored_form
from cribbage.table.save import read_save

from .copies import Copy, is_readable
from .games import Games, Merged, merge_games
from .items import UNFINISHED, UNREADABLE, Unfinished, read_item, read_unfinished, read_unreadable, unreadable_item


@dataclass
class Stored:
    """What this device has."""

    history: dict[str, str] = field(default_factory=dict)  # the saves whose ids are related to incoming ones, by id
    match_games: list[str] = field(default_factory=list)  # finished games of matches, from here and from the file
    table: str | None = None
    items: dict[tuple[str, str], Any] = field(default_factory=dict)  # by feature and key


@dataclass
class Incoming:
    games: list[str] = field(default_factory=list)  # finished and checked; only those with a related id elsewhere
    current: str | None = None
    items: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    replaced: str | None = None  # a game that has just left this device's table


def _merged_value(item: Item, ours: Any) -> Any:
    from .features import FEATURES  # Late, because it imports every feature, and most merges need none.

    if (merge := FEATURES.get(item["feature"])) is None:
        return item["value"] if ours is None else ours  # From a newer release: it is kept for that release.
    return merge(ours, item["value"])


def _our_unfinished(stored: Stored) -> dict[Copy, tuple[str, Unfinished]]:
    """Each readable one, with its key and its item's value."""
    found = {}
    for (feature, key), value in stored.items.items():
        with suppress(CribbageError):
            if feature == UNFINISHED and is_readable(copy := Copy(read_unfinished(value)["save"])):
                found[copy] = (key, read_unfinished(value))
    return found


def _is_side_game(text: str) -> bool:
    """Whether it began with "Play from here", which explores a position and gives up no game."""
    copy = Copy(text)
    return is_readable(copy) and "position" in copy.save.marks and not copy.save.challenge


class _Items:
    """This device's items, as incoming ones are merged into them."""

    def __init__(self, stored: Stored, now: str) -> None:
        self.values, self.now = dict(stored.items), now
        self.arriving: dict[Copy, Unfinished] = {}  # the incoming unfinished games, which are merged as games

    def set_aside(self, item: Item) -> None:
        self.values.setdefault((UNREADABLE, item["key"]), item["value"])

    def take(self, text: str) -> None:
        try:
            item = read_item(text)
            if item["feature"] == UNREADABLE:
                self.set_aside(read_unreadable(item["value"]))
            elif item["feature"] == UNFINISHED:
                entry = read_unfinished(item["value"])
                if game := game_to_resume(entry["save"]):
                    self.arriving[Copy(game["save"])] = entry
            else:
                address = (item["feature"], item["key"])
                self.values[address] = _merged_value(item, self.values.get(address))
        except CribbageError:
            self.set_aside(unreadable_item(text, self.now))

    def take_replaced(self, text: str, successors: list[str]) -> None:
        try:
            copy = Copy(stored_form(read_save(text))["save"])
        except CribbageError:
            self.set_aside(unreadable_item(text, self.now))
        else:
            if "lesson" not in copy.save.marks:
                is_abandoned = not any(map(_is_side_game, successors))
                self.arriving[copy] = {"save": copy.text, "when": self.now, "abandoned": is_abandoned}

    def put_unfinished(self, merged: Merged, ours: dict[Copy, tuple[str, Unfinished]]) -> None:
        """Each game keeps the details that it had when it last left a table."""
        entries = [(copy, entry) for copy, (_, entry) in ours.items()] + list(self.arriving.items())
        details = {merged.ids[copy]: entry for copy, entry in sorted(entries, key=lambda pair: pair[1]["when"])}
        for key, _ in ours.values():
            self.values[UNFINISHED, key] = None
        for game_id, copy in merged.unfinished.items():
            entry = details.get(game_id, {"save": "", "when": self.now, "abandoned": False})
            abandoned = entry["abandoned"] and not copy.is_won
            self.values[UNFINISHED, game_id] = entry | {"save": copy.text, "abandoned": abandoned}


def _copy_if_any(text: str | None) -> Copy | None:
    return None if text is None else Copy(text)


def merge(stored: Stored, incoming: Incoming, now: str) -> Changes:
    items = _Items(stored, now)
    for text in incoming.unreadable:
        items.set_aside(unreadable_item(text, now))
    for text in incoming.items:
        items.take(text)
    if incoming.replaced is not None:
        items.take_replaced(incoming.replaced, stored.match_games)

    unfinished = _our_unfinished(stored)
    theirs = Games([Copy(text) for text in incoming.games], list(items.arriving), _copy_if_any(incoming.current))
    merged = merge_games(
        {game_id: Copy(text) for game_id, text in stored.history.items()},
        Games(unfinished=list(unfinished), table=_copy_if_any(stored.table)),
        theirs,
        [Copy(text) for text in stored.match_games],
    )
    items.put_unfinished(merged, unfinished)

    changed: list[Item] = [
        {"feature": feature, "key": key, "value": value}
        for (feature, key), value in items.values.items()
        if value != stored.items.get((feature, key))
    ]
    joined = merged.unfinished.keys() - {merged.ids[copy] for copy in (*unfinished, theirs.table) if copy}
    return {
        "games": [{"id": copy.id, "save": copy.text} for copy in merged.finished],
        "places": [merged.ids[copy] for copy in theirs.finished],
        "items": changed,
        "table": merged.table.text if merged.table else None,
        "outcome": merged.outcome,
        "unfinished": len(joined),
        "unreadable": sum(item["feature"] == UNREADABLE for item in changed),
        "restored": sum(item["feature"] not in (UNFINISHED, UNREADABLE) for item in changed),
    }
