"""Training's arrays against the engine and the evaluator, and the shipped tables against fresh self-play."""

import random
from itertools import pairwise
from statistics import fmean

import numpy as np
import pytest
from ai_positions import dealt, pegged, throwing

from cribbage.ai import tables
from cribbage.ai.early_cards import outputs
from cribbage.ai.early_features import INPUTS, widths
from cribbage.ai.evaluate import chances_before_deal, evaluate
from cribbage.ai.habits import frequencies, habit_rows, opponent_habit
from cribbage.ai.levels import choose_throw
from cribbage.ai.pegging_table import PeggingTable
from cribbage.ai.pile import pile_of
from cribbage.ai.policy import EVEN_AIM, policy_for
from cribbage.ai.policy_features import STAGES, stage_of
from cribbage.ai.ranks import hand_of, holdings, rank_of, ranks_of
from cribbage.cli.main import main
from cribbage.engine.cards import RANKS
from cribbage.engine.moves import Play
from cribbage.engine.rules import SIX_CARD, VARIANTS, Rules
from cribbage.engine.scoring import score_show, total
from cribbage.training import chances, pegging_table, self_play, simulator, throws, trainer
from cribbage.training.deals import places_of, show_points
from cribbage.training.network import Network, activations
from cribbage.training.two_players import Round

NAMES = [rank + suit for rank in RANKS for suit in "CDHS"]


def shipped(name, *shape):
    return np.array(tables.load_compact(SIX_CARD, name), np.int64).reshape(shape)


def cards(numbers):
    return tuple(NAMES[number] for number in numbers)


class SelfPlay:
    """Fresh deals, thrown and played by the shipped tables."""

    def __init__(self):
        rng, aims = np.random.default_rng(99), tables.AIMS
        self.simulator = simulator.Simulator(SIX_CARD, shipped("policy", aims, STAGES, -1), rng)
        self.aims, self.dealt = shipped("aims", 2, -1, 122, 122), self_play.Dealt(SIX_CARD, 30_000, rng)
        pegging = pegging_table.PeggingTable(
            shipped("peg-means", aims, aims, -1) / tables.GRID_CERTAIN,
            shipped("peg-effects", 2, aims, tables.TRAITS, -1) / tables.GRID_CERTAIN,
            shipped("peg-traits", 2, -1, tables.TRAITS) / tables.TRAIT_UNIT,
            shipped("races", 16, 16) / tables.CERTAIN,
        )
        self.chances = np.concatenate([shipped("wins", 1, 121, 121), shipped("skunks", 4, 121, 121)]) / tables.CERTAIN
        self.thrower = throws.Thrower(SIX_CARD, self.chances, pegging, self.aims)

    def deals(self, dealer_need, pone_need):
        scores = 121 - dealer_need, 121 - pone_need
        habits = []
        for dealer in (1, 0):
            view = throwing("", dealer=dealer, scores=scores[:: 1 if dealer else -1])
            ((_, row, _),), habit = habit_rows(view, "hard"), opponent_habit(view, "hard")
            keeps, shows = frequencies(SIX_CARD, "habit-keeps", row, 4), np.reshape(habit.shows, (13, -1))
            habits.append(throws.Habit(np.array(keeps), np.square(habit.throws), shows / tables.SHOW_CERTAIN))
        return self.dealt.thrown(self.dealt.choices(self.thrower.values(dealer_need, pone_need, habits)))

    def totals(self, *needs):
        return self_play.play_deals(self.simulator, self.aims, needs, self.deals(*needs))


@pytest.fixture(scope="module")
def fresh():
    return SelfPlay()


def test_sampled_deals_are_scored_as_the_engine_scores_them(fresh):
    deals = fresh.deals(121, 121)
    for held, crib in ((deals.kept[:500, 0], False), (deals.crib[:500], True)):
        true = [
            total(score_show(cards(hand), NAMES[cut], crib=crib))
            for hand, cut in zip(held, deals.starter[:500], strict=True)
        ]
        assert show_points(held, deals.starter[:500], crib=crib).tolist() == true


def test_the_simulator_pegs_what_the_model_does_in_the_engine(fresh, monkeypatch):
    monkeypatch.setattr(fresh.simulator, "_noise", 0 * fresh.simulator._noise)
    kept, aims = fresh.deals(121, 121).kept[:150], (EVEN_AIM, 2)
    for hands, points in zip(kept, fresh.simulator.pegged(places_of(kept), aims).tolist(), strict=True):
        game = dealt(Rules(), [cards(hand) for hand in hands])
        while game.turn.kind == "play":
            view, other = game.view(game.turn.seat), 1 - game.turn.seat
            stage = stage_of(max(2, len(view.hand)), view.held[other], other in view.gone)
            chooser = policy_for(SIX_CARD).choosers[aims[view.seat]][stage]
            rank = chooser.choose(pile_of(view.pile), hand_of(ranks_of(view.hand)), 99, [0] * 14)
            game.push(Play(next(card for card in view.playable if rank_of(card) == rank)))
        assert points == pegged(game)


@pytest.mark.parametrize("needs", [(121, 121), (4, 7), (20, 12)])
def test_training_throws_as_hard_does(fresh, needs):
    deals, losses = fresh.deals(*needs), []
    for number in range(24):
        role, scores = number % 2, (121 - needs[0], 121 - needs[1])
        hand = cards([*deals.kept[number, role], *deals.thrown[number, role]])
        values = evaluate(throwing(" ".join(hand), dealer=role, scores=scores[:: 1 if role else -1]))
        losses.append(values[0].win - next(value.win for value in values if set(value.cards) == set(hand[4:])))
    assert fmean(losses) < 0.002
    assert choose_throw(throwing(" ".join(hand), dealer=role, scores=scores), "hard", "") == values[0].cards


def test_the_means_a_deal_agree_with_colvert(fresh):
    totals, points = fresh.totals(121, 121), np.arange(64)
    assert [totals.whole.sum(axis=axis) @ points for axis in (1, 0)] == pytest.approx([10.2, 16.2], abs=0.2)
    played = fresh.simulator.pegged(places_of(fresh.deals(121, 121).kept), (EVEN_AIM, EVEN_AIM))
    assert played.mean(axis=0) == pytest.approx([2.1, 3.5], abs=0.25)


@pytest.mark.parametrize("needs", [(2, 3), (3, 1), (8, 8), (16, 16), (8, 34), (30, 22)])
def test_the_chances_agree_with_one_more_deal_of_fresh_self_play(fresh, needs):
    totals, (dealer_score, pone_score) = fresh.totals(*needs), (121 - need for need in needs)
    found = np.zeros(3)
    for pone in range(64):
        for dealer, share in enumerate((totals.before_dealer_shows if pone >= needs[1] else totals.whole)[pone]):
            mine = min(dealer_score + dealer, 120 if pone >= needs[1] else 121)
            then = chances_before_deal(Rules(), mine, pone_score + pone, dealer=False)
            found += share * np.array([then.win, then.skunk, then.skunked])
    now = chances_before_deal(Rules(), dealer_score, pone_score, dealer=True)
    assert found == pytest.approx([now.win, now.skunk, now.skunked], abs=0.012)


def test_working_backwards_agrees_with_racing_forwards():
    rng = random.Random(8)
    samples = [(rng.randrange(20), 1 + pegs + rng.randrange(25), pegs) for pegs in (0, 0, 0) for _ in range(200)]
    totals = chances.DealTotals.of(*np.array(samples).T)

    def race(dealer_need, pone_need):
        """Whether the dealer wins, and whether the loser is skunked."""
        pone, dealer, _ = rng.choice(samples)
        if pone >= pone_need or dealer >= dealer_need:
            return (False, dealer_need > 30) if pone >= pone_need else (True, pone_need - pone > 30)
        other_wins, skunk = race(pone_need - pone, dealer_need - dealer)
        return not other_wins, skunk

    results = [race(50, 55) for _ in range(20_000)]
    win, skunk, _, skunked, _ = chances.work_backwards(61, lambda *_: totals)[:, 49, 54]
    raced = [fmean(won for won, _ in results), *(results.count((won, True)) / len(results) for won in (True, False))]
    assert raced == pytest.approx([win, skunk, skunked], abs=0.012)


@pytest.mark.parametrize("dealing", [False, True])
def test_the_pegging_table_agrees_with_fresh_play(fresh, dealing):
    kept, gaps, nets = fresh.deals(121, 121).kept, [], []
    table = PeggingTable(SIX_CARD, dealing, opponent_habit(throwing("", dealer=dealing), "hard").pegging)
    for hand in kept[:12, int(dealing)]:
        others = kept[:, int(not dealing)]
        others = places_of(others[~np.isin(others, hand).any(axis=1)])[:8000]
        own = np.full(len(others), holdings(4)[ranks_of(cards(hand))])
        points = fresh.simulator.pegged(np.column_stack((others, own) if dealing else (own, others)), (0, 0)).mean(
            axis=0
        )
        nets.append(table.net(ranks_of(cards(hand))))
        gaps.append(nets[-1] - (points[1] - points[0]) * (1 if dealing else -1))
    assert np.sqrt(np.mean(np.square(gaps))) < 0.15 < np.std(nets)


def test_training_is_seeded_and_writes_every_table(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "ROUGH", trainer.Effort(deals=2000, guesses=8, early_deals=2000))
    monkeypatch.setattr(trainer.Effort, "rounds", (Round(2000, 8, 500, 2000, score_step=30),))
    variant, made = VARIANTS["five-card"], []
    for folder in "ab":
        main(["train", "--rough", "--variant", variant.name, "--seed", "5", "--out", str(tmp_path / folder)])
        made.append([tables.read(tmp_path / folder, variant, name) for name in tables.layouts(variant)])
    assert made[0] == made[1] != [tables.load(variant, name) for name in tables.layouts(variant)]


def test_the_game_reads_the_network_as_training_wrote_it():
    variant, rng = VARIANTS["five-card"], np.random.default_rng(1)
    weights, layers = np.array(tables.load(variant, "early-cards")) / tables.NETWORK_UNIT, []
    for inputs, units in pairwise(widths(variant)):
        layer, weights = np.split(weights, [(inputs + 1) * units])
        layers.append(layer.reshape(-1, units))
    for features in rng.integers(INPUTS, size=(20, 30)):
        expected = activations(layers, np.bincount(features, minlength=INPUTS))[-1]
        assert outputs(variant, features.tolist()) == pytest.approx(expected)


def test_the_network_learns_what_no_straight_line_can():
    rng, inputs = np.random.default_rng(1), np.array([[0, 0], [0, 1], [1, 0], [1, 1]], np.float32)
    network, differ = Network((2, 8, 1), rng), np.array([[0], [1], [1], [0]], np.float32)
    for _ in range(600):
        network.learn(inputs, lambda found: found - differ, 0.02)
    assert activations(network.average, inputs)[-1] == pytest.approx(differ, abs=0.05)
