"""What the statistics and the list of games need of one game, so that it is replayed only once."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from cribbage.engine import events
from cribbage.engine.cards import in_order
from cribbage.engine.rules import Variant, skunk_for
from cribbage.engine.scoring import total
from cribbage.engine.tally import DealPoints, Show
from cribbage.table.save import Save, TalliedSave, read_save, write_save

from .deal_history import DealHistory, deal_histories
from .study import Study, player_seat

# Raise it when a summary's fields or their meaning change. Stored ones are then worked out again.
SUMMARY_VERSION = 1
# The parts of a deal that have a mean, and the role in which they are scored.
PARTS = (("hand", "dealer"), ("hand", "pone"), ("crib", "dealer"), ("pegging", "dealer"), ("pegging", "pone"))
# Each part for the player, then for the other side.
MEANS = tuple(product(PARTS, (True, False)))
# The lesson, and a game played on from a position that the player set up.
_UNCOUNTED_MARKS = frozenset(("position", "lesson"))


class GameSummary(NamedTuple):
    """From the player's side. It is stored as JSON."""

    id: str
    began: str
    variant: str
    opponent: str  # a level, or "people"
    names: Sequence[str]  # a friend's, or those of all who shared the device; each may be empty
    is_remote: bool
    marks: Sequence[str]
    scores: Sequence[int]
    ending: str  # "played", "resigned", "forfeited" or "unfinished"
    won: bool
    skunk: int
    is_own: bool  # whether the player made any choice unaided
    best_points: int
    best_cards: Sequence[str]  # the best hand and then its starter, if one was counted
    points: Sequence[int]  # for each of `MEANS`
    times: Sequence[int]

    @property
    def is_counted(self) -> bool:
        return _UNCOUNTED_MARKS.isdisjoint(self.marks)


def opponent_in(save: Save) -> str:
    if len(save.people) != 1:
        return "people"
    return save.players[save.game.rules.variant.after(save.people[0])].level or "people"


def _points_in(history: DealHistory, seats: int) -> DealPoints:
    deal, pegged, shows = history.deal, [0] * seats, []
    for event in history.events:
        if isinstance(event, events.Scored) and event.reason == "play":
            pegged[event.seat] += event.points
        elif isinstance(event, events.Counted) and event.source != "play":
            cards = history.crib if event.source == "crib" else deal.kept(event.seat)
            shows.append(Show(event.seat, event.source, list(cards), total(event.combinations)))
    return DealPoints(deal.dealer, deal.starter, pegged, shows)


def _sums(deals: list[DealPoints], variant: Variant, seat: int) -> tuple[list[int], list[int]]:
    """The points and times for each of `MEANS`. What the end of the game cut off is left out."""
    points, times = dict.fromkeys(MEANS, 0), dict.fromkeys(MEANS, 0)
    partners = {other for other in range(variant.seats) if variant.side_of(other) == variant.side_of(seat)} - {seat}
    for dealer, _, pegged, shows in deals:
        scored = [(holder, part, worth) for holder, part, _, worth in shows]
        scored += [(holder, "pegging", worth) for holder, worth in enumerate(pegged) if shows]
        for holder, part, worth in scored:
            if holder not in partners:
                mean = (part, "dealer" if holder == dealer else "pone"), holder == seat
                points[mean] += worth
                times[mean] += 1
    return list(points.values()), list(times.values())


def _best_hand(deals: list[DealPoints], seat: int) -> tuple[int, list[str]]:
    hands = ((worth, cards, deal.starter) for deal in deals for holder, _, cards, worth in deal.shows if holder == seat)
    points, cards, starter = max(hands, key=lambda hand: hand[0], default=(0, [], None))
    return points, [*in_order(cards), starter] if starter else []


def _has_own_choice(game: Save | TalliedSave, seat: int) -> bool:
    """The number of helped moves nearly always settles it, which spares a replay."""
    save = game.bare if isinstance(game, TalliedSave) else game
    if save.is_helped_throughout:
        return False
    if isinstance(game, TalliedSave):
        if len(save.handed_over | save.hinted) < len(game.deals):
            return True
        moves = sum(1 + len({*deal.get("plays", ())} & {*deal["hands"][seat]}) for deal in game.deals)
        if len(save.people) == 1 and save.game.rules.counting == "auto" and len(save.handed_over) == moves:
            return False
        save = read_save(write_save(save, game.deals))
    return bool(Study(save, seat).own_decisions(seat))


def summarise(game: Save | TalliedSave) -> GameSummary:
    if isinstance(game, TalliedSave):
        save, (scores, deals) = game.bare, game.points
    else:
        save, scores = game, tuple(game.game.scores)
        deals = [_points_in(history, len(save.players)) for history in deal_histories(save.game)]
    rules, seat = save.game.rules, player_seat(save)
    side, is_played_out = rules.variant.side_of(seat), rules.target in scores
    won = side == (scores.index(rules.target) if is_played_out else save.winner)
    cut_short = "unfinished" if save.resigned is None else "forfeited" if save.forfeited else "resigned"
    friends = [player.name for player in save.players if player.remote]
    return GameSummary(
        save.id,
        save.began,
        rules.variant.name,
        opponent_in(save),
        friends or [save.players[person].name for person in save.people],
        bool(friends),
        sorted(save.marks),
        [*scores[side:], *scores[:side]],
        "played" if is_played_out else cut_short,
        won,
        skunk_for(side, won, rules.skunks(scores)) if is_played_out else 0,
        _has_own_choice(game, seat),
        *_best_hand(deals, seat),
        *_sums(deals, rules.variant, seat),
    )
