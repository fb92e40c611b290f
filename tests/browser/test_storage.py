"""What only real storage shows: files, IndexedDB, quotas, a second tab, and an export without Python."""

import json
from pathlib import Path

import pytest
from stored_games import game

ARCHIVE = Path(__file__).parents[1] / "fixtures" / "archive-1.json"
EXPORT = "[data-action=export-all]"
DATA = "pace=instant#/games?section=data"
BLOCK_STORAGE = """
    const blocked = {get() { throw new DOMException("Access is denied", "SecurityError"); }};
    for (const name of ["localStorage", "indexedDB", "caches"]) Object.defineProperty(window, name, blocked);
    for (const name of ["serviceWorker", "storage"]) Object.defineProperty(navigator, name, blocked);"""
FILL_LOCAL_STORAGE = """
    for (let size = 1 << 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
    }"""


def take(page, file, says):
    page.find("#import-file").send_keys(str(file))
    page.until(lambda: says in page.text("[data-importing=false]"))


def exported(page, folder):
    return json.loads(page.download(EXPORT, folder).read_text("utf-8"))


def test_games_come_in_go_out_and_are_removed_and_another_tab_follows(page, tmp_path):
    page.open(DATA)
    take(page, ARCHIVE, "2 games were added")
    assert exported(page, tmp_path)["games"] == json.loads(ARCHIVE.read_text("utf-8"))["games"]
    page.find("[data-game=first] [data-rating]")
    assert page.accessibility_faults() == []
    first = page.driver.current_window_handle
    page.new_tab()
    page.resize(1280, 1400)  # Scrolled under the pointer, Remove would be taken for a stray second tap.
    page.open(DATA)
    page.click("[data-game=first] [data-action=more]")
    page.click("[data-action=remove]")
    page.until(lambda: page.history() == ["second"])
    page.driver.switch_to.window(first)
    page.until("!document.querySelector('[data-game=first]')")
    take(page, ARCHIVE, "1 game that you removed")


def test_a_page_without_python_still_exports_what_can_be_imported(page, tmp_path):
    page.open(DATA)
    take(page, ARCHIVE, "2 games were added")
    page.preload("delete window.WebAssembly")
    page.reload(wait=False)
    page.until(lambda: page.phase == "error")
    rescued = page.download(EXPORT, tmp_path)
    page.close()
    page.forget_the_player()
    page.open(DATA)
    take(page, rescued, "2 games were added. The settings were restored. The unfinished game is ready")


@pytest.mark.first_visit
def test_with_storage_blocked_it_plays_on_and_can_still_export(page, tmp_path):
    (file := tmp_path / "game.txt").write_text(game("a")[-3])
    page.preload(BLOCK_STORAGE)
    page.open(DATA)
    take(page, file, "ready to play on")
    page.click("#data [data-action=resume]")
    page.wait()
    page.enter_until("over")
    page.click("[data-notice=blocked] a")
    assert exported(page, tmp_path)["games"] == [json.loads(game("a")[-1])]


def test_a_save_that_there_is_no_room_to_set_aside_is_not_written_over(page):
    page.open_beside()
    page.store("game", newer := json.dumps({"version": 2, "table": "x" * 9000}))
    page.run(FILL_LOCAL_STORAGE)
    page.open()
    page.enter()
    page.find("[data-notice=full]")
    assert page.run("return localStorage.getItem(arguments[0])", page.storage_key("game")) == newer


@pytest.mark.first_visit
def test_saves_follow_a_storage_name_to_a_new_folder_and_can_be_fetched_from_an_old_one(page, site_with):
    def visit(folder):
        page.host.publish(site_with(storage_name="club"), folder)
        page.driver.get(f"{page.host.origin}{folder}?pace=instant")
        return page.wait()

    page.open(DATA)
    take(page, ARCHIVE, "2 games were added")
    assert visit("upload/2/") == "menu"
    page.click("[data-action=show-other-copies]")
    page.click("[data-action=bring-copy]")
    page.until(lambda: page.text("[data-importing]").startswith("2 games were added"))
    assert (visit("upload/3/"), page.hand()) == ("play", ["9S"])
