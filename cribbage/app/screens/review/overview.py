"""The review's first page: the verdict, the graph and the costliest choices, with the rest folded."""

import htpy as h

from cribbage.app.widgets.advice import amount, points_only_note
from cribbage.app.widgets.challenge import challenge_link
from cribbage.app.widgets.controls import link
from cribbage.app.widgets.frame import fold, panel
from cribbage.coach.review import Review
from cribbage.words import later, t

from .decisions import decision_list
from .fair_deals import fair_deals
from .graph import game_graph
from .reviewed import Reviewed
from .split import split_meaning, split_table

_COSTLIEST_SHOWN = 3
_VERDICTS = {
    ("won", "cards"): later("You won {score}, mostly thanks to the cards."),
    ("won", "choices"): later("You won {score}, mostly by better choices."),
    ("won", "both"): later("You won {score}, with good cards and better choices."),
    ("won", None): later("You won {score}."),
    ("lost", "cards"): later("You lost {score}, mostly because of the cards."),
    ("lost", "choices"): later("You lost {score}, mostly through your choices."),
    ("lost", "both"): later("You lost {score}, with poor cards and costly choices."),
    ("lost", None): later("You lost {score}."),
}


def verdict(review: Review) -> str:
    game = review.study.game
    score = "–".join(map(str, review.from_our_side(game.scores)))
    if game.is_over:
        return t(_VERDICTS[review.result, review.story], score=score)
    if review.result == "unfinished":
        return score
    return (
        t("They resigned at {score}.", score=score)
        if review.result == "won"
        else t("You resigned at {score}.", score=score)
    )


def _whose_game(reviewed: Reviewed) -> h.Node:
    """When two people shared the device, "you" is whichever is chosen here."""
    people = [
        link(
            h.bdi[reviewed.seats.name(seat)],
            reviewed.address(seat=seat),
            data_seat=seat,
            aria_current=seat == reviewed.review.seat and "true",
        )
        for seat in reviewed.save.people
    ]
    return len(people) > 1 and h.nav(".row.whose-game", aria_label=t("Whose game"))[t("Whose game"), people]


def rating_line(review: Review) -> h.Node:
    if (rating := review.rating) is None:
        said = t("This game has no rating, since no choice in it was made without help.")
    else:
        said = t("Your rating in this game: {rating}. The hard computer's is 2000.", rating=str(rating))
    return h.p(".muted", data_coach="rating")[said]


def _deals(reviewed: Reviewed) -> h.Element:
    """Also the graph's figures, for those who can't see it."""
    review, unit = reviewed.review, reviewed.unit
    heads = t("Score"), t("Luck"), t("Skill"), t("Chance") if unit == "win" else t("Lead")
    rows = [
        h.tr[
            h.th(scope="row")[link(t("Deal {deal}", deal=deal.number), reviewed.address(deal=deal.number))],
            h.td[reviewed.score(deal.after)],
            [h.td[amount(part, unit, signed=True)] for part in (split.luck, split.skill)],
            h.td[amount(split.end, unit, signed=unit == "points")],
        ]
        for deal, split in zip(review.study.deals, review.deal_splits, strict=True)
    ]
    table = h.table(".data.choices")[h.thead[h.tr[h.td, [h.th(scope="col")[head] for head in heads]]], h.tbody[rows]]
    return h.div(".scrolls", role="group", tabindex="0", aria_label=t("Deal by deal"))[table]


def overview_panels(reviewed: Reviewed) -> h.Node:
    review = reviewed.review
    # The player's unaided choices come first, as in the result at the table.
    costliest = sorted(review.lapses, key=reviewed.was_helped)[:_COSTLIEST_SHOWN]
    meaning = t("In chance of winning") if reviewed.unit == "win" else t("In points")
    return [
        panel(
            None,
            _whose_game(reviewed),
            h.p(".verdict", data_verdict=review.story or True)[verdict(review)],
            rating_line(review),
            game_graph(review, reviewed.show_moment),
        ),
        panel(
            t("Where most was lost") if costliest else None,
            [h.small(".muted.cost-meaning")[meaning], decision_list(reviewed, costliest, "primary")]
            if costliest
            else h.p[t("No choice of yours could have been bettered.")],
        ),
        panel(
            None,
            fold(t("Deal by deal"), _deals(reviewed), name="deals"),
            fold(
                t("Luck against skill"),
                split_table(reviewed, review.split),
                split_meaning(reviewed.unit),
                name="split",
            ),
            fold(t("Fair deals"), fair_deals(reviewed), name="fair-deals"),
            reviewed.unit == "points" and points_only_note(),
            h.div(".row.wide-buttons")[
                link(t("Replay on the board"), reviewed.address(at=0), data_coach="replay"),
                challenge_link(reviewed.save),
            ],
        ),
    ]
