"""The player's settings. A stored value that this release doesn't know is read as the default, but never erased."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from cribbage.ai.levels import LEVELS
from cribbage.engine.match import FORMATS
from cribbage.engine.rules import COUNTING, TARGETS, VARIANTS, Rules
from cribbage.table.save import LONGEST_NAME
from cribbage.words import LANGUAGES
from cribbage.words.game import CHARACTER_NAMES


def game_name(variant: str, target: int) -> str:
    """The `game` setting, which has the target only when that is not the usual one."""
    return variant if target == VARIANTS[variant].usual_target else f"{variant}-{target}"


GAMES = {game_name(variant, target): (variant, target) for variant in VARIANTS for target in TARGETS}
CHOICES: dict[str, Collection[str]] = {
    "lang": LANGUAGES,
    "pace": ("slow", "normal", "fast", "instant"),
    "theme": ("system", "light", "dark"),
    "board": ("walnut", "maple", "cherry", "ebony"),
    "felt": ("green", "blue", "wine", "slate"),
    "card_back": ("lattice", "rosette", "waves", "night"),
    "hand_order": ("rising", "falling", "suit"),
    "level": LEVELS,
    "partner": LEVELS,
    "game": GAMES,
    "counting": COUNTING,
    "match": FORMATS,
}
# A link's parameters that choose a setting, where they aren't named after it.
LINK_PARAMETERS = {"game": ("variant", "target"), "level": ("opponent", "level")}
_LOOKS = ("pace", "theme", "board", "felt", "card_back", "larger", "four_colour", "large_index", "par_holes")


@dataclass(frozen=True)
class Settings:
    lang: str = ""  # empty for the browser's
    pace: str = "normal"
    theme: str = "system"
    board: str = "walnut"
    felt: str = "green"
    card_back: str = "lattice"
    hand_order: str = "rising"
    larger: bool = False
    confirm_play: bool = False
    sound: bool = True
    four_colour: bool = False
    large_index: bool = False
    russian_indices: bool = False
    play_forced: bool = False
    move_on: bool = False
    warn: bool = False
    par_holes: bool = False
    shortcuts: bool = True
    table_talk: bool = True
    cut_deck: bool = False
    player_name: str = ""
    lesson_offered: bool = False
    level: str = "normal"
    partner: str = "hard"
    game: str = "six-card"
    pass_and_play: bool = False
    first_name: str = ""
    second_name: str = ""
    counting: str = "auto"
    muggins: bool = False
    match: str = "single"

    @property
    def rules(self) -> Rules:
        """For the next new game."""
        return Rules(*GAMES[self.game], counting=self.counting, muggins=self.muggins)

    @property
    def looks(self) -> dict[str, str]:
        """The root element's data attributes, which the styles read."""
        return {stored_name(name): str(getattr(self, name)).lower() for name in _LOOKS}


def stored_name(name: str) -> str:
    """`card_back` is stored as `cardBack`."""
    return re.sub("_(.)", lambda found: found[1].upper(), name)


def _is_valid(name: str, value: object) -> bool:
    return type(value) is type(getattr(Settings, name)) and (name not in CHOICES or value in CHOICES[name])


def valid_settings(*sources: Mapping[str, Any]) -> Settings:
    """Each setting from the first source that has a valid value under its stored name."""
    chosen: dict[str, Any] = {}
    for name in vars(Settings()):
        for value in (source.get(stored_name(name)) for source in reversed(sources)):
            if _is_valid(name, value):
                chosen[name] = value[:LONGEST_NAME] if isinstance(value, str) else value
    settings = Settings(**chosen)
    # Without counting by hand there is no claim to call muggins on.
    return replace(settings, muggins=settings.muggins and settings.counting != "auto")


def settings_in_link(given: Mapping[str, str]) -> dict[str, str]:
    found = {name: given[name] for name in ("lang", "pace", "theme", "level") if name in given}
    for level, names in CHARACTER_NAMES.items():
        if given.get("opponent") in (level, names[0].lower()):
            found["level"] = level
    variant, target = given.get("variant", ""), {str(each): each for each in TARGETS}.get(given.get("target", ""))
    if target and not variant:
        variant = "six-card"
    if variant in VARIANTS:
        found["game"] = game_name(variant, target or VARIANTS[variant].usual_target)
    return found
