"""What a tally is made from: games with real cards, a figure to start from, and names that mean one person."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import Fields, as_whole
from cribbage.engine.shuffle import fingerprint

from .board import read_sides
from .names import as_name, person, tidy
from .stored import Format

MOST_WINS = 999_999


@dataclass(frozen=True)
class RealGame:
    names: tuple[str, ...]  # an empty first name is the device's owner
    scores: tuple[int, ...]
    target: int
    when: str  # ISO 8601


@dataclass(frozen=True)
class Start:
    """What two people had counted before they came here."""

    names: tuple[str, ...]
    wins: tuple[int, ...]
    skunks: tuple[int, ...]  # those given, which are among the wins


def key_for(*names: str) -> str:
    """The same on every device, so that what is entered on two of them counts once."""
    return fingerprint("\n".join(sorted(map(person, names))))[:24]


def typed_number(text: str, most: int) -> int:
    """With any digits, and with its thousands marked or not."""
    digits = tidy(text)
    if not re.fullmatch(r"\d{1,9}|\d{1,3}([ ,.]\d{3})", digits) or (value := int(re.sub(r"\D", "", digits))) > most:
        raise CribbageError("bad-claim", f'"{quote(text)}" is not a number from 0 to {most}', most=most)
    return value


def losers_score(text: str, target: int) -> int:
    if re.fullmatch(r"\d{1,9}", tidy(text)) and int(tidy(text)) >= target:
        raise CribbageError("loser-finished", f"the loser can't have reached {target}", target=target, most=target - 1)
    return typed_number(text, target - 1)


def final_scores(scores: Sequence[int], target: int) -> tuple[int, ...]:
    """A winner who counted past the last hole stops there."""
    winners = sum(score >= target for score in scores)
    if winners > 1:
        raise CribbageError("wrong-result", "only one side can reach the last hole", cause="two-winners")
    if not winners:
        raise CribbageError("no-winner", f"nobody has reached {target}", target=target)
    return tuple(min(score, target) for score in scores)


def checked_start(start: Start) -> Start:
    if any(skunks > wins for skunks, wins in zip(start.skunks, start.wins, strict=True)):
        raise CribbageError("too-many-skunks", "there are more skunks than wins")
    return start


def _read_game(fields: Fields) -> RealGame:
    names, target = read_sides(fields)
    scores = [as_whole(score, "a score", 0, target) for score in fields.items("scores", length=len(names))]
    return RealGame(names, final_scores(scores, target), target, fields.text("when", longest=40))


def _two_names(fields: Fields) -> tuple[str, ...]:
    return tuple(map(as_name, fields.items("names", length=2)))


def _read_start(fields: Fields) -> Start:
    wins, skunks = (
        tuple(as_whole(figure, key, 0, MOST_WINS) for figure in fields.items(key, length=2))
        for key in ("wins", "skunks")
    )
    return checked_start(Start(_two_names(fields), wins, skunks))


REAL_GAME = Format(
    "real-game",
    _read_game,
    lambda game: {"names": list(game.names), "scores": list(game.scores), "target": game.target, "when": game.when},
)
START = Format("tally-start", _read_start, lambda start: {key: list(pair) for key, pair in vars(start).items()})
# A spelling, and the name that it stands for.
SAME_PERSON = Format("same-person", _two_names, lambda names: {"names": list(names)})
