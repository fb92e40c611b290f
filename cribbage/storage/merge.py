"""All that an import changes. A game that has been replaced at the table is put away by the same rules."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cribbage.engine.errors import CribbageError
from cribbage.friend.stored import key_for_import
from cribbage.table.save import read_save

from .archive import StoredGame, game_to_resume, stored_form
from .copies import Copy, is_readable, original_id
from .features import FEATURES
from .games import Games, Merged, Outcome, merge_games
from .items import (
    REMOVED,
    UNFINISHED,
    UNREADABLE,
    Item,
    Unfinished,
    read_item,
    read_unfinished,
    read_unreadable,
    unreadable_item,
)

Items = dict[tuple[str, str], Any]  # by feature and key


@dataclass
class Stored:
    """What this device has."""

    history: dict[str, str] = field(default_factory=dict)  # by id; those unrelated to what comes in may be left out
    table: str | None = None
    items: Items = field(default_factory=dict)


@dataclass
class Incoming:
    games: list[StoredGame] = field(default_factory=list)  # finished and checked
    current: str | None = None
    items: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    restores_removed: bool = False  # whether games that the player removed here may come back
    replaced: str | None = None  # a game that has just left this device's table
    successor: str | None = None  # and the one that took its place


@dataclass
class Changes:
    games: list[StoredGame]  # to add to the history
    items: Items  # None removes one
    table: str | None
    outcome: Outcome | None
    known: int  # how many of the finished games were here already
    unfinished: int  # how many joined the unfinished games, not counting the file's current one
    left_out: int  # how many games the player had removed here

    @property
    def changed_features(self) -> Counter[str]:
        return Counter(feature for feature, _ in self.items)


def _merged_value(item: Item, ours: Any) -> Any:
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
                    self.arriving[Copy(game)] = entry
            else:
                feature, key = item["feature"], item["key"]
                if feature == "friend":
                    key = key_for_import(key, self.values.get((feature, key)), item["value"])
                address = feature, key
                self.values[address] = _merged_value(item, self.values.get(address))
        except CribbageError:
            self.set_aside(unreadable_item(text, self.now))

    def take_replaced(self, text: str, successor: str | None) -> None:
        try:
            copy = Copy(stored_form(read_save(text)).text)
        except CribbageError:
            self.set_aside(unreadable_item(text, self.now))
        else:
            if "lesson" not in copy.save.marks:
                is_abandoned = not (successor and _is_side_game(successor))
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


def _related_ids(games: list[StoredGame], history: dict[str, str], under_way: list[Copy]) -> set[str]:
    """The original ids that may have several copies. Only those games need to be replayed and compared."""
    copies = Counter(map(original_id, [*history, *(game.id for game in games)]))
    shared = {name for game in games if copies[name := original_id(game.id)] > 1}
    return shared | {original_id(copy.id) for copy in under_way if is_readable(copy)}


def _match_games(texts: list[str]) -> list[Copy]:
    return [Copy(text) for text in texts if '"format":"single"' not in text]


def merge(stored: Stored, incoming: Incoming, now: str) -> Changes:
    """Merging the same again changes nothing."""
    items = _Items(stored, now)
    for text in incoming.unreadable:
        items.set_aside(unreadable_item(text, now))
    for text in incoming.items:
        items.take(text)
    if incoming.replaced is not None:
        items.take_replaced(incoming.replaced, incoming.successor)

    removed = {key for feature, key in stored.items if feature == REMOVED and not incoming.restores_removed}
    table, current = (None if text is None else Copy(text) for text in (stored.table, incoming.current))
    left_out = {copy.id for copy in (*items.arriving, current) if copy and copy.id in removed}
    items.arriving = {copy: entry for copy, entry in items.arriving.items() if copy.id not in removed}
    current = None if current and current.id in removed else current

    unfinished = _our_unfinished(stored)
    under_way = [copy for copy in (table, current, *unfinished, *items.arriving) if copy]
    unknown = [game for game in incoming.games if stored.history.get(game.id) != game.text]
    related = _related_ids(unknown, stored.history, under_way)
    compared = {game: Copy(game.text) for game in unknown if original_id(game.id) in related}
    others = [*stored.history.values(), *(game.text for game in unknown), *filter(None, [incoming.successor])]
    merged = merge_games(
        {game_id: Copy(text) for game_id, text in stored.history.items() if original_id(game_id) in related},
        Games(unfinished=list(unfinished), table=table),
        Games(list(compared.values()), list(items.arriving), current),
        _match_games(others) if under_way else [],
    )
    items.put_unfinished(merged, unfinished)

    # In the file's order, which decides between games that don't say when they began.
    decided = {copy.id: copy.text for copy in merged.finished}
    from_file = [merged.ids[compared[game]] if game in compared else game.id for game in unknown]
    texts = {game.id: game.text for game in unknown if game not in compared} | decided
    new = {game_id: texts[game_id] for game_id in (*from_file, *decided) if game_id in texts}
    left_out |= new.keys() & removed
    held = {*stored.history, *merged.ids.values(), *new} - left_out
    for game_id in held:
        if (REMOVED, game_id) in items.values:  # Another device's removal deletes nothing here.
            items.values[REMOVED, game_id] = None
    return Changes(
        games=[StoredGame(*game) for game in new.items() if game[0] not in removed],
        items={place: value for place, value in items.values.items() if value != stored.items.get(place)},
        table=merged.table.text if merged.table else None,
        outcome=merged.outcome,
        known=len(incoming.games) - len(new.keys() & from_file),
        unfinished=len(merged.unfinished.keys() - {merged.ids[copy] for copy in (*unfinished, current) if copy}),
        left_out=len(left_out),
    )
