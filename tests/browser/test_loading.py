"""Starting Python: what shows meanwhile, what happens when it can't, and when it stops."""

import gzip
import json
import threading

import pytest
from samples import OPERATIONS, ask, good_request, near_the_end
from selenium.webdriver import Keys

from cribbage.site.server import STRICT_POLICY
from cribbage.site.tools import WEB

pytestmark = pytest.mark.first_visit

WORDS = json.loads((WEB / "locales/en/storage.json").read_text("utf-8"))
WATCH_WORKERS = """
    window.workers = [];
    window.starts = [];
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
ASK_THE_WORKER = """return new Promise((resolve) => {
    workers.at(-1).onmessage = ({data}) => resolve(data.result ?? JSON.stringify(data.failure));
    workers.at(-1).postMessage({step: "ask", argument: {request: arguments[0]}});
})"""
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;"


def test_the_start_screen_and_help_come_before_python_with_true_progress(page):
    let_through = threading.Event()
    page.host.meddle = lambda path, *_: let_through.wait(60) and None if ".whl" in path else None
    page.open(wait=False)
    progress = "document.querySelector('progress')?.value"
    page.until(f"{progress} > 0.4")
    assert page.accessibility_faults() == []
    page.click("[data-open=help]")
    assert page.find("[data-dialog=help]").is_displayed()
    page.press(Keys.ESCAPE)
    assert page.find("[data-action=start]").is_displayed()
    assert page.phase == "loading"
    assert page.run(f"return {progress}") < 0.8, "the game itself has yet to come"
    let_through.set()
    assert page.wait() == "menu"


def test_micropip_installs_once_and_the_saved_table_is_drawn_before_python(page):
    page.preload(WATCH_WORKERS)
    page.open()
    assert page.run("return starts[0].from") == "wheel"
    page.enter()
    hand = page.hand()
    page.reload()
    assert page.run("return starts[0].from") in ("installed files", "snapshot")

    page.preload("window.Worker = class { postMessage() {} }")
    page.reload(wait=False)
    assert (page.until(page.hand), page.phase) == (hand, "loading")


def test_a_failure_to_load_gives_its_cause_and_a_retry(page):
    def cause():
        page.find("[data-action=retry]")
        assert page.phase == "error"
        return page.text("body")

    page.expected_errors += ["404", "WebAssembly", "ERR_CONTENT_LENGTH_MISMATCH"]
    page.preload(NO_SERVICE_WORKER)
    mishaps = {
        "load.missing": ("library.zip", lambda *_: (404, {}, b"")),
        "load.damaged": ("python.wasm", lambda headers, _: (200, headers, b"<h1>Sign in to use this network</h1>")),
        "load.damaged, in its xz": ("library.zip", lambda headers, body: (200, headers, gzip.decompress(body)[:-999])),
        "load.network": (
            "python.wasm",
            lambda headers, body: (200, headers | {"Content-Length": "9000000"}, body[:99]),
        ),
        "load.wasm": (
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
        assert WORDS[key.partition(",")[0]] in cause()
    assert page.accessibility_faults() == []
    page.host.meddle = lambda *_: None
    page.click("[data-action=retry]")
    assert page.wait() == "menu"


def test_a_page_whose_script_is_missing_says_so(page):
    page.expected_errors.append("404")
    page.host.meddle = lambda path, *_: (404, {}, b"") if "/app." in path and path.endswith(".js") else None
    page.open("lang=ru", wait=False)
    assert "Файлы игры не загрузились" in page.find("#boot-failure:not([hidden])").text
    page.host.meddle = lambda *_: None
    retry = page.find("#boot-failure button")
    page.run("dispatchEvent(new Event('error')); return new Promise((resolve) => setTimeout(resolve))")
    assert retry == page.find("#boot-failure button"), "a later error leaves the buttons as they are"
    page.click("#boot-failure button")
    page.find("[data-action=start]")
    assert not page.find("#boot-failure").is_displayed()


def test_a_crashed_worker_restarts_from_the_save(page):
    page.preload(WATCH_WORKERS)
    save, ending = near_the_end(steps=3)
    page.open_saved(save)
    page.reload()  # A first visit starts a second worker, to take the snapshot.

    page.run("workers[0].terminate()")
    page.enter()
    page.run("window.spoil = (_, worker) => { window.spoil = null; worker.terminate(); }")
    page.enter()
    assert page.run("return workers.length") == 3

    kept = page.stored("game")["save"]
    page.run("window.spoil = (message) => message.step === 'ask' ? {step: 'ask', argument: null} : message")
    page.press(Keys.ENTER)
    page.find("[data-action=retry]")
    assert WORDS["load.crashed"] in page.text("body")
    assert page.stored("game")["save"] == kept

    page.run("window.spoil = null")
    page.click("[data-action=retry]")
    page.wait()
    assert (page.enter(), page.scores()) == ("over", ending["view"]["scores"])


def test_the_pruned_python_started_from_its_snapshot_answers_every_request_as_cpython_does(page):
    def rounded(text):
        return json.loads(text, parse_float=lambda number: round(float(number), 9))

    page.preload(WATCH_WORKERS)
    page.open()
    page.until("starts.length === 2")
    page.until(lambda: page.run("return navigator.storage.estimate()")["usageDetails"].get("indexedDB", 0) > 10**7)
    page.reload()
    assert page.run("return starts[0].from") == "snapshot"
    for operation in OPERATIONS:
        request = good_request(operation)
        reply, expected = rounded(page.run(ASK_THE_WORKER, json.dumps(request))), rounded(json.dumps(ask(request)))
        if operation in ("game.next", "game.coached"):  # They draw a new seed.
            reply, expected = reply["table"]["match"], expected["table"]["match"]
        assert reply == expected, operation


def test_files_damaged_in_the_cache_are_fetched_again(page, site):
    page.open()
    page.find("[data-offline-ready]")
    spoil = """return caches.open(arguments[0]).then(async (cache) => {
        const kept = await cache.match(arguments[1]);
        await cache.put(arguments[1], new Response(new Uint8Array(await kept.arrayBuffer()).reverse(), kept));
    })"""
    page.run(spoil, page.storage_key("files"), next(path for path in site if "python.wasm" in path))
    assert page.reload() == "menu"


def test_a_visit_that_needed_a_retry_is_ready_offline_too(page):
    page.expected_errors.append("ERR_CONTENT_LENGTH_MISMATCH")
    page.host.meddle = lambda path, status, headers, body: (
        (status, headers | {"Content-Length": "9000000"}, body[:99]) if "python.wasm" in path else None
    )
    page.open(wait=False)
    retry = page.find("[data-action=retry]")
    page.host.meddle = lambda *_: None
    retry.click()
    assert page.wait() == "menu"
    assert page.find("[data-offline-ready]").is_displayed()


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
    let_through = threading.Event()
    page.host.meddle = lambda path, *_: let_through.wait(60) and None if ".whl" in path else None
    page.reload(wait=False)
    page.until("document.querySelector('progress')?.value > 0.6")
    page.click("[data-action=start]")
    assert page.phase == "loading"
    let_through.set()
    assert page.wait() == "discard"
    assert [page.host.count(part) for part in ("python.wasm", "library.zip", "micropip.zip")] == [1, 1, 1]


def test_python_loads_where_only_the_page_itself_may_not_use_webassembly(page):
    no_wasm = {"Content-Security-Policy": STRICT_POLICY.replace("'wasm-unsafe-eval'", "")}
    page.host.meddle = lambda path, status, headers, body: (
        (status, headers | no_wasm, body) if path.endswith(".html") else None
    )
    assert page.open() == "menu"
    page.find("[data-offline-ready]")


def test_an_invitation_and_the_first_chapter_can_be_read_before_python(page):
    let_through = threading.Event()
    page.host.meddle = lambda path, *_: let_through.wait(60) and None if "python.wasm" in path else None
    page.resize(320, 568)
    page.open("pace=instant#join=unread&name=%3Ci%3EAnn%E2%80%AE&relay=ws://127.0.0.1:9", wait=False)
    page.until(lambda: page.text("[data-friend=join] h1") == "<i>Ann invites you to play cribbage")
    page.find("progress[value]")

    page.open("lang=ru", wait=False)
    page.click("[data-action=lesson]")
    page.find(".chapter-list progress[value]")
    page.click("[data-chapter=board]")
    page.find(".step-words progress[value]")
    first_page = page.text(".step-explanation")
    assert page.phase == "loading"
    let_through.set()
    assert page.wait() == "lesson"
    assert (page.text(".step-explanation"), page.all("progress")) == (first_page, [])
