"""What the levels, their characters, the variants and the matches are called."""

from collections.abc import Iterable

from cribbage.engine.rules import Rules

from . import later, t, t_as

LEVEL_NAMES = {
    "easy": later("Easy"),
    "casual": later("Casual"),
    "normal": later("Normal"),
    "strong": later("Strong"),
    "hard": later("Hard"),
}
# Three to a level, so that no two at a table share a name.
CHARACTER_NAMES = {
    "easy": (later("Puddle"), later("Ripple"), later("Splash")),
    "casual": (later("Turnip"), later("Parsnip"), later("Sprout")),
    "normal": (later("Acorn"), later("Walnut"), later("Conker")),
    "strong": (later("Paprika"), later("Nutmeg"), later("Mustard")),
    "hard": (later("Midnight"), later("Twilight"), later("Lantern")),
}
VARIANT_NAMES = {
    "six-card": later("Six-card"),
    "five-card": later("Five-card"),
    "three-player": later("Three players"),
    "four-player": later("Four players"),
}
MATCH_NAMES = {
    "single": later("Single game"),
    "best-of-3": later("Best of 3"),
    "best-of-5": later("Best of 5"),
    "best-of-7": later("Best of 7"),
    "first-to-7": later("First to 7 points"),
    "club": later("Club card of 9"),
}
# By whether the player won, and by how large a skunk.
_RESULTS = {
    True: (later("Won {score}"), later("Won {score}, a skunk"), later("Won {score}, a double skunk")),
    False: (later("Lost {score}"), later("Lost {score}, skunked"), later("Lost {score}, double-skunked")),
}


def result_text(scores: Iterable[int], *, won: bool, skunk: int) -> str:
    """The player's own score comes first."""
    return t(_RESULTS[won][skunk], score="–".join(map(str, scores)))


_MARK_NAMES = {
    "hint": later("hints"),
    "handover": later("moves handed over"),
    "take-back": later("take-backs"),
    "seed": later("chosen deals"),
    "preset": later("cards from a challenge link"),
    "position": later("begun at a position, so not in the statistics"),
    "lesson": later("lesson"),
    "coached": later("coached game"),
}


def marks_text(marks: Iterable[str]) -> str:
    """What sets a game apart from an ordinary one."""
    return t_as("in a list", ", ").join(t(_MARK_NAMES[mark]) for mark in marks)


def character_name(level: str, character: int = 0) -> str:
    return t(CHARACTER_NAMES[level][character])


def name_and_level(level: str) -> str:
    """Such as "Acorn (Normal)"."""
    return t("{name} ({level})", name=character_name(level), level=t(LEVEL_NAMES[level]))


def game_text(rules: Rules) -> str:
    return t("{variant} to {target}", variant=t(VARIANT_NAMES[rules.variant.name]), target=rules.target)
