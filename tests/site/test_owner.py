"""What a site's owner can choose, through `cribbage build`."""

import base64
import json
import random
import re

import pytest
from bs4 import BeautifulSoup

from cribbage.cli.main import main
from cribbage.site import export
from cribbage.site.colours import accent_styles, contrast, read_colour
from cribbage.site.owner import read_embedder, read_public_url
from cribbage.site.parts import find_asset
from cribbage.site.tools import WEB

MARKUP = '</script></title><script>alert("&\'")</script> Клуб'
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10" onload="alert(1)"><script>alert(2)</script></svg>'


@pytest.fixture
def build(parts, monkeypatch, tmp_path):
    monkeypatch.setattr(export, "get_parts", lambda: parts)

    def built(*flags, logo=None):
        if logo is not None:
            (tmp_path / "logo").write_bytes(logo)
            flags = (*flags, "--logo", str(tmp_path / "logo"))
        main(["build", "--out", str(out := tmp_path / "out"), *flags])
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}

    return built


def index_of(site):
    return BeautifulSoup(site["index.html"], "html.parser")


def facts_in(site):
    return json.loads(index_of(site).select_one("[name=cribbage-site]")["content"])


def home_in(site, language="en"):
    pages = json.loads(index_of(site).select_one("#built-pages").string)
    return BeautifulSoup(pages[language]["screens"]["#/"]["html"], "html.parser")


def test_a_title_reaches_the_tab_home_and_the_installed_app_as_text(build):
    site = build("--title", f"  {MARKUP}\n")
    index = index_of(site)
    assert index.title.string == home_in(site, "ja").h1.string == json.loads(site["manifest.json"])["name"] == MARKUP
    assert len(index.select("script")) == 3
    assert site["index.html"].count(b"<script") == 3


def test_an_svg_logo_is_served_only_as_a_picture_inside_another(build):
    site = build(logo=SVG)
    assert not [path for path, data in site.items() if b"alert(2)" in data]
    logo, tab = home_in(site).select_one("img.logo")["src"], index_of(site).select_one("[rel=icon]")["href"]
    assert base64.b64encode(SVG) in site[logo]
    assert b'viewBox="0 0 30 10"' in site[logo]
    assert base64.b64encode(SVG) in site[tab]
    assert [icon["src"] for icon in json.loads(site["manifest.json"])["icons"]] == [tab]


def test_a_png_logo_is_an_iphones_icon_too_and_the_single_file_links_to_nothing(build, parts):
    png = parts[find_asset(parts, "icon-192.png")]
    site = build(logo=png)
    assert site[index_of(site).select_one("[rel=apple-touch-icon]")["href"]] == png
    page = build("--single-file", "--accent", "navy", logo=png)["cribbage.html"].decode()
    assert "cribbage-assets/logo" not in page
    assert not re.findall(r'<(?:link|script)[^>]* (?:href|src)="(?!data:)|url\("?\./', page)
    assert page.count(base64.b64encode(png).decode()) == 1


@pytest.mark.parametrize("typed", ["#000080", "000080", " #000080 ", "Navy", "rgb(0, 0, 128)", "RGB(0 0 128)"])
def test_a_colour_may_be_written_as_css_allows(typed):
    assert read_colour(typed) == "#000080"
    assert (read_colour("#F0a"), read_colour("Dark Red")) == ("#ff00aa", "#8b0000")


def test_text_can_be_read_on_and_in_any_accent():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)
    theme = (WEB / "styles/theme.css").read_text("utf-8")
    backgrounds = zip(*(re.findall(rf"--{name}: (#\w+)", theme) for name in ("paper", "raised")), strict=True)
    by_theme, rng = list(backgrounds), random.Random(1)
    for accent in ["#000000", "#ffffff", "#777777", "#ffff00", *(f"#{rng.randbytes(3).hex()}" for _ in range(100))]:
        styles = accent_styles(accent)
        assert contrast(accent, re.search(r"--on-brand:(#\w+)", styles)[1]) >= 4.5
        for shade, behind in zip(re.findall(r"--accent:(#\w+)", styles), by_theme, strict=True):
            assert min(contrast(shade, each) for each in behind) >= 4.5


def test_addresses_are_kept_as_a_browser_writes_them():
    assert read_public_url(" HTTPS://Club.example:443") == "https://club.example/"
    assert read_public_url("https://club.example/Play/game.html") == "https://club.example/Play/game.html"
    assert read_embedder("http://bücher.example:8080/") == "http://xn--bcher-kva.example:8080"
    assert read_embedder(" HTTPS://Example.org:443 ") == "https://example.org"
    assert read_embedder("http://[::1]:81") == "http://[::1]:81"


def test_every_choice_makes_another_release(build, site):
    relays = ("--relay", "wss://a.example/", "--relay", "ws://localhost:7777")
    chosen = build(*relays, "--public-url", "https://club.example/play", "--embedder", "https://blog.example")
    assert facts_in(chosen)["relays"] == ["wss://a.example", "ws://localhost:7777"]
    assert facts_in(chosen)["public_url"] == "https://club.example/play"
    assert facts_in(chosen)["embedders"] == ["https://blog.example"]
    named = build("--storage-name", "club")
    assert [path for path in site if named[path] != site[path]] == ["index.html", "service-worker.js"]
    assert len({facts_in(each)["release"] for each in (site, chosen, named)}) == 3


def test_a_site_without_friends_has_no_button_and_no_script_that_talks_to_relays(build, site):
    solo = build("--no-friends")
    for each, has_friends in ((site, True), (solo, False)):
        assert bool(home_in(each).select("[data-action=invite]")) == has_friends
        assert (b"new WebSocket" in each[find_asset(each, "main.js")]) == has_friends
    assert len(solo) == len(site)


@pytest.mark.parametrize(
    ("flags", "logo", "cause"),
    [
        (["--title", " "], None, "1 to 60 characters"),
        (["--title", "x" * 61], None, "this has 61"),
        (["--title", "a\x1bb"], None, "control character"),
        (["--accent", "red;}body{display:none"], None, "is not a colour"),
        (["--accent", "rgb(0, 0, 256)"], None, "is not a colour"),
        (["--accent", ""], None, "is not a colour"),
        (["--logo", "no-such-logo.png"], None, "no-such-logo.png"),
        ([], b"", "is not a PNG"),
        ([], b"<html><script>alert(1)</script></html>", "is not a PNG"),
        ([], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "stops short"),
        ([], SVG[:-3], "damaged SVG"),
        ([], b"<svg/>", "lacks xmlns"),
        pytest.param([], SVG + b" " * 10**6, "the limit is 1 MB", id="large"),
        (["--public-url", "javascript:alert(1)"], None, "takes an address"),
        (["--public-url", "club.example"], None, "takes an address"),
        (["--public-url", "https://club.example/?page=1"], None, 'no "?"'),
        (["--embedder", "*"], None, "takes an address"),
        (["--embedder", "https://*.example.org"], None, "takes an address"),
        (["--embedder", "https://example.org/club"], None, "may have players' names, write https://example.org"),
        (["--embedder", "https://example.org/?page=club"], None, "can't name one page"),
        (["--storage-name", '"><script>'], None, "a storage name"),
        (["--storage-name", "a:b"], None, "a storage name"),
        (["--relay", 'wss://a.example"><b'], None, "relay"),
        (["--relay", "wss://a.example", "--no-friends"], None, "relay"),
    ],
)
def test_a_bad_choice_is_refused_with_its_cause_before_anything_is_written(build, tmp_path, capsys, flags, logo, cause):
    with pytest.raises(SystemExit, match="2"):
        build(*flags, logo=logo)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (tmp_path / "out").exists()
