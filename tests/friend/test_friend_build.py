"""What a site's owner can change, and what a solo game leaves unloaded."""

import subprocess
import sys

import pytest

from cribbage.cli.main import main
from cribbage.site.tools import ROOT


def build(site, monkeypatch, folder, *flags):
    monkeypatch.setattr("cribbage.cli.commands.build.get_site", lambda: site)
    main(["build", "--out", str(folder), *flags])
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_site_can_name_its_own_relays(site, monkeypatch, tmp_path):
    built = build(site, monkeypatch, tmp_path, "--relay", "wss://a.example/", "--relay", "ws://localhost:7777")
    assert b'<meta name="cribbage-relays" content="wss://a.example ws://localhost:7777">' in built["index.html"]
    assert built["service-worker.js"] != site["service-worker.js"]


@pytest.mark.parametrize("flags", [["--relay", 'wss://a.example"><b'], ["--relay", "a.example", "--no-friends"]])
def test_a_bad_relay_is_refused_before_anything_is_written(site, monkeypatch, tmp_path, flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        build(site, monkeypatch, tmp_path, *flags)
    assert "relay" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_site_without_friends_has_no_script_that_talks_to_relays(site, monkeypatch, tmp_path):
    built = build(site, monkeypatch, tmp_path, "--no-friends")
    (gone,) = site.keys() - built.keys()
    assert b"relay.primal.net" in site[gone] and gone.encode() not in built["service-worker.js"]
    assert not any(b"relay.primal.net" in data for data in built.values())


def test_a_solo_game_imports_none_of_this():
    program = """import sys, cribbage.api, cribbage.storage.features
cribbage.api.handle('{"op": "game.start"}')
print([name for name in sys.modules if "friend" in name])"""
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[]"
