"""People's names, as they are typed, or pasted from a spreadsheet or an e-mail."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import as_text

LONGEST_NAME = 40
LONGEST_LIST = 20_000  # characters

_LETTER = r"[^\W\d_]"
# A quoted e-mail's marks, a bullet, or a number such as "1.", "(2)", "#3" or "No. 4".
_BEFORE_A_NAME = re.compile(
    rf"^(?:[>•·・●○◦▪■□☐✓]\s*|[-–—*](?:\s+|(?={_LETTER}))|(?:#|No\.?)?\s*[(\[]?\d+(?:\s*[.):\]–—-]+\s*|\s+|(?={_LETTER})))+"
)
_ADDRESS = re.compile(r"[<(\[]?(?:mailto:)?(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+[>)\]]?")
_FIGURE = re.compile(r"[#+$£€¥]?[\d\s().,:/–—-]*")  # a row's number, a telephone number, a date or a fee
_NAME_HEADING = re.compile(
    r"((first|last|full|given|family|player'?s?|member) ?)?names?|surname|players?|members?"
    r"|お?名前|氏名|姓|名|参加者名?|選手名?|プレイヤー名?|имя|имена|фамилия|ф\.?и\.?о\.?|игроки?|участники?",
    re.IGNORECASE,
)
_PARTICLES = frozenset(("van", "von", "der", "den", "de", "del", "della", "di", "da", "du", "la", "le", "bin", "al"))
_MOST_PARTS = 3  # of one name. A line with more commas than that lists several people


def tidy(text: str) -> str:
    """With plain letters and single spaces, and nothing invisible."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    return " ".join("".join(filter(str.isprintable, spaced)).split())


@lru_cache(maxsize=1024)
def person(name: str) -> str:
    """The same for two names that differ only in case, spaces or full stops."""
    return re.sub(r"[ .]", "", tidy(name).casefold()).replace("ё", "е").replace("’", "'")


def as_name(value: object) -> str:
    name = as_text(value, "a name", LONGEST_NAME)
    return name if name.isprintable() else tidy(name)


def _in_usual_case(name: str) -> str:
    """ "ANN LEE" and "aNN lee" are "Ann Lee". "DeShawn", "JJ" and "Ann van Dyke" are meant."""
    is_mixed = not (name.isupper() or name.islower())

    def mended(found: re.Match[str]) -> str:
        word = found[0]
        if word.lower() in _PARTICLES and found.start() and name[found.end() :].startswith(" "):
            return word if word.istitle() and is_mixed else word.lower()
        shape = "".join("A" if letter.isupper() else "a" for letter in word)
        is_initials = re.fullmatch("[B-DF-HJ-NP-TV-XZ]{2,3}|III?|IV", word) or (is_mixed and shape == "AA")
        if is_initials or re.fullmatch("Aa+(Aaa+)?", shape):
            return word
        return "Mc" + word[2:].capitalize() if word.lower().startswith("mc") else word.capitalize()

    return re.sub(f"{_LETTER}+", mended, name) if name[:1].isalpha() else name


def typed_name(text: str) -> str:
    if len(name := _in_usual_case(tidy(text))) > LONGEST_NAME:
        raise CribbageError("long-name", f'"{quote(name)}" is too long', name=quote(name), limit=LONGEST_NAME)
    return name


def _name_in(cell: str) -> str:
    text = tidy(_ADDRESS.sub("", cell))
    return "" if _FIGURE.fullmatch(text) else _BEFORE_A_NAME.sub("", text).strip(' ",;')


def _rows(text: str) -> tuple[list[list[str]], str]:
    """The cells of each line that has any, and what parts them."""
    text = unicodedata.normalize("NFKC", text).replace("\0", "")
    text = re.sub(r"(?m)^(\s*\d+)、", r"\1.", text).replace("、", ",")
    # Names may hold commas, but a tab or a semicolon on most lines is meant to part cells.
    lines = [line for line in text.splitlines() if line.strip()]
    separator = max("\t;,", key=lambda sign: min(sum(sign in line for line in lines), (len(lines) + 1) // 2))
    rows = (next(csv.reader([line], delimiter=separator, skipinitialspace=True), []) for line in lines)
    return [row for row in rows if any(map(tidy, row)) and not tidy(" ".join(row)).endswith(":")], separator


def _is_running_list(lines: list[list[str]], separator: str) -> bool:
    """Whether each cell is a person, as in "Ann Lee, Bob Ray", and not part of one, as in "Lee, Ann"."""
    most = max(map(len, lines), default=0)
    if len(lines) == 1:
        return most > 2
    are_full_names = most > 1 and all(" " in cell for line in lines for cell in line)
    return separator != "\t" and (most > _MOST_PARTS or are_full_names)


def read_names(text: str) -> list[str]:
    """One name a line, or all on one line. Under a row of headings, only the columns of names are read."""
    if len(text) > LONGEST_LIST:
        raise CribbageError("too-long", f"longer than the limit of {LONGEST_LIST:,} characters", limit=LONGEST_LIST)
    rows, separator = _rows(text)
    for index, row in enumerate(rows[:3]):
        if columns := [place for place, cell in enumerate(row) if _NAME_HEADING.fullmatch(tidy(cell))]:
            below = rows[index + 1 :]
            rows = [[cell for at, cell in enumerate(each) if at in columns or len(row) == 1] for each in below]
            break
    lines = [[name for cell in row if (name := _name_in(cell))] for row in rows]
    if _is_running_list(lines, separator):
        names = [name for line in lines for cell in line for name in re.split(r"(?:^| )(?:and|и) ", cell)]
    else:
        names = [" ".join(line) for line in lines]
    return [typed_name(name) for name in names if person(name)]


def check_different(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if person(name) in seen:
            raise CribbageError("same-name", f'two players are called "{name}"', name=name)
        seen.add(person(name))
