"""Starting Python: what shows meanwhile, what happens when it can't, and when it stops."""

import gzip
import json
import threading

import pytest
from expected import near_the_end
from selenium.webdriver import Keys

from cribbage.site.server import STRICT_POLICY

WATCH_WORKERS = """
    window.workers = [];
    window.starts = [];
    // The spare worker needn't wait until the player has settled in.
    window.setTimeout = ((later) => (work, wait) => later(work, wait === 5000 ? 0 : wait))(setTimeout);
    window.Worker = class extends Worker {
        constructor(...details) {
            super(...details);
            workers.push(this);
            this.addEventListener("message", ({data}) => data.result?.from && starts.push(data.result));
        }
        postMessage(message, transfer) {
            super.postMessage(window.spoil?.(message, this) ?? message, transfer);
        }
    };"""
SPOIL_EVENTS = "window.spoil = (message) => message.step === 'handle' ? {step: 'handle', argument: null} : message"
ALL_STORED = """return new Promise((resolve) => {
    indexedDB.open(arguments[0]).onsuccess = ({target: {result: database}}) => {
        database.transaction("notes").objectStore("notes").getAll().onsuccess = ({target: {result: notes}}) =>
            resolve(JSON.stringify([notes, localStorage]));
    };
})"""
NO_PYTHON = "window.Worker = class { postMessage() {} }"
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;"


def hold_back(page, part):
    """Files with this in their name are sent only once the event is set."""
    let_through = threading.Event()
    page.host.meddle = lambda path, *_: let_through.wait(60) and None if part in path else None
    return let_through


def cause(page):
    page.find("[data-action=retry]")
    assert page.phase == "error"
    (shown,) = page.all("[data-cause]:not([hidden])")
    assert shown.text
    return shown.get_attribute("data-cause")


def until_snapshot_is_kept(page):
    page.until(lambda: page.run("return navigator.storage.estimate()")["usageDetails"].get("indexedDB", 0) > 10**7)


@pytest.mark.first_visit
def test_home_and_the_help_can_be_used_before_python_with_true_progress(page):
    let_through = hold_back(page, ".whl")
    page.open(wait=False)
    progress = "document.querySelector('.loading progress')?.value"
    page.until(f"{progress} > 0.6")
    assert page.accessibility_faults() == []
    page.click("[data-action=lesson]")
    page.click("[data-chapter=board]")
    assert "121" in page.text("main")
    page.run("document.querySelector('[data-open=home]').click()")
    page.click("[name=lang] [value=ru]")
    assert page.text("h1") == "Криббедж"
    page.click("[name=level][value=hard]")
    page.click("[data-action=start]")
    assert page.phase == "loading"
    assert page.run(f"return {progress}") < 0.8, "the game itself has yet to come"
    let_through.set()
    assert page.wait() == "discard"
    assert [page.stored("settings")["settings"][name] for name in ("lang", "level")] == ["ru", "hard"]
    assert not page.all("progress")


@pytest.mark.first_visit
def test_micropip_installs_once_and_a_return_begins_with_the_last_screen_and_the_snapshot(page):
    page.preload(WATCH_WORKERS)
    page.open()
    page.enter()
    hand = page.hand()
    until_snapshot_is_kept(page)
    assert page.run("return starts.map((start) => start.from)") == ["wheel", "installed files"]
    page.reload()
    assert (page.run("return starts[0].from"), page.hand()) == ("snapshot", hand)

    page.preload(NO_PYTHON)
    page.open(wait=False)
    assert (page.until(page.hand), page.phase) == (hand, "loading")


def test_a_hand_that_two_people_hide_from_each_other_is_never_kept_for_a_return(page):
    page.open_beside()
    page.store("settings", '{"version": 1, "settings": {"passAndPlay": true}}')
    page.open()
    while not page.hand():
        page.enter()
    page.preload(NO_PYTHON)
    page.reload(wait=False)
    page.find("main")
    assert not page.all("[data-card]")


@pytest.mark.first_visit
def test_a_failure_to_load_gives_its_cause_and_a_retry(page):
    page.expected_errors += ["404", "WebAssembly", "ERR_CONTENT_LENGTH_MISMATCH"]
    page.preload(NO_SERVICE_WORKER)
    mishaps = {
        "missing": ("library.zip", lambda *_: (404, {}, b"")),
        "damaged": ("python.wasm", lambda headers, _: (200, headers, b"<h1>Sign in to use this network</h1>")),
        "damaged, in its xz": ("library.zip", lambda headers, body: (200, headers, gzip.decompress(body)[:-999])),
        "network": (
            "python.wasm",
            lambda headers, body: (200, headers | {"Content-Length": "9000000"}, body[:99]),
        ),
        "wasm": (
            "worker",
            lambda headers, body: (200, headers | {"Content-Security-Policy": no_wasm}, body + b" "),
        ),
    }
    no_wasm = STRICT_POLICY.replace("'wasm-unsafe-eval'", "")
    for key, (part, spoil) in mishaps.items():
        page.open_beside()
        page.run("return caches.delete(arguments[0])", page.storage_key("files"))
        page.host.meddle = lambda path, _, *answer, part=part, spoil=spoil: spoil(*answer) if part in path else None
        page.open(wait=False)
        assert cause(page) == key.partition(",")[0]
    assert page.accessibility_faults() == []
    page.host.meddle = lambda *_: None
    page.click("[data-action=retry]")
    assert page.wait() == "menu"


@pytest.mark.first_visit
def test_a_page_whose_script_is_missing_says_so_and_exports_everything(page, tmp_path):
    page.expected_errors.append("404")
    page.host.meddle = lambda path, *_: (404, {}, b"") if "/main." in path and path.endswith(".js") else None
    save, scores = near_the_end()
    page.open_saved(save, "lang=ru&pace=instant", wait=False)
    assert (cause(page), page.text("[data-action=retry]")) == ("network", "Повторить")
    assert json.loads(page.download("[data-action=export-all]", tmp_path).read_text())["current"] == json.loads(save)
    page.host.meddle = lambda *_: None
    page.click("[data-action=retry]")
    page.until("document.body.dataset.phase !== 'error'")
    page.wait()
    page.enter_until("over")
    assert page.scores() == scores


@pytest.mark.first_visit
def test_an_old_browser_is_told_which_will_do_and_fetches_no_python(page):
    page.preload("delete window.DecompressionStream")
    page.open(wait=False)
    assert "Safari 16.4" in page.find("[data-cause=too-old]:not([hidden])").text
    assert [button.text for button in page.all("button")] == ["Export everything"]
    assert not page.host.count("python.wasm")


def test_a_crashed_worker_restarts_from_the_save_and_loses_no_press(page):
    page.preload(WATCH_WORKERS)
    save, scores = near_the_end(3)
    page.open_saved(save)
    until_snapshot_is_kept(page)
    page.reload()  # Until then, a second worker may start.

    page.run("workers[0].terminate()")
    page.enter()
    page.run("window.spoil = (_, worker) => { window.spoil = null; worker.terminate(); }")
    page.enter()
    assert page.run("return workers.length") == 3

    kept = page.stored("game")["save"]
    page.run(SPOIL_EVENTS)
    page.press(Keys.ENTER)
    assert (cause(page), page.stored("game")["save"]) == ("crashed", kept)

    page.run("window.spoil = null")
    page.click("[data-action=retry]")
    page.wait()
    assert (page.enter(), page.scores()) == ("over", scores)


def test_a_game_that_keeps_stopping_python_can_be_set_aside(page):
    page.preload(f"{WATCH_WORKERS}; {SPOIL_EVENTS}")
    page.open_saved(save := near_the_end()[0], wait=False)
    assert cause(page) == "crashed"
    page.run("window.spoil = null")
    page.click("[data-action=set-aside]")
    page.until("document.body.dataset.phase === 'menu'")
    assert page.stored("game") is None
    assert json.loads(save)["table"]["id"] in page.run(ALL_STORED, page.storage_key("history"))


@pytest.mark.first_visit
def test_files_damaged_in_the_cache_are_fetched_again(page, site):
    page.open()
    page.find("[data-offline-ready]")
    spoil = """return caches.open(arguments[0]).then(async (cache) => {
        const kept = await cache.match(arguments[1]);
        await cache.put(arguments[1], new Response(new Uint8Array(await kept.arrayBuffer()).reverse(), kept));
    })"""
    page.run(spoil, page.storage_key("files"), next(path for path in site if "python.wasm" in path))
    assert page.reload() == "menu"


@pytest.mark.first_visit
def test_a_broken_download_goes_on_from_the_files_that_had_arrived_and_start_is_kept(page):
    def cut_short(path, status, headers, body):
        # The browser's own cache is forbidden, so that it can't be what spares the second download.
        headers = headers | {"Cache-Control": "no-store"}
        return (
            (status, headers | {"Content-Length": str(len(body))}, body[:200_000])
            if ".whl" in path
            else (status, headers, body)
        )

    page.expected_errors.append("ERR_CONTENT_LENGTH_MISMATCH")
    page.host.meddle = cut_short
    page.open(wait=False)
    page.find("[data-action=retry]")
    let_through = hold_back(page, ".whl")
    page.click("[data-action=retry]")
    page.until("document.querySelector('progress')?.value > 0.6")
    page.click("[data-action=start]")
    assert page.phase == "loading"
    let_through.set()
    assert page.wait() == "discard"
    assert [page.host.count(part) for part in ("python.wasm", "library.zip", "micropip.zip")] == [1, 1, 1]
    page.until("document.body.dataset.offline === 'ready'")
