"""The players of an arena match: a level, a Python function, or a command that speaks the bot protocol."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from cribbage.ai.levels import LEVELS, choose_play, choose_throw
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import Fields, decode, parse_json
from cribbage.engine.game import Game
from cribbage.engine.match import Format
from cribbage.engine.moves import Move, Play, Throw, to_move
from cribbage.engine.position import Position

from .bot import LONGEST_LINE, request_for
from .bot_process import BotProcess
from .workers import after_tasks

# It may return a move's bare cards, such as "5H" or ["7D", "8S"].
Bot = Callable[[Position], Move | str | Sequence[str]]
Player = str | Bot

PATIENCE = 60  # how many seconds a bot has for one reply

_LONGEST_QUOTE = 200

# This process's running bots, by command. Each plays on from game to game, since a bot may be slow to start.
_running: dict[str, BotProcess] = {}


def stop_bots(let_finish: bool = True) -> None:
    while _running:
        _running.popitem()[1].stop(let_finish=let_finish)


after_tasks(stop_bots)


def _long_quote(text: str) -> str:
    """As `quote`, but longer, since the fault may be at the end of a command or a reply."""
    return "".join(map(quote, text[:_LONGEST_QUOTE])) + "…" * (len(text) > _LONGEST_QUOTE)


def _fault(cause: str) -> CribbageError:
    return CribbageError("bad-bot", cause)


@contextmanager
def _bot(command: str) -> Iterator[BotProcess]:
    """The running bot for a command. Any refusal inside is the bot's fault: it is named and stopped."""
    try:
        if command not in _running:
            try:
                _running[command] = BotProcess(command)
            except (OSError, ValueError) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise _fault(f"it is no level ({', '.join(LEVELS)}) and won't run: {cause}") from None
        yield _running[command]
    except CribbageError as error:
        if bot := _running.pop(command, None):
            bot.stop(let_finish=False)
        raise _fault(f'the player "{_long_quote(command)}": {error}') from None


def _ask(bot: BotProcess, request: dict[str, object]) -> bytes:
    try:
        line = bot.ask(json.dumps(request).encode(), PATIENCE)
    except TimeoutError:
        raise _fault(f"it gave no reply in {PATIENCE} seconds (does it flush its output after each line?)") from None
    if line:
        return line
    if (status := bot.exit_status()) is None:
        raise _fault("it closed its output without a reply")
    raise _fault(f"it exited without a reply, with status {status}")


@contextmanager
def _reply(line: bytes) -> Iterator[Fields]:
    """The fields of a bot's reply. Any refusal inside quotes the reply."""
    try:
        reply = Fields(parse_json(decode(line), LONGEST_LINE), "a reply")
        if "error" not in reply:
            yield reply
            return
    except CribbageError as error:
        text = line.decode(errors="replace").strip()
        raise _fault(f"it replied `{_long_quote(text)}`: {error}") from None
    raise _fault(f"it replied with an error: {_long_quote(str(reply.get('error')))}")


def name_of(player: Player) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", repr(player))


def _move_by_function(game: Game, bot: Bot) -> None:
    position = game.position()
    choice = bot(position)
    try:
        if (chosen := to_move(choice, game.turn)) not in game.legal_moves():
            game.whole_position.apply(chosen)  # This refuses most moves, with the cause.
            raise _fault("a bot moves only for its own seat")
    except CribbageError as error:
        raise _fault(f'the player "{name_of(bot)}" chose {quote(choice)} in "{position}": {error}') from None
    game.push(chosen)


def move(game: Game, player: Player, seed: str, match: Format | None = None, *, sends_earlier: bool = False) -> None:
    """Make the throw or the play that the game waits for. Only a level is told of the match."""
    if not isinstance(player, str):
        _move_by_function(game, player)
        return
    view, throwing = game.position().view(), game.turn.kind == "throw"
    if player not in LEVELS:
        with _bot(player) as bot, _reply(_ask(bot, request_for(view, with_earlier=sends_earlier))) as reply:
            if throwing:
                game.push(Throw(reply.cards("cards")))
            else:
                game.push(Play(reply.card("card")))
    elif throwing:
        game.push(Throw(choose_throw(view, player, seed, match)))
    else:
        game.push(Play(choose_play(view, player, seed, match)))
