"""What is said about a friend's game in more than one place."""

from collections.abc import Mapping

from cribbage.engine.match import Format
from cribbage.engine.rules import Rules
from cribbage.friend.relay import RelayState
from cribbage.words import later, t
from cribbage.words.cards import card_label
from cribbage.words.game import MATCH_NAMES, game_text

_COUNTING = {"show": later("Count your own hands"), "all": later("Count all your own points")}
_RELAY_STATES = {
    "connecting": later("Connecting…"),
    "connected": later("Works"),
    "busy": later("Busy"),
    "clock": later("Says that your device's clock is wrong"),
    "refusing": later("Refuses messages"),
    "forgetful": later("Doesn't keep messages"),
    "unreachable": later("Can't be reached"),
    "forbidden": later("Blocked by this site's security policy"),
}
FAILURES = {
    "not-held": later("{name} played {card}, which wasn't in their hand."),
    "duplicate-card": later("{name} produced {card}, which was already somewhere else."),
    "false-go": later("{name} said go at {count}, but could have played {card}."),
    "can-play": later("{name} said go at {count}, when any card would have fitted."),
    "missed-go": later("{name} didn't say go at {count}, but had no card that fitted."),
    "past-31": later("{name} played {card}, which took the count to {count}."),
    "wrong-starter": later("{name} turned up {card} as the starter, but the card that was cut was {actual}."),
    "stacked-deck": later("{name} sent a deck that wasn't a true shuffle of the 52 cards."),
    "wrong-draw": later("{name} didn't draw the cards from the places that were fixed before the deal."),
    "wrong-key": later("{name} gave a key that isn't the one that the deal was locked with."),
}


def about_friend(message: str, name: str, **values: object) -> str:
    """A sentence about the friend, who may have given no name."""
    text = t(message, name=name or t("your friend"), **values)
    return text if name else text[:1].upper() + text[1:]


def terms_text(rules: Rules, match: Format) -> str:
    parts = [match.name != "single" and MATCH_NAMES[match.name], _COUNTING.get(rules.counting)]
    return " · ".join([game_text(rules), *(t(part) for part in parts if part), *[t("Muggins")] * rules.muggins])


def failure_text(failure: Mapping[str, str | int], name: str) -> str:
    cards = {fact: card_label(str(failure[fact])) if fact in failure else "" for fact in ("card", "actual")}
    message = FAILURES.get(str(failure["kind"]), later("{name} sent a move that the rules don't allow."))
    cause = about_friend(message, name, count=failure.get("count", 0), **cards)
    if not failure["seat"]:
        cause = t("A move that the rules don't allow was sent from your seat.")
    return t("Deal {deal}: {cause}", deal=failure["deal"], cause=cause)


def relay_name(url: str) -> str:
    return url.removeprefix("wss://")


def relay_state_text(state: RelayState) -> str:
    words = t(_RELAY_STATES[state.kind])
    return t("{state}: “{reason}”", state=words, reason=state.reason) if state.reason else words
