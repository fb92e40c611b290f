"""However a match ends, it ends promptly, says why, and leaves no process behind."""

import os
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from cribbage.arena.bot_process import split_command
from cribbage.arena.workers import run_all
from cribbage.cli.main import main
from cribbage.engine.errors import CribbageError

SECONDS_TO_WAIT = 45  # under a bot's 60, so that a match which waits for a second silent bot fails

# The bot and a child of its own hold a connection to the test, which closes only when both are gone. Neither ends
# with its input.
STUBBORN_BOT = """
import signal, socket, subprocess, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
port, manner = sys.argv[1:]
connection = socket.create_connection(("127.0.0.1", int(port)))
subprocess.Popen(["sleep", "100"], pass_fds=[connection.fileno()])
connection.send(b"!")
if manner == "plays":
    from cribbage.arena.bot import answer
    for line in sys.stdin.buffer:
        print(answer(line, "easy", ""), flush=True)
    connection.send(b"saw the end of its input")
elif connection.recv(1):
    print("hello", flush=True)
time.sleep(100)
"""

posix = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


class Arena:
    """A match against stubborn bots, in a process group of its own, as a terminal would run it."""

    def __init__(self, manner, jobs):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.settimeout(SECONDS_TO_WAIT)
            bot = shlex.join([sys.executable, "-c", STUBBORN_BOT, str(listener.getsockname()[1]), manner])
            program = (
                "import signal; from cribbage.cli import main as cli;"
                "signal.signal(signal.SIGINT, signal.default_int_handler); cli.main()"
            )
            games = "4" if manner == "plays" else "400"
            words = ["arena", "easy", bot, "--games", games, "--start=115", "--jobs", str(jobs)]
            self.process = subprocess.Popen(
                [sys.executable, "-c", program, *words], stderr=subprocess.PIPE, text=True, process_group=0
            )
            self.bots = [listener.accept()[0] for _ in range(jobs)]
        for bot in self.bots:
            bot.settimeout(SECONDS_TO_WAIT)
            bot.recv(1)

    def ending(self):
        """The exit status, standard error, and what each bot sent before it and its child were gone."""
        errors = self.process.communicate(timeout=SECONDS_TO_WAIT)[1]
        return self.process.returncode, errors, [bot.makefile().read() for bot in self.bots]


@pytest.fixture
def arena():
    started = []

    def start(manner, jobs):
        started.append(Arena(manner, jobs))
        return started[-1]

    yield start
    for match in started:
        match.process.kill()
        for bot in match.bots:
            bot.close()


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_finished_match_lets_its_bots_finish_and_then_ends_them_and_their_children(arena, jobs):
    status, _, last_words = arena("plays", jobs).ending()
    assert (status, last_words) == (0, ["saw the end of its input"] * jobs)


@posix
@pytest.mark.parametrize(("jobs", "presses"), [(1, 1), (2, 1), (2, 2), (2, 5)])
def test_ctrl_c_ends_the_match_and_its_bots(arena, jobs, presses):
    match = arena("silent", jobs)
    for _ in range(presses):
        with suppress(ProcessLookupError):
            os.killpg(match.process.pid, signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            match.process.wait(0.002)
    status, errors, _ = match.ending()
    assert status in (130, -signal.SIGINT)
    assert errors == ""


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_killed_arena_leaves_no_bot(arena, jobs):
    match = arena("silent", jobs)
    match.process.kill()
    assert match.ending() == (-signal.SIGKILL, "", [""] * jobs)


@posix
def test_one_bad_bot_ends_the_match_without_waiting_for_a_silent_one(arena):
    match = arena("silent", 2)
    match.bots[1].send(b"!")
    status, errors, _ = match.ending()
    assert (status, "it replied `hello`: not valid JSON" in errors) == (2, True)


@posix
def test_silent_bots_are_waited_for_once(tmp_path):
    starts = tmp_path / "starts"
    bot = shlex.join(["sh", "-c", f"echo started >> {shlex.quote(str(starts))}; sleep 100"])
    program = (
        "import multiprocessing; from cribbage.arena import players; from cribbage.cli import main as cli;"
        "multiprocessing.set_start_method('fork'); players.PATIENCE = 1.5; cli.main()"
    )
    command = [sys.executable, "-c", program, "arena", "easy", bot, "--jobs=2"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=SECONDS_TO_WAIT, check=False)
    assert "no reply in 1.5 seconds" in done.stderr
    assert len(starts.read_text().split()) <= 2


def test_a_worker_that_dies_is_reported():
    with pytest.raises(CribbageError, match="a worker process was stopped"):
        run_all(os._exit, [1, 1], 2, "tasks")


def test_workers_give_results_in_order_and_pass_on_an_error():
    assert run_all(abs, range(0, -50, -1), 3, "tasks") == list(range(50))
    with pytest.raises(ValueError, match="invalid literal"):
        run_all(int, ["1", "x"], 2, "tasks")


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("Loading the model, please wait", "it replied `Loading the model, please wait`: not valid JSON"),
        ('{"card": "5H"}', 'it replied `{"card": "5H"}`: cards is missing'),
        ('{"note": "a reply of more than forty letters", "cards": ["5H"]}', '"cards": ["5H"]}`: '),
        ("\x1b[2J" + "x" * 300, "it replied `?[2J" + "x" * 196 + "…`"),
    ],
)
def test_a_bad_reply_is_quoted(capsys, reply, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["arena", "--jobs=1", "easy", shlex.join([sys.executable, "-c", f"input(); print({reply!r})"])])
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("command", "windows", "words"),
    [
        (
            r'"C:\Program Files\py.exe" "C:\my bots\a.py" -x',
            True,
            [r"C:\Program Files\py.exe", r"C:\my bots\a.py", "-x"],
        ),
        (r"python bots\new.py #1", True, ["python", r"bots\new.py", "#1"]),
        (r"python C:\Users\O'Neil\bot.py", True, ["python", r"C:\Users\O'Neil\bot.py"]),
        (r"""'/my bots/a' "b c" d\ e ./f""", False, ["/my bots/a", "b c", "d e", "./f"]),
    ],
)
def test_a_command_is_split_as_its_system_would(command, windows, words):
    assert split_command(command, windows) == words


@posix
@pytest.mark.parametrize("command", ["{}/my bots/bot", '"{}/my bots/bot"', "~/my bots/bot", "sh '~/my bots/bot'"])
def test_a_bot_whose_path_has_a_space_is_run(capsys, monkeypatch, tmp_path, command):
    monkeypatch.setenv("HOME", str(tmp_path))
    (bot := tmp_path / "my bots" / "bot").parent.mkdir()
    bot.write_text("#!/bin/sh\nexit 7\n")
    bot.chmod(0o755)
    with pytest.raises(SystemExit, match="2"):
        main(["arena", "--jobs=1", "easy", command.format(tmp_path)])
    assert "it exited without a reply, with status 7" in capsys.readouterr().err
