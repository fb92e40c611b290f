"""Playing with the server stopped, and how a new release arrives."""

import json
import re

import pytest
from device import Device
from driver import PHONE
from expected import SHORT_SIX_CARD, cards_and_choices, final_scores, near_the_end, whole_game
from test_hosting import PICTURES

from cribbage.app.address import address
from cribbage.app.routes import SCREENS
from cribbage.site.owner import Owner
from cribbage.site.parts import add_asset, find_asset
from cribbage.site.release import make_release

pytestmark = pytest.mark.first_visit

READY = "[data-offline-ready]"
RELEASE = "return document.querySelector('meta[name=cribbage-release]').content"
CACHED = """return caches.open(arguments[0]).then((cache) => cache.keys())
    .then((keys) => keys.map((key) => new URL(key.url).pathname.slice(1)))"""
KEEP_ONLY = """return caches.open(arguments[0]).then(async (cache) => {
    for (const key of await cache.keys())
        if (!arguments[1].some((end) => key.url.endsWith(end))) await cache.delete(key);
})"""
PRESS_AROUND = """return (async () => {
    for (let press = 0; press < 6; press++) {
        const controls = document.querySelectorAll("button[data-press]:not([data-port])");
        controls[(7 * press) % controls.length]?.click();
        await new Promise((resolve) => setTimeout(resolve, 25));
    }
})()"""
# Gives the state in which the new release's worker ends up.
CHECK_FOR_UPDATE = """return navigator.serviceWorker.ready.then(async (registration) => {
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => { worker.onstatechange = resolve; });
    return worker?.state ?? "redundant";
})"""


@pytest.fixture(scope="module")
def next_site(parts):
    """A release with another script."""
    changed = dict(parts)
    add_asset(changed, "main.js", changed.pop(find_asset(parts, "main.js")) + b"// newer")
    return make_release(changed, Owner())


def release_of(site):
    return re.search(r'name="cribbage-release" content="(\w+)"', site["index.html"].decode())[1]


def cached(page):
    return sorted(path.removeprefix(page.host.folder) for path in page.run(CACHED, page.storage_key("files")))


def files_of(site):
    return sorted(site.keys() - {"service-worker.js"})


@pytest.mark.every_browser
def test_a_whole_game_with_the_server_stopped_is_the_game_that_cpython_plays(page):
    page.resize(*PHONE)
    page.open(query := f"{SHORT_SIX_CARD}&level=hard")
    page.find(READY)
    assert [page.host.count(part) for part in ("python.wasm", "library.zip", ".whl")] == [1, 1, 2]
    assert all(path.startswith(page.host.folder) for path in page.host.requests)
    page.host.stop()

    page.open(f"{query}&lang=ja")
    page.enter_until("over")
    expected = whole_game(query)[-1]
    assert cards_and_choices(page.stored("game")["save"]) == cards_and_choices(expected)
    assert page.scores() == final_scores(expected)


def test_every_screen_works_on_the_pruned_library_with_the_server_stopped(page, site_with):
    """A module that the library lacks shows as an error in the console, which fails any test."""
    page.host.publish(site_with(has_friends=False))  # So that no press can reach for a relay.
    page.open()
    page.find(READY)
    page.store("game", json.dumps({"version": 1, "save": (save := near_the_end()[0])}))
    page.host.stop()
    page.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    page.open("pace=instant&lang=ru")
    page.enter_until("over")
    game = json.loads(save)["table"]["id"]
    device = Device(settings=False)
    device.local["game"] = json.dumps(page.stored("game"))
    under_cpython = device.open("?lang=ru")
    for to, part in (
        (address("review", game=game), "[data-verdict]"),
        (address("analyse", position="pone 105-98 2C 3D 4H 6S 7C 8D"), "[data-choice] > :last-child"),
    ):
        page.go(to)
        expected = under_cpython.send(type="go", address=to).find(part).get_text()
        assert page.find(part).get_attribute("textContent") == expected
    for name in sorted(SCREENS.keys() - {"invite", "friend", "friends", "join"}):
        page.go(address(name, game=game, name="board", drill="throw"))
        assert False not in page.run(PICTURES), name
        page.run(PRESS_AROUND)
    page.go(address("settings"))
    assert len(page.run(PICTURES)) >= 4, "a sample of every back"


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
    save, scores = near_the_end()
    page.open_saved(save)

    page.host.publish(next_site)
    assert page.run(CHECK_FOR_UPDATE) == "installed"
    assert page.host.count("python.wasm") == 1, "what is unchanged doesn't come again"
    page.reload()
    assert page.run(RELEASE) == release_of(site) != release_of(next_site)
    assert not page.all("[data-action=update]")

    page.driver.switch_to.window(idle_tab)
    page.click("[data-action=update]")
    assert "another tab" in page.find("[data-notice=update-waits]").text
    page.driver.switch_to.window(playing_tab)
    page.enter_until("over")
    assert page.run(RELEASE) == release_of(site)

    page.host.stop()
    page.go("#/")
    page.click("[data-action=update]")
    for tab in (playing_tab, idle_tab):
        page.driver.switch_to.window(tab)
        page.until(f"document.querySelector('meta[content=\"{release_of(next_site)}\"]') !== null")
    page.open("pace=instant#/game")
    assert (page.phase, page.scores(), page.history()) == ("over", scores, [json.loads(save)["table"]["id"]])
    assert cached(page) == files_of(next_site)


def test_a_release_that_does_not_arrive_whole_leaves_the_old_one_working(page, site, next_site):
    page.open()
    page.find(READY)
    page.host.publish(next_site)
    mishaps = [
        ("/main.", lambda headers, body: (200, headers | {"Content-Length": str(len(body))}, body[:1000])),
        ("/main.", lambda headers, body: (200, headers, body.swapcase())),
        ("index.html", lambda headers, _: (200, headers, site["index.html"])),
    ]
    for part, spoil in mishaps:
        page.run(KEEP_ONLY, page.storage_key("files"), [*site, f"release={release_of(site)}"])
        page.host.meddle = lambda path, _, *answer, part=part, spoil=spoil: spoil(*answer) if part in path else None
        assert page.run(CHECK_FOR_UPDATE) == "redundant", part

    page.host.stop()
    page.open()
    assert (page.run(RELEASE), page.enter()) == (release_of(site), "discard")
