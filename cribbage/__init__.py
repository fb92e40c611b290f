"""Cribbage as a Python library: scoring, games, positions, computer players and analysis.

>>> score("5H 5C 5D JS", starter="5S").total
29

The names in `__all__` are the public ones. docs/library.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .ai.levels import LEVELS
    from .coach.reason import Reason
    from .engine.cards import DECK, UNKNOWN, Card, parse_cards
    from .engine.errors import CribbageError
    from .engine.moves import Call, CanPlay, Claim, DealCards, Go, Move, Play, Reveal, Throw, Turn, TurnStarter
    from .engine.rules import Rules
    from .engine.scoring import Combination
    from .library.cribs import crib_table
    from .library.games import Game, Position, from_record, new_game
    from .library.matches import play_match
    from .library.players import Choice, Computer, analyse
    from .library.reviews import Decision, Review, review
    from .library.scores import Score, score

# A module is imported when one of its names is first used, so counting a hand never loads the evaluator.
_NAMES = {
    "ai.levels": "LEVELS",
    "coach.reason": "Reason",
    "engine.cards": "DECK UNKNOWN Card parse_cards",
    "engine.errors": "CribbageError",
    "engine.moves": "Call CanPlay Claim DealCards Go Move Play Reveal Throw Turn TurnStarter",
    "engine.rules": "Rules",
    "engine.scoring": "Combination",
    "library.cribs": "crib_table",
    "library.games": "Game Position from_record new_game",
    "library.matches": "play_match",
    "library.players": "Choice Computer analyse",
    "library.reviews": "Decision Review review",
    "library.scores": "Score score",
}

__all__ = [
    "DECK",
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
    "Decision",
    "Game",
    "Go",
    "Move",
    "Play",
    "Position",
    "Reason",
    "Reveal",
    "Review",
    "Rules",
    "Score",
    "Throw",
    "Turn",
    "TurnStarter",
    "analyse",
    "crib_table",
    "from_record",
    "new_game",
    "parse_cards",
    "play_match",
    "review",
    "score",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:

    def __getattr__(name):
        if name == "engine":
            return import_module(".engine.events", __name__) and globals()[name]
        for module, names in _NAMES.items():
            if name in names.split():
                found = getattr(import_module(f".{module}", __name__), name)
                return globals().setdefault(name, found)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
