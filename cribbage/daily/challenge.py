"""A challenge: one player's finished game, for another to play from the same seat with the same deals."""

import unicodedata
from dataclasses import dataclass

from cribbage.coach.error_rate import error_rate_in
from cribbage.coach.study import Study, player_seat
from cribbage.engine.cards import DECK, Cards, in_order, without
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.record_writer import Deal
from cribbage.engine.rules import Rules
from cribbage.engine.shuffle import fingerprint, lay_out
from cribbage.table.preset_deals import MOST_PRESET_DEALS
from cribbage.table.save import Player, Save

LONGEST_SEED = 100
# The computer that takes the seat of a person whom the sender played with.
_STAND_IN_LEVEL = "normal"
_MARKS_WITHOUT_HELP = {"seed", "position", "preset"}
# These would reorder the words that follow a name.
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@dataclass(frozen=True)
class Challenge:
    """Seats and sides are counted from the sender's."""

    rules: Rules
    dealer: int
    start: tuple[int, ...] | None
    levels: tuple[str, ...]  # of the other seats
    seed: str
    shift: int
    preset_deals: tuple[Cards, ...]
    name: str
    scores: tuple[int, ...]
    error_rate: float | None  # None if the player made no choice of their own
    was_helped: bool

    @property
    def margin(self) -> int:
        """By how much the sender won, or below zero, lost."""
        return self.scores[0] - max(self.scores[1:])

    @property
    def skunk(self) -> int:
        """1 if the sender won or lost by a skunk, and 2 by a double."""
        skunks = self.rules.skunks(self.scores)
        return min(skunks[1:]) if self.margin > 0 else skunks[0]


def plain_name(name: str) -> str:
    """On one line, and without characters that can't be shown."""
    shown = (
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _DIRECTION_MARKS
    )
    return "".join(shown).strip()


def _top_of_deck(deal: Deal, first_seat: int) -> Cards:
    hands = deal.hands[first_seat:] + deal.hands[:first_seat]
    dealt = (*(card for hand in hands for card in in_order(hand)), *deal.crib)
    return (*dealt, deal.starter or without(DECK, dealt)[0])


def _is_from_seed(save: Save, seed: str) -> bool:
    variant = save.game.rules.variant
    for number, deal in enumerate(save.game.deals, 1):
        layout = lay_out(variant, seed, number)
        seeded = Deal(deal.dealer, layout.hands, layout.crib, [], layout.starter)
        if _top_of_deck(seeded, save.shift) != _top_of_deck(deal, 0):
            return False
    return True


def challenge_from(study: Study) -> Challenge:
    save, game, variant = study.save, study.game, study.rules.variant
    if game.winner is None:
        raise CribbageError("not-finished", "only a game that was played to its end can be a challenge")
    seat = player_seat(save)
    side, error_rate = variant.side_of(seat), error_rate_in(study, seat)
    if save.seed is not None and len(save.seed) <= LONGEST_SEED and _is_from_seed(save, save.seed):
        seed, shift, deals = save.seed, (save.shift + seat) % variant.seats, tuple[Cards, ...]()
    else:
        deals = tuple(_top_of_deck(deal, seat) for deal in game.deals[:MOST_PRESET_DEALS])
        # For any deals beyond the sender's last, which must be the same for all who take the challenge.
        seed, shift = fingerprint(str(deals))[:16], 0
    return Challenge(
        rules=game.rules,
        dealer=(game.first_dealer - seat) % variant.seats,
        start=(*game.start[side:], *game.start[:side]) if game.start else None,
        levels=tuple(save.players[other].level or _STAND_IN_LEVEL for other in variant.clockwise_from(seat)[:-1]),
        seed=seed,
        shift=shift,
        preset_deals=deals,
        name="",
        scores=(*game.scores[side:], *game.scores[:side]),
        error_rate=None if error_rate is None else round(error_rate, 2),
        was_helped=not save.marks <= _MARKS_WITHOUT_HELP,
    )


def game_of(challenge: Challenge, code: str) -> Save:
    applies = {"seed": True, "position": challenge.start, "preset": challenge.preset_deals}
    return Save(
        Game(challenge.rules, challenge.dealer, challenge.start),
        (Player(), *(Player(level=level) for level in challenge.levels)),
        challenge.seed,
        marks={mark for mark, is_so in applies.items() if is_so},
        shift=challenge.shift,
        preset_deals=challenge.preset_deals,
        challenge=code,
    )


def better_result(one: Challenge, other: Challenge) -> Challenge | None:
    return None if one.margin == other.margin else max(one, other, key=lambda challenge: challenge.margin)


def better_play(one: Challenge, other: Challenge) -> Challenge | None:
    """None if they are level, or if either has no error rate."""
    if one.error_rate is None or other.error_rate is None or one.error_rate == other.error_rate:
        return None
    return one if one.error_rate < other.error_rate else other
