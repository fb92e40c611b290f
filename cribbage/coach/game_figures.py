"""What one finished game adds to the totals."""

from collections import defaultdict
from typing import NamedTuple

from cribbage.engine import events
from cribbage.engine.cards import in_order
from cribbage.engine.rules import Variant, skunk_for
from cribbage.engine.scoring import total
from cribbage.engine.tally import DealPoints, Show, Tally
from cribbage.table.frames import Json
from cribbage.table.save import Save

from .deal_history import DealHistory, deal_histories
from .study import Study, player_seat


class GameFigures(NamedTuple):
    variant: str
    opponent: str
    marks: list[str]
    won: bool
    skunk: int
    sums: dict[str, int]  # sums and counts, for the means
    best: Json | None  # the player's best hand
    is_own: bool  # whether the player made any choice unaided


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


def _measure(deals: list[DealPoints], variant: Variant, seat: int) -> tuple[dict[str, int], Json | None]:
    """One game's sums and counts for the means, and the player's best hand. Unfinished parts are left out."""
    parts: dict[tuple[int, str, bool], list[int]] = defaultdict(list)
    best: Json | None = None
    for dealer, starter, pegged, shows in deals:
        for holder, part, cards, points in shows:
            parts[holder, part, holder == dealer].append(points)
            if holder == seat and (best is None or points > best["points"]):
                best = {"points": points, "cards": list(in_order(cards)), "starter": starter}
        for holder, points in enumerate(pegged if shows else ()):
            parts[holder, "pegging", holder == dealer].append(points)
    sums: dict[str, int] = defaultdict(int)
    for (holder, part, is_dealer), each in parts.items():
        if holder == seat or variant.side_of(holder) != variant.side_of(seat):
            name = f"{'own' if holder == seat else 'other'} {part} {'dealer' if is_dealer else 'pone'}"
            sums[f"{name} sum"] += sum(each)
            sums[f"{name} count"] += len(each)
    return sums, best


def figures_from(save: Save, points: Tally) -> GameFigures:
    """Unless the player had help, the save's own deals are not read, so it may be a bare one."""
    rules, seat = save.game.rules, player_seat(save)
    side, is_played_out = rules.variant.side_of(seat), rules.target in points.scores
    won = side == (points.scores.index(rules.target) if is_played_out else save.winner)
    skunk = skunk_for(side, won, rules.skunks(points.scores)) if is_played_out else 0
    sums, best = _measure(points.deals, rules.variant, seat)
    is_own = not save.had_help or bool(Study(save).own_decisions(seat))
    return GameFigures(rules.variant.name, opponent_in(save), sorted(save.marks), won, skunk, sums, best, is_own)


def figures_of(save: Save) -> GameFigures:
    deals = [_points_in(history, len(save.players)) for history in deal_histories(save.game)]
    return figures_from(save, Tally(tuple(save.game.scores), deals))
