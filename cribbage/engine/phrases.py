"""A position's words sorted into its parts: the keywords, the scores, and the words of each list of cards."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from .card_reader import is_ranks
from .errors import CribbageError
from .rules import TARGETS
from .words import DASHES, Word

_WITH_ONE_VALUE = ("to", "counting", "seat", "asking", "claimed", "opponent")
_WITH_LIST = ("hand", "threw", "starter", "played", "shown", "to-throw")
_INSIDE_A_PLAY = ("go", "count")
_TARGETS = tuple(map(str, TARGETS))
_HIGHEST_RANK_NUMBER = 10
_SCORE_LINK = re.compile(rf"[\s*]*[{re.escape(DASHES)}:/][\s*]*")
_OPENING, _CLOSING = re.compile(r"[(\[{【]\s*$"), re.compile(r"\s*[)\]}】]")
_Read = TypeVar("_Read")

# What follows each keyword. Words that follow none, which can only be scores or the hand, are under `LOOSE`.
Parts = dict[str, list[Word]]
LOOSE = ""
MINUS_SIGNS = (" -", " −")


def unreadable(cause: str, fault: str, text: str = "") -> CribbageError:
    """`cause` lets the page say why in the player's language."""
    message = f'{fault}; a position looks like "pone 105-98 hand 5H 5C 7D 8S JH KC"'
    return CribbageError("unreadable-position", message, cause=cause, text=text)


def _is_between_scores(words: Sequence[Word], index: int, loose: list[Word]) -> bool:
    """Whether this is the "to" of "62 to 66", and not of "to 61"."""
    if index == 0 or index + 1 == len(words) or not words[index - 1].kind == words[index + 1].kind == "number":
        return False
    return words[index + 1].meaning not in _TARGETS or loose == [words[index - 1]]


def _is_own_score(word: Word, listed: list[Word]) -> bool:
    """Whether this is the 95 of "5 5 J Q, me 95 them 101", at the end of a list of cards."""
    return (
        word.kind == "number" and len(listed) > 1 and listed[-1] == word and len(word.meaning) <= 3 and _is_high(word)
    )


def sort_into_parts(typed: Sequence[Word]) -> Parts:
    words, parts, current = list(typed), dict[str, list[Word]]({LOOSE: []}), LOOSE
    before_scores = 0  # how many loose words
    for index, word in enumerate(words):
        keyword = word.meaning if word.kind == "keyword" else None
        if keyword == "score":
            before_scores = len(parts[LOOSE])
        elif keyword == "opponent" and index and _is_own_score(words[index - 1], parts.get(current, [])):
            parts[LOOSE].insert(0, parts[current].pop())
        if current in _WITH_ONE_VALUE and not parts[current] and (not keyword or current == "counting"):
            parts[current].append(word)
            current = LOOSE
        elif keyword == "to" and _is_between_scores(words, index, parts[LOOSE]):
            words[index + 1] = words[index + 1]._replace(before="-")
        elif keyword in _INSIDE_A_PLAY:
            if "played" not in parts:
                raise unreadable("outside-play", f'"{word.typed}" belongs among the cards after "played"', word.typed)
            parts[current := "played"].append(word)
        elif keyword and keyword not in ("auto", "show", "all"):
            is_repeat = keyword != "played" and parts.get(keyword)
            if is_repeat:
                raise unreadable("word-twice", f'"{keyword}" is given twice', word.typed)
            parts.setdefault(keyword, [])
            current = keyword if keyword in (*_WITH_ONE_VALUE, *_WITH_LIST) else LOOSE
        elif word.kind == "unknown" and current == LOOSE:
            raise unreadable("unknown-word", f'"{word.typed}" is not a card or a word of a position', word.typed)
        elif keyword != "all":  # as in "5 6 7 8, all hearts"
            is_apart = word.before or words[index - 1].kind == "keyword"
            parts[current].append(word._replace(before=word.before or " ") if is_apart else word)
    # Scores that are named go first, where they are looked for, even if the cards were typed before them.
    if [word.kind for word in parts[LOOSE][before_scores:][:2]] == ["number", "number"]:
        parts[LOOSE] = parts[LOOSE][before_scores:] + parts[LOOSE][:before_scores]
    for keyword in (*_WITH_ONE_VALUE, *_WITH_LIST):
        if parts.get(keyword) == []:
            raise unreadable("nothing-follows", f'nothing follows "{keyword}"', keyword)
    return parts


def _with_counts_marked(words: list[Word]) -> list[Word]:
    """The play's words, with each running count, such as "(13)", "(15-2)" or "count 13", as a "count" and a number."""
    marked: list[Word] = []
    index = 0
    while index < len(words):
        word, length = words[index], 1
        if word.kind == "number" and marked and (_OPENING.search(word.before) or "=" in word.before):
            has_points = word.meaning in ("15", "31") and words[index + 1 :] and _SCORE_LINK.fullmatch(word.after)
            is_with_points = has_points and words[index + 1].meaning in ("2", "4", "5", "6", "7", "8")
            if _CLOSING.match(words[index + bool(is_with_points)].after) or "=" in word.before:
                marked.append(word._replace(kind="keyword", meaning="count"))
                length += bool(is_with_points)
        marked.append(word)
        index += length
    return marked


def _is_lone_number(words: list[Word], index: int) -> bool:
    """A number that isn't run together with a rank or a suit, nor a running count, nor named by a suit beside it."""
    word, earlier, later = words[index], words[index - 1 : index], words[index + 1 : index + 2]
    if word.kind != "number" or len(word.meaning) > 3 or not word.before or (later and not word.after):
        return False
    return not any(other.kind == "suit-first" or other.meaning == "count" for other in earlier)


def _chains(words: list[Word]) -> Iterator[range]:
    """Lone numbers joined by one kind of dash or colon. A chain that goes on to a court card is a list of cards."""
    links = [
        word.before.replace("*", "") if index and _SCORE_LINK.fullmatch(word.before) else None
        for index, word in enumerate(words)
    ]
    taken = 0
    for link, group in groupby(range(len(words)), links.__getitem__):
        places = list(group)
        chain = range(max(places[0] - 1, taken), places[-1] + 1)
        if link and len(chain) > 1 and all(_is_lone_number(words, index) for index in chain):
            taken = chain.stop
            yield chain


def _is_high(word: Word) -> bool:
    return int(word.meaning) > _HIGHEST_RANK_NUMBER or not is_ranks(word.meaning)


def _places_for_scores(parts: Parts, sides: int) -> Iterator[tuple[str, range, bool]]:
    """Each stretch of words that could be the scores, and whether it could be nothing else."""
    for name in (LOOSE, "hand", "threw", "starter", "played"):
        words = parts.get(name, [])
        lone = [_is_lone_number(words, index) for index in range(len(words))]
        if name == LOOSE and "hand" in parts and {word.kind for word in words} == {"number"}:
            yield name, range(len(words)), True
            continue
        chains = [chain for chain in _chains(words) if name == LOOSE or chain.start]
        ends = [range(sides)] * (name == LOOSE) + [range(max(len(words) - sides, name != LOOSE), len(words))]
        for place in dict.fromkeys(
            chains + [end for end in ends if len(end) == sides <= sum(lone[end.start : end.stop])]
        ):
            numbers = words[place.start : place.stop]
            is_chain, is_high = place in chains, any(map(_is_high, numbers))
            if not is_chain and name not in (LOOSE, "hand") and not _is_high(numbers[0]):
                continue  # "played 4 9 13" ends in a card and a count
            is_first = name == LOOSE and place.start == 0
            is_marked = is_chain and any("*" in word.before + word.after for word in numbers)
            if is_high or (is_chain and name in (LOOSE, "hand")) or (is_first and "score" in parts) or is_marked:
                is_sure = (is_chain and is_high and len(place) == sides) or (is_first and "score" in parts)
                yield name, place, is_sure and len(place) == sides


def readings(parts: Parts, sides: int) -> list[Parts]:
    """The ways to tell scores from ranks: "2-3" may be either. In each, the scores are under "score"."""
    parts = parts | ({"played": _with_counts_marked(parts["played"])} if "played" in parts else {})
    if "opponent" in parts:
        return [parts | {"score": parts[LOOSE][:1] + parts["opponent"], LOOSE: parts[LOOSE][1:]}]
    places = list(_places_for_scores(parts, sides))
    sure = [(name, place) for name, place, is_sure in places if is_sure]
    if len(sure) > 1 and (sure[0][0] != sure[1][0] or sure[0][1].stop <= sure[1][1].start):
        raise unreadable("scores-twice", "the scores are given twice")
    found = [
        parts | {"score": parts[name][at.start : at.stop], name: parts[name][: at.start] + parts[name][at.stop :]}
        for name, at in sure[:1] or [(name, place) for name, place, _ in places]
    ]
    if "score" in parts and not found:
        raise unreadable("nothing-follows", 'no scores follow "score"', "score")
    return found if sure or "score" in parts else [parts, *found]


def the_one_reading(ways: Iterable[Parts], read: Callable[[Parts], _Read]) -> _Read:
    """Exactly one thing must come of them. If nothing does, the first one's refusal is raised."""
    found, refusals = set[_Read](), list[CribbageError]()
    for parts in ways:
        try:
            found.add(read(parts))
        except CribbageError as refusal:
            refusals.append(refusal)
    if len(found) > 1:
        raise unreadable("scores-or-cards", 'it is unclear which numbers are the scores: put them before "hand"')
    if not found:
        raise refusals[0]
    return found.pop()


def starred(scores: list[Word]) -> list[int]:
    """Which scores have a star, as the dealer's has in a column. It goes with the number that it touches."""
    return [
        index
        for index, word in enumerate(scores)
        if word.before.endswith("*") or (word.after.lstrip().startswith("*") and not re.fullmatch(r"\s+\*", word.after))
    ]


def numbers_alone(words: Sequence[Word]) -> list[Word]:
    """The numbers of a text that holds scores and nothing else, or none."""
    numbers = [word for word in words if word.meaning != "to"]
    is_negative = any(word.before.endswith(MINUS_SIGNS) for word in numbers[:1])
    return numbers if all(word.kind == "number" for word in numbers) and not is_negative else []
