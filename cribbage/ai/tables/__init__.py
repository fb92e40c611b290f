"""The trained tables, which `cribbage train` writes. Each file is read when it is first needed.

A file is a zlib stream of one title line, then whole numbers as packing.py lays them out. `layouts` gives their order.
There, a "role" is 0 for a seat whose side doesn't own the crib and 1 for one whose side does, and a "need" is how
many points a side lacks to win.
"""

import struct
import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import comb
from pathlib import Path

from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import LONGEST_GAME, VARIANTS, Variant

from ..early_features import widths
from ..kinds import EXPERT
from ..policy_features import BLOCK_SIZE, STAGES
from . import packing

FOLDER = Path(__file__).parent
CRIB_SIZE = 4
SHOW_SCORES = 30  # a hand or a crib shows 0 to 29
CERTAIN = 65535  # a chance of 1 in "wins", "skunks" and "races"
SHOW_CERTAIN = 1 << 12  # and in "habit-shows"
AS_BY_CHANCE = 64  # in "spares", a card that is as likely as any other
WORTH_ZERO, WORTH_POINT = 32768, 1000  # zero and one point in "worths"

AIMS = 7  # see policy.py
MOST_SHOWN_FOR_AIM = 20  # greater hands share an aim
HABITS = 14  # an expert's: see habits.py
HABIT_ROWS = HABITS + EXPERT  # then one for each other kind

# See pegging_table.py. The last total of each role stands for all greater ones too.
PONE_TOTALS, DEALER_TOTALS = 12, 16
PEG_CELLS = PONE_TOTALS * DEALER_TOTALS
MOST_PEGGED = 16
TRAITS = 12
TRAIT_UNIT = 64  # a trait of 1
GRID_CERTAIN = 1 << 14  # a chance of 1 in "peg-means", "peg-effects" and "peg-kinds"
NETWORK_UNIT = 128  # a weight of 1 in "early-cards"

_SMOOTH = ("wins", "skunks")

Table = tuple[int, ...]


def layouts(variant: Variant) -> dict[str, str]:
    """The variant's tables, each with its `struct` format."""
    kept, others = comb(12 + variant.kept, 12), comb(12 + CRIB_SIZE - variant.thrown, 12)
    # How an ordinary player throws: for points in hand and crib, whatever the score.
    ordinary = {
        "keeps": f"<{2 * kept}B",  # by role, holding: the square root of how often it is kept, against pure chance
        "cribs": f"<{2 * others}B",  # by role, holding: the same for what the other seats put in the crib
        "spares": f"<{2 * 13 * others}B",  # by role, rank, what the others put in: how often they lack such a card
    }
    if variant.seats > 2:
        return {**ordinary, "worths": f"<{variant.seats * 13}H"}  # by seat after the dealer, rank: its net pegging
    target = LONGEST_GAME
    return {
        **ordinary,
        "habits": f"<{2 * target**2}B",  # by role, dealer's need, pone's need: the habit that hard throws by
        "habit-keeps": f"<{2 * HABIT_ROWS * kept}B",  # by role, habit, holding: as in "keeps"
        "habit-throws": f"<{2 * HABIT_ROWS * others}B",  # by role, habit, holding: the same for what it throws
        "habit-shows": f"<{2 * HABIT_ROWS * 13 * SHOW_SCORES}H",  # by role, habit, starter, points: their chance
        "habit-traits": f"<{2 * HABITS * TRAITS}b",  # by role, an expert's habit, trait: the mean over the hands kept
        "policy": f"<{AIMS * STAGES * BLOCK_SIZE}h",  # by aim, stage, feature: its weight
        # By layer, input (and last the bias), unit: its weight in the network.
        "early-cards": f"<{sum((inputs + 1) * units for inputs, units in pairwise(widths(variant)))}h",
        "imitation": f"<{STAGES * BLOCK_SIZE}h",  # as in "policy", but fitted to the network's cards
        "aims": f"<{2 * (MOST_SHOWN_FOR_AIM + 1) * (target + 1) ** 2}B",  # by role, show, own need, other's need
        "peg-means": f"<{AIMS * AIMS * PEG_CELLS}h",  # by pone's aim, dealer's aim, cell: its chance
        "peg-effects": f"<{2 * AIMS * TRAITS * PEG_CELLS}h",  # by role, aim, trait, cell: the change in its chance
        "peg-kinds": f"<{2 * EXPERT * PEG_CELLS}h",  # by role, kind, cell: its chance, less that with an expert there
        "peg-traits": f"<{2 * kept * TRAITS}b",  # by role, holding, trait
        "races": f"<{MOST_PEGGED**2}H",  # by dealer's need, pone's: the pone gets there first, if both peg that much
        "wins": f"<{target**2}H",  # by dealer's need, pone's: the chance that the dealer wins
        # By result (the dealer skunks, double-skunks, is skunked, is double-skunked), then as in "wins".
        "skunks": f"<{4 * target**2}H",
    }


def _file_name(variant: Variant, name: str) -> str:
    return f"{variant.name}-{name}.bin"


def _title(variant: Variant, name: str) -> bytes:
    return f"cribbage table 2 {variant.name} {name}\n".encode()


def write(folder: Path, variant: Variant, name: str, numbers: Sequence[int]) -> None:
    data = _title(variant, name) + packing.pack(numbers, layouts(variant)[name][-1], is_smooth=name in _SMOOTH)
    (folder / _file_name(variant, name)).write_bytes(zlib.compress(data, 9))


def _read_compact(folder: Path, variant: Variant, name: str) -> "array[int]":
    file, title = _file_name(variant, name), _title(variant, name)
    try:
        data = zlib.decompress((folder / file).read_bytes())
    except (OSError, zlib.error) as error:
        raise _unusable(file, "missing" if isinstance(error, FileNotFoundError) else "damaged") from None
    if not data.startswith(title) or len(data) != len(title) + struct.calcsize(layouts(variant)[name]):
        raise _unusable(file, "damaged")
    return packing.unpack(data[len(title) :], layouts(variant)[name][-1], is_smooth=name in _SMOOTH)


def read(folder: Path, variant: Variant, name: str) -> Table:
    return tuple(_read_compact(folder, variant, name))


def _unusable(file: str, fault: str) -> CribbageError:
    message = f"the computer's table {file} is {fault}: install cribbage again, or run `cribbage train`"
    return CribbageError("bad-table", message, file=file)


@cache
def _load(folder: Path, variant: str, name: str) -> Table:
    return read(folder, VARIANTS[variant], name)


def load(variant: Variant, name: str) -> Table:
    return _load(FOLDER, variant.name, name)


def load_compact(variant: Variant, name: str) -> "array[int]":
    """A large table, in a fraction of the memory that `load` would take. It isn't cached."""
    return _read_compact(FOLDER, variant, name)


def load_row(variant: Variant, name: str, row: int, length: int) -> Table:
    return load(variant, name)[row * length : (row + 1) * length]


def load_half(variant: Variant, name: str, owns_crib: bool) -> Table:
    """One role's half of a table."""
    return load_row(variant, name, owns_crib, len(load(variant, name)) // 2)
