"""Every game is kept: when it is replaced, when storage misbehaves, and when the page can't start."""

import json
from pathlib import Path

import pytest
from samples import near_the_end, whole_game

from cribbage.site.export import with_storage_name

ARCHIVE = Path(__file__).parents[1] / "fixtures" / "archive-1.json"
WITH_FEATURES = ARCHIVE.with_name("archive-1-features.json")
EXPORT = "[data-action=export-all]"
SPOIL_A_GAME = """return new Promise((resolve) => {
    indexedDB.open(arguments[0]).onsuccess = ({target: {result: database}}) => {
        const transaction = database.transaction("games", "readwrite");
        transaction.objectStore("games").add({id: "spoilt", save: '{"format":"cribb'});
        transaction.oncomplete = () => resolve(database.close());
    };
})"""
FAIL_ON_DEMAND = """
    window.failing = {open: true};
    for (const [owner, name] of [[IDBFactory, "open"], [IDBObjectStore, "getAll"]]) {
        const real = owner.prototype[name];
        owner.prototype[name] = function (...details) {
            if (failing[name]) throw new DOMException("Internal error", "UnknownError");
            return real.apply(this, details);
        };
    }"""
# Stands for any fault that a stored setting could cause as the page is put together.
CHOKE_ON_A_SETTING = """
    const realEntries = Object.entries;
    Object.entries = (value) => {
        if (value?.poison) throw new Error("choked");
        return realEntries(value);
    };"""


def saves():
    return [reply["save"] for reply in whole_game(level="easy", seed="sample") if reply["prompt"]["kind"] != "computer"]


def import_text(page, folder, text):
    (file := folder / "import.txt").write_text(text, "utf-8")
    return page.import_file(file)


def exported(page, folder, button=EXPORT):
    return json.loads(page.download(button, folder).read_text("utf-8"))


def ids_in(export):
    return [game["table"]["id"] for game in export["games"]]


def empty_the_browser(page):
    page.open_beside()
    page.run("localStorage.clear()")
    page.run(
        "return new Promise((r) => { indexedDB.deleteDatabase(arguments[0]).onsuccess = () => r(); })",
        page.storage_key("history"),
    )


def test_a_replaced_game_can_be_played_on_and_the_one_that_it_replaces_is_kept_in_turn(page):
    page.open_saved(save := saves()[12])
    before = page.phase, page.hand(), page.scores()
    page.click("[data-tool=menu]")
    page.click("[data-open=new-game]")
    page.click("[data-action=start]")
    page.click("[data-answer=yes]")
    page.until(lambda: page.stored("game")["save"] != save)
    page.reload()
    page.open_data_panel()
    page.find("[data-action=resume-unfinished]")
    assert page.accessibility_faults() == []
    page.click("[data-action=resume-unfinished]")
    page.until(lambda: (page.phase, page.hand(), page.scores()) == before)
    page.wait()
    page.open_data_panel()
    page.until(lambda: "in deal 1" in page.text("[data-section=unfinished]"))
    assert (len(page.all("[data-action=resume-unfinished]")), page.history()) == (1, [])


def test_copies_of_one_game_move_the_table_forward_only_and_diverged_ones_are_both_kept(page, tmp_path):
    earlier, later, finished = saves()[0], saves()[20], saves()[-1]
    page.open_saved(earlier)
    page.open_data_panel()
    assert "carried forward" in import_text(page, tmp_path, later)
    page.until(lambda: sum(page.scores()) > 0)
    assert "further on here" in import_text(page, tmp_path, earlier)
    assert page.stored("game")["save"] == later
    assert import_text(page, tmp_path, finished).startswith("1 game was added. The game in progress was carried")
    page.until(lambda: page.phase == "over")

    twins = json.loads(ARCHIVE.read_text("utf-8").replace('"second"', '"first"')) | {"current": None, "settings": None}
    assert import_text(page, tmp_path, json.dumps(twins)) == "2 games were added."
    assert import_text(page, tmp_path, json.dumps(twins)) == "2 games were already here."
    assert [name[:6] for name in page.history()] == ["sample", "first", "first~"]


def test_an_export_takes_features_and_unreadable_games_to_an_empty_browser(page, tmp_path):
    page.open()
    page.open_data_panel()
    page.import_file(WITH_FEATURES)
    page.run(SPOIL_A_GAME, page.storage_key("history"))
    first = exported(page, tmp_path)
    assert ids_in(first) == ["finished"]
    assert {item["feature"] for item in first["features"]} == {"practice", "statistics", "unfinished", "unreadable"}

    empty_the_browser(page)
    page.open()
    page.open_data_panel()
    said = import_text(page, tmp_path, json.dumps(first))
    assert all(news in said for news in ("1 game was added", "progress", "1 unfinished game", "2 saves couldn't"))
    again = exported(page, tmp_path)
    assert (again["games"], sorted(map(str, again["features"]))) == (
        first["games"],
        sorted(map(str, first["features"])),
    )

    faulty = json.loads(ARCHIVE.read_text("utf-8"))
    faulty["games"][0]["deals"][0]["starter"] = "XX"
    assert import_text(page, tmp_path, json.dumps(faulty)).startswith("Nothing was imported. Game 1")
    page.click("[data-action=import-rest]")
    page.until(lambda: page.history() == ["finished", "second"])


def test_a_failed_open_is_tried_again_and_a_failed_read_exports_nothing_in_silence(page, tmp_path):
    page.preload(FAIL_ON_DEMAND)
    page.open()
    page.open_data_panel()
    assert "couldn't read" in page.text("[data-stored-games]")
    page.run("failing = {}")
    assert page.import_file(ARCHIVE).startswith("2 games were added.")

    page.run("failing = {getAll: true}")
    page.click(EXPORT)
    page.find("[data-action=export-rest]")
    assert page.text("[data-dialog=data] [role=status]").startswith("Nothing was exported")
    assert exported(page, tmp_path, "[data-action=export-rest]")["current"]
    page.until(lambda: "lacks them" in page.text("[data-dialog=data] [role=status]"))
    page.run("failing = {}")
    assert ids_in(exported(page, tmp_path)) == ["first", "second"]


def test_no_stored_setting_stops_the_page(page, tmp_path):
    hostile = '{"__proto__":{},"constructor":1,"toString":{},"pace":"fast"}'
    page.open()
    page.open_data_panel()
    file = f'{{"format":"cribbage-archive","version":1,"games":[],"settings":{hostile}}}'
    assert import_text(page, tmp_path, file).endswith("The settings were restored.")
    assert page.stored("settings")["settings"] == {"pace": "fast"}
    page.store("settings", f'{{"version":1,"settings":{hostile}}}')
    assert page.reload() == "menu"

    page.expected_errors.append("choked")
    page.preload(CHOKE_ON_A_SETTING)
    page.store("settings", poisoned := '{"version":1,"settings":{"poison":true}}')
    page.open(wait=False)
    page.find("[data-notice=set-aside]")
    page.wait()
    page.open_data_panel()
    assert page.download("[data-action=download-aside]", tmp_path).read_text("utf-8") == poisoned


@pytest.mark.parametrize(
    ("script", "says"),
    [
        ("delete window.WebAssembly", "WebAssembly"),
        ("delete window.DecompressionStream", "Safari 16.4 (on an iPhone or iPad, iOS 16.4), Chrome or Edge 112"),
        ("window.MutationObserver = function () { throw new Error('choked'); }", "couldn't start"),
    ],
    ids=["no Python", "old browser", "crash"],
)
def test_a_page_that_cannot_start_says_why_and_still_exports(page, tmp_path, script, says):
    page.expected_errors += ["choked", "Cannot read properties of undefined"]  # The page was left half made.
    page.open()
    page.open_data_panel()
    page.import_file(ARCHIVE)
    page.run(SPOIL_A_GAME, page.storage_key("history"))
    page.preload(script)
    page.reload(wait=False)
    page.until(lambda: says in page.text("body"))
    rescued = page.download(EXPORT, tmp_path)
    assert (page.phase, page.stored("settings")["settings"]["pace"]) == ("error", "fast")

    page.close()
    empty_the_browser(page)
    page.open()
    page.open_data_panel()
    assert page.import_file(rescued) == (
        "2 games were added. The settings were restored. The unfinished game is ready to play on."
        " 1 save couldn't be read, and was set aside."
    )


def test_storage_that_may_be_deleted_is_mentioned_once_after_a_game_with_a_backup_in_one_tap(page, tmp_path):
    page.preload("navigator.storage.persist = navigator.storage.persisted = async () => false;")
    page.open_saved(near_the_end()[0])
    assert not page.all("[data-notice=not-persistent]")
    page.enter_until("over")
    page.find("[data-notice=not-persistent] [data-action=how-to-keep]")
    assert page.accessibility_faults() == []
    assert ids_in(exported(page, tmp_path, "[data-action=back-up]")) == ["sample"]
    assert "starts empty" in page.text("[data-section=keeping]")

    page.reload()
    page.open_data_panel()
    page.import_file(ARCHIVE)
    assert not page.all("[data-notice=not-persistent]")


@pytest.mark.first_visit
def test_saves_follow_a_storage_name_to_a_new_folder_and_can_be_fetched_from_an_old_one(page, site):
    def visit(folder, files):
        page.host.publish(files, folder)
        page.driver.get(f"{page.host.origin}{folder}?pace=instant")
        return page.wait()

    page.open()
    page.open_data_panel()
    page.import_file(ARCHIVE)
    named = with_storage_name(site, "club")
    assert visit("upload/2/", named) == "menu"
    page.click("[data-notice=other-copies] [data-action=show-other-copies]")
    page.click("[data-action=bring-copy]")
    page.until(lambda: page.text("[data-dialog=data] [role=status]").startswith("2 games were added"))
    assert (visit("upload/3/", named), page.hand()) == ("play", ["9S"])
    assert visit("upload/4/", with_storage_name(site, "another")) == "menu"
