import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from cribbage.engine.cards import DECK, RANK
from cribbage.engine.rules import VARIANTS
from cribbage.engine.shuffle import cut_for_deal, fingerprint, lay_out, shuffled


def test_a_seed_gives_the_same_cards_for_ever():
    assert fingerprint("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert " ".join(shuffled("abc", 1)[:13]) == "4C 7H QC 3S KD QH KC QS 9H 2C 2S TS 3D"
    assert " ".join(shuffled("種", 2)[:13]) == "3D 9D AH 4S 7H 2C KD 4D 8C KC 5D QC AS"
    assert cut_for_deal(2, "abc") == (1, [{0: "8D", 1: "3H"}])


def test_the_documented_shuffle_is_the_one_that_deals():
    page = (Path(__file__).parents[2] / "docs/fair-deals.md").read_text("utf-8")
    documented = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], documented)
    for seed, number in ("abc", 1), ("種", 9), ("", -1):
        assert tuple(documented["deck"](seed, number)) == shuffled(seed, number)


def test_every_card_is_as_likely_in_every_place_and_after_every_other():
    decks = [shuffled(f"game {number // 10}", number % 10) for number in range(10_400)]
    places = Counter(place for deck in decks for place in enumerate(deck))
    neighbours = Counter(pair for deck in decks for pair in pairwise(deck))
    for found, cells in (places, 52 * 52), (neighbours, 52 * 51):
        expected = found.total() / cells
        chi_squared = sum((seen - expected) ** 2 / expected for seen in found.values())
        assert len(found) == cells
        # Both have about 2,600 degrees of freedom, so a standard deviation of about 73.
        assert abs(chi_squared - 2625) < 300


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_cards_are_laid_out_from_the_top(variant):
    layout = lay_out(variant, "abc", 3)
    dealt = (*sum(layout.hands, ()), *layout.crib, layout.starter)
    assert dealt == shuffled("abc", 3)[: variant.seats * variant.dealt + variant.crib_from_deck + 1]
    assert sorted(shuffled("abc", 3)) == sorted(DECK)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_low_card_deals_and_ties_cut_again(seats):
    cuts = [cut_for_deal(seats, str(seed)) for seed in range(200)]
    assert any(len(rounds) > 1 for _, rounds in cuts)
    for dealer, rounds in cuts:
        for cut, still_in in zip(rounds, [*map(list, rounds[1:]), [dealer]], strict=True):
            lowest = min(RANK[card] for card in cut.values())
            assert [seat for seat, card in cut.items() if RANK[card] == lowest] == still_in
