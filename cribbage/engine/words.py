"""Splitting typed text into words, once, for the readers of cards and of positions."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from . import vocabulary
from .errors import CribbageError, quote

LONGEST_TYPED = 1000

Kind = Literal["number", "rank", "suit", "suit-first", "keyword", "gap", "unknown"]

DASHES = "-‐‑‒–—―−ー~〜"
_GAP = re.compile(rf"(?:[\s,.;:!/|+=&_*()\[\]{{}}<>'\"、。・·「」『』【】«»“”„‘→{re.escape(DASHES)}]|(?<=[\w)♠-♧])\?)+")
_LETTER = "[a-zа-я]"
_DIGITS_OR_LETTERS = re.compile(f"[0-9]+|{_LETTER}+|.", re.DOTALL)
_POSSESSIVE = re.compile(r"(?<=\w)'s\b")  # whose s doesn't mean spades
_CHUNK = re.compile(r"[^\s,;、]+")
_SAME_LETTERS = str.maketrans(
    {"ё": "е", "’": "'", "★": "*", "∗": "*"} | {chr(code): chr(code + 0x60) for code in range(0x3041, 0x3097)}
)
_ALSO_CARDS = ("has", "на", "два", "пас")
_EMOJI_SELECTORS = "\ufe0e\ufe0f"
_FIRST_CARD_SYMBOL = 0x1F0A1  # 🂡. Each suit has a row of 16, with a knight before the queen


class Word(NamedTuple):
    kind: Kind
    meaning: str  # a number's digits, a rank's or suit's letter, or a keyword's English
    typed: str  # all that was typed between the spaces around it, for a refusal to quote
    before: str = " "  # the spaces and punctuation before it: none if it is run together with the word before
    after: str = " "
    is_japanese: bool = False  # of a suit


class _Meaning(NamedTuple):
    kind: Kind
    meaning: str
    is_japanese: bool = False


def _folded(text: str) -> str:
    """In one case and alphabet, character for character."""
    return text.lower() if text.isascii() else "".join(char.lower()[0] for char in text).translate(_SAME_LETTERS)


def _spellings(text: str) -> list[str]:
    return [_folded(spelling.strip()) for spelling in text.split(",")]


def _phrases() -> Iterator[tuple[str, list[_Meaning]]]:
    for rank, names in vocabulary.RANK_NAMES.items():
        yield from ((name, [_Meaning("rank", rank)]) for name in _spellings(names))
    for count, numbers in vocabulary.HOW_MANY.items():
        for rank, names in vocabulary.RANK_PLURALS.items():
            ranks = [_Meaning("rank", rank)] * count
            yield from ((f"{number} {name}", ranks) for number in _spellings(numbers) for name in _spellings(names))
    for row, suit in enumerate("SHDC"):
        yield from ((name, [_Meaning("suit", suit)]) for name in _spellings(vocabulary.SUIT_NAMES[suit]))
        for name in _spellings(vocabulary.JAPANESE_SUITS[suit]):
            yield name, [_Meaning("suit", suit, is_japanese=True)]
            yield name + "ノ", [_Meaning("suit-first", suit, is_japanese=True)]
        for stem in _spellings(vocabulary.SUIT_STEMS[suit]):
            yield from ((stem + ending, [_Meaning("suit-first", suit)]) for ending in vocabulary.SUIT_ENDINGS)
        for column, rank in enumerate("A23456789TJ-QK"):
            if rank != "-":
                card = [_Meaning("gap", " "), _Meaning("rank", rank), _Meaning("suit", suit)]
                yield chr(_FIRST_CARD_SYMBOL + 16 * row + column), card
    for keyword, names in vocabulary.KEYWORDS.items():
        yield from ((name, [_Meaning("keyword", keyword)]) for name in _spellings(names))
    yield from ((name, [_Meaning("gap", "-")]) for name in _spellings(vocabulary.VERSUS))
    yield from ((name, [_Meaning("gap", " ")]) for name in _spellings(vocabulary.FILLERS))


def _with_and_without_spaces(phrase: str) -> list[str]:
    first, *rest = phrase.split()
    return [first + "".join(ending) for ending in product(*((word, " " + word) for word in rest))]


@cache
def _dictionary() -> dict[str, list[_Meaning]]:
    """Every beginning of a phrase is there too, with no meaning."""
    phrases = {each: meanings for phrase, meanings in _phrases() for each in _with_and_without_spaces(phrase)}
    return {phrase[:length]: [] for phrase in phrases for length in range(1, len(phrase))} | phrases


def _is_a_word(text: str, start: int, end: int) -> bool:
    """Not the start of a longer word, nor cards that happen to spell one, as in "2has" and "at 5 5"."""
    if re.fullmatch(f"{_LETTER}{{2}}", text[end - 1 : end + 1]) or _POSSESSIVE.match(text, end):
        return False
    if text[start:end] == "at":
        return bool(re.match(r"[\s(*]+(?!10\b)[0-9]{2,3}\b", text[end:]))
    stands_alone = all(map(_GAP.match, text[start - 1 : start] + text[end : end + 1]))
    return stands_alone or text[start:end] not in _ALSO_CARDS


def _longest_phrase(text: str, start: int) -> tuple[int, list[_Meaning]]:
    """Where it ends, and what it means: nothing if no phrase starts here."""
    dictionary, read = _dictionary(), ""
    longest: tuple[int, list[_Meaning]] = start, []
    for end, char in enumerate(text[start:], start + 1):
        read = read.rstrip() + " " if char.isspace() or char in "-‐_" else read + char
        if read not in dictionary:
            break
        if dictionary[read] and _is_a_word(text, start, end):
            longest = end, dictionary[read]
    return longest


def _card_letters(letters: str) -> list[_Meaning]:
    """The Russian т is left for the reader of cards to settle: it is both the ace and clubs."""
    if set(letters) - vocabulary.RANK_LETTERS.keys() - vocabulary.SUIT_LETTERS.keys():
        return [_Meaning("unknown", letters)]
    return [
        _Meaning("suit", vocabulary.SUIT_LETTERS[letter])
        if letter in vocabulary.SUIT_LETTERS
        else _Meaning("rank", "т" if letter == "т" else vocabulary.RANK_LETTERS[letter])
        for letter in letters
    ]


def _scan(text: str) -> Iterator[tuple[int, _Meaning]]:
    """Each word and gap, with the place where it starts."""
    start = 0
    while start < len(text):
        end, meanings = _longest_phrase(text, start)
        if found := _POSSESSIVE.match(text, start):
            end, meanings = found.end(), [_Meaning("unknown", found[0])]
        elif not meanings and (found := _GAP.match(text, start) or _DIGITS_OR_LETTERS.match(text, start)):
            end, piece = found.end(), found[0]
            if found.re is _GAP:
                meanings = [_Meaning("gap", piece)]
            else:
                meanings = [_Meaning("number", piece)] if "0" <= piece[0] <= "9" else _card_letters(piece)
        yield from ((start, meaning) for meaning in meanings)
        start = end


def split_words(text: str, name: str) -> list[Word]:
    """`name` says what the text should be, for a refusal.

    >>> [word.meaning for word in split_words("Non-dealer: 10♥, пиковая дама", "a position")]
    ['pone', '10', 'H', 'S', 'Q']
    """
    if len(text) > LONGEST_TYPED:
        raise CribbageError("too-long", f"{name}: more than {LONGEST_TYPED} characters", limit=LONGEST_TYPED)
    if not text.isascii():
        visible = (char for char in text if unicodedata.category(char) != "Cf" and char not in _EMOJI_SELECTORS)
        text = unicodedata.normalize("NFKC", "".join(visible))
    chunks = {at: found[0] for found in _CHUNK.finditer(text) for at in range(*found.span())}
    found: list[tuple[int, _Meaning]] = []
    gaps = [" "]
    for start, meaning in _scan(_folded(text)):
        if meaning.kind == "gap":
            gaps[-1] += meaning.meaning
        else:
            found.append((start, meaning))
            gaps.append("")
    gaps[-1] += " "
    return [
        Word(kind, meaning, quote(chunks[start]), gaps[index], gaps[index + 1], is_japanese)
        for index, (start, (kind, meaning, is_japanese)) in enumerate(found)
    ]
