"""The trained tables. A file is a zlib stream of one title line, then little-endian whole numbers.

Most have two halves: for a seat whose side doesn't own the crib, then for one whose side does.
"""

import struct
import zlib
from collections.abc import Sequence
from functools import cache
from math import comb
from pathlib import Path

from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import VARIANTS, Variant

FOLDER = Path(__file__).parent
CRIB_SIZE = 4
CERTAIN = 65535  # a chance of 1 in the tables "wins", "shows" and "races"
PEG_CERTAIN = 128  # a chance of 1 in the table "pegs"
AS_BY_CHANCE = 64  # in the table "spares"
MOST_PEGGED = 16  # greater totals in the play are too rare to keep apart
SHOW_SCORES = 30
WORTH_ZERO, WORTH_POINT = 32768, 1000  # zero and one point in the table "worths"

Table = tuple[int, ...]


def layouts(variant: Variant) -> dict[str, str]:
    """The variant's tables, each with its `struct` format."""
    kept, others = comb(12 + variant.kept, 12), comb(12 + CRIB_SIZE - variant.thrown, 12)
    habits = {
        "keeps": f"<{2 * kept}B",  # by holding: the square root of how readily it is kept
        "cribs": f"<{2 * others}B",  # likewise for what the others put in the crib
        "spares": f"<{2 * 13 * others}B",  # by rank, what they put in: how often they don't hold a card of that rank
    }
    if variant.seats > 2:
        return {**habits, "worths": f"<{variant.seats * 13}H"}  # by seat after the dealer, rank: net pegging
    return {
        **habits,
        "pegs": f"<{2 * 2 * MOST_PEGGED * kept}B",  # by own or other's points, total, holding: chance of reaching it
        "shows": f"<{2 * 13 * SHOW_SCORES}H",  # by starter, points: chance that the hand scores them
        "races": f"<{MOST_PEGGED**2}H",  # by dealer's need, pone's: the pone is first, given that both peg that much
        "wins": f"<{variant.targets[0] ** 2}H",  # by dealer's need, pone's: the dealer wins
    }


def _file_name(variant: Variant, name: str) -> str:
    return f"{variant.name}-{name}.bin"


def _title(variant: Variant, name: str) -> bytes:
    return f"cribbage table 1 {variant.name} {name}\n".encode()


def write(folder: Path, variant: Variant, name: str, numbers: Sequence[int]) -> None:
    data = _title(variant, name) + struct.pack(layouts(variant)[name], *numbers)
    (folder / _file_name(variant, name)).write_bytes(zlib.compress(data, 9))


def read(folder: Path, variant: Variant, name: str) -> Table:
    file, title, layout = _file_name(variant, name), _title(variant, name), layouts(variant)[name]
    try:
        data = zlib.decompress((folder / file).read_bytes())
    except (OSError, zlib.error) as error:
        raise _unusable(file, "missing" if isinstance(error, FileNotFoundError) else "damaged") from None
    if not data.startswith(title) or len(data) != len(title) + struct.calcsize(layout):
        raise _unusable(file, "damaged")
    return struct.unpack_from(layout, data, len(title))


def _unusable(file: str, fault: str) -> CribbageError:
    message = f"the computer's table {file} is {fault}: install cribbage again, or run `cribbage train`"
    return CribbageError("bad-table", message, file=file)


@cache
def _load(folder: Path, variant: str, name: str) -> tuple[Table, Table, Table]:
    whole = read(folder, VARIANTS[variant], name)
    return whole[: len(whole) // 2], whole[len(whole) // 2 :], whole


def load(variant: Variant, name: str) -> Table:
    return _load(FOLDER, variant.name, name)[2]


def load_half(variant: Variant, name: str, owns_crib: bool) -> Table:
    return _load(FOLDER, variant.name, name)[owns_crib]
