"""Who plays whom in each round, and who deals first. Players are numbers here.

Rounds are paired one after another. A pairing that looks best now may force a repeat later, so the whole is tried
afresh until it has no flaw. The tries are the same every time, which lets a test cover every size of night.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, count
from random import Random
from typing import NamedTuple

_EFFORT = 40_000  # divided by the square of the number of players, how many tries may be made


class Pairing(NamedTuple):
    round: int
    dealer: int
    pone: int


def _pair_off(players: list[int], met: list[list[int]], planned: Mapping[int, int]) -> list[tuple[int, int]]:
    """Each takes the opponent met least, or the one already planned. Then two tables swap wherever that helps."""
    waiting = set(players)
    pairs = [(one, other) for one, other in planned.items() if {one, other} <= waiting and not met[one][other]]
    waiting -= {player for pair in pairs for player in pair}
    rest = [player for player in players if player in waiting]
    while rest:
        one = rest.pop()
        rest.remove(other := min(rest, key=met[one].__getitem__))
        pairs.append((one, other))
    has_improved = any(met[one][other] for one, other in pairs)
    while has_improved:
        has_improved = False
        for first, second in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[first], pairs[second]
            for x, y in (c, d), (d, c):
                if met[a][x] ** 2 + met[b][y] ** 2 < met[a][b] ** 2 + met[c][d] ** 2:
                    pairs[first], pairs[second], has_improved = (a, x), (b, y), True
                    break
    return pairs


def _try_seating(
    quotas: Sequence[int], kept: Sequence[Pairing], first_round: int, planned: Sequence[Pairing], chance: Random
) -> tuple[tuple[int, int], list[Pairing]]:
    """Its flaws, which are games that are lacking and opponents who are met unevenly, and its games."""
    needs, met, games = list(quotas), [[0] * len(quotas) for _ in quotas], []

    def note(game: Pairing) -> None:
        for one, other in (game.dealer, game.pone), (game.pone, game.dealer):
            needs[one] -= 1
            met[one][other] += 1

    for game in kept:
        note(game)
    for number in count(first_round):
        if len(needy := [player for player, need in enumerate(needs) if need > 0]) < 2:
            break
        busy = {player for game in kept if game.round == number for player in game[1:]}
        free = sorted((player for player in needy if player not in busy), key=lambda _: chance.random())
        plan = {game.dealer: game.pone for game in planned if game.round == number}
        if len(free) % 2:
            free.remove(min(free, key=needs.__getitem__))
        for pair in _pair_off(free, met, plan):
            games.append(Pairing(number, *pair))
            note(games[-1])
    present = [player for player, quota in enumerate(quotas) if quota]
    meetings = ([met[one][other] for other in present if other != one] or [0] for one in present)
    lacking = sum(need for need in needs if need > 0) // 2
    return (lacking, sum(max(0, max(times) - min(times) - 1) for times in meetings)), games


def _chain_to_pass_on(giver: int, games: Sequence[Pairing], lead: Mapping[int, int]) -> list[int]:
    """Games, each dealt by the last one's pone, from this player to one who deals first much less often."""
    dealt_by: dict[int, list[int]] = {}
    for index, game in enumerate(games):
        dealt_by.setdefault(game.dealer, []).append(index)
    chains, reached = {giver: list[int]()}, [giver]
    for player in reached:
        if lead[giver] - lead[player] > 2:
            return chains[player]
        for index in dealt_by.get(player, ()):
            if (pone := games[index].pone) not in chains:
                chains[pone] = [*chains[player], index]
                reached.append(pone)
    return []


def _share_first_deals(games: list[Pairing], kept: Sequence[Pairing]) -> list[Pairing]:
    """Turning a chain of games round moves one first deal from its start to its end, and changes nobody between."""
    lead = Counter(game.dealer for game in (*kept, *games))
    lead.subtract(game.pone for game in (*kept, *games))
    while True:
        least = min(lead.values(), default=0)
        givers = (player for player, ahead in lead.most_common() if ahead - least > 2)
        if not (chain := next(filter(None, (_chain_to_pass_on(giver, games, lead) for giver in givers)), None)):
            return games
        for index in chain:
            number, dealer, pone = games[index]
            games[index] = Pairing(number, pone, dealer)
            lead[dealer] -= 2
            lead[pone] += 2


def seat(
    quotas: Sequence[int], kept: Sequence[Pairing] = (), first_round: int = 1, planned: Sequence[Pairing] = ()
) -> list[Pairing]:
    """The games from `first_round` on that, with those `kept`, give each player their quota, or as near as can be.

    Those that were `planned` stay where they do no harm.
    """
    chance, tries = Random(0), []
    for attempt in range(most := _EFFORT // len(quotas) ** 2):
        tries.append(_try_seating(quotas, kept, first_round, planned if attempt < most // 4 else (), chance))
        if not any(tries[-1][0]):
            break
    return _share_first_deals(min(tries, key=lambda each: each[0])[1], kept)
