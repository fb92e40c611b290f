"""The shipped tables, against fresh samples and published figures; and what happens when one is broken."""

import json
import shutil
import zlib
from functools import cache

import numpy as np
import pytest
from ai_positions import throwing
from hypothesis import given
from hypothesis import strategies as st
from staging import win_chance

from cribbage.ai import tables
from cribbage.ai.distribution import mean
from cribbage.ai.levels import LEVELS
from cribbage.ai.ranks import holdings, ways_to_hold
from cribbage.ai.show import CribGuess
from cribbage.ai.tables import packing
from cribbage.ai.throws import throws
from cribbage.arena import bot
from cribbage.engine.cards import DECK, RANKS, in_order, without
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import SIX_CARD, VARIANTS
from cribbage.training import deals, habits, multiplayer

NAMES = [rank + suit for rank in RANKS for suit in "CDHS"]
SCHELL = {
    "5C 5D": (8.79, 9.37),
    "2C 3D": (7.00, 7.33),
    "5C JD": (7.00, 7.76),
    "7C 8D": (6.53, 7.63),
    "AC AD": (5.38, 6.02),
    "KC KD": (4.58, 5.65),
    "9C QD": (2.99, 4.11),
    "TC KD": (2.84, 3.88),
}


def shipped(variant, name):
    return np.array(tables.load(variant, name))


@cache
def ordinary_deals(variant):
    """An ordinary player's style and deals thrown in it, on a seed that the shipped tables never saw."""
    rng = np.random.default_rng(98)
    style = habits.settle(variant, 5000, rng)
    return style, deals.deal(variant, 20_000, style, rng)


@pytest.mark.parametrize("thrown", SCHELL)
def test_crib_means_agree_with_schell(thrown):
    cards = tuple(thrown.split())
    unseen = in_order(without(DECK, cards))
    guesses = (CribGuess(throwing(thrown, dealer=dealer), unseen, unseen) for dealer in (True, False))
    assert [mean(guess.distribution(cards, unseen)) for guess in guesses] == pytest.approx(SCHELL[thrown], abs=0.17)


@pytest.mark.parametrize("dealer", [False, True])
def test_crib_means_agree_with_fresh_deals(dealer):
    _, dealt = ordinary_deals(SIX_CARD)
    hand, other = "5H 7C 8D 8S JH KC", int(not dealer)
    held = [NAMES.index(card) for card in hand.split()]
    theirs = np.hstack([dealt.kept[:, other], dealt.thrown[:, other], dealt.starter[:, None]])
    possible = ~np.isin(theirs, held).any(axis=1)
    for value in throws(throwing(hand, dealer=dealer)):
        ours = np.tile([NAMES.index(card) for card in value.cards], (possible.sum(), 1))
        cribs = deals.show_points(np.hstack([dealt.thrown[possible, other], ours]), dealt.starter[possible], crib=True)
        assert value.crib_mean == pytest.approx(cribs.mean(), abs=0.15)


def test_the_first_dealer_wins_about_56_in_100():
    assert win_chance(0, 0, True) == pytest.approx(0.56, abs=0.007)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_habits_agree_with_fresh_deals(variant):
    _, dealt = ordinary_deals(variant)
    for name, size in (("keeps", variant.kept), ("cribs", 4 - variant.thrown)):
        ways = np.array(ways_to_hold(size, [4] * 13))
        cards = np.array([[ranks.count(rank) for rank in range(13)] for ranks in holdings(size)])
        fresh, stored = ways * getattr(habits, name)(variant, dealt), ways * shipped(variant, name).reshape(2, -1) ** 2
        fresh, stored, by_chance = (each @ cards / each.sum(axis=-1, keepdims=True) for each in (fresh, stored, ways))
        assert np.abs(fresh - stored).max() < 0.025 < np.abs(by_chance - stored).max()
    spares, stored = habits.spares_table(variant, dealt).ravel(), shipped(variant, "spares")
    assert np.corrcoef(spares, stored)[0, 1] > 0.5
    if variant.seats > 2:
        worths = multiplayer.rank_values(variant, dealt).ravel()
        stored = shipped(variant, "worths")
        assert (worths - stored).std() < 0.1 * tables.WORTH_POINT < stored.std()


def test_just_the_known_tables_are_shipped_and_they_are_small():
    files = {file.name: file.stat().st_size for file in tables.FOLDER.glob("*.bin")}
    assert files.keys() == {f"{each.name}-{name}.bin" for each in VARIANTS.values() for name in tables.layouts(each)}
    assert sum(files.values()) < 450_000


DAMAGE = {
    "empty": lambda data: b"",
    "cut off": lambda data: data[:-9],
    "one bit flipped": lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:],
    "too short inside": lambda data: zlib.compress(zlib.decompress(data)[:-2]),
    "another table": lambda data: zlib.compress(zlib.decompress(data).replace(b"six-card", b"ten-card", 1)),
}


@pytest.fixture
def copied_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "FOLDER", shutil.copytree(tables.FOLDER, tmp_path / "tables"))
    return tables.FOLDER


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["cribs", "policy", "wins"])
def test_a_damaged_table_is_a_clear_error(copied_tables, name, damage):
    file = copied_tables / f"six-card-{name}.bin"
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    for load in (tables.load, tables.load_compact):
        with pytest.raises(CribbageError, match=f"{file.name} is damaged") as refusal:
            load(SIX_CARD, name)
        assert (refusal.value.kind, refusal.value.facts) == ("bad-table", {"file": file.name})


@pytest.mark.parametrize("level", LEVELS)
def test_a_missing_table_is_a_clear_error_from_the_bot_too(copied_tables, level):
    (copied_tables / "six-card-spares.bin").unlink()
    request = {"op": "discard", "hand": DECK[:6], "dealer": True, "me": 0, "opp": 0}
    assert "six-card-spares.bin is missing" in json.loads(bot.answer(json.dumps(request).encode(), level, ""))["error"]


@pytest.mark.parametrize(
    ("type_code", "is_smooth", "least", "most"),
    [
        ("B", False, 0, 255),
        ("b", False, -128, 127),
        ("h", False, -32768, 32767),
        ("H", False, 0, 65535),
        ("H", True, 0, 65535),
    ],
)
@given(data=st.data())
def test_any_numbers_are_read_back_as_they_were_packed(type_code, is_smooth, least, most, data):
    numbers = data.draw(st.lists(st.integers(least, most), min_size=1, max_size=30))
    packed = packing.pack(numbers, type_code, is_smooth=is_smooth)
    assert packing.unpack(packed, type_code, is_smooth=is_smooth).tolist() == numbers
