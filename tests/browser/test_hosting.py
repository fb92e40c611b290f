"""Wherever it is put: in another site's frame, beside another copy, on a careless host, on a disk."""

import gzip
import html
import re

import pytest
from driver import Host
from expected import SHORT_FIVE_CARD, cards_and_choices, final_scores, near_the_end, whole_game

import cribbage
from cribbage.site.logo import Logo
from cribbage.site.server import STRICT_POLICY
from cribbage.site.single_file import single_file
from cribbage.site.tools import ROOT

pytestmark = pytest.mark.first_visit

EASY_GAME = f"{SHORT_FIVE_CARD}&level=easy"
LISTENER = "<script>results = []; onmessage = (event) => results.push([event.origin, event.data]);</script>"
# A picture that is inside the style sheet has its quotes escaped.
PICTURES = r"""return Promise.all([...document.querySelectorAll("body *")]
    .flatMap((node) => [...getComputedStyle(node).backgroundImage.matchAll(/url\("((?:\\.|[^"\\])*)"\)/g)])
    .map(([, escaped]) => escaped.replace(/\\(.)/g, "$1"))
    .map((src) => Object.assign(new Image(), {src}).decode().then(() => true, () => false)))"""


@pytest.fixture
def blog():
    """Another site: to a browser, localhost and 127.0.0.1 have nothing in common."""
    server = Host({})
    server.policy, server.url = None, server.url.replace("127.0.0.1", "localhost")
    yield server
    server.stop()


def show_in_blog(page, blog, frame):
    blog.publish({"index.html": f'<!doctype html>{LISTENER}<div style="height: 2000px"></div>{frame}'.encode()})
    page.driver.get(blog.url)
    page.driver.switch_to.frame(page.find("iframe"))


@pytest.mark.every_browser
def test_the_documented_frame_plays_on_another_site_and_tells_it_the_result(page, blog):
    frame = re.search(r"<iframe.*?</iframe>", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[0]
    address = html.escape(f"{page.host.url}?{EASY_GAME}&lang=ru")
    show_in_blog(page, blog, re.sub(r'src=".*?"', f'src="{address}"', frame))
    page.wait()
    assert page.run("return document.documentElement.lang") == "ru"
    page.driver.switch_to.default_content()
    assert page.run("return scrollY") == 0, "the game doesn't pull the reader down to it"

    page.run("document.querySelector('iframe').scrollIntoView()")
    page.driver.switch_to.frame(page.find("iframe"))
    page.click("[data-action=start]")
    page.wait()
    page.enter_until("over")
    page.driver.switch_to.default_content()
    ((origin, told),) = page.until("results.length && results")
    scores = final_scores(whole_game(EASY_GAME)[-1])
    expected = {"type": "cribbage-result", "version": 1, "variant": "five-card", "target": 61}
    expected |= {"scores": scores, "winner": scores.index(61)}
    assert (origin + "/", {key: told[key] for key in expected}) == (page.host.origin, expected)
    assert cribbage.from_record(told["record"]).scores == told["scores"]


def test_a_frame_that_may_only_run_scripts_says_why_the_site_cannot_load(page, blog):
    page.expected_errors += ["CORS", "ERR_FAILED"]
    page.host.policy = None
    show_in_blog(page, blog, f'<iframe sandbox="allow-scripts" src="{page.host.url}"></iframe>')
    page.find("[data-action=retry]")
    assert "allow-same-origin" in page.text("body")


def test_two_copies_on_one_origin_keep_their_own_games_and_files(page, site):
    outer, inner = page.host.url, page.host.url + "second/"
    page.host.publish(site, page.host.folder + "second/")
    hands = {}
    for address in (outer, inner):
        page.driver.get(f"{address}?seed={address}&pace=instant")
        assert page.wait() == "menu"
        page.find("[data-offline-ready]")
        page.enter()
        hands[address] = page.hand()
    assert hands[outer] != hands[inner]
    page.host.stop()
    for address in (outer, inner):
        page.driver.get(address)
        assert (page.wait(), page.hand()) == ("discard", hands[address])


@pytest.mark.parametrize("habit", ["wrong types", "inflates"])
def test_it_plays_from_a_careless_host(page, habit):
    def careless(path, status, headers, body):
        if habit == "inflates" and path.endswith(".gz"):
            return (
                (status, headers | {"Content-Encoding": "gzip"}, body)
                if "wasm" in path
                else (status, headers, gzip.decompress(body))
            )
        if habit == "wrong types" and not path.endswith((".html", ".json")):
            return status, {"Content-Type": "application/octet-stream"}, body
        return None

    page.expected_errors.append("MIME type")
    page.host.policy, page.host.meddle = None, careless
    save, scores = near_the_end()
    page.open_saved(save)
    page.until(lambda: set(page.run(PICTURES)) == {True}, "the style sheet's pictures can be drawn")
    page.enter_until("over")
    assert page.scores() == scores


@pytest.mark.every_browser
def test_the_single_file_plays_a_whole_game_from_disk(page, site, tmp_path):
    (file := tmp_path / "cribbage.html").write_bytes(single_file(site))
    page.driver.get(f"{file.as_uri()}?{EASY_GAME}")
    assert page.wait() == "menu"
    page.click("[data-open=settings]")
    page.click("[data-open=licences]")
    assert "Mozilla Public License" in page.until(lambda: page.text("pre"))
    page.click("[data-open=home]")
    page.wait()
    page.reload()
    page.enter()
    assert set(page.run(PICTURES)) == {True}
    page.enter_until("over")
    save = page.run("return JSON.parse(localStorage.getItem('cribbage:file:game')).save")
    expected = whole_game(EASY_GAME)[-1]
    assert cards_and_choices(save) == cards_and_choices(expected)
    assert page.host.requests == []


def test_an_owners_title_accent_and_logo_are_readable_installable_and_run_no_script(page, site_with):
    title, picture = "<img src=x onerror=alert(1)>", b'<rect width="9" height="9" fill="red"/><script>alert(1)</script>'
    logo = Logo("svg", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">' + picture + b"</svg>", (9, 9))
    page.host.publish(site_with(title=title, accent="#ffff00", logo=logo))
    page.open()
    page.find("[data-offline-ready]")
    assert (page.driver.title, page.text("h1")) == (title, title)
    assert page.run("return document.querySelector('img.logo').decode().then(() => true)")
    assert page.find("[data-action=start]").value_of_css_property("background-color") == "rgba(255, 255, 0, 1)"
    assert page.accessibility_faults() == []
    assert page.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {})["installabilityErrors"] == []
    page.enter()
    assert page.find(".board .engraving").text == title
    assert "/logo." in page.run("return getComputedStyle(document.querySelector('.board'), '::before').backgroundImage")


def test_it_is_ready_offline_with_gits_line_endings_and_a_page_that_may_not_use_webassembly(page, site):
    def as_checked_out(data):
        return data if b"\0" in data[:8000] else data.replace(b"\n", b"\r\n")

    no_wasm = {"Content-Security-Policy": STRICT_POLICY.replace("'wasm-unsafe-eval'", "")}
    page.host.meddle = lambda path, status, headers, body: path.endswith(".html") and (status, headers | no_wasm, body)
    page.host.publish({path: as_checked_out(data) for path, data in site.items()})
    page.open()
    page.find("[data-offline-ready]")
    page.host.stop()
    assert page.reload() == "menu"
