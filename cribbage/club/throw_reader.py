"""Reading a throw from a line of a player's notes, in the words of a position. docs/real-cards.md has examples."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cribbage.engine.card_reader import cards_in, how_many_cards
from cribbage.engine.errors import CribbageError
from cribbage.engine.phrases import LOOSE, Parts, readings, sort_into_parts, the_one_reading, unreadable
from cribbage.engine.play_reader import impossible
from cribbage.engine.position_reader import role_in, rules_in, scores_in
from cribbage.engine.rules import Rules, Variant
from cribbage.engine.words import Word, split_words

from .throws import RealThrow, in_typed_order, without_typed

# A bullet, or a number such as "3.", "(3)", "#3" or "Game 2, hand 3:".
_NUMBERING = re.compile(
    r"""\s* (?: [-–—*·]\s | [•・①-⑳] | [#№]\s*\d+[.):]? | [(（]?\d{1,3}(?:[.:]\s|[)）．])
    | (?:(?:game|игра)\s*\d+[,.:]?\s*)? (?:(?:hand|deal|сдача)\s*\d+[.):]\s)? )""",
    re.IGNORECASE | re.VERBOSE,
)
# Words that can mean only one thing in a throw.
_MORE_KEYWORDS = {"mine": "dealer", "ours": "dealer", "theirs": "pone", "from": "hand", "in": "to", "into": "to"}
_MORE_KEYWORDS |= dict.fromkeys(("gave", "put", "dropped"), "threw")
_SPACED_DASH = re.compile(r"\s[-–—]+\s")  # it parts the fields of a line, and doesn't join two scores
_DIVIDERS = re.compile(r"[/|(\[>→;,:、\t]")
_KEPT = "shown"  # a list that has no other use here
_NO_USE = ("played", "shown", "to-throw", "seat", "asking", "claimed", "counting")


def _as_keyword(word: Word) -> Word:
    return (
        word._replace(kind="keyword", meaning=_MORE_KEYWORDS[word.meaning]) if word.meaning in _MORE_KEYWORDS else word
    )


def _words(line: str) -> Iterator[Word]:
    typed = split_words(_SPACED_DASH.sub(" ; ", _NUMBERING.sub("", line, count=1)), "a throw")
    words, hands = [*map(_as_keyword, typed)], 0
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word.kind == "unknown" or word.meaning in _NO_USE:
            raise unreadable("not-of-a-throw", f'"{word.typed}" has no place in a throw', word.typed)
        if word.kind != "keyword":
            yield word
        elif word.meaning == "hand":
            # As in "dealt 2 5 5 9 J Q, kept 5 5 J Q".
            hands += not following or following.meaning != "hand"
            yield word._replace(meaning=_KEPT) if hands == 2 else word
        elif word.meaning not in ("to", "threw") or (following and following.kind != "keyword"):
            yield word  # with nothing after them, those two are only "to my crib" or "in the crib"


def _set_apart(words: list[Word], thrown: int) -> tuple[list[str], list[str]]:
    """The hand and the throw, where only a mark such as "/" stands between them. Without one, there is no throw."""
    for place, word in enumerate(words):
        others = [other.before for other in words[1:] if other is not word]
        if place and (mark := _DIVIDERS.search(word.before)) and not any(mark[0] in gap for gap in others):
            with suppress(CribbageError):
                if len(last := cards_in(words[place:])) == thrown:
                    return cards_in(words[:place]), last
    return cards_in(words), []


def _hand_and_throw(parts: Parts, variant: Variant) -> tuple[list[str], list[str]]:
    """The hand may be all the cards dealt or only those kept, and the throw may be left to be worked out."""
    lists = [words for name in (LOOSE, "hand", _KEPT) if (words := parts.get(name))] or [[]]
    thrown, kept = cards_in(parts.get("threw", [])), [cards_in(words) for words in lists[1:]]
    if thrown or kept:
        hand = cards_in(lists[0])
    else:
        hand, thrown = _set_apart(lists[0], variant.thrown)
    if not (thrown or kept) and len(hand) == variant.dealt + variant.thrown:
        hand, thrown = hand[: variant.dealt], hand[variant.dealt :]
    if len(hand) == variant.dealt - len(thrown):
        hand += thrown
    if len(hand) != variant.dealt:
        found = len(hand) + len(thrown) * (len(hand) < variant.kept)
        raise CribbageError("wrong-deal-size", f"{found} cards were dealt", count=variant.dealt, found=found)
    for cards in kept:
        rest = without_typed(hand, cards)
        if rest is None or (thrown and without_typed(rest, thrown) != []):
            raise impossible("not-dealt", "the cards kept and thrown aren't those dealt")
        thrown = thrown or rest
    if not thrown:
        raise unreadable("no-throw", "it doesn't say which cards were thrown")
    return hand, thrown


def _throw(parts: Parts, rules: Rules) -> RealThrow:
    # A throw is judged by what was known before the starter, so that is only checked.
    if len(cards_in(parts.get("starter", []))) > 1:
        raise impossible("starters", "there is only one starter")
    scores = scores_in(parts, rules, 0) if "score" in parts else None
    hand, thrown = _hand_and_throw(parts, rules.variant)
    return RealThrow(rules, role_in(parts, rules), scores, in_typed_order(hand), in_typed_order(thrown))


def _cards_astray(parts: Parts, variant: Variant) -> int:
    listed = how_many_cards(parts[LOOSE] or parts.get("hand", []))
    return min(abs(listed - size) for size in (variant.kept, variant.dealt, variant.dealt + variant.thrown))


def read_throw(line: str) -> RealThrow:
    """Numbers can be scores or ranks. Exactly one way of reading them must give a throw.

    >>> throw = read_throw("3. My crib, 95-101: 5 5 J Q / 2 9")
    >>> throw.role, throw.scores, throw.hand, throw.thrown
    ('dealer', (95, 101), ('2', '5', '5', '9', 'J', 'Q'), ('2', '9'))
    """
    parts = sort_into_parts([*_words(line)])
    named = rules_in(parts)
    rules = Rules(named.variant, named.target)
    # If none gives a throw, the one with most nearly a whole hand has the telling complaint.
    ways = sorted(readings(parts, rules.variant.sides), key=lambda reading: _cards_astray(reading, rules.variant))
    return the_one_reading(ways, lambda reading: _throw(reading, rules))
