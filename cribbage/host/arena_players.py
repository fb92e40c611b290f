"""Who can sit in the arena: a level, or a command that speaks the bot protocol."""

import json
import os
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread

from cribbage.ai.levels import LEVELS, choose_play, choose_throw
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import Fields, decode, parse_json
from cribbage.engine.game import Game

from .bot import LONGEST_LINE, lines, request_for

PATIENCE = 60  # seconds for one reply


class _Bot:
    """It runs until this process ends and so closes its input, or until it is stopped."""

    def __init__(self, command: str) -> None:
        try:
            words = shlex.split(command, posix=os.name != "nt") or [""]
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise CribbageError("bad-bot", f"it is no level ({', '.join(LEVELS)}) and won't run: {cause}") from None
        self._replies: SimpleQueue[bytes] = SimpleQueue()

    def _listen(self) -> None:
        assert self._process.stdout
        self._replies.put(next(lines(self._process.stdout), b""))

    def ask(self, request: dict[str, object]) -> Fields:
        assert self._process.stdin
        with suppress(OSError):  # if it has exited, the missing reply says so
            os.write(self._process.stdin.fileno(), json.dumps(request).encode() + b"\n")
        # A thread is the one portable way to read a pipe with a time limit.
        Thread(target=self._listen, daemon=True).start()
        try:
            line = self._replies.get(timeout=PATIENCE)
        except Empty:
            raise CribbageError("bad-bot", f"it gave no reply in {PATIENCE} seconds") from None
        if not line:
            raise CribbageError("bad-bot", "it exited without a reply")
        reply = Fields(parse_json(decode(line), LONGEST_LINE), "its reply")
        if "error" in reply:
            raise CribbageError("bad-bot", f"it replied with an error: {quote(reply.get('error'))}")
        return reply

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()


_running: dict[str, _Bot] = {}


@contextmanager
def _bot(command: str) -> Iterator[_Bot]:
    """This process's copy of a bot. Any refusal inside is the bot's fault: it is named and stopped."""
    try:
        if command not in _running:
            _running[command] = _Bot(command)
        yield _running[command]
    except CribbageError as error:
        if bot := _running.pop(command, None):
            bot.stop()
        raise CribbageError("bad-bot", f'the player "{quote(command)}": {error}') from None


def move(game: Game, player: str, seed: str) -> None:
    """Make the throw or the play that the game waits for."""
    view, throwing = game.view(game.turn.seat), game.turn.kind == "throw"
    if player not in LEVELS:
        with _bot(player) as bot:
            reply = bot.ask(request_for(view))
            if throwing:
                game.throw(reply.cards("cards"))
            else:
                game.play(reply.card("card"))
    elif throwing:
        game.throw(choose_throw(view, player, seed))
    else:
        game.play(choose_play(view, player, seed))
