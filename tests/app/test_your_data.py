"""Export and import, and keeping every game when storage misbehaves."""

import json
from pathlib import Path

import pytest
from device import Device
from stored_games import archive, ending, game

from cribbage.app import tasks
from cribbage.storage.archive import MAX_FILE_SIZE

DATA = "#/games?section=data"
FIXTURES = Path(__file__).parents[1] / "fixtures"
ARCHIVE = (FIXTURES / "archive-1.json").read_text("utf-8")


def take(tab, file):
    """Import it, and give what the page says."""
    return tab.choose_file("#import-file", file).text("[data-importing]")


def exported(tab, button="Export everything"):
    return json.loads(tab.press(button).files[-1])


def history(device):
    return [row["id"] for row in device.rows]


def with_game(save, **options):
    (device := Device(**options)).local["game"] = json.dumps({"version": 1, "save": save})
    return device


def faulty():
    file = json.loads(ARCHIVE)
    file["games"][1]["deals"][2]["hands"][0][0] = "<i>"
    return json.dumps(file)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (ARCHIVE[:-40], "cut off"),
        (faulty(), "Game 2: Deal 3: “<i>”"),
        ("[]", "neither"),
        ("", "empty"),
        ("[" * 10**6, "levels"),
    ],
    ids=["cut off", "illegal", "foreign", "empty", "deep"],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(file, cause):
    device = Device(False)
    said = take(device.open(DATA), file)
    assert said.startswith("Nothing was imported.")
    assert cause in said
    assert (device.rows, device.notes, device.local) == ([], {}, {})


def test_a_huge_file_is_refused_unread():
    tab = Device().open(DATA).fill("#import-file", {"name": "huge", "size": MAX_FILE_SIZE + 1})
    assert ("100,000,000" in tab.text("[data-importing]"), tab.told("files.read")) == (True, [])


def test_everything_comes_back_once():
    device = Device(False)
    tab, resaved = device.open(DATA), json.dumps(json.loads(ARCHIVE), indent=2).replace("\n", "\r\n").encode("utf-16")
    said = "2 games were added. The settings were restored. The unfinished game is ready to play on."
    assert take(tab, resaved) == said
    assert take(tab, ARCHIVE) == "2 games were already here."
    assert exported(tab) == json.loads(ARCHIVE) | {"current": device.saved}
    assert tab.send(type="go", address="#/game").hand == ["9S"]


@pytest.mark.parametrize("named", [{}, {"theme": "dark"}, {"__proto__": {}, "pace": "fast"}])
def test_only_the_settings_that_a_file_names_are_changed(named):
    device = Device({"sound": False})
    said = take(device.open(DATA), archive(settings=named))
    assert json.loads(device.local["settings"])["settings"] == {"pace": "instant", "sound": False} | named
    assert said == ("The settings were restored." if named else "The file has nothing that isn't here already.")


def test_the_rest_of_a_faulty_file_can_be_imported_and_a_file_made_without_python_needs_no_asking():
    asked, unasked = Device(), Device()
    asked.open(DATA).choose_file("#import-file", faulty()).press("Import all that can be read")
    said = take(unasked.open(DATA), json.dumps(json.loads(faulty()) | {"unchecked": True}))
    assert said.endswith("1 save couldn't be read, and was set aside.")
    assert history(asked) == history(unasked) == ["first"]


def test_copies_of_one_game_move_the_table_forward_only_and_diverged_ones_are_both_kept():
    earlier, later, finished = game("a")[0], game("a")[9], game("a")[-1]
    device = with_game(earlier)
    tab = device.open(DATA)
    assert "carried forward" in take(tab, later)
    assert "further on here" in take(tab, earlier)
    assert "in the list of your games" in take(tab, game("b", "h")[3])
    assert device.saved == json.loads(later)
    assert take(tab, finished).startswith("1 game was added. The game in progress was carried")
    twins = archive([ending(119, 100), ending(119, 90)])
    assert (take(tab, twins), take(tab, twins)) == ("2 games were added.", "2 games were already here.")
    assert [name[:7] for name in history(device)] == ["g", "staged", "staged~"]


@pytest.mark.parametrize("damage", ["", "{broken", "null", '{"format":"cribbage-record","version":2}', "\ud800"])
def test_an_export_takes_features_and_unreadable_games_to_an_empty_browser(damage):
    here = Device()
    tab = here.open(DATA).choose_file("#import-file", (FIXTURES / "archive-1-features.json").read_bytes())
    here.rows.append({"number": 9, "id": "spoilt", "save": damage})
    first = exported(tab)
    assert {item["feature"] for item in first["features"]} == {"practice", "statistics", "unfinished", "unreadable"}
    assert damage in [item["value"].get("text") for item in first["features"]]
    said = take(there := Device().open(DATA), json.dumps(first))
    assert all(news in said for news in ("1 game was added", "drills", "1 unfinished game", "2 saves couldn't"))
    again = exported(there)
    assert (again["games"], sorted(map(str, again["features"]))) == (
        first["games"],
        sorted(map(str, first["features"])),
    )


def test_a_game_that_was_damaged_after_it_was_checked_is_kept_apart_in_an_export():
    device = Device()
    tab = device.open(DATA).choose_file("#import-file", ARCHIVE)
    device.rows[0]["save"] = device.rows[0]["save"].replace('"plays":[', '"plays":["AS","AS",')
    file = exported(tab)
    assert (len(file["games"]), [item["feature"] for item in file["features"]]) == (1, ["unreadable"])


def test_a_failed_read_exports_nothing_in_silence_and_is_tried_again():
    device = Device()
    tab = device.open(DATA).choose_file("#import-file", ARCHIVE)
    device.read_error = "UnknownError"
    tab.reload().press("Export everything")
    assert (tab.text("[data-importing]")[:20], tab.files) == ("Nothing was exported", [])
    assert exported(tab, "Export without them")["current"]
    assert take(tab, ARCHIVE).startswith("Nothing was imported")
    device.read_error = None
    assert len(exported(tab)["games"]) == 2


def test_an_import_that_runs_out_of_room_leaves_nothing_behind():
    def write_until_full(tab, **arguments):
        device.database_error = "QuotaExceededError" if device.rows and "rows" in arguments else None
        return type(tab)._database_write(tab, **arguments)

    device = Device(ports={"database.write": write_until_full})
    said = take(device.open(DATA), archive([ending(119, 100, id=str(number)) for number in range(101)]))
    assert (said, device.rows) == ("Nothing was imported. The browser's storage is full or blocked.", [])


def test_an_import_goes_on_in_slices_after_the_player_has_left_the_page(monkeypatch):
    monkeypatch.setattr(tasks, "SLICE_SECONDS", 0)
    device = Device()
    tab = device.open(DATA)
    tab.chosen_file = archive([ending(119, 100, id=str(number)) for number in range(30)]).encode()
    tab.queue.append({"type": "press", "name": tab.find("#import-file")["data-input"], "value": {"size": 1}})
    for _ in range(40):
        tab.step()
    assert (device.rows, tab.has_work) == ([], True)
    tab.press("Home")
    assert tab.text("[data-notice=transfer] p") == "30 games were added."
    assert tab.text("[data-record=normal]") == "30–0"


@pytest.mark.parametrize(("error", "notice"), [("SecurityError", "blocked"), ("QuotaExceededError", "full")])
def test_without_storage_it_plays_on_says_so_and_can_still_export(error, notice):
    device = Device()
    device.local_error = device.database_error = error
    tab = device.open(DATA).choose_file("#import-file", game("a")[-6]).press("Resume").play_until("over")
    assert "reload" not in tab.text(f"[data-notice={notice}]").lower()
    tab.key("Enter").press(f"[data-notice={notice}] a")
    assert [record["deals"] for record in exported(tab)["games"]] == [json.loads(game("a")[-1])["deals"]]
    assert device.rows == []


def test_a_game_that_the_database_refused_is_stored_on_the_next_visit():
    device = with_game(game("a")[-6])
    device.database_error = "UnknownError"
    tab = device.open().play_until("over").key("Enter")
    device.database_error = None
    tab.reload()
    assert (history(device), [key for key in device.local if key.startswith("replaced")]) == (["g"], [])


def test_a_reload_at_each_step_resumes_there_and_the_game_is_counted_once():
    device = with_game(game("a")[0])
    tab = device.open()
    while tab.prompt != "over":
        before = tab.key("Enter").phase, tab.hand, device.saved
        assert (tab.reload().phase, tab.hand, device.saved) == before
    assert history(device) == ["g"]


def test_two_tabs_neither_overwrite_the_game_nor_count_it_twice():
    device = with_game(game("a")[-6])
    first, second = device.open(), device.open()
    assert first.phase == "elsewhere"
    second.play_until("over")
    assert (first.press("Play here").phase, second.phase, history(device)) == ("over", "elsewhere", ["g"])


def test_damaged_and_newer_saves_are_set_aside_and_can_be_downloaded():
    record, device = json.loads(game("a")[-1]), Device()
    newer_record, illegal = json.dumps(record | {"version": 2}), json.dumps(record | {"deals": record["deals"][:1] * 2})
    cut_off, newer = '{"version":1,"save":"{\\"form', '{"version":2,"table":"<b>?</b>"}'
    kept = {cut_off: cut_off, newer: newer} | {
        json.dumps({"version": 1, "save": s}): s for s in (newer_record, illegal)
    }
    for stored in kept:
        device.local["game"] = stored
        (tab := device.open()).press("[data-notice=set-aside] a").close()
    tab = device.open(DATA)
    assert ["newer" in row.text for row in tab.all(".set-aside li")] == [False, True, True, False]
    for control in tab.all("[data-action=download-aside]"):
        tab.press(control)
    assert tab.files == list(kept.values())


def test_storage_that_may_be_deleted_is_mentioned_once_on_home_with_a_backup_in_one_tap():
    device = with_game(game("a")[-6])
    device.is_persistent = False
    tab = device.open().play_until("over")
    assert (len(tab.told("storage.persist")), tab.all("[data-notice]")) == (1, [])
    tab.send(type="go", address="#/")
    assert not tab.press("Analyse").all("[data-notice]")
    tab.press("Home")
    assert len(exported(tab, "Back up")["games"]) == 1
    assert "starts empty" in tab.text("#fold-keeping[open]")
    assert (len(tab.reload().files), tab.press("Home").all("[data-notice]")) == (1, [])


def test_saves_at_another_address_of_the_site_can_be_copied_here():
    ports = {
        "storage.otherCopies": lambda _: ["/old/"],
        "storage.readCopy": lambda _, name: {"/old/": ARCHIVE.encode()}[name],
    }
    device = Device(False, ports=ports)
    device.open().press("Show them").press("Copy here")
    assert history(device) == ["first", "second"]


def test_what_the_first_release_stored_still_opens():
    device = Device(False)
    stored = json.loads((FIXTURES / "local-storage-1.json").read_text("utf-8"))
    device.local = {key: json.dumps(value) for key, value in stored.items()}
    tab = device.open()
    assert (tab.page["lang"], tab.page["root"]["pace"], tab.phase, tab.hand) == ("ja", "instant", "play", ["9S"])


def test_what_the_second_release_stored_still_opens_whole():
    device = Device(False, now="2026-08-01T12:00:00")
    vars(device).update(json.loads((FIXTURES / "browser-storage-1.json").read_text("utf-8")), rows_made=2)
    records, records_note = [json.loads(row["save"]) for row in device.rows], device.local["records"]
    tab = device.open()
    assert (tab.prompt, tab.page["root"]["fourColour"]) == ("play", "true")
    tab.send(type="go", address="#/games")
    assert [row["data-game"] for row in tab.all("[data-game]")] == ["table", "waiting", "left", "june", "january"]
    assert [bool(each["data-rating"]) for each in tab.all("[data-rating]")] == [True, False]
    assert json.loads(device.local["records"]) == json.loads(records_note)
    file = exported(tab)
    assert file["games"] == records[::-1]
    features = sorted(item["feature"] for item in file["features"])
    assert features == ["lesson", "practice", "unfinished", "unfinished", "unreadable"]
