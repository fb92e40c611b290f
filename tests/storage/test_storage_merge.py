"""Importing into a device that already has games, and putting away a game that was replaced."""

import json
from itertools import pairwise, permutations
from pathlib import Path

import pytest
from stored_games import archive, game, next_in_match, other_choice, played_out

from cribbage.storage.archive import read_file, stored_form
from cribbage.storage.export import write_export
from cribbage.storage.merge import Incoming, Stored, merge
from cribbage.table.save import read_finished, read_save, write_save

NOW = "2026-03-14T12:00:00.000Z"
FIXTURES = Path(__file__).parents[1] / "fixtures"


class Device:
    """Keeps what the page would."""

    def __init__(self, table=None):
        self.table, self.history, self.items = table, {}, {}

    def feature(self, name):
        return {key: value for (feature, key), value in self.items.items() if feature == name}

    @property
    def unfinished(self):
        return [value["save"] for value in self.feature("unfinished").values()]

    def _merge(self, table, incoming):
        changes = merge(Stored(dict(self.history), table, dict(self.items)), incoming, NOW)
        assert not dict(changes.games).keys() & self.history.keys()
        self.history |= dict(changes.games)
        self.items = {place: value for place, value in (self.items | changes.items).items() if value is not None}
        return changes

    def take(self, text):
        found = read_file(text.encode())
        games = [stored_form(read_finished(save)) for save in found.games]
        changes = self._merge(self.table, Incoming(games, found.current, found.items, found.unreadable))
        self.table = changes.table
        return changes.outcome

    def replace(self, save):
        self._merge(None, Incoming(replaced=self.table, successor=save))
        self.table = save

    def export(self):
        items = [{"feature": feature, "key": key, "value": value} for (feature, key), value in self.items.items()]
        return write_export(list(self.history.values()), self.table, {}, items, NOW).text

    def state(self):
        return self.table, dict(self.history), dict(self.items)


def marked(text, mark):
    save = read_save(text)
    save.marks.add(mark)
    return write_save(save)


def moves(save):
    return json.dumps(json.loads(save)["deals"])


def test_every_later_copy_carries_the_table_forward_and_no_earlier_one_rewinds_it():
    for earlier, later in pairwise(game("a")[:-1]):
        device = Device(earlier)
        assert (device.take(archive(current=later)), device.table) == ("advanced", later)
        assert (device.take(archive(current=earlier)), device.table, device.unfinished) == ("behind", later, [])


def test_a_finished_copy_ends_the_game_at_the_table_and_enters_the_history_once():
    device, finished = Device(game("a")[3]), game("a")[-1]
    assert device.take(finished) == "advanced"
    assert device.state() == (finished, {"g": finished}, {})
    device.table = None
    assert device.take(game("a")[3]) is None
    assert device.state() == (None, {"g": finished}, {})


def test_counts_that_are_still_to_be_read_survive_an_import():
    unread = next(save for save in game("c") if read_save(save).game.winner is not None)
    assert unread != game("c")[-1]
    for device in (Device(unread), Device()):
        device.take(archive([game("c")[-1]], unread))
        assert (device.table, list(device.history)) == (unread, ["g"])


def test_carrying_forward_does_not_wash_out_a_hint():
    device = Device(marked(game("a")[0], "hint"))
    device.take(game("a")[9])
    assert moves(device.table) == moves(game("a")[9])
    assert "hint" in read_save(device.table).marks


def test_copies_that_have_diverged_are_both_kept_and_each_goes_on_by_itself():
    ours, branch = game("a")[9], played_out(other_choice(game("a")[0]))
    device = Device(ours)
    assert device.take(branch[5]) == "kept"
    device.take(branch[9])
    assert (device.table, [moves(save) for save in device.unfinished]) == (ours, [moves(branch[9])])
    device.take(branch[-1])
    assert (device.table, device.unfinished) == (ours, [])
    assert "g" not in device.history, "the game at the table can still enter the history under its own id"
    assert [moves(save) for save in device.history.values()] == [moves(branch[-1])]


def test_two_games_with_one_id_are_both_kept_however_often_devices_swap_files():
    first, second = game("a")[-1], game("b")[-1]
    here, there = Device(), Device()
    here.take(archive([first, second]))
    there.take(archive([second, first]))
    for _ in range(2):
        here.take(there.export())
        there.take(here.export())
    for device in (here, there):
        assert sorted(map(moves, device.history.values())) == sorted([moves(first), moves(second)])
        assert all(read_save(save).id == game_id for game_id, save in device.history.items())


def test_files_give_the_same_games_in_any_order_and_a_second_import_changes_nothing():
    branch = played_out(other_choice(game("a")[0]))
    files = [game("a")[0], game("a")[-1], branch[7], archive(current=game("b", "h")[4])]
    for order in permutations(files):
        device = Device()
        for file in order:
            device.take(file)
        kept = {moves(save) for save in (device.table, *device.history.values(), *device.unfinished)}
        assert kept == {moves(game("a")[-1]), moves(branch[7]), moves(game("b", "h")[4])}
        before = device.state()
        for file in order:
            device.take(file)
        assert device.state() == before


@pytest.mark.parametrize("as_file", [lambda save: save, lambda save: archive([save], save)], ids=["game", "export"])
def test_a_match_between_games_is_kept_while_the_table_is_busy_and_resumed_once_it_is_free(as_file):
    between = game("a", match="best-of-3")[-1]
    device = Device(game("b", "h")[3])
    assert (device.take(as_file(between)), device.unfinished, list(device.history)) == ("kept", [between], ["g"])
    assert not device.feature("unfinished")["g"]["abandoned"]
    device.table = None
    assert (device.take(as_file(between)), device.table, device.unfinished) == ("resumed", between, [])


def test_a_match_moves_on_to_its_next_game_and_never_back():
    first = game("a", match="best-of-3")
    second = next_in_match(first[-1], "g2", "2026-01-02")
    for table in (first[5], first[-1]):
        device = Device(table)
        assert device.take(archive([first[-1]], second)) == "resumed"
        assert device.state() == (second, {"g": first[-1]}, {})
        device.take(archive([first[-1]], first[-1]))
        assert device.state() == (second, {"g": first[-1]}, {})


def test_another_match_with_the_same_scores_is_not_mistaken_for_this_one():
    waiting, twin = game("a", match="best-of-3")[-1], game("a", "twin", "best-of-3", "2026-02-01")[-1]
    device = Device(waiting)
    assert device.take(archive([twin], next_in_match(twin, "twin2", "2026-02-02"))) == "kept"
    assert device.table == waiting


def test_a_replaced_game_is_kept_according_to_what_it_is():
    new, between = game("b", "new")[0], game("a", match="best-of-3")[-1]
    won_but_unread = next(save for save in game("c") if read_save(save).game.winner is not None)
    cases = [  # replaced, replaced by, in the history, unfinished and whether abandoned
        (game("a")[4], new, [], [True]),
        (
            game("a")[4],
            marked(new, "position"),
            [],
            [False],
        ),
        (won_but_unread, new, ["g"], []),
        (between, new, ["g"], [False]),
        (between, next_in_match(between, "g2", "2026-01-02"), ["g"], []),
        (marked(game("a")[4], "lesson"), new, [], []),
    ]
    for old, successor, history, abandoned in cases:
        (device := Device(old)).replace(successor)
        assert list(device.history) == history
        assert [value["abandoned"] for value in device.feature("unfinished").values()] == abandoned
    (device := Device("{damaged")).replace(new)
    assert [value["text"] for value in device.feature("unreadable").values()] == ["{damaged"]


def test_an_abandoned_game_travels_and_leaves_the_list_when_it_has_been_finished_elsewhere():
    here, there = Device(game("a")[4]), Device()
    here.replace(game("b", "h")[0])
    there.take(here.export())
    assert there.state() == here.state()
    there.take(game("a")[-1])
    there.take(here.export())
    assert (there.unfinished, list(there.history)) == ([], ["g"])


def test_a_game_removed_on_another_device_stays_here_and_one_removed_here_stays_away():
    here, there = Device(game("a")[4]), Device()
    there.items = {("removed", "g"): NOW, ("removed", "h"): NOW}
    here.take(there.export())
    assert (here.table, list(here.feature("removed"))) == (game("a")[4], ["h"])
    for file in (game("b", "h")[-1], game("b", "h")[3]):
        here.take(file)
    assert (here.history, here.unfinished) == ({}, [])


def test_features_merge_by_their_own_rules_and_an_unknown_one_is_carried_along():
    def file(changed, value):
        reset = {"feature": "statistics", "key": "reset", "value": {"since": changed, "changed": changed}}
        return archive(features=[reset, {"feature": "from-the-future", "key": "k", "value": value}])

    device = Device()
    for changed, value in (("2026-02", 1), ("2026-03", 2), ("2026-01", 3)):
        device.take(file(changed, value))
    assert device.feature("statistics")["reset"]["since"] == "2026-03"
    assert device.feature("from-the-future") == {"k": 1}


def test_the_first_export_with_features_still_reads():
    (device := Device()).take((FIXTURES / "archive-1-features.json").read_text("utf-8"))
    assert list(device.history) == ["finished"]
    assert sorted(feature for feature, _ in device.items) == ["practice", "statistics", "unfinished", "unreadable"]
    assert device.feature("unfinished")["replaced"]["abandoned"]
