"""Beginning a game: from the player's choices, or following on from the last one."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from cribbage.engine.game import Game
from cribbage.engine.match import FORMATS, Format, next_dealer, standing
from cribbage.engine.rules import Rules
from cribbage.engine.shuffle import cut_for_deal

from .save import Player, Save


class LinkedDeals(NamedTuple):
    """What a link asks for. A seat that the game doesn't have is ignored."""

    seed: str
    seat: int | None = None  # whose cards the player takes
    dealer: int | None = None  # which of the seed's seats deals first, in place of the cut
    game: tuple[str, int] | None = None  # the variant and the target

    def shift_and_dealer(self, seats: int) -> tuple[int, int]:
        shift = self.seat if self.seat is not None and self.seat < seats else 0
        dealer = self.dealer if self.dealer is not None and self.dealer < seats else cut_for_deal(seats, self.seed)[0]
        return shift, (dealer - shift) % seats


def _random_seed() -> str:
    return os.urandom(16).hex()


def seat_players(rules: Rules, names: Sequence[str], level: str, partner: str) -> tuple[Player, ...]:
    """The people take the first seats, and computers the rest."""
    variant = rules.variant
    players = [Player(name.strip()) for name in names] + [Player(level=level)] * (variant.seats - len(names))
    if len(names) == 1 and variant.seats > variant.sides:
        players[variant.sides] = Player(level=partner)
    return tuple(players)


def first_game(
    rules: Rules, players: tuple[Player, ...], match: Format = FORMATS["single"], linked: LinkedDeals | None = None
) -> Save:
    deals = linked or LinkedDeals(_random_seed())
    shift, dealer = deals.shift_and_dealer(len(players))
    return Save(Game(rules, dealer), players, deals.seed, marks={"seed"} if linked else set(), shift=shift, match=match)


def next_game(last: Save) -> Save:
    """The next game of the match, or a rematch once it is over. The loser deals."""
    rules, scores = last.game.rules, tuple(last.game.scores)
    results = (*last.earlier, scores)
    game = Game(rules, next_dealer(rules, scores, last.game.deals[-1].dealer))
    earlier = () if standing(rules, last.match, results).over else results
    return Save(game, last.players, _random_seed(), match=last.match, earlier=earlier)


def from_other_seat(last: Save) -> Save:
    """The same deals as a single game, with everyone given the next seat's cards."""
    rules = last.game.rules
    seats = rules.variant.seats
    game = Game(rules, (last.game.first_dealer - 1) % seats)
    return Save(game, last.players, last.seed, marks={"seed"}, shift=(last.shift + 1) % seats)


def link_to(save: Save) -> dict[str, str | int]:
    """The query parameters that give someone else this game's deals."""
    rules, seed = save.game.rules, save.seed or ""
    link: dict[str, str | int] = {"seed": seed, "variant": rules.variant.name, "target": rules.target}
    dealer = (save.game.first_dealer + save.shift) % rules.variant.seats
    if dealer != cut_for_deal(rules.variant.seats, seed)[0]:
        link["dealer"] = dealer
    if save.shift:
        link["seat"] = save.shift
    if level := next((player.level for player in save.players if player.level), None):
        link["level"] = level
    return link


def is_dealt_by(save: Save, linked: LinkedDeals) -> bool:
    """Whether a link asks for this very game: the same rules, cards, seat and first dealer."""
    rules = save.game.rules
    return (
        linked.seed == save.seed
        and linked.game in (None, (rules.variant.name, rules.target))
        and linked.shift_and_dealer(len(save.players)) == (save.shift, save.game.first_dealer)
    )
