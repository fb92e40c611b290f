import io
import json
import os
import re
import shutil
import struct
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile

import pytest

from cribbage.cli.main import main
from cribbage.engine.errors import CribbageError
from cribbage.site import python, tools
from cribbage.site.export import get_site, read_site, transfer_sizes, write_site
from cribbage.site.licences import SHIPPED, WITHOUT_LICENCE_FILE
from cribbage.site.packing import unpack
from cribbage.site.parts import ASSETS
from cribbage.site.server import SiteServer
from cribbage.site.single_file import single_file
from cribbage.site.tools import ROOT, WEB
from cribbage.site.wheels import wheel
from tests import browsers


def names_in(site, part):
    (whole,) = (unpack(data) for path, data in site.items() if part in path)
    with zipfile.ZipFile(io.BytesIO(whole)) as archive:
        assert archive.testzip() is None
        return archive.namelist()


def test_the_whole_site_is_at_most_six_and_a_half_megabytes_gzipped(site):
    assert 4_000_000 < sum(transfer_sizes(site).values()) <= 6_500_000


def test_the_single_file_is_at_most_seven_and_a_half_megabytes_and_links_to_nothing(site):
    page = single_file(site).decode()
    assert len(page.encode()) <= 7_500_000
    assert not re.findall(r'<(?:link|script)[^>]* (?:href|src)="(?!data:)|url\("?\./', page)


def test_the_browser_gets_bytecode_and_nothing_of_the_host(site):
    wheel, library = names_in(site, "/cribbage-1"), names_in(site, "library.zip")
    assert {"cribbage/app/door.pyc", "htpy/__init__.pyc", "cribbage/engine/game.pyc"} <= set(wheel)
    assert not [name for name in wheel + library if name.endswith(".py") or name.startswith("cribbage/cli")]
    assert "json/__init__.pyc" in library
    assert "argparse.pyc" not in library


def test_an_import_that_the_pruned_library_lacks_fails_the_build(monkeypatch, capsys, site):
    sources = python.browser_sources() | {"cribbage/late.py": b"def late():\n from json import tool"}
    monkeypatch.setattr(python, "browser_sources", lambda: sources)
    with pytest.raises(CribbageError, match="could not compile the game"):
        get_site()
    assert "json.tool" in capsys.readouterr().err


def test_the_manifest_has_icons_of_the_sizes_it_names(site):
    manifest = json.loads(site["manifest.json"])
    pictures = {icon["sizes"]: site[icon["src"]] for icon in manifest["icons"] if icon["type"] == "image/png"}
    assert {size: struct.unpack(">II", png[16:24]) for size, png in pictures.items()} == {
        "192x192": (192, 192),
        "512x512": (512, 512),
    }


def test_every_package_that_ships_has_its_notice(site):
    packages = json.loads((WEB / "package.json").read_text())["dependencies"]
    assert {*SHIPPED, *WITHOUT_LICENCE_FILE} == set(packages)
    for words in (
        "Mozilla Public License Version 2.0",
        "github.com/pyodide/pyodide",
        "PSF",
        "xz-decompress",
        "Adrian Kennard",
        "OPEN FONT",
    ):
        assert words in site["licences.txt"].decode()


def test_a_build_replaces_the_last_and_leaves_other_files(site, tmp_path):
    write_site(site | {f"{ASSETS}/old.js": b"", "CNAME": b"example.org"}, tmp_path)
    write_site(site, tmp_path)
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert written == {*site, "CNAME"}


def test_a_build_never_overwrites_another_site(site, tmp_path):
    (tmp_path / "index.html").write_text("My home page")
    with pytest.raises(CribbageError, match="belongs to another site"):
        write_site(site, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["My home page"]


def refusal(capsys, *words):
    with pytest.raises(SystemExit) as stop:
        main(words)
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2
    return line


def test_bad_arguments_get_one_line(capsys, tmp_path):
    (tmp_path / "file").touch()
    assert "file" in refusal(capsys, "build", "--out", str(tmp_path / "file"))
    assert "0 to 65535" in refusal(capsys, "--port", "70000")
    with SiteServer({}) as taken:
        assert f"can't use port {taken.server_port}" in refusal(capsys, "--port", str(taken.server_port))


def test_a_missing_node_is_named(capsys, monkeypatch, tmp_path, site):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "install Node.js 20" in refusal(capsys, "build", "--out", str(tmp_path))


@pytest.mark.parametrize(
    ("on_path", "root", "installed"),
    [
        ({"apt-get"}, True, ["chromium", "chromium-headless-shell", "chromium-driver"]),
        ({"apt-get", "chromium"}, True, ["chromium-driver"]),
        ({"apt-get", "google-chrome", "chromedriver"}, True, []),
        ({"apt-get"}, False, []),
        (set(), True, []),
    ],
)
def test_chromium_is_installed_only_as_root_on_debian(monkeypatch, capsys, on_path, root, installed):
    commands = []
    monkeypatch.setattr(shutil, "which", lambda name: name if name in on_path else None)
    monkeypatch.setattr(browsers, "_is_root", lambda: root)
    monkeypatch.setattr(browsers, "run", lambda _, *command: commands.extend(command))
    browsers.install_browser("chromium")
    assert [word for word in commands if word.startswith("chromium")] == installed
    assert ("Installing" in capsys.readouterr().err) == bool(installed)


def test_a_clone_builds_and_the_library_runs_with_nothing_installed(site, tmp_path):
    bare = (sys.executable, "-S")
    subprocess.run((*bare, "build.py", "build", "--out", tmp_path), cwd=ROOT, check=True)
    assert read_site(tmp_path) == site, "and the same sources give the same bytes"
    assert b"usage:" in subprocess.check_output((*bare, "-m", "cribbage", "--help"), cwd=ROOT)


def test_the_wheel_serves_and_exports_the_site_without_node_or_a_checkout(site, tmp_path):
    tools.run("build the wheel", sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, folder=ROOT)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    # Without site-packages (-S), only the unpacked wheel and what it depends on can be imported.
    needed = os.pathsep.join(str(wheel(name)) for name in ("htpy", "markupsafe", "typing_extensions"))
    cribbage = (sys.executable, "-S", "-m", "cribbage")
    place = {"cwd": tmp_path / "installed", "env": {"PATH": "", "PYTHONPATH": needed}}

    subprocess.run((*cribbage, "build", "--single-file", "--out", tmp_path), check=True, **place)
    assert (tmp_path / "cribbage.html").read_bytes() == single_file(site)

    with subprocess.Popen((*cribbage, "--port", "0", "--no-browser"), stdout=subprocess.PIPE, **place) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assert {path: fetch(url + path).read() for path in site} == site
            assert fetch(url + "?lang=ja").read() == site["index.html"]
            with pytest.raises(urllib.error.HTTPError, match="404"):
                fetch(url + "../__init__.py")
        finally:
            server.terminate()
