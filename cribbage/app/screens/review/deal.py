"""One deal of a review, with every card face up."""

from collections.abc import Iterator

import htpy as h

from cribbage.app.table.counts import count_sheet
from cribbage.app.table.sentences import whose
from cribbage.app.widgets.advice import card_groups
from cribbage.app.widgets.cards import chips
from cribbage.app.widgets.controls import link
from cribbage.app.widgets.frame import fold, panel
from cribbage.coach.deal_history import DealHistory
from cribbage.coach.what_if import DealWhatIf
from cribbage.engine import events
from cribbage.engine.cards import VALUE, Cards, in_order
from cribbage.engine.scoring import score_show, total
from cribbage.words import plural, t, t_as

from .decisions import decision_list
from .reviewed import Reviewed
from .split import split_table


def _face_up(reviewed: Reviewed, history: DealHistory, seat: int, cards: Cards, is_crib: bool) -> h.Element:
    deal, source, count = history.deal, "crib" if is_crib else "hand", None
    if deal.starter:
        found = score_show(cards, deal.starter, crib=is_crib)
        counted = {(each.seat, each.source) for each in history.events if isinstance(each, events.Counted)}
        if (seat, source) in counted:
            worth = plural("{count} point", "{count} points", total(found))
        else:
            worth = plural("{count} point, not counted", "{count} points, not counted", total(found))
        count = fold(worth, count_sheet(events.Counted(seat, source, found)), name=f"{source}-{seat}")
    starter = (deal.starter,) if deal.starter else ()
    beside = (t("Starter"), starter) if is_crib else (t("Thrown"), in_order(deal.discards[seat]))
    return h.div(data_coach="holding")[card_groups((whose(reviewed.seats, seat, source), cards), beside), count]


def _counts_in_play(history: DealHistory) -> Iterator[list[tuple[events.Played, int, int]]]:
    """For each count, each card with the count that it made and the points that it pegged."""
    pile: list[tuple[events.Played, int, int]] = []
    for event in history.events:
        if isinstance(event, events.Played):
            pile.append((event, VALUE[event.card] + (pile[-1][1] if pile else 0), 0))
        elif isinstance(event, events.Scored) and event.reason == "play":
            pile[-1] = *pile[-1][:2], pile[-1][2] + event.points
        elif isinstance(event, events.CountEnded):
            yield pile
            pile = []
    yield pile


def _play(reviewed: Reviewed, history: DealHistory) -> h.Node:
    counts = [
        h.tbody[
            [
                h.tr[
                    h.th(scope="row")[h.bdi[reviewed.seats.name(played.seat)]],
                    h.td[chips([played.card])],
                    h.td[count],
                    h.td[points > 0 and h.b[f"+{points}"]],
                ]
                for played, count, points in pile
            ]
        ]
        for pile in _counts_in_play(history)
        if pile
    ]
    names = t("Player"), t("Card"), t_as("of the cards played", "Count"), t("Points")
    heads = h.thead[h.tr[[h.th(scope="col")[name] for name in names]]]
    return bool(counts) and fold(t("The play"), h.table(".data.plays")[heads, counts], name="play")


def deal_panels(reviewed: Reviewed, number: int) -> h.Node:
    review = reviewed.review
    history, is_last = review.study.deals[number - 1], number == len(review.study.deals)
    lapses = [made for made in review.decisions if made.deal == number and made.grade != "best"]
    has_heels = any(isinstance(event, events.Scored) and event.reason == "heels" for event in history.events)
    shows = DealWhatIf(review.study.rules, history).shows
    return [
        panel(
            t("From {before} to {after}", before=reviewed.score(history.before), after=reviewed.score(history.after)),
            has_heels and h.p[t("Heels: 2 to the dealer")],
            h.div(".holdings")[[_face_up(reviewed, history, *show) for show in shows if show[1]]],
            _play(reviewed, history),
            fold(t("Luck against skill"), split_table(reviewed, review.deal_splits[number - 1]), name="split"),
            h.nav(".row.wide-buttons", aria_label=t("Deal by deal"))[
                number > 1 and link(t("Previous deal"), reviewed.address(deal=number - 1)),
                not is_last and link(t("Next deal"), reviewed.address(deal=number + 1), "primary"),
                link(t("Replay on the board"), reviewed.address(at=history.began), data_coach="replay"),
            ],
        ),
        bool(lapses)
        and panel(
            t("What could have been better"),
            decision_list(reviewed, sorted(lapses, key=lambda made: made.seat != review.seat)),
        ),
    ]
