"""Deals of the play between a learner and every kind of opponent, for early_cards.py."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from cribbage.ai.early_features import is_early
from cribbage.ai.kinds import EXPERT, KINDS, STRANGER, Kind
from cribbage.ai.policy import EVEN_AIM
from cribbage.ai.policy_features import STAGES
from cribbage.ai.ranks import ALL_RANKS
from cribbage.ai.rules_of_thumb import Rule
from cribbage.ai.tables import AIMS
from cribbage.engine.rules import Variant

from .deals import Deals, Floats, Ints, places_of
from .network import Singles
from .simulator import Simulator, Turns, with_fixed_aims

_STYLES = 12  # of each kind
_STYLE_TEMPERATURES = (1, 5)  # people differ more from each other than from their own habits
# Rare kinds are met more often than in life, so that they are learnt too, and experts most of all.
_HOW_OFTEN_MET = (np.array(STRANGER) + 1 / len(KINDS) + 0.25 * np.eye(len(KINDS))[EXPERT]) / 2.25
_LEAN_SPREAD, _LEANS_DIFFER = 0.35, 0.15  # see `Slopes.lean`. When one seat leans on, the other leans off
# The aims of training/policy.py from "only defend" to "only peg", and the leans that divide them.
_AIMS_BY_LEAN, _LEAN_STEPS = np.array([4, 2, EVEN_AIM, 1, 3]), (-0.7, -0.25, 0.25, 0.7)
_NOISES = 1 << 16


@dataclass(frozen=True)
class Players:
    """By deal, then seat. The learner is an expert."""

    learner: Ints  # by deal alone: its seat
    kinds: Ints
    styles: Ints
    kept: Ints  # the index in `holdings`
    seen: Singles  # then by rank: the cards dealt to the seat, and the starter
    mixtures: Singles  # then by kind: whom it thinks that it plays
    leans: Singles
    draws: Ints  # where its random choices begin, so that every card is tried against the same ones


# From the turns that an expert is to play early, and which deal each is of: its options.
EarlyChoice = Callable[[Turns, Ints], Ints]


def _style(kind: Kind, rng: np.random.Generator) -> tuple[Rule | None, float]:
    """A rule and a temperature. A computer's level always plays alike, but each person weighs things differently."""
    if kind.level == "hard":
        return None, 0  # its later cards are searched, and the model's best card is nearer to those than a draw
    if kind.level or not kind.rule:
        return kind.rule, kind.temperature
    fear, answer = rng.uniform(0.5, 1.7) * kind.rule.fear, rng.uniform(0.2, 1.8) * kind.rule.answer
    return Rule(fear, rng.uniform(-0.01, 0.04), answer), rng.uniform(*_STYLE_TEMPERATURES)


def _bits(cards: Ints) -> Ints:
    bits: Ints = (1 << cards).sum(axis=-1)
    return bits


class Opponents:
    def __init__(self, variant: Variant, weights: Floats, by_kind: Sequence[Deals], rng: np.random.Generator) -> None:
        """`by_kind` has as many deals for each kind, thrown its way."""
        by_style, temperatures = zip(*(_style(kind, rng) for kind in KINDS for _ in range(_STYLES)), strict=True)
        rules = list(dict.fromkeys(filter(None, by_style)))
        self._rule_blocks = np.array([AIMS * STAGES + rules.index(rule) if rule else -1 for rule in by_style])
        self._temperatures = np.array(temperatures, np.float32)
        self.simulator, self._rng = Simulator(variant, weights, rng, rules), rng
        kept = np.array([deals.kept for deals in by_kind])
        dealt = np.concatenate([kept, [deals.thrown for deals in by_kind]], axis=-1)
        self._kept, self._bits, self._ranks = places_of(kept), _bits(dealt), (dealt // 4).astype(np.int8)
        self._noise = rng.gumbel(size=(_NOISES, 4)).astype(np.float32)

    def seat_players(self, count: int) -> Players:
        """Hands are paired at random, and those that share a card are dropped. About this many deals are left."""
        rng, seats, tried = self._rng, np.arange(2), 3 * count
        learner, starter = rng.integers(2, size=tried), rng.integers(52, size=tried)
        # The coach advises anyone, so the learner may have thrown as any kind does.
        throwers = rng.choice(len(KINDS), (tried, 2), p=_HOW_OFTEN_MET)
        hands = (throwers * self._kept.shape[1] + rng.integers(self._kept.shape[1], size=(tried, 2))) * 2 + seats
        pone, dealer = self._bits.take(hands).T
        fits = np.flatnonzero((pone & dealer | (pone | dealer) & 1 << starter) == 0)
        learner, hands, count = learner[fits], hands[fits], len(fits)
        kinds = np.where(seats == learner[:, None], EXPERT, throwers[fits])

        starts = len(ALL_RANKS) * np.arange(2 * count).reshape(-1, 2, 1)
        cells = starts + self._ranks.reshape(self._kept.size, -1)[hands]
        seen = np.bincount(cells.ravel(), minlength=2 * count * len(ALL_RANKS)).reshape(count, 2, -1)
        seen[np.arange(count), :, starter[fits] // 4] += 1
        # Half the time a seat has learnt whom it plays. An expert opponent may take the learner for any kind.
        faced = np.where(seats == learner[:, None], kinds[:, ::-1], throwers[fits][:, ::-1])
        known = np.vstack([np.eye(len(KINDS)), STRANGER]).astype(np.float32)
        mixtures = known[np.where(rng.random((count, 2)) < 0.5, faced, -1)]
        leans = rng.normal(0, _LEAN_SPREAD, (count, 1)) * (1, -1) + rng.normal(0, _LEANS_DIFFER, (count, 2))
        draws = rng.integers(_NOISES, size=(count, 2))
        styles, kept = kinds * _STYLES + rng.integers(_STYLES, size=(count, 2)), self._kept.take(hands)
        single = np.float32
        return Players(
            learner, kinds, styles, kept, seen.astype(single), mixtures, leans.clip(-1, 1).astype(single), draws
        )

    def choose(self, players: Players, turns: Turns, deals: Ints, early_choice: EarlyChoice) -> Ints:
        """`deals` says which of the `players`' deals each of `turns.deal` is."""
        simulator, size = self.simulator, self.simulator.hands.size
        options, choosing = np.zeros(len(turns.deal), np.int64), simulator.with_a_choice(turns)
        turns = turns.select(choosing)
        deal = deals.take(turns.deal)
        at, cards, other_cards = 2 * deal + turns.seat, size.take(turns.hand), size.take(turns.other_hand)
        kind = players.kinds.take(at)
        by_network = (kind == EXPERT) & is_early(simulator.variant, cards, other_cards)
        if len(early := np.flatnonzero(by_network)):
            options[choosing[early]] = early_choice(turns.select(early), deal[early])
        if len(later := np.flatnonzero(~by_network)):
            turns, at, kind = turns.select(later), at[later], kind[later]
            aims = _AIMS_BY_LEAN.take(np.digitize(players.leans.take(at) * (kind == EXPERT), _LEAN_STEPS))
            tally = with_fixed_aims(np.zeros((len(deals), 2), np.int64))
            rule_blocks = self._rule_blocks.take(style := players.styles.take(at))
            blocks = np.where(rule_blocks < 0, aims * STAGES + simulator.stage(turns), rule_blocks)
            noise = self._noise.take((players.draws.take(at) + cards[later]) % _NOISES, axis=0)
            noise *= self._temperatures.take(style)[:, None]
            options[choosing[later]] = simulator.best_options(turns, tally, blocks, noise)
        return options
