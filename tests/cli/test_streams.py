"""Every command, with standard streams that are closed, full or unread."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cribbage.cli.commands import deals, serve
from cribbage.cli.main import main

SAVE = Path(__file__).parents[1] / "fixtures" / "save-1.json"
REQUEST = json.dumps({"op": "discard", "hand": "5H 5C JD 2S 8H KC", "dealer": True, "me": 0, "opp": 0})
SCORE = "score 5H 5C 5D JS --starter 5S"
ARENA = "arena easy easy --games 4 --start 115 --jobs 2 --json"

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a POSIX shell and /dev/full")


def shell(line, **options):
    command = ["sh", "-c", f'exec "$0" -m cribbage {line}', sys.executable]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(command, input=REQUEST, text=True, check=False, **options)


@pytest.fixture
def unread_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bot <&-", "standard input is closed"),
        ("replay - <&-", "-: standard input is closed"),
        ("review - <&-", "-: standard input is closed"),
        ("bot 0>/dev/null", "can't read standard input: Bad file descriptor"),
        ("bot >&-", "standard output is closed"),
        (f"{ARENA} >&-", "standard output is closed"),
        ("bot >/dev/full", "can't write to standard output: No space left on device"),
        (f"{SCORE} >/dev/full", "can't write to standard output: No space left on device"),
        ("score --help >/dev/full", "can't write to standard output: No space left on device"),
    ],
)
def test_a_stream_that_is_needed_and_fails_gets_one_line(line, cause):
    done = shell(line)
    assert (done.returncode, done.stderr) == (2, f"cribbage: {cause}\n")


@pytest.mark.parametrize("line", ["bot", SCORE, "deals x --deals 1000"])
def test_a_reader_that_leaves_ends_the_command_quietly(line, unread_pipe):
    done = shell(line, stdout=unread_pipe)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("line", [f"{ARENA} 2>&- <&-", f"{ARENA} 2>/dev/full", ARENA, f"review {SAVE} --json 2>&-"])
def test_the_result_is_given_though_progress_cannot_be_shown(line, unread_pipe):
    done = shell(line, stderr=unread_pipe)
    assert done.returncode == 0
    assert json.loads(done.stdout)


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_refusal_that_cannot_be_shown_keeps_its_status_and_stays_out_of_the_output(redirection):
    done = shell(f"score 5H {redirection}")
    assert (done.returncode, done.stdout) == (2, "")


def test_serving_needs_no_output_but_a_report_does(monkeypatch):
    ran = []
    for command in (serve, deals):
        monkeypatch.setattr(command, "run", lambda args, name=command.__name__: (print("news"), ran.append(name)))
    monkeypatch.setattr(sys, "stdout", None)
    main([])
    with pytest.raises(SystemExit, match="2"):
        main(["deals", "x"])
    assert ran == [serve.__name__]
