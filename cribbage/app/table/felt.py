"""The cards on the felt: the deck, the crib, the other seats, and whatever lies in the middle."""

import htpy as h

from cribbage.app.widgets.caching import cached_html
from cribbage.app.widgets.cards import card_back, card_face, chips, portrait, token
from cribbage.engine import events
from cribbage.engine.cards import VALUE, Card, count_of
from cribbage.engine.rules import MAX_COUNT
from cribbage.engine.view import View
from cribbage.words import plural, t, t_as

from .scene import Scene
from .seats import Seats, width_in_letters
from .sentences import whose

_Plays = list[tuple[int, Card]]
_ROOM_FOR_SPENT_CARDS = 9


@cached_html
def backs(count: int, place: str, origin: str) -> h.Node:
    """`data-key` names a card or a place, and `data-from` the place that a new card glides in from."""
    movers = [h.span(".mover", data_key=f"{place}/{index}", data_from=origin)[card_back()] for index in range(count)]
    return [h.span(".slot")[mover] for mover in movers]


def _face_up(scene: Scene, card: Card, origin: str, points: h.Node = None) -> h.Element:
    return h.span(".mover", data_key=card, data_from=origin, data_lit=card in scene.lit)[card_face(card), points]


def _points_beside(scene: Scene) -> dict[Card, h.Element]:
    """The points pegged since the player last moved, by the card that made them."""
    awards: dict[Card, tuple[int, int]] = {}
    laid = [scene.view.starter, *(card for _, card in scene.view.history if card)]
    for happening in reversed(scene.news):
        if isinstance(happening, events.DealBegan):
            break
        if isinstance(happening, events.Played):
            laid.pop()
        elif isinstance(happening, events.Scored) and happening.reason in ("play", "heels") and (card := laid[-1]):
            awards[card] = happening.seat, awards.get(card, (0, 0))[1] + happening.points
    return {
        card: h.span(".points", data_side=scene.seats.side_of(seat), data_points_for=card)[f"+{points}"]
        for card, (seat, points) in awards.items()
    }


def deck(scene: Scene) -> h.Element:
    starter = scene.view.starter
    face = starter and _face_up(scene, starter, "deck", _points_beside(scene).get(starter))
    return h.div(".deck")[
        h.span(".stack", data_key="deck")[card_back(), face], h.span(".caption")[starter and t("Starter")]
    ]


def crib(scene: Scene) -> h.Node:
    view, seats = scene.view, scene.seats
    if not view.starter:
        return None
    return h.div(".crib", data_side=seats.side_of(view.dealer))[
        h.span(".stack", data_key="crib")[backs(view.crib_size, "crib", f"seat-{scene.near}")],
        h.span(".caption")[whose(seats, view.dealer, "crib")],
    ]


@cached_html
def face_of(seats: Seats, seat: int) -> h.Node:
    character = seats.character(seat)
    return character and h.span(".portrait")[portrait(*character)]


def other_seats(scene: Scene) -> h.Element:
    view, seats = scene.view, scene.seats

    def place(seat: int) -> h.Element:
        held, name = view.held[seat], seats.name(seat)
        fan = h.span(
            ".fan",
            data_style=f"--held: {held}",
            data_key=f"seat-{seat}",
            role="img",
            aria_label=plural("{count} card in hand", "{count} cards in hand", held),
        )
        is_current = "true" if seat == scene.seat_in_turn else None
        return h.div(".seat", data_seat=seat, data_long_name=width_in_letters(name) > 12, aria_current=is_current)[
            h.span(".holding")[face_of(seats, seat), fan[backs(held, f"seat-{seat}", "deck")]],
            h.span(".caption")[token(seats.side_of(seat)), h.bdi[name]],
            seat in view.gone and h.span(".go")[t_as("said in the play", "Go")],
        ]

    others = view.rules.variant.clockwise_from(scene.near)[:-1]
    return h.div(".seats", data_seats=len(others))[map(place, others)]


def _open_crib(scene: Scene) -> h.Element:
    view, side = scene.view, scene.seats.side_of(scene.view.dealer)
    # The newest cards came from the seat whose hand has just shrunk.
    thrower = max(seat for seat, held in enumerate(view.held) if held == min(view.held))
    is_own = side == scene.seats.side_of(scene.near)
    note = t("What you throw counts for you.") if is_own else t("What you throw counts against you.")
    return h.div(".open-crib", data_side=side, data_crib=view.dealer)[
        h.span(".stack")[backs(view.crib_size, "crib", f"seat-{thrower}")],
        h.p[h.strong[whose(scene.seats, view.dealer, "crib")], " ", view.seat is not None and note],
    ]


def _cut(scene: Scene) -> h.Element:
    return h.div(".cut")[
        [
            h.div[_face_up(scene, card, "deck"), h.bdi(".caption")[scene.seats.name(seat)]]
            for seat, card in (scene.cut.cards if scene.cut else ())
        ]
    ]


def _laid_out(scene: Scene, shown: events.Shown) -> h.Element:
    seats, starter = scene.seats, scene.view.starter
    return h.div(".laid-out", data_has_lit=bool(scene.lit))[
        h.div(".shown", data_shown=shown.source)[
            h.h2(".caption")[token(seats.side_of(shown.seat)), " ", whose(seats, shown.seat, shown.source)],
            h.div(".pile")[[h.span(".slot")[_face_up(scene, card, f"seat-{shown.seat}")] for card in shown.cards]],
        ],
        h.div(".starter")[h.span(".caption")[t("Starter")], starter and _face_up(scene, starter, "deck")],
    ]


@cached_html
def _name_tag(seats: Seats, seat: int) -> h.Element:
    """Where the name doesn't fit, the side's shape stands for it. Partners share a shape, so they have a first letter
    instead, or the number of "Player 2"."""
    name = seats.name(seat)
    mark = (name[-1] if name[-1].isdigit() else name[0]) if seats.has_partners else token(seats.side_of(seat))
    letters = width_in_letters(name)
    length = "short" if letters <= 6 else "medium" if letters <= 9 else "long"
    return h.span(".name-tag", role="img", aria_label=name, data_by=seat, data_length=length)[h.bdi[name], h.b[mark]]


def finished_counts(view: View) -> list[_Plays]:
    """A count ends only when no card fits, so a card that would pass 31 began the next one."""
    counts: list[_Plays] = []
    for seat, card in view.history:
        if card and card not in view.pile:
            if not counts or count_of(tuple(each for _, each in counts[-1])) + VALUE[card] > MAX_COUNT:
                counts.append([])
            counts[-1].append((seat, card))
    return counts


def _play(scene: Scene) -> h.Node:
    view, seats, points = scene.view, scene.seats, _points_beside(scene)
    counts = finished_counts(view)
    finished = [
        h.span(".finished-count")[
            [
                h.span(data_side=seats.side_of(seat))[chips([card]), _name_tag(seats, seat), points.get(card)]
                for seat, card in plays
            ],
            h.strong[h.span(".unseen")[t("Count"), " "], sum(VALUE[card] for _, card in plays)],
        ]
        for plays in counts
    ]
    pile = [
        h.span(".slot", id=f"pile-{card}", data_card=card, data_side=seats.side_of(seat), data_near=seat == scene.near)[
            _face_up(scene, card, f"seat-{seat}", points.get(card)), h.span(".tag-room")[_name_tag(seats, seat)]
        ]
        for seat, card in view.history
        if card and card in view.pile
    ]
    is_crowded = sum(len(plays) + 1 for plays in counts) > _ROOM_FOR_SPENT_CARDS
    return [
        h.div(".spent", data_crowded=is_crowded)[bool(counts) and h.span(".unseen")[t("Played earlier:")], finished],
        h.div(".pile", data_pile=True, data_empty=not pile, role="group", aria_label=t("Cards in this count"))[pile],
        h.p(".running-count")[t("Count"), " ", h.strong(data_count=True)[view.count]],
    ]


def middle(scene: Scene) -> h.Node:
    view = scene.view
    if not view.deal:
        return _cut(scene)
    if view.shown:
        return _laid_out(scene, view.shown)
    if view.starter and view.winner is not None and not view.history:
        return _face_up(scene, view.starter, "deck")  # The starter won the game.
    return _play(scene) if view.starter else _open_crib(scene)
