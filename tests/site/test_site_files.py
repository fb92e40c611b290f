"""What the built files must survive: old browsers' parsers, other files in the folder, and Git."""

import subprocess
from pathlib import Path

import pytest

from cribbage.cli.commands import build
from cribbage.cli.main import main
from cribbage.engine.errors import CribbageError
from cribbage.site.export import write_site
from cribbage.site.tools import WEB, node_program


def too_new(scripts, folder):
    for name, source in scripts.items():
        (folder / name).write_bytes(source)
    command = (node_program("node"), WEB / "build/check-syntax.js", *scripts)
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert not done.stderr
    return done.stdout.split()


def test_the_first_script_is_es5_and_no_other_is_newer_than_the_oldest_browsers(site, tmp_path):
    scripts = {Path(path).name: data for path, data in site.items() if path.endswith(".js")}
    assert {"boot", "main", "worker", "service-worker"} == {name.partition(".")[0] for name in scripts}
    faults = {
        "boot.arrow.js": b"f(() => 1)",
        "boot.const.js": b"const a = 1",
        "boot.chain.js": b"a?.b",
        "boot.lookbehind.js": b"f(/(?<=a)b/)",
        "sets.js": b"f(/[a--b]/v)",
        "using.js": b"{ using a = f() }",
    }
    assert too_new(scripts | faults, tmp_path) == list(faults)


@pytest.mark.parametrize("name", ["index.html", "manifest.json", "service-worker.js", "licences.txt"])
def test_a_build_overwrites_no_file_of_another_site(site, tmp_path, name):
    (tmp_path / name).write_text('{"name": "My blog"}')
    with pytest.raises(CribbageError, match=f"{name} belongs to another site"):
        write_site(site, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ['{"name": "My blog"}']

    (tmp_path / name).write_bytes(site[name].replace(b"\n", b"\r\n") + b" ")
    write_site(site, tmp_path)
    assert (tmp_path / name).read_bytes() == site[name]


def test_nor_does_the_single_file(site, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(build, "get_site", lambda *_, **__: site)
    (page := tmp_path / "cribbage.html").write_text("My essay on cribbage")
    with pytest.raises(SystemExit):
        main(["build", "--single-file", "--out", str(tmp_path)])
    assert "belongs to another site" in capsys.readouterr().err
    assert page.read_text() == "My essay on cribbage"
