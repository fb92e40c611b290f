"""Every legal card in the play, with its figures."""

from dataclasses import dataclass

from cribbage.engine.cards import Card, Cards, in_order
from cribbage.engine.view import View

from .early_cards import early_pegging
from .early_features import LATE, is_early
from .endings import Endings, Figures
from .exact_search import ExactSearch
from .habits import opponent_habit
from .history import seat_of
from .kind_belief import believe_by_kind
from .multiplayer import try_cards
from .odds import needs
from .pile import pile_of
from .ranks import hand_of, rank_of, ranks_of
from .sampling import sampled_figures
from .slopes import Slopes, usual_figures
from .stakes import Match, stakes_for
from .weighed import sample

_MOST_CARDS_SEARCHED = 2  # in the opponent's hand
_WITHIN_PEGGING = 7  # it is late for the pone, too, once it needs this few beyond its hand
_SHOWS_SAMPLED = 200


@dataclass(frozen=True)
class PlayValue:
    card: Card
    points: int  # pegged at once, leaving aside any point for the go
    reply: float  # what the next seat pegs with the next card, on average
    net: float  # ours minus theirs, to the end of the play
    # The chances are None with three or four seats.
    win: float | None
    skunk: float | None = None
    skunked: float | None = None
    value: float = 0.0  # what hard ranks by: see `evaluate`
    # With two players, the two parts of `net`.
    pegs: float | None = None
    gives: float | None = None

    @property
    def cards(self) -> Cards:
        return (self.card,)


def _endings(view: View, match: Match, against: str | None) -> Endings:
    return Endings(view, stakes_for(match, seat_of(view)), opponent_habit(view, against))


def _goes_by_means(view: View, endings: Endings) -> bool:
    seat = seat_of(view)
    is_within_reach = seat != view.dealer and needs(view)[seat] - endings.my_show <= _WITHIN_PEGGING
    is_late = min(needs(view)) <= LATE or is_within_reach
    return is_early(view.rules.variant, len(view.hand), view.held[1 - seat]) and not is_late


def _by_network(view: View, endings: Endings, against: str | None) -> dict[int, Figures]:
    slopes, belief = Slopes.at(view, endings), believe_by_kind(view, against)
    holdings = sample(belief.weighed(), _SHOWS_SAMPLED)
    usual, by_rank = usual_figures(view, endings, endings.over(holdings)), early_pegging(view, belief, slopes.lean)
    return {rank: slopes.figures(usual, pegging) for rank, pegging in by_rank.items()}


def _by_search(view: View, endings: Endings, against: str | None) -> dict[int, Figures]:
    belief, pile, hand = believe_by_kind(view, against), pile_of(view.pile), hand_of(ranks_of(view.hand))
    if view.held[1 - seat_of(view)] > _MOST_CARDS_SEARCHED:
        return sampled_figures(view, belief, endings)
    search = ExactSearch(view, belief, endings)
    tried = {rank: search.try_card(rank, pile, hand) for rank in hand.choices if rank <= pile.highest}
    return {rank: endings.mean(total, search.weight, reply) for rank, (total, reply) in tried.items()}


def _chance(figure: float, most: float = 1.0) -> float:
    """A figure that was reached by a slope or a gap may overshoot a little."""
    return min(max(figure, 0.0), most)


def _two_player_values(view: View, endings: Endings, against: str | None, cards: Cards) -> list[PlayValue]:
    by_rank = (_by_network if _goes_by_means(view, endings) else _by_search)(view, endings, against)
    points, values = pile_of(view.pile).points, []
    for card in cards:
        win, skunk, skunked, value, pegs, gives, reply = by_rank[rank_of(card)]
        chances = _chance(win), _chance(skunk, _chance(win)), _chance(skunked, 1 - _chance(win))
        values.append(PlayValue(card, points[rank_of(card)], reply, pegs - gives, *chances, value, pegs, gives))
    return values


def _multiplayer_values(view: View, cards: Cards) -> list[PlayValue]:
    points, results = pile_of(view.pile).points, try_cards(view)
    tried = ((card, results[rank_of(card)]) for card in cards)
    return [
        PlayValue(card, points[rank_of(card)], each.reply, each.net, None, value=each.merit) for card, each in tried
    ]


def wins_outright(view: View, card: Card) -> bool:
    """Whether the card pegs out, counting the point for playing last if nobody else can take it."""
    seat, pile, rank = seat_of(view), pile_of(view.pile), rank_of(card)
    alone = all(other == seat or other in view.gone or not cards for other, cards in enumerate(view.held))
    return pile.points[rank] + (pile.after(rank).go if alone else 0) >= needs(view)[seat]


def _ranked(view: View, values: list[PlayValue]) -> list[PlayValue]:
    return sorted(values, key=lambda each: (wins_outright(view, each.card), each.value, each.net), reverse=True)


def evaluate_plays(view: View, match: Match = None, against: str | None = None) -> list[PlayValue]:
    """Every legal card, best first."""
    cards = in_order(view.playable)
    if view.rules.variant.seats > 2:
        return _ranked(view, _multiplayer_values(view, cards))
    return _ranked(view, _two_player_values(view, _endings(view, match, against), against, cards))


def best_card(view: View, match: Match = None) -> Card:
    """The first of `evaluate_plays`, found sooner where the chances aren't needed to rank them."""
    if view.rules.variant.seats > 2:
        return evaluate_plays(view, match)[0].card
    endings, cards = _endings(view, match, None), in_order(view.playable)
    if not _goes_by_means(view, endings):
        return _ranked(view, _two_player_values(view, endings, None, cards))[0].card
    slopes = Slopes.at(view, endings)
    by_rank = early_pegging(view, believe_by_kind(view, None), slopes.lean)
    return max(cards, key=lambda card: slopes.worth(by_rank[rank_of(card)]))


def worths_in_play(view: View, match: Match, against: str | None) -> tuple[float, float]:
    return Slopes.at(view, _endings(view, match, against)).worths
