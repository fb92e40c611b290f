"""What the statistics and the list of games need of one game, so that it is replayed only once."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from cribbage.engine import events
from cribbage.engine.cards import in_order
from cribbage.engine.position import Position
from cribbage.engine.rules import skunk_for
from cribbage.table.save import Save

from .study import Study, player_seat

# Raise it when a summary's fields or their meaning change. Stored ones are then worked out again.
SUMMARY_VERSION = 2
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
    target: int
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
    if len(save.people) != 1 or any(player.remote for player in save.players):
        return "people"
    return save.players[save.game.rules.variant.after(save.people[0])].level or "people"


def _scored_in(after: Position) -> list[tuple[int, str, int]]:
    """Each seat's points in each part of a deal. What the end of the game cut off is left out."""
    pegged, shows = [0] * after.rules.variant.seats, list[tuple[int, str, int]]()
    for seat, source, points in after.earned:
        if source == "play":
            pegged[seat] += points
        else:
            shows.append((seat, source, points))
    return shows and shows + [(seat, "pegging", points) for seat, points in enumerate(pegged)]


def _measure(save: Save, seat: int) -> tuple[int, list[str], list[int], list[int]]:
    """The best hand's points and cards, and the points and times for each of `MEANS`."""
    variant, points, times = save.game.rules.variant, dict.fromkeys(MEANS, 0), dict.fromkeys(MEANS, 0)
    partners = {other for other in range(variant.seats) if variant.side_of(other) == variant.side_of(seat)} - {seat}
    best, cards = 0, list[str]()
    for deal, after in zip(save.game.deals, save.game.after_each_deal(), strict=True):
        for holder, part, worth in _scored_in(after):
            if holder not in partners:
                mean = (part, "dealer" if holder == deal.dealer else "pone"), holder == seat
                points[mean] += worth
                times[mean] += 1
            if holder == seat and part != "pegging" and deal.starter and (worth > best or not cards):
                held = sum(deal.discards, deal.crib) if part == "crib" else deal.kept(seat)
                best, cards = worth, [*in_order(held), deal.starter]
    return best, cards, list(points.values()), list(times.values())


def _has_own_choice(save: Save, seat: int) -> bool:
    """A throw is always a choice, so a game seldom needs to be studied to tell."""
    if not (save.handed_over or save.hinted):
        return save.is_own_move(seat, 0) and any(deal.discards[seat] for deal in save.game.deals)
    has_own_play = False
    for index, event in enumerate(save.game.events):
        if isinstance(event, events.Threw | events.Played) and event.seat == seat and save.is_own_move(seat, index):
            if isinstance(event, events.Threw):
                return True
            has_own_play = True
    return has_own_play and bool(Study(save, seat).own_decisions(seat))


def summarise(save: Save) -> GameSummary:
    rules, seat, scores = save.game.rules, player_seat(save), tuple(save.game.scores)
    side, is_played_out = rules.variant.side_of(seat), save.game.winner is not None
    cut_short = "unfinished" if save.resigned is None else "forfeited" if save.forfeited else "resigned"
    friends = [player.name for player in save.players if player.remote]
    return GameSummary(
        save.id,
        save.began,
        rules.variant.name,
        rules.target,
        opponent_in(save),
        friends or [save.players[person].name for person in save.people],
        bool(friends),
        sorted(save.marks),
        [*scores[side:], *scores[:side]],
        "played" if is_played_out else cut_short,
        won := side == save.winner,
        skunk_for(side, won, rules.skunks(scores)) if is_played_out else 0,
        _has_own_choice(save, seat),
        *_measure(save, seat),
    )
