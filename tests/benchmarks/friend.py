"""What a deal with a friend costs: its cryptography beside a hard move under Pyodide, and its messages."""

import json
import math
import pickle
import shutil
import statistics
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from cribbage.ai.levels import choose_play, choose_throw
from cribbage.engine.errors import CribbageError
from cribbage.engine.match import FORMATS
from cribbage.engine.moves import Play, Throw
from cribbage.engine.rules import Rules
from cribbage.engine.view import View
from cribbage.friend.dealing import digest
from cribbage.friend.peer import Message, Peer, invite
from cribbage.friend.remote_game import ME
from cribbage.friend.save import FriendSave
from cribbage.site import tools

_GAMES = 5
_STUDENTS_T = 2.78  # for a 95% interval from five games


def _play(number: int) -> tuple[list[View], Counter[tuple[int, int]], int]:
    """A game between two peers: every position with a choice, the messages by side and deal, and their total size."""
    keys, seeds = ([digest(purpose, number, side) for side in (0, 1)] for purpose in ("key", "seed"))
    invitation = invite(Rules(), FORMATS["single"], (), keys[0], seeds[0], "")
    peers = [Peer(FriendSave(invitation, key, seed, "", "")) for key, seed in zip(keys, seeds, strict=True)]
    views, sent, size = [], Counter[tuple[int, int]](), 0

    def send(side: int) -> None:
        nonlocal size
        peer = peers[side]
        deal = peer.remote.deal_number if peer.remote else 1
        for message in peer.advance():
            sent[side, deal] += 1
            size += len(message.text)
            outbox.append((1 - side, message))

    outbox: list[tuple[int, Message]] = []
    send(1)
    while not all(peer.ended_game for peer in peers):
        while outbox:
            side, message = outbox.pop(0)
            peers[side].receive(message)
            send(side)
        for side, peer in enumerate(peers):
            if peer.remote and peer.remote.choice and not peer.result:
                views.append(view := peer.remote.game.view(ME))
                move = (
                    Play(choose_play(view, "normal", ""))
                    if view.starter
                    else Throw(choose_throw(view, "normal", ""), ME)
                )
                peer.remote.choose(move)
                send(side)
    return views, sent, size


def _time_under_pyodide(views: list[list[View]]) -> list[dict[str, float]]:
    with tools.one_at_a_time():
        tools.install_node_packages()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(tools.ROOT / "cribbage", folder / "cribbage", ignore=shutil.ignore_patterns("host", "*.pyc"))
        shutil.copy(Path(__file__).with_name("_deals.py"), folder / "job.py")
        (folder / "views.pickle").write_bytes(pickle.dumps(views))
        tools.run_script("time the deals under Pyodide", "run-python.js", folder)
        report: list[dict[str, float]] = json.loads((folder / "report.json").read_text("utf-8"))
    return report


def run(args: list[str]) -> None:
    ArgumentParser(prog="python -m tests.benchmarks friend", description=__doc__).parse_args(args)
    if not tools.WEB.is_dir():
        raise CribbageError("missing-tool", "this benchmark needs a checkout, for its Pyodide")
    games = [_play(number) for number in range(_GAMES)]
    counts = [count for _, sent, _ in games for count in sent.values()]
    print(f"Messages from one side in a deal: mean {statistics.fmean(counts):.1f}, most {max(counts)}")
    print(f"Text of both sides' messages: {sum(size for *_, size in games) / len(counts) * 2 / 1000:.1f} KB a deal")
    report = _time_under_pyodide([views for views, *_ in games])
    print(f"A hard move under Pyodide: {1000 * statistics.fmean(times['hard'] for times in report):.1f} ms")
    for title, parts in (("the pone", ["pone"]), ("the dealer", ["dealer"]), ("both devices", ["pone", "dealer"])):
        seconds = [sum(times[part] for part in parts) for times in report]
        logs = [math.log(spent / times["hard"]) for spent, times in zip(seconds, report, strict=True)]
        mean, margin = statistics.fmean(logs), _STUDENTS_T * statistics.stdev(logs) / math.sqrt(_GAMES)
        low, middle, high = (math.exp(mean + side * margin) for side in (-1, 0, 1))
        ratio = f"{middle:.1f} hard moves (95% interval {low:.1f} to {high:.1f})"
        print(f"A deal's cryptography for {title}: {1000 * statistics.fmean(seconds):.0f} ms, {ratio}")
