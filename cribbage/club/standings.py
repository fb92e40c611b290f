"""How a night and a season stand, by the scoring of the American Cribbage Congress's local clubs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .names import person
from .night import GAME_POINTS, TARGET, Night
from .people import People

QUALIFYING_CARD = 12  # game points; a lesser card adds nothing to the season


class Standing(NamedTuple):
    place: int
    name: str
    points: int
    won: int
    played: int
    spread: int
    tie: str  # with a neighbour on the same points: parted by "won" or "spread", or still "level". Else empty


class SeasonStanding(NamedTuple):
    place: int
    name: str
    points: int
    cards: int  # those that counted
    nights: int


def _places(ranks: Sequence[object]) -> list[int]:
    """Of ranks in order. Equal ones share a place."""
    return [ranks.index(rank) + 1 for rank in ranks]


def _ties(ranks: Sequence[tuple[int, int, int]]) -> list[str]:
    """The last figure that was needed to place each player."""
    alike = Counter(rank[:length] for rank in ranks for length in (1, 2, 3))
    return [("", "won", "spread", "level")[sum(alike[rank[:length]] > 1 for length in (1, 2, 3))] for rank in ranks]


def standings(night: Night) -> list[Standing]:
    points, won, played, spread = ([0] * len(night.names) for _ in range(4))
    for game in night.games:
        if game.is_played:
            points[game.winner] += GAME_POINTS[game.losers_score]
            won[game.winner] += 1
            for player, sign in (game.winner, 1), (game.opponent_of(game.winner), -1):
                played[player] += 1
                spread[player] += sign * (TARGET - game.losers_score)
    players = [player for player, quota in enumerate(night.quotas) if quota or played[player]]
    players.sort(key=lambda at: (-points[at], -won[at], -spread[at], person(night.names[at])))
    ranks = [(points[at], won[at], spread[at]) for at in players]
    return [
        Standing(place, night.names[at], points[at], won[at], played[at], spread[at], tie * bool(played[at]))
        for at, place, tie in zip(players, _places(ranks), _ties(ranks), strict=True)
    ]


def season_standings(nights: Iterable[Night], people: People) -> list[SeasonStanding]:
    every_card: dict[str, list[int]] = {}
    for night in nights:
        for name, points in night.cards.items():
            every_card.setdefault(name, []).append(points)
    by_person: dict[str, list[int]] = {}
    for name, cards in every_card.items():
        by_person.setdefault(people.who(name), []).extend(cards)
    counted = {who: [card for card in cards if card >= QUALIFYING_CARD] for who, cards in by_person.items()}
    order = sorted(counted, key=lambda who: (-sum(counted[who]), who))
    return [
        SeasonStanding(place, people.name(who), sum(counted[who]), len(counted[who]), len(by_person[who]))
        for who, place in zip(order, _places([sum(counted[who]) for who in order]), strict=True)
    ]
