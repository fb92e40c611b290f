"""The shipped tables, against fresh samples and published figures; and what happens when one is broken."""

import json
import random
import shutil
import zlib
from dataclasses import replace
from functools import cache
from statistics import fmean

import numpy as np
import pytest
from ai_positions import throwing

from cribbage.ai import tables
from cribbage.ai.discard import evaluate_throws, pegging_spreads
from cribbage.ai.levels import LEVELS, choose_throw
from cribbage.ai.odds import win_chance
from cribbage.ai.ranks import holdings, ranks_of, ways_to_hold
from cribbage.ai.show import CribGuess
from cribbage.ai.spread import mean
from cribbage.engine.cards import DECK, RANKS, in_order, without
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import SIX_CARD, VARIANTS
from cribbage.engine.scoring import score_show, total
from cribbage.host import bot
from cribbage.host.cli import main
from cribbage.host.training import deals, habits, play, race, trainer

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


@pytest.fixture(scope="module")
def fresh_deals():
    """Six-card deals and their play, thrown with an eye to the pegging as hard does."""
    over = shipped(SIX_CARD, "pegs").reshape(2, 2, tables.MOST_PEGGED, -1).transpose(0, 3, 1, 2) / tables.PEG_CERTAIN
    style = replace(ordinary_deals(SIX_CARD)[0], pegging=play.net_pegging(over), blur=0)
    dealt = deals.deal(SIX_CARD, 30_000, style, np.random.default_rng(99))
    return dealt, play.play(SIX_CARD, dealt)


@pytest.fixture(scope="module")
def fresh_wins(fresh_deals):
    return race.wins_table(SIX_CARD, [[fresh_deals]])


@pytest.mark.parametrize("thrown", SCHELL)
def test_crib_means_agree_with_schell(thrown):
    cards = tuple(thrown.split())
    unseen = in_order(without(DECK, cards))
    guesses = (CribGuess(throwing(thrown, dealer=dealer), unseen, unseen) for dealer in (True, False))
    assert [mean(guess.spread(cards, unseen)) for guess in guesses] == pytest.approx(SCHELL[thrown], abs=0.17)


@pytest.mark.parametrize("dealer", [False, True])
def test_crib_means_agree_with_fresh_deals(dealer):
    _, dealt = ordinary_deals(SIX_CARD)
    hand, other = "5H 7C 8D 8S JH KC", int(not dealer)
    held = [NAMES.index(card) for card in hand.split()]
    theirs = np.hstack([dealt.kept[:, other], dealt.thrown[:, other], dealt.starter[:, None]])
    possible = ~np.isin(theirs, held).any(axis=1)
    for value in evaluate_throws(throwing(hand, dealer=dealer)):
        ours = np.tile([NAMES.index(card) for card in value.cards], (possible.sum(), 1))
        cribs = deals.show_points(np.hstack([dealt.thrown[possible, other], ours]), dealt.starter[possible], crib=True)
        assert value.crib_mean == pytest.approx(cribs.mean(), abs=0.15)


def test_the_means_a_deal_agree_with_colvert(fresh_deals):
    dealt, plays = fresh_deals
    assert [points.mean() for points in race.totals(dealt, plays)] == pytest.approx([10.2, 16.2], abs=0.2)
    assert plays.pegged.mean(axis=0) == pytest.approx([2.1, 3.5], abs=0.25)


def test_the_first_dealer_wins_about_56_in_100():
    assert win_chance(0, 0, True) == pytest.approx(0.56, abs=0.007)


def test_the_race_tables_agree_with_fresh_deals(fresh_deals, fresh_wins):
    dealt, plays = fresh_deals
    gaps = np.abs(fresh_wins - shipped(SIX_CARD, "wins").reshape(fresh_wins.shape)) / tables.CERTAIN
    # These deals are all thrown for points, which is not what the shipped table's players do in the last deal.
    assert gaps[40:, 40:].max() < 0.015 and gaps.max() < 0.08
    assert np.abs(race.shows_table(dealt).ravel() - shipped(SIX_CARD, "shows")).max() < 0.04 * tables.CERTAIN
    races = race.races_table(plays) - shipped(SIX_CARD, "races").reshape(tables.MOST_PEGGED, -1)
    assert np.abs(races[:4, :4]).max() < 0.03 * tables.CERTAIN


@pytest.mark.parametrize("needs", [(2, 3), (3, 1), (12, 9), (30, 22)])
def test_working_backwards_agrees_with_racing_the_same_deals_forwards(fresh_deals, fresh_wins, needs):
    dealt, plays = fresh_deals
    heels = (2 * (dealt.starter // 4 == 10)).tolist()
    totals = (each.tolist() for each in race.totals(dealt, plays))
    samples = list(zip(*totals, heels, plays.pegged[:, 1].tolist(), plays.pone_by_then.tolist(), strict=True))
    rng = random.Random(8)

    def dealer_wins(dealer_need, pone_need):
        pone, dealer, heels, pegged, pone_by_then = rng.choice(samples)
        to_peg = dealer_need - heels
        if to_peg <= 0 or (to_peg <= min(pegged, tables.MOST_PEGGED) and pone_by_then[to_peg - 1] < pone_need):
            return True
        return pone < pone_need and (dealer >= dealer_need or not dealer_wins(pone_need - pone, dealer_need - dealer))

    raced = fmean(dealer_wins(*needs) for _ in range(10_000))
    assert raced == pytest.approx(fresh_wins[needs[0] - 1, needs[1] - 1] / tables.CERTAIN, abs=0.02)


@pytest.mark.parametrize("dealing", [False, True])
def test_the_pegging_table_agrees_with_fresh_searches(dealing):
    rng, searched, stored = random.Random(9), [], []
    for _ in range(12):
        kept = in_order(rng.sample(DECK, 4))
        mine, theirs = play.searched(
            SIX_CARD, tables.load_half(SIX_CARD, "keeps", not dealing), dealing, 500, ranks_of(kept)
        )
        searched.append(mine.sum() - theirs.sum())
        mine, theirs = pegging_spreads(throwing("", dealer=dealing), kept)
        stored.append(mean(mine) - mean(theirs))
    # The table leaves out the search's edge over its model, which is about the same for every hand.
    edges = np.array(searched) - stored
    assert 0 < edges.mean() < 1 and edges.std() < 0.15 < np.std(stored)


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
        worths = play.worths_table(variant, dealt, play.play(variant, dealt)).ravel()
        stored = shipped(variant, "worths")
        assert (worths - stored).std() < 0.1 * tables.WORTH_POINT < stored.std()


def test_sampled_deals_are_scored_as_the_engine_scores_them(fresh_deals):
    dealt, _ = fresh_deals
    for cards, crib in ((dealt.kept[:1000, 0], False), (dealt.crib[:1000], True)):
        hands = zip(cards.tolist(), dealt.starter.tolist(), strict=False)
        true = [total(score_show(tuple(NAMES[card] for card in hand), NAMES[cut], crib=crib)) for hand, cut in hands]
        assert deals.show_points(cards, dealt.starter[:1000], crib=crib).tolist() == true


def test_training_is_seeded_and_writes_every_table(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "ROUGH", trainer.Effort(deals=2000, guesses=4))
    variant, made = VARIANTS["five-card"], []
    for folder, seed in (("a", "5"), ("b", "5"), ("c", "6")):
        main(
            ["train", "--rough", "--variant", variant.name, "--jobs=1", "--seed", seed, "--out", str(tmp_path / folder)]
        )
        made.append([tables.read(tmp_path / folder, variant, name) for name in tables.layouts(variant)])
    assert made[0] == made[1] != made[2]


def test_just_the_known_tables_are_shipped_and_they_are_small():
    files = {file.name: file.stat().st_size for file in tables.FOLDER.glob("*.bin")}
    assert files.keys() == {f"{each.name}-{name}.bin" for each in VARIANTS.values() for name in tables.layouts(each)}
    assert sum(files.values()) < 300_000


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
@pytest.mark.parametrize("name", ["cribs", "spares", "pegs", "shows", "races", "wins"])
def test_a_damaged_table_is_a_clear_error(copied_tables, name, damage):
    file = copied_tables / f"six-card-{name}.bin"
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    with pytest.raises(CribbageError, match=f"{file.name} is damaged") as refusal:
        choose_throw(throwing("2H 3C 6D 8S QH KC", dealer=False, scores=(118, 118)), "hard", "")
    assert (refusal.value.kind, refusal.value.facts) == ("bad-table", {"file": file.name})


@pytest.mark.parametrize("level", LEVELS)
def test_a_missing_table_is_a_clear_error_from_the_bot_too(copied_tables, level):
    (copied_tables / "six-card-cribs.bin").unlink()
    request = {"op": "discard", "hand": DECK[:6], "dealer": True, "me": 0, "opp": 0}
    assert "six-card-cribs.bin is missing" in json.loads(bot.answer(json.dumps(request).encode(), level, ""))["error"]
