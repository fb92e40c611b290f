"""Training the network of ai/early_cards.py against every kind of opponent.

At each of the learner's early turns every card is played out. The network is fitted to what was pegged, and is told the
opponent's true kind and cards. Its figures are sums over those, so a belief can later stand in for the truth.

It also makes the learner's other early choices, and those of an expert opponent, so both improve as it does. There it
is given only a rough belief: how often each kind has held each rank after such a pile, scaled by the cards unseen.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from cribbage.ai.early_features import FIGURES, HEADS, THREATS, is_early, widths
from cribbage.ai.kinds import EXPERT, KINDS
from cribbage.ai.ranks import ALL_RANKS, NO_RANK
from cribbage.ai.tables import GRID_CERTAIN, NETWORK_UNIT, PEG_CELLS

from .deals import Ints
from .early_states import EarlyStates
from .imitation import imitate
from .network import Layers, Network, Singles, activations
from .opponents import Opponents, Players
from .pegging_table import cells_of
from .simulator import Turns, with_fixed_aims

_DEALS_A_ROUND = 300_000  # between looks at what the network would now play
_CHOICES_A_STEP = 600
_RATE = 0.003
_STRAYING = 0.4  # the share of the learner's cards that are random, since the coach must judge any line
_EXPERT_BLUR = 0.04  # in points
# How much an error counts: in the net points most, then in the total of both sides, and in the reply.
_LOSS = np.array([[1.25, -0.75, 0], [-0.75, 1.25, 0], [0, 0, 0.3]], np.float32)
_COMMON_ERROR = 0.15  # an error that all the cards of a choice share matters less
_OWN_HEADS = 0.4  # each head is this much of its own, and the kinds share one more, so that they learn from each other
_BELIEF_MEMORY = 0.7  # from round to round
_MOST_SURE = 0.9
_RANKS = len(ALL_RANKS)


class _Results(NamedTuple):
    """By choice."""

    state: Ints
    shares: Singles  # then by head, leaving out the threats
    figures: Singles  # then by option and figure


def _as_shipped(layers: Layers) -> Layers:
    """The kinds' shares add up to 1, so their common head can be added to each of their own."""
    last = layers[-1].reshape(len(layers[-1]), FIGURES, HEADS + 1)
    heads = _OWN_HEADS * last[..., :HEADS]
    heads[..., : len(KINDS)] += last[..., HEADS:]
    return [*layers[:-1], heads.reshape(len(heads), -1)]


def _errors(choice: Ints, shares: Singles, figures: Singles, outputs: Singles) -> Singles:
    errors = np.einsum("mfh,mh->mf", outputs.reshape(len(outputs), FIGURES, -1), shares) - figures
    options = np.bincount(choice)
    common = np.add.reduceat(errors, options.cumsum() - options) / options[:, None].astype(np.float32)
    errors = (errors - (1 - _COMMON_ERROR) * common[choice]) @ _LOSS
    by_output: Singles = (errors[:, :, None] * shares[:, None]).reshape(outputs.shape)
    return by_output


class EarlyLearner:
    def __init__(self, opponents: Opponents, rng: np.random.Generator) -> None:
        self._opponents, self._simulator, self._rng = opponents, opponents.simulator, rng
        self._states = EarlyStates(self._simulator)
        self.moves = len(self._states.inputs)
        self._network = Network((*widths(self._simulator.variant)[:-1], FIGURES * (HEADS + 1)), rng)
        # By pile, the opponent's kind and rank: how often it has held one, and how many were unseen at those times.
        self._held, self._unseen = (
            np.full((len(self._states.number), len(KINDS), _RANKS), each) for each in (1.0, 14.0)
        )

    def learn(self, deals: int) -> Ints:
        """Returns the table "early-cards"."""
        rounds = -(-deals // _DEALS_A_ROUND)
        for number in range(rounds):
            self._look_again()
            self._fit(self._explore(self._opponents.seat_players(deals // rounds)), _RATE * (1 - number / rounds))
        weights = np.concatenate([layer.ravel() for layer in _as_shipped(self._network.average)])
        return np.rint(NETWORK_UNIT * weights).astype(np.int64)

    def watch(self, deals: int) -> dict[str, Ints]:
        """The tables that describe how the trained network plays."""
        self._look_again()
        counts, watched = np.zeros((2, len(KINDS), PEG_CELLS)), []

        def choose_and_note(players: Players, turns: Turns, deal: Ints) -> Ints:
            watched.append((*turns, options := self._best(players, turns, deal)))
            return options

        for _ in range(-(-deals // _DEALS_A_ROUND)):
            players = self._opponents.seat_players(min(deals, _DEALS_A_ROUND))
            turns, tally = self._simulator.start(players.kept), with_fixed_aims(0 * players.kept)
            deal, other = turns.deal, 1 - players.learner
            while len(turns.deal):
                options = self._opponents.choose(players, turns, deal, partial(choose_and_note, players))
                turns = self._simulator.play(turns, options, tally)
            np.add.at(counts, (other, players.kinds[deal, other], cells_of(tally.pegged)), 1)
        grids = GRID_CERTAIN * counts / counts.sum(axis=2, keepdims=True)
        *early_turns, options = map(np.concatenate, zip(*watched, strict=True))
        return {
            "peg-kinds": np.rint(grids[:, :EXPERT] - grids[:, EXPERT:]).astype(np.int64),
            "imitation": imitate(self._simulator, Turns(*early_turns), options, self._rng),
        }

    def _look_again(self) -> None:
        layers, inputs = _as_shipped(self._network.average), self._states.inputs
        layers[-1] = layers[-1][:, : 2 * HEADS]  # the reply isn't needed
        batches = np.array_split(inputs, len(inputs) // 1000)
        heads = np.concatenate([activations(layers, each.astype(np.float32))[-1] for each in batches])
        # A move fixes each rank's threat, so the threat's head can be added to the rank's.
        heads, by_threat = np.split(heads.reshape(len(inputs), 2, HEADS), [HEADS - THREATS], axis=2)
        heads[..., -_RANKS:] += np.take_along_axis(by_threat, self._states.threats[:, None], axis=2)
        self._heads = heads.reshape(len(inputs), -1)
        self._each_unseen = (self._held / self._unseen).astype(np.float32)
        self._held, self._unseen = _BELIEF_MEMORY * self._held + 0.1, _BELIEF_MEMORY * self._unseen + 1.4

    def _unseen_by(self, players: Players, turns: Turns, deal: Ints) -> Singles:
        """By rank, for the seat in turn."""
        counts = self._states.counts
        played = counts[self._simulator.first_hand + players.kept[deal, 1 - turns.seat]] - counts[turns.other_hand]
        unseen: Singles = 4 - players.seen[deal, turns.seat] - played
        return unseen

    def _best(self, players: Players, turns: Turns, deal: Ints) -> Ints:
        state, lean = self._states.number[turns.pile, turns.hand], players.leans[deal, turns.seat, None]
        mixture = players.mixtures[deal, turns.seat]
        held = np.einsum("sk,skr->sr", mixture, self._each_unseen[turns.pile]) * self._unseen_by(players, turns, deal)
        shares = np.hstack([mixture, lean, np.minimum(held, _MOST_SURE)])
        weights = np.hstack([(1 + lean) * shares, (lean - 1) * shares])
        worth = np.einsum("soh,sh->so", self._heads.take(self._states.moves[state], axis=0), weights)
        worth += (1 + lean) * self._states.points[state]
        is_opponent = turns.seat != players.learner[deal]
        worth[is_opponent] += _EXPERT_BLUR * self._rng.gumbel(size=(is_opponent.sum(), worth.shape[1]))
        best: Ints = worth.argmax(axis=1)
        return best

    def _try_every_card(self, players: Players, turns: Turns) -> _Results:
        simulator, state = self._simulator, self._states.number[turns.pile, turns.hand]
        choice, option = simulator.options(turns)
        each, seat = np.arange(len(choice)), turns.seat[choice]
        tally, reply = with_fixed_aims(np.zeros((len(choice), 2), np.int64)), np.zeros(len(choice))
        choose = partial(
            self._opponents.choose, players, deals=turns.deal[choice], early_choice=partial(self._best, players)
        )
        options = choose(playing := simulator.play(turns.select(choice)._replace(deal=each), option, tally))
        ranks, is_theirs = simulator.hands.rank[playing.hand, options], playing.seat != seat[playing.deal]
        reply[playing.deal] = simulator.piles.points[playing.pile, ranks] * is_theirs
        while len((playing := simulator.play(playing, options, tally)).deal):
            options = choose(playing)
        ours = tally.pegged[each, seat] - self._states.points[state[choice], option]
        figures = np.zeros((len(state), self._states.points.shape[1], FIGURES), np.float32)
        figures[choice, option] = np.column_stack([ours, tally.pegged[each, 1 - seat], reply])

        kind, holds = players.kinds[turns.deal, 1 - turns.seat], self._states.counts[turns.other_hand].clip(0, 1)
        cells = ((turns.pile * len(KINDS) + kind)[:, None] * _RANKS + np.arange(_RANKS)).ravel()
        for totals, found in ((self._held, holds), (self._unseen, self._unseen_by(players, turns, turns.deal))):
            totals += np.bincount(cells, found.ravel(), totals.size).reshape(totals.shape)
        faced = np.eye(len(KINDS), dtype=np.float32)[kind]
        return _Results(state, np.column_stack([faced, players.leans[turns.deal, turns.seat], holds]), figures)

    def _explore(self, players: Players) -> _Results:
        simulator, size, found = self._simulator, self._simulator.hands.size, []
        turns, tally = simulator.start(players.kept), with_fixed_aims(0 * players.kept)
        while is_early(simulator.variant, size[turns.hand[0]], size[turns.other_hand[0]]):
            own = np.flatnonzero(turns.seat == players.learner[turns.deal])
            found.append(self._try_every_card(players, turns.select(own)))
            options = self._opponents.choose(players, turns, turns.deal, partial(self._best, players))
            straying = own[self._rng.random(len(own)) < _STRAYING]
            options[straying] = self._rng.integers((simulator.hands.rank[turns.hand[straying]] != NO_RANK).sum(axis=1))
            turns = simulator.play(turns, options, tally)
        return _Results(*map(np.concatenate, zip(*found, strict=True)))

    def _fit(self, results: _Results, rate: float) -> None:
        order = self._rng.permutation(len(results.state))
        for batch in np.array_split(order, -(-len(order) // _CHOICES_A_STEP)):
            state = results.state[batch]
            choice, option = np.nonzero(self._states.is_option[state])
            moves, shares = self._states.moves[state[choice], option], _OWN_HEADS * results.shares[batch[choice]]
            threats = self._states.threats[moves] + THREATS * np.arange(len(moves))[:, None]
            by_threat = np.bincount(threats.ravel(), shares[:, -_RANKS:].ravel(), THREATS * len(moves))
            shares = np.column_stack([shares, by_threat.reshape(-1, THREATS), np.ones(len(moves))]).astype(np.float32)
            errors_of = partial(_errors, choice, shares, results.figures[batch[choice], option])
            self._network.learn(self._states.inputs.take(moves, axis=0).astype(np.float32), errors_of, rate)
