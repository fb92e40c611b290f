"""Importing into a device that already has games, and putting away a game that was replaced."""

import base64
import json
from functools import cache
from itertools import pairwise, permutations
from pathlib import Path

import pytest
from samples import ask, start

from cribbage.table.save import read_save

NOW = "2026-03-14T12:00:00.000Z"
FIXTURES = Path(__file__).parents[1] / "fixtures"


def answer(request):
    reply = ask(request)
    assert "error" not in reply, reply
    return reply


def played_out(reply):
    saves = [reply["save"]]
    while reply["prompt"]["kind"] != "over":
        reply = answer({"op": "game.auto", "save": reply["save"]})
        saves.append(reply["save"])
    return saves


@cache
def game(seed, game_id="g", match="single", began="2026-01-01"):
    """The save at each step of a short game."""
    request = start(level="easy", seed=seed, variant="five-card", match=match)
    return played_out(answer(request | {"id": game_id, "began": began}))


def next_in_match(save, game_id, began):
    return answer({"op": "game.next", "save": save, "id": game_id, "began": began})["save"]


def archive(games=(), current=None, **more):
    records = {"games": [json.loads(save) for save in games], "current": current and json.loads(current)}
    return json.dumps({"format": "cribbage-archive", "version": 1} | records | more)


class Device:
    """Keeps what the page would, and sends Python all of it."""

    def __init__(self, table=None):
        self.table, self.history, self.items = table, {}, {}

    def feature(self, name):
        return {key: value for (feature, key), value in self.items.items() if feature == name}

    @property
    def unfinished(self):
        return [value["save"] for value in self.feature("unfinished").values()]

    def _listed(self):
        return [{"feature": feature, "key": key, "value": value} for (feature, key), value in self.items.items()]

    def _merge(self, **request):
        history = [{"id": game_id, "save": save} for game_id, save in self.history.items()]
        changes = answer({"op": "storage.merge", "now": NOW, "history": history, "stored": self._listed()} | request)
        assert not {each["id"] for each in changes["games"]} & self.history.keys()
        self.history |= {each["id"]: each["save"] for each in changes["games"]}
        changed = self.items | {(item["feature"], item["key"]): item["value"] for item in changes["items"]}
        self.items = {address: value for address, value in changed.items() if value is not None}
        return changes

    def take(self, text, **options):
        found = answer({"op": "storage.read", "base64": base64.b64encode(text.encode()).decode()} | options)
        checked = answer({"op": "storage.check", "games": found["games"], "skipFaults": found["skipFaults"]})
        games = [each["save"] for each in checked["games"]]
        changes = self._merge(
            table=self.table,
            games=games,
            matchGames=[*self.history.values(), *games],
            current=found["current"],
            items=found["items"],
            unreadable=found["unreadable"] + checked["unreadable"],
        )
        self.table = changes["table"]
        return changes["outcome"]

    def replace(self, save):
        self._merge(replaced=self.table, matchGames=[save])
        self.table = save

    def export(self):
        saves = list(self.history.values())
        sums = answer({"op": "storage.verify", "saves": [{"save": save} for save in saves]})
        sound = [save for save, checksum in zip(saves, sums, strict=True) if checksum is not None]
        aside = [{"text": save, "when": NOW, "cause": "damaged"} for save in saves if save not in sound]
        request = {"op": "storage.export", "now": NOW, "current": self.table, "data": self._listed(), "setAside": aside}
        layout = answer(request)
        return layout["head"] + layout["separator"].join(sound) + layout["tail"]

    def state(self):
        return self.table, dict(self.history), dict(self.items)


def moves(save):
    return json.dumps(json.loads(save)["deals"])


def other_choice(save):
    """From the first throw: a copy in which the player threw other cards than the computer would."""
    hand = answer({"op": "game.open", "save": save})["view"]["hand"]
    thrown = set(json.loads(game("a")[-1])["deals"][0]["discards"][0])
    return answer({"op": "game.throw", "save": save, "cards": [card for card in hand if card not in thrown][:2]})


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
    device = Device(answer({"op": "game.hinted", "save": game("a")[0]})["save"])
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
            answer({"op": "analysis.play", "position": "pone hand 2 3 4 6 7 9", "level": "easy"})["save"],
            [],
            [False],
        ),
        (won_but_unread, new, ["g"], []),
        (between, new, ["g"], [False]),
        (between, next_in_match(between, "g2", "2026-01-02"), ["g"], []),
        (answer({"op": "game.lesson"})["save"], new, [], []),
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


@pytest.mark.parametrize("damage", ["", "{cut", "null", '{"format":"cribbage-record","version":2}', "\ud800"])
def test_an_export_with_something_unreadable_can_be_imported_and_still_holds_it(damage):
    here, there = Device(damage + " "), Device()
    here.history = {"bad": damage, "g": game("a")[-1]}
    here.items = {("statistics", "reset"): "nonsense", ("unfinished", "x"): {"save": damage}}
    there.take(here.export())
    assert (there.table, list(there.history)) == (None, ["g"])
    texts = [value["text"] for value in there.feature("unreadable").values()]
    assert len(texts) == 4
    assert {damage, damage + " "} < set(texts)


def test_a_game_that_changed_since_it_was_checked_is_checked_again():
    save = game("a")[-1]
    (checksum,) = answer({"op": "storage.check", "games": [save]})["checksums"]
    saves = [{"save": text, "checksum": checksum} for text in (save, save.replace('"plays":[', '"plays":["AS",'))]
    assert answer({"op": "storage.verify", "saves": saves}) == [checksum, None]


def test_a_faulty_game_refuses_the_file_unless_faults_are_skipped():
    games = [game("a")[-1], game("b", "h")[-1].replace('"plays":[', '"plays":["AS","AS",')]
    with pytest.raises(AssertionError, match="not-held"):
        Device().take(archive(games))
    for file, options in ((archive(games), {"skipFaults": True}), (archive(games, unchecked=True), {})):
        (device := Device()).take(file, **options)
        assert (list(device.history), len(device.feature("unreadable"))) == (["g"], 1)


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


def test_progress_in_the_drills_reaches_a_device_that_has_less():
    def answered(times):
        note = None
        for _ in range(times):
            posed = answer({"op": "coach.drill", "drill": "count", "seed": "s", "practice": note})
            marked = {"op": "coach.answer", "position": posed["position"], "answer": "19"}
            note = answer(marked | {"practice": posed["practice"]})["practice"]
        (device := Device()).items = {("practice", "drills"): note}
        return device

    here, there = answered(3), answered(1)
    files = here.export(), there.export()
    for device in (here, there):
        for file in files:
            device.take(file)
        posed = answer({"op": "coach.drill", "drill": "count", "practice": device.items["practice", "drills"]})
        assert posed["tally"]["asked"] == 3
