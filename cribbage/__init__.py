"""Cribbage as a Python library: scoring, games, positions, computer players and analysis.

>>> score("5H 5C 5D JS", starter="5S").total
29

The names in `__all__` are the public ones. docs/library.md describes them.
"""

from .engine.cards import UNKNOWN, Card, parse_cards
from .engine.errors import CribbageError
from .engine.game import Game
from .engine.moves import (
    Call,
    CanPlay,
    Claim,
    DealCards,
    Go,
    Move,
    Play,
    Reveal,
    Throw,
    Turn,
    TurnStarter,
)
from .engine.position import Position
from .engine.rules import Rules
from .engine.scoring import Combination
from .library import LEVELS, Choice, Computer, Score, analyse, from_record, new_game, play_match, score

__all__ = [
    "LEVELS",
    "UNKNOWN",
    "Call",
    "CanPlay",
    "Card",
    "Choice",
    "Claim",
    "Combination",
    "Computer",
    "CribbageError",
    "DealCards",
    "Game",
    "Go",
    "Move",
    "Play",
    "Position",
    "Reveal",
    "Rules",
    "Score",
    "Throw",
    "Turn",
    "TurnStarter",
    "analyse",
    "from_record",
    "new_game",
    "parse_cards",
    "play_match",
    "score",
]
