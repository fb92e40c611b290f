"""One sentence for each thing that happens or is asked, shared by the table, the log and the screen reader."""

from collections.abc import Callable, Sequence

from cribbage.engine import events
from cribbage.engine.match import Standing, standing
from cribbage.engine.scoring import is_short_flush, total
from cribbage.engine.view import View
from cribbage.words import later, listed, number, plural, t
from cribbage.words.cards import card_name, card_names
from cribbage.words.talk import TALK

from .aloud import count_aloud
from .scene import Cut, HandedOver, Happening, Scene
from .seats import Seats

_WHOSE = {
    "hand": (later("Your hand"), later("{name}'s hand")),
    "crib": (later("Your crib"), later("{name}'s crib")),
    "play": (later("Your play"), later("{name}'s play")),
}
_REASONS = {
    "head-start": later("the pone's head start"),
    "heels": later("his heels, a jack starter"),
    "play": later("the play"),
    "hand": later("the hand"),
    "crib": later("the crib"),
    "muggins": later("muggins"),
    "overclaim": later("the other side's overclaim"),
    "false-call": later("a wrong muggins call"),
}
_CHOICES = {
    "throw": later("the throw"),
    "play": later("the card"),
    "claim": later("the claim"),
    "call": later("the muggins answer"),
}
# Pairs of messages: for the reader, and for another seat.
_CUT = later("You cut the low card and deal first."), later("{name} cuts the low card and deals first.")
_DEAL = later("Deal {number}: your crib."), later("Deal {number}: {name}'s crib.")
_PLAYED = later("You play the {card}, making {total}."), later("{name} plays the {card}, making {total}.")
_GO = later("You can't play: “Go.”"), later("{name} can't play: “Go.”")
_CLAIMED = later("You claim {points}."), later("{name} claims {points}.")
_CALLED = later("You call muggins for {points}."), later("{name} calls muggins for {points}.")
_PEGGED = later("You peg {points} for {reason}."), later("{name} pegs {points} for {reason}.")
_PEGGED_ALOUD = later("You peg {points}: {said}"), later("{name} pegs {points}: {said}")
_HANDED_OVER = later("The computer chose {choice} for you."), later("The computer chose {choice} for {name}.")
_ASK_PLAY = later("Your turn: play a card."), later("{name}'s hand: play a card.")
_ASK_CALL = (
    later("The claim is {points}. Was anything missed?"),
    later("{name}, the claim is {points}. Was anything missed?"),
)
_ASK_CLAIM = {
    "hand": (later("How many points in your hand?"), later("{name}, how many in your hand?")),
    "crib": (later("How many points in your crib?"), later("{name}, how many in your crib?")),
    "play": (later("What does your card peg?"), later("{name}, what does your card peg?")),
    "last-play": (later("Nobody can play on. What do you peg?"), later("Nobody can play on. What does {name} peg?")),
}
# Threes of messages: for the reader's side, another player, and another pair.
_WIN = later("You win!"), later("{name} wins."), later("{name} win.")
_MATCH = later("You take the match!"), later("{name} takes the match."), later("{name} take the match.")
_SKUNKED = {
    1: (
        later("You are skunked: {most} points or fewer."),
        later("{name} is skunked: {most} points or fewer."),
        later("{name} are skunked: {most} points or fewer."),
    ),
    2: (
        later("You are double-skunked: {most} points or fewer."),
        later("{name} is double-skunked: {most} points or fewer."),
        later("{name} are double-skunked: {most} points or fewer."),
    ),
}


def whose(seats: Seats, seat: int, source: str) -> str:
    """Such as "Your crib"."""
    return seats.about(seat, *_WHOSE[source])


def by_side(seats: Seats, figures: Sequence[int]) -> str:
    return listed(t("{name} {score}", name=seats.side_name(side), score=figure) for side, figure in enumerate(figures))


def _verdict(count: events.Counted) -> str:
    """How a claim compared with the true count."""
    if (claimed := count.claimed) is None:
        return ""
    if (missed := total(count.combinations) - claimed) > 0:
        return plural(
            "Claimed {claimed}: {count} point was missed.",
            "Claimed {claimed}: {count} points were missed.",
            missed,
            claimed=claimed,
        )
    if missed:
        return plural(
            "Claimed {claimed}: {count} point too many, so it is corrected.",
            "Claimed {claimed}: {count} points too many, so it is corrected.",
            -missed,
            claimed=claimed,
        )
    if count.called:
        return t("The claim of {claimed} was right: nothing was missed.", claimed=claimed)
    return t("The claim of {claimed} was right.", claimed=claimed)


def count_notes(count: events.Counted, view: View | None = None) -> str:
    """What there is to say of a count besides its lines."""
    notes = []
    if not count.combinations and count.source == "play":
        notes.append(t("That card pegs nothing."))
    elif not count.combinations:
        notes.append(t("“Nineteen”: nothing scores. No hand can make 19, so it means none."))
    if (
        view
        and view.shown
        and view.starter
        and count.source == "crib"
        and is_short_flush(view.shown.cards, view.starter)
    ):
        notes.append(t("No flush: in a crib, the starter must be of the same suit too."))
    return " ".join([*notes, _verdict(count)]).strip()


def _award(seats: Seats, award: events.Scored, *, is_aloud: bool) -> str:
    if award.combinations and award.reason != "heels" and (is_aloud or award.reason == "play"):
        return seats.about(award.seat, *_PEGGED_ALOUD, points=award.points, said=count_aloud(award.combinations))
    return seats.about(award.seat, *_PEGGED, points=award.points, reason=t(_REASONS[award.reason]))


def sentence(
    seats: Seats,
    happening: Happening,
    view: View | None = None,
    *,
    name_card: Callable[[str], str] = card_name,
    is_aloud: bool = False,
) -> str:
    """Empty if there is nothing to say. `view` is the one that follows. `is_aloud` counts out a hand's points."""
    match happening:
        case Cut(dealer=dealer):
            return t("Equal ranks: cut again.") if dealer is None else seats.about(dealer, *_CUT)
        case HandedOver(is_forced=True):
            return t("The only card that fits was played for you.")
        case HandedOver(seat, choice):
            return seats.about(seat, *_HANDED_OVER, choice=t(_CHOICES[choice]))
        case events.DealBegan(deal, dealer):
            return seats.about(dealer, *_DEAL, number=deal)
        case events.StarterTurned(card):
            return t("The starter is the {card}.", card=name_card(card))
        case events.Played(seat, card) if view:
            return seats.about(seat, *_PLAYED, card=name_card(card), total=view.count)
        case events.SaidGo(seat):
            return seats.about(seat, *_GO)
        case events.Shown(seat, source, cards):
            return t("{whose}: {cards}.", whose=whose(seats, seat, source), cards=card_names(cards))
        case events.Claimed(seat, points):
            return seats.about(seat, *_CLAIMED, points=points)
        case events.Called(seat, points) if points:
            return seats.about(seat, *_CALLED, points=points)
        case events.Counted(combinations=found):
            return f"{count_aloud(found) if found else ''} {count_notes(happening, view)}".strip()
        case events.Scored():
            return _award(seats, happening, is_aloud=is_aloud)
        case _:
            return ""


def remark_text(seats: Seats, seat: int, line: str) -> str:
    return t(TALK[seats.players[seat].level or ""][line])


def remark_sentence(seats: Seats, seat: int, line: str) -> str:
    return t("{name}: {text}", name=seats.name(seat), text=remark_text(seats, seat, line))


def match_standing(scene: Scene) -> Standing:
    """A won game counts only once its result is on show."""
    results = (*scene.earlier, scene.resigned_as or scene.view.scores) if scene.has_result else scene.earlier
    return standing(scene.view.rules, scene.match, results)


def _about_side(seats: Seats, side: int, messages: tuple[str, str, str], **facts: int) -> str:
    yours, one, pair = messages
    message = yours if seats.is_yours(side) else pair if seats.has_partners and seats.you is not None else one
    return t(message, name=seats.side_name(side), **facts)


def result_sentences(scene: Scene) -> list[str]:
    """The headline, then any skunks and the end of the match."""
    seats, view, match = scene.seats, scene.view, match_standing(scene)
    if view.winner is None:
        return []
    said = [_about_side(seats, view.winner, _WIN)]
    said += [
        _about_side(seats, side, _SKUNKED[depth], most=view.rules.skunk_lines[depth - 1] - 1)
        for side, depth in enumerate(scene.skunks)
        if depth
    ]
    if match.over and scene.match.name != "single":
        said.append(t("The match is drawn.") if match.winner is None else _about_side(seats, match.winner, _MATCH))
    if match.over and scene.match.spread_breaks_ties:
        points, won = ("–".join(map(number, figures)) for figures in (match.points, match.won))
        spread = number(match.spread[0], signed=True)
        said.append(t("Points {points}, games won {won}, spread {spread}.", points=points, won=won, spread=spread))
    return said


def instruction(scene: Scene) -> str:
    """What the player is asked to do."""
    seats, view, seat = scene.seats, scene.view, scene.asked_seat
    match scene.asks:
        case "throw" if seat == seats.you:
            return plural(
                "Pick {count} card for the crib.", "Pick {count} cards for the crib.", view.rules.variant.thrown
            )
        case "throw":
            return plural(
                "{name}'s hand: pick {count} card for the crib.",
                "{name}'s hand: pick {count} cards for the crib.",
                view.rules.variant.thrown,
                name=seats.name(seat),
            )
        case "play":
            return seats.about(seat, *_ASK_PLAY)
        case "claim":
            source = view.shown.source if view.shown else "last-play" if view.is_count_over else "play"
            return seats.about(seat, *_ASK_CLAIM[source])
        case "call" if scene.is_calling:
            return t("How many points were missed?")
        case "call":
            return seats.about(seat, *_ASK_CALL, points=view.claim.points if view.claim else 0)
        case "cover":
            return t("Pass the device to {name}.", name=seats.name(seat))
        case "cut":
            return t("Cut for the starter.") if view.deal else t("Cut for the first deal.")
        case "over":
            return " ".join(result_sentences(scene))
        case _:
            return ""


def hand_sentence(view: View) -> str:
    return t("In your hand: {cards}.", cards=card_names(view.hand)) if view.hand else ""


def state_sentences(scene: Scene) -> list[str]:
    """The whole position, for someone who can't see it."""
    seats, view = scene.seats, scene.view
    said = [
        t("The score: {scores}.", scores=by_side(seats, view.scores)),
        sentence(seats, events.DealBegan(view.deal, view.dealer)) if view.deal else "",
        sentence(seats, events.StarterTurned(view.starter)) if view.starter else "",
        t("On the table: {cards}. The count is {total}.", cards=card_names(view.pile), total=view.count)
        * bool(view.pile),
        sentence(seats, view.shown) if view.shown else hand_sentence(view),
        sentence(seats, view.counted, view) if view.counted else "",
        instruction(scene),
    ]
    return [each for each in said if each]
