"""A challenge as the text in its link: a JSON object, in base64url. docs/daily.md lists the keys."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from string import ascii_letters

from cribbage.ai.levels import LEVELS
from cribbage.coach.point_cost import MOST_COST
from cribbage.engine.cards import DECK, Cards
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_choice, as_text, as_whole, parse_json
from cribbage.engine.rules import LINK_VERSION, Rules
from cribbage.table.preset_deals import read_preset_deals
from cribbage.table.save import LONGEST_NAME, Save

from .challenge import LONGEST_SEED, Challenge, plain_name

LONGEST_CHALLENGE = 4000
# One letter for each card keeps a link with a whole game's deals short enough to send.
_CARDS = dict(zip(ascii_letters, DECK, strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}


def write_code(challenge: Challenge) -> str:
    rules = challenge.rules
    always = {"v": rules.link_version, "game": [rules.variant.name, rules.target], "levels": challenge.levels}
    always |= {"seed": challenge.seed, "scores": challenge.scores}
    unless_empty = {
        "counting": None if rules.counting == "auto" else rules.counting,
        "muggins": rules.muggins,
        "dealer": challenge.dealer,
        "shift": challenge.shift,
        "start": challenge.start,
        "deals": ["".join(_LETTERS[card] for card in deal) for deal in challenge.preset_deals],
        "name": plain_name(challenge.name),
        "errors": round((challenge.error_rate or 0) * 100),
        "unrated": challenge.error_rate is None,
        "helped": challenge.was_helped,
    }
    contents = always | {key: value for key, value in unless_empty.items() if value}
    text = json.dumps(contents, separators=(",", ":"), ensure_ascii=False)
    return urlsafe_b64encode(text.encode("utf-8", "surrogatepass")).decode().rstrip("=")


def _cards(letters: object) -> list[str]:
    return [_CARDS.get(letter, "?") for letter in as_text(letters, "a deal", len(DECK))]


def _scores(fields: Fields, key: str, rules: Rules, most: int) -> tuple[int, ...]:
    return tuple(as_whole(score, key, 0, most) for score in fields.items(key, length=rules.variant.sides))


def _challenge_in(fields: Fields) -> Challenge:
    variant, target = fields.items("game", length=2)
    rules = Rules(as_text(variant, "game"), target, fields.text("counting", "auto"), fields.flag("muggins", False))
    seats, scores = rules.variant.seats, _scores(fields, "scores", rules, rules.target)
    if scores.count(rules.target) != 1:
        raise CribbageError("wrong-result", "the sender's game must have exactly one winner")
    deals: tuple[Cards, ...] = read_preset_deals([_cards(deal) for deal in fields.items("deals", [])], rules.variant)
    hundredths = fields.whole("errors", 0, round(MOST_COST * 100), 0)
    return Challenge(
        rules=rules,
        dealer=fields.whole("dealer", 0, seats - 1, 0),
        start=_scores(fields, "start", rules, rules.target - 1) if "start" in fields else None,
        levels=tuple(as_choice(level, "a level", LEVELS) for level in fields.items("levels", length=seats - 1)),
        seed=fields.text("seed", longest=LONGEST_SEED),
        shift=fields.whole("shift", 0, seats - 1, 0),
        preset_deals=deals,
        name=plain_name(fields.text("name", "", LONGEST_NAME)),
        scores=scores,
        error_rate=None if fields.flag("unrated", False) else hundredths / 100,
        was_helped=fields.flag("helped", False),
    )


def read_code(text: str) -> Challenge:
    if len(text) > LONGEST_CHALLENGE:
        message = f"a challenge is at most {LONGEST_CHALLENGE:,} characters"
        raise CribbageError("long-challenge", message, limit=LONGEST_CHALLENGE)
    # A chat program may take the full stop or bracket that follows a link as part of it.
    code = re.split(r"[^\w-]", text, maxsplit=1, flags=re.ASCII)[0]
    try:
        contents = urlsafe_b64decode(code + "==").decode("utf-8", "surrogatepass")
        fields = Fields(parse_json(contents, LONGEST_CHALLENGE), "a challenge")
        if fields.whole("v", 1, 999) <= LINK_VERSION:
            return _challenge_in(fields)
    except (CribbageError, ValueError) as error:
        raise CribbageError("bad-challenge", f"the challenge link is cut short or damaged: {error}") from None
    raise CribbageError("newer-challenge", "the challenge link comes from a newer release")


def challenge_behind(save: Save) -> Challenge | None:
    """The one that a game began from. An imported record may hold anything in its place."""
    try:
        return read_code(save.challenge)
    except CribbageError:
        return None
