"""Training the network of ai/early_cards.py against every kind of opponent.

At each of the learner's early turns every card is played out, and the network is fitted to what was pegged. It makes
the learner's other early choices, and those of an expert opponent, so both improve as it does.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from cribbage.ai.early_features import FIGURES, HEADS, INPUTS, TURNS, features_of, is_early, widths
from cribbage.ai.kinds import EXPERT, KINDS
from cribbage.ai.ranks import ALL_RANKS, NO_RANK
from cribbage.ai.tables import GRID_CERTAIN, NETWORK_UNIT, PEG_CELLS

from .deals import Ints
from .network import Layers, Network, Singles, activations
from .opponents import Opponents, Tables
from .pegging_table import cells_of
from .simulator import Turns, with_fixed_aims

_DEALS_A_ROUND = 100_000  # between looks at what the network would now play
_CHOICES_A_STEP = 600
_RATE = 0.004
_OTHER_LEADS = 0.4  # the share of the learner's cards that are random, since the coach must judge any line
_EXPERT_BLUR = 0.04  # in points
# How much an error counts: in the net points, in the total of both sides, and in the reply.
_LOSS = np.array([[1.25, -0.75, 0], [-0.75, 1.25, 0], [0, 0, 0.3]], np.float32)
_COMMON_ERROR = 0.15  # an error that all the cards of a choice share matters less
_OWN_HEADS = 0.3  # each head is a common one plus this much of its own, so that the kinds learn from each other


@dataclass(frozen=True)
class _Results:
    """By choice."""

    state: Ints
    shares: Singles  # then by head
    figures: Singles  # then by option and figure


class _States:
    """Every early position, as a pile and a hand. A *move* is one of its options."""

    def __init__(self, opponents: Opponents) -> None:
        variant, piles, hands = opponents.simulator.variant, opponents.simulator.piles, opponents.simulator.hands
        reached, numbered, inputs = [0], [], bytearray()
        for turn in range(TURNS):
            cards = variant.kept - turn // 2
            if is_early(variant, cards, 2 * variant.kept - turn - cards):
                for pile, hand in ((pile, hand) for pile in reached for hand in np.flatnonzero(hands.size == cards)):
                    numbered.append((pile, hand))
                    for rank in hands.every[hand].choices:
                        row = bytearray(INPUTS)
                        for feature in features_of(turn, piles.every[pile], hands.every[hand], rank):
                            row[feature] += 1
                        inputs += row
            reached = np.unique(piles.next[reached, :NO_RANK]).tolist()
        pile_numbers, hand_numbers = np.array(numbered).T
        self.number = np.zeros((pile_numbers.max() + 1, len(hands.every)), np.int64)
        self.number[pile_numbers, hand_numbers] = np.arange(len(numbered))
        self.inputs = np.frombuffer(inputs, np.uint8).reshape(-1, INPUTS)  # by move
        ranks = hands.rank[hand_numbers]
        self.is_option = ranks != NO_RANK  # by state, then option
        self.moves = (self.is_option.cumsum() - 1).reshape(ranks.shape)
        self.points = np.where(self.is_option, piles.points[pile_numbers[:, None], ranks], -1e6).astype(np.float32)
        self.held = np.array(
            [np.bincount(hand.ranks, minlength=len(ALL_RANKS)) for hand in hands.every[1:]], np.float32
        )


def _with_common_head(layers: Layers) -> Layers:
    """As the game has them. The kinds' shares add up to 1, so the common head can be added to each of theirs."""
    last = layers[-1].reshape(len(layers[-1]), FIGURES, HEADS + 1)
    heads = _OWN_HEADS * last[..., :HEADS]
    heads[..., : len(KINDS)] += last[..., HEADS:]
    return [*layers[:-1], heads.reshape(len(heads), -1)]


class EarlyLearner:
    def __init__(self, opponents: Opponents, rng: np.random.Generator) -> None:
        self._opponents, self._rng, self._states = opponents, rng, _States(opponents)
        self._network = Network((*widths(opponents.simulator.variant)[:-1], FIGURES * (HEADS + 1)), rng)

    def learn(self, deals: int) -> Ints:
        """Returns the table."""
        rounds = -(-deals // _DEALS_A_ROUND)
        for number in range(rounds):
            self._look_again()
            self._fit(self._play(self._opponents.seat_players(deals // rounds)), _RATE * (1 - number / rounds))
        weights = np.concatenate([layer.ravel() for layer in _with_common_head(self._network.average)])
        return np.rint(NETWORK_UNIT * weights).astype(np.int64)

    def grids_by_kind(self, deals: int) -> Ints:
        """The table "peg-kinds", for what has been learnt."""
        self._look_again()
        simulator, counts = self._opponents.simulator, np.zeros((2, len(KINDS), PEG_CELLS))
        for _ in range(-(-deals // _DEALS_A_ROUND)):
            tables = self._opponents.seat_players(_DEALS_A_ROUND)
            turns, tally = simulator.start(tables.kept), with_fixed_aims(0 * tables.kept)
            deal, role = turns.deal, 1 - tables.learner
            while len(turns.deal):
                turns = simulator.play(
                    turns, self._opponents.choose(tables, turns, deal, partial(self._best, tables)), tally
                )
            np.add.at(counts, (role, tables.kinds[deal, role], cells_of(tally.pegged)), 1)
        grids = GRID_CERTAIN * counts / counts.sum(axis=2, keepdims=True)
        return np.rint(grids[:, :EXPERT] - grids[:, EXPERT:]).astype(np.int64)

    def _look_again(self) -> None:
        layers, inputs = _with_common_head(self._network.average), self._states.inputs
        layers[-1] = layers[-1][:, : 2 * HEADS]  # the reply isn't needed
        batches = np.array_split(inputs, len(inputs) // 1000)
        self._heads = np.concatenate([activations(layers, each.astype(np.float32))[-1] for each in batches])

    def _shares(self, tables: Tables, turns: Turns, deal: Ints, mixtures: Singles) -> Singles:
        gone = tables.seen[deal, turns.seat] - self._states.held[turns.hand - 1]
        return np.column_stack([mixtures, gone, tables.leans[deal, turns.seat]])

    def _best(self, tables: Tables, turns: Turns, deal: Ints) -> Ints:
        state, lean = self._states.number[turns.pile, turns.hand], tables.leans[deal, turns.seat, None]
        shares = self._shares(tables, turns, deal, tables.mixtures[deal, turns.seat])
        weights = np.hstack([(1 + lean) * shares, (lean - 1) * shares])
        worth = np.einsum("soh,sh->so", self._heads.take(self._states.moves[state], axis=0), weights)
        worth += (1 + lean) * self._states.points[state]
        is_opponent = turns.seat != tables.learner[deal]
        worth[is_opponent] += _EXPERT_BLUR * self._rng.gumbel(size=(is_opponent.sum(), worth.shape[1]))
        best: Ints = worth.argmax(axis=1)
        return best

    def _try_every_card(self, tables: Tables, turns: Turns) -> _Results:
        simulator, state = self._opponents.simulator, self._states.number[turns.pile, turns.hand]
        choice, option = np.nonzero(self._states.is_option[state])
        each, deals, seat = np.arange(len(choice)), turns.deal[choice], turns.seat[choice]
        tally = with_fixed_aims(np.zeros((len(choice), 2), np.int64))
        choose = partial(self._opponents.choose, tables, deals=deals, early_choice=partial(self._best, tables))
        playing, reply = simulator.play(turns.select(choice)._replace(deal=each), option, tally), np.zeros(len(choice))
        options = choose(playing)
        ranks, is_theirs = simulator.hands.rank[playing.hand, options], playing.seat != seat[playing.deal]
        reply[playing.deal] = simulator.piles.points[playing.pile, ranks] * is_theirs
        while len((playing := simulator.play(playing, options, tally)).deal):
            options = choose(playing)
        ours = tally.pegged[each, seat] - self._states.points[state[choice], option]
        figures = np.zeros((len(state), self._states.points.shape[1], FIGURES), np.float32)
        figures[choice, option] = np.column_stack([ours, tally.pegged[each, 1 - seat], reply])
        faced = np.eye(len(KINDS), dtype=np.float32)[tables.kinds[turns.deal, 1 - turns.seat]]
        return _Results(state, self._shares(tables, turns, turns.deal, faced), figures)

    def _play(self, tables: Tables) -> _Results:
        simulator, size, found = self._opponents.simulator, self._opponents.simulator.hands.size, []
        turns, tally = simulator.start(tables.kept), with_fixed_aims(0 * tables.kept)
        while is_early(simulator.variant, size[turns.hand[0]], size[turns.other_hand[0]]):
            own = np.flatnonzero(turns.seat == tables.learner[turns.deal])
            found.append(self._try_every_card(tables, turns.select(own)))
            options = self._opponents.choose(tables, turns, turns.deal, partial(self._best, tables))
            straying = own[self._rng.random(len(own)) < _OTHER_LEADS]
            options[straying] = self._rng.integers((simulator.hands.rank[turns.hand[straying]] != NO_RANK).sum(axis=1))
            turns = simulator.play(turns, options, tally)
        return _Results(
            *(np.concatenate(arrays) for arrays in zip(*(vars(each).values() for each in found), strict=True))
        )

    def _fit(self, results: _Results, rate: float) -> None:
        order = self._rng.permutation(len(results.state))
        for batch in np.array_split(order, -(-len(order) // _CHOICES_A_STEP)):
            state = results.state[batch]
            choice, option = np.nonzero(self._states.is_option[state])
            shares = np.pad(_OWN_HEADS * results.shares[batch], ((0, 0), (0, 1)), constant_values=1)[choice]
            errors_of = partial(_errors, choice, shares, results.figures[batch[choice], option])
            inputs = self._states.inputs.take(self._states.moves[state[choice], option], axis=0)
            self._network.learn(inputs.astype(np.float32), errors_of, rate)


def _errors(choice: Ints, shares: Singles, figures: Singles, outputs: Singles) -> Singles:
    errors = np.einsum("mfh,mh->mf", outputs.reshape(len(outputs), FIGURES, -1), shares) - figures
    options = np.bincount(choice)
    common = np.add.reduceat(errors, options.cumsum() - options) / options[:, None].astype(np.float32)
    errors = (errors - (1 - _COMMON_ERROR) * common[choice]) @ _LOSS
    by_output: Singles = (errors[:, :, None] * shares[:, None]).reshape(outputs.shape)
    return by_output
