"""Words as cards. A rank may come without its suit, and X is any ten-card."""

import re
from collections.abc import Sequence

from .errors import CribbageError, quote
from .words import Word

_COURT_NUMBERS = {"11": "J", "12": "Q", "13": "K"}
_SUIT_KINDS = ("suit", "suit-first")


def not_a_card(text: object, problem: str = "is not a card", cause: str = "not-a-card") -> CribbageError:
    message = f'"{quote(text)}" {problem}: write cards like 5H, 10♦ or JS'
    return CribbageError("unknown-card", message, text=quote(text), cause=cause)


def _unclear(cause: str, text: str, doubt: str) -> CribbageError:
    return CribbageError("unknown-card", f'"{text}" {doubt}', text=text, cause=cause)


def is_ranks(digits: str) -> bool:
    """Whether a number can be ranks run together, as 5678 and 105 can, but not 20 or 14."""
    return bool(re.fullmatch("(?!1[1-9]$)(?:10|[1-9])+", digits))


def how_many_cards(words: Sequence[Word]) -> int:
    """Counting a word that is no card as one."""
    return sum(
        len(word.meaning.replace("10", "T")) if is_ranks(word.meaning) else word.kind not in _SUIT_KINDS
        for word in words
    )


def _ranks_in(number: Word, neighbours: Sequence[Word]) -> list[Word]:
    if number.meaning in _COURT_NUMBERS:
        court = _COURT_NUMBERS[number.meaning]
        if not any(word.is_japanese for word in neighbours):
            raise not_a_card(number.typed, f"is not a card, unless it means {court}", "court-number")
        return [number._replace(kind="rank", meaning=court)]
    if not is_ranks(number.meaning):
        raise not_a_card(number.typed)
    ranks = number.meaning.replace("10", "T").replace("1", "A")
    return [
        number._replace(kind="rank", meaning=rank, before=number.before * (not at)) for at, rank in enumerate(ranks)
    ]


def _runs(words: Sequence[Word]) -> list[list[Word]]:
    """The ranks and suits, in the groups that were typed without a gap."""
    runs: list[list[Word]] = []
    for index, word in enumerate(words):
        if word.kind not in ("number", "rank", *_SUIT_KINDS):
            raise not_a_card(word.typed)
        for part in _ranks_in(word, words[max(index - 1, 0) : index + 2]) if word.kind == "number" else [word]:
            if not runs or part.before or "suit-first" in (part.kind, runs[-1][-1].kind):
                runs.append([])
            runs[-1].append(part)
    return runs


def _is_clubs(run: list[Word], index: int) -> bool:
    """Whether a Russian т means трефы, as in 5т and 5678т, and not туз, as in Т♠ and ВДКТ."""
    if index + 1 < len(run) and run[index + 1].kind == "suit" and run[0].kind != "suit":
        return False
    if not (ranks := re.sub(".*[CDHS]", "", "".join(word.meaning for word in run[:index]))):
        return False
    if run[0].kind == "suit" or (len(ranks) > 1 and ranks.endswith("K")):
        return False
    if len(ranks) > 1 and set(ranks) & set("JQKA"):
        raise _unclear(
            "ace-or-clubs", run[index].typed, "could end in an ace or in clubs: put spaces between the cards"
        )
    return True


def _settle_russian_te(runs: list[list[Word]]) -> None:
    # Whoever writes "5 ч" means the five of clubs by "5 т".
    suits_stand_apart = any(len(run) == 1 and run[0].typed.lower().strip(".") in ("ч", "б", "п") for run in runs)
    for place, run in enumerate(runs):
        for index, word in enumerate(run):
            if word.meaning == "т":
                follows_a_rank = place > 0 and runs[place - 1][-1].kind == "rank"
                is_clubs = _is_clubs(run, index) if len(run) > 1 else suits_stand_apart and follows_a_rank
                run[index] = word._replace(kind="suit", meaning="C") if is_clubs else word._replace(meaning="A")


def _refuse_x_for_a_suit(runs: list[list[Word]]) -> None:
    """Among cards with suits, "JX" is a slip for one card, and not a jack and a ten-card."""
    spelt = ["".join(word.meaning for word in run) for run in runs]
    for run, text in zip(runs, spelt, strict=True):
        if re.fullmatch("(.*[CDHS])?[^CDHSX]X", text) and re.search("[CDHS]", "".join(spelt)):
            raise not_a_card(run[-1].typed)


def _in_suit(ranks: list[str], suit: Word, *, nearest: int, is_apart: bool = False) -> list[str]:
    """A suit is that of all the ranks beside it, as in 5678h. If they hold a pair, it is only the nearest one's."""
    if not ranks:
        raise not_a_card(suit.typed, "has a suit without a rank", "no-rank")
    if len(set(ranks)) < len(ranks):
        ranks = list(ranks)
        ranks[nearest] += suit.meaning
        return ranks
    if is_apart and len(ranks) > 1 and ranks[nearest] == "J":
        # The jack's suit alone is often given, for nobs.
        doubt = "could be the suit of the jack or of every card beside it: write each card's suit, like JH"
        raise _unclear("whose-suit", suit.typed, doubt)
    return [rank + suit.meaning for rank in ranks]


def _cards_in_run(run: list[Word]) -> list[str]:
    """A run has its suits after their ranks, unless it begins with a suit."""
    step = -1 if run[0].kind == "suit" else 1
    cards: list[str] = []
    ranks: list[str] = []
    for word in run[::step]:
        if word.kind == "rank":
            ranks.append(word.meaning)
        else:
            cards, ranks = cards + _in_suit(ranks, word, nearest=-1), []
    return (cards + ranks)[::step]


def cards_in(words: Sequence[Word]) -> list[str]:
    """Each card, or just its rank where no suit is given."""
    runs = _runs(words)
    _settle_russian_te(runs)
    _refuse_x_for_a_suit(runs)
    cards: list[str] = []
    ranks: list[str] = []  # those since the last suit
    leading: Word | None = None  # a lone suit that came before them

    def take_ranks() -> None:
        cards.extend(_in_suit(ranks, leading, nearest=0, is_apart=True) if leading else ranks)
        ranks.clear()

    for run in runs:
        if all(word.kind == "rank" for word in run):
            ranks += (word.meaning for word in run)
        elif len(run) == 1 and run[0].kind == "suit" and ranks and not leading:
            cards += _in_suit(ranks, run[0], nearest=-1, is_apart=True)
            ranks.clear()
        else:
            take_ranks()
            leading = run[0] if len(run) == 1 else None
            cards += () if leading else _cards_in_run(run)
    take_ranks()
    return cards
