"""Playing with the server stopped, and how a new release arrives."""

import json
import re

import pytest
from driver import PHONE
from samples import SHORT_SIX_CARD, cards_and_choices, near_the_end, whole_game
from tabletop import open_from_menu
from test_hosting import PICTURES
from test_lazy_code import opens_with_styles_and_words

from cribbage.site import python
from cribbage.site.export import get_site

pytestmark = pytest.mark.first_visit

READY = "[data-offline-ready]"
RELEASE = "return document.querySelector('meta[name=cribbage-release]').content"
CACHED = """return caches.open(arguments[0]).then((cache) => cache.keys())
    .then((keys) => keys.map((key) => new URL(key.url).pathname.slice(1)))"""
KEEP_ONLY = """return caches.open(arguments[0]).then(async (cache) => {
    for (const key of await cache.keys())
        if (!arguments[1].some((end) => key.url.endsWith(end))) await cache.delete(key);
})"""
# Gives the state in which the new release's worker ends up.
CHECK_FOR_UPDATE = """return navigator.serviceWorker.ready.then(async (registration) => {
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => { worker.onstatechange = resolve; });
    return worker?.state ?? "redundant";
})"""


@pytest.fixture(scope="module")
def next_site(site):
    with pytest.MonkeyPatch.context() as patch:
        sources = python.browser_sources() | {"cribbage/news.py": b""}
        patch.setattr(python, "browser_sources", lambda: sources)
        return get_site()


def release_of(site):
    return re.search(r'name="cribbage-release" content="(\w+)"', site["index.html"].decode())[1]


def cached(page):
    return sorted(path.removeprefix(page.host.folder) for path in page.run(CACHED, page.storage_key("files")))


def files_of(site):
    return sorted(site.keys() - {"service-worker.js"})


@pytest.mark.every_browser
def test_a_whole_game_with_the_server_stopped_is_the_game_that_cpython_plays(page):
    page.resize(*PHONE)
    page.open(f"seed={SHORT_SIX_CARD}&level=hard&pace=instant")
    page.find(READY)
    assert [page.host.count(part) for part in ("python.wasm", "library.zip", ".whl")] == [1, 1, 1]
    assert all(path.startswith(page.host.folder) for path in page.host.requests)
    page.host.stop()

    page.open(f"seed={SHORT_SIX_CARD}&level=hard&pace=instant&lang=ja")
    page.enter_until("over")
    expected = whole_game(level="hard", seed=SHORT_SIX_CARD)[-1]
    assert cards_and_choices(page.stored("game")["save"]) == cards_and_choices(expected["save"])
    assert page.scores() == expected["view"]["scores"]


def test_features_and_pictures_that_were_never_opened_are_there_with_the_server_stopped(page):
    page.open()
    page.find(READY)
    page.store("game", json.dumps({"version": 1, "save": near_the_end()[0]}))
    page.host.stop()
    page.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    page.reload()
    open_from_menu(page, "settings")
    for look in "maple", "wine", "rosette":
        page.click(f"[value={look}]")
    page.until("getComputedStyle(document.querySelector('.opponent-portrait')).backgroundImage.includes('svg')")
    assert set(page.run(PICTURES)) == {True}  # The settings show a sample of every back.
    page.close_dialogs()
    page.enter_until("over")

    page.click("[data-open=review]")
    page.find("[data-coach=graph] svg")
    page.click("[data-analysis=back]")
    page.click("[data-open=start]")
    page.click("[data-open=help]")
    page.click("[data-help=strategy] summary")
    page.click("[data-guide]")
    page.find("[data-choice]")
    page.click("[data-analysis=back]")
    page.find("[data-dialog=help]:modal")
    page.close_dialogs()
    page.click("[data-open=practice]")
    page.click("[data-coach-tab=throw]")
    page.find("[data-drill] [data-hand] [data-card]")
    page.close_dialogs()
    for entry, part in ("[data-open=daily]", "[data-milestone]"), ("[data-action=lesson]", "[data-chapter]"):
        page.click(entry)
        page.find(part)
        page.click("[data-tool=close]")
    assert opens_with_styles_and_words(page)


def test_it_is_ready_offline_only_when_every_file_is_kept_and_mends_an_evicted_cache(page, site):
    page.open()
    page.find(READY)
    assert page.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {})["installabilityErrors"] == []

    page.run("return caches.delete(arguments[0])", page.storage_key("files"))
    page.host.meddle = lambda path, *_: (503, {}, b"") if path.endswith("licences.txt") else None
    asked = page.host.count("licences.txt")
    page.reload()
    page.until(lambda: page.host.count("licences.txt") >= asked + 2 and len(cached(page)) == len(files_of(site)) - 1)
    assert not page.all(READY)

    page.host.meddle = lambda *_: None
    page.run("dispatchEvent(new Event('online'))")
    page.find(READY)
    assert cached(page) == files_of(site)


def test_a_new_release_waits_for_the_game_in_every_tab_and_opens_the_old_saves(page, site, next_site):
    page.open()
    page.find(READY)
    idle_tab, playing_tab = page.driver.current_window_handle, page.new_tab()
    save, ending = near_the_end()
    page.open_saved(save)

    page.host.publish(next_site)
    assert page.run(CHECK_FOR_UPDATE) == "installed"
    assert page.host.count("python.wasm") == 1, "what is unchanged doesn't come again"
    page.reload()
    assert page.run(RELEASE) == release_of(site) != release_of(next_site)
    assert not page.all("[data-action=update]")

    page.driver.switch_to.window(idle_tab)
    page.click("[data-action=update]")
    assert "another tab" in page.find("[data-dialog=update]").text
    page.driver.switch_to.window(playing_tab)
    page.enter_until("over")
    assert page.run(RELEASE) == release_of(site)

    page.host.stop()
    page.click("[data-action=update]")
    for tab in (playing_tab, idle_tab):
        page.driver.switch_to.window(tab)
        page.until(f"document.querySelector('meta[content=\"{release_of(next_site)}\"]') !== null")
    page.open()
    assert (page.phase, page.scores(), page.history()) == ("over", ending["view"]["scores"], ["sample"])
    assert cached(page) == files_of(next_site)


def test_a_release_that_does_not_arrive_whole_leaves_the_old_one_working(page, site, next_site):
    page.open()
    page.find(READY)
    page.host.publish(next_site)
    mishaps = [
        (".whl", lambda headers, body: (200, headers | {"Content-Length": str(len(body))}, body[:1000])),
        ("/app.", lambda headers, body: (200, headers, body.swapcase())),
        ("index.html", lambda headers, _: (200, headers, site["index.html"])),
    ]
    for part, spoil in mishaps:
        page.run(KEEP_ONLY, page.storage_key("files"), [*site, f"release={release_of(site)}"])
        page.host.meddle = lambda path, _, *answer, part=part, spoil=spoil: spoil(*answer) if part in path else None
        assert page.run(CHECK_FOR_UPDATE) == "redundant", part

    page.host.stop()
    page.open()
    assert (page.run(RELEASE), page.enter()) == (release_of(site), "discard")
