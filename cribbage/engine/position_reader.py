"""Reading a position from text as people type it. docs/library.md describes the words."""

from dataclasses import dataclass
from operator import sub

from .assumptions import give_ranks, give_suits, what_was_assumed
from .card_reader import cards_in, how_many_cards
from .cards import RANKS, UNKNOWN, VALUE, Assumed, Cards, distinct
from .errors import CribbageError, quote
from .fields import as_whole
from .moves import DealCards, Throw, Turn, TurnStarter
from .phrases import LOOSE, MINUS_SIGNS, Parts, readings, sort_into_parts, starred, the_one_reading, unreadable
from .play_reader import PlayedSoFar, impossible, read_play
from .position_text import ROLES, roles_in, starting_at, usually_to_throw
from .rebuild import points_pegged
from .rules import MAX_CLAIM, MAX_COUNT, SIX_CARD, VARIANTS, Rules
from .state import State
from .transition import after
from .words import Word, split_words

_LISTS = ("starter", "hand", "threw", "played")


def _whole(word: Word, name: str, most: int) -> int:
    return as_whole(int(word.meaning) if word.kind == "number" else word.typed, name, 0, most)


def _number(words: Parts, keyword: str, most: int) -> int | None:
    return _whole(words[keyword][0], keyword, most) if keyword in words else None


def rules_in(words: Parts) -> Rules:
    variants = [name for name in VARIANTS if name in words] or [SIX_CARD.name]
    if len(variants) > 1:
        raise unreadable("one-variant", f"it names both {variants[0]} and {variants[1]}")
    counting = words["counting"][0].meaning if "counting" in words else "auto"
    return Rules(variants[0], _number(words, "to", 999), counting, "muggins" in words)


def _roles_by_star(scores: list[Word], rules: Rules) -> list[str]:
    """The roles that the star on the dealer's score allows. With partners there are two."""
    roles, stars = roles_in(rules), starred(scores)
    if len(stars) > 1:
        raise unreadable("two-stars", "a star marks the dealer's score, so only one can have it")
    return [role for index, role in enumerate(roles) if stars in ([], [(-1 - index) % rules.variant.sides])]


def role_in(words: Parts, rules: Rules) -> str:
    allowed, given = _roles_by_star(words.get("score", []), rules), [role for role in ROLES if role in words]
    if len(given) > 1:
        raise unreadable("two-roles", f'it says both "{given[0]}" and "{given[1]}": give only your own role')
    if not given and len(allowed) > 1:
        raise unreadable("one-role", f"say whether you are {' or '.join(allowed)}")
    if given and given[0] not in roles_in(rules):
        raise unreadable("one-role", f'{rules.variant.name} has no "{given[0]}" player', given[0])
    if given and given[0] not in allowed:
        is_ours = "dealer" in allowed
        side = "your side" if is_ours else "the other side" if rules.variant.sides == 2 else "another player"
        message = f'the star says that {side} deals, but you are "{given[0]}"'
        raise impossible("star-is-ours" if is_ours else "star-is-theirs", message)
    return (given or allowed)[0]


def scores_in(words: Parts, rules: Rules, seat: int) -> tuple[int, ...]:
    """By side. They are typed with the seat's own first."""
    sides = rules.variant.sides
    if "score" not in words:
        return (0,) * sides
    if len(typed := [_whole(word, "a score", 999) for word in words["score"]]) != sides:
        raise impossible("scores", f"{rules.variant.name} has {sides} scores, not {len(typed)}", count=sides)
    if words["score"][0].before.endswith(MINUS_SIGNS):
        raise impossible("negative-score", "a score can't be less than 0")
    if (highest := max(typed)) > rules.target:
        raise impossible("past-target", f"a score of {highest} is past {rules.target}", target=rules.target)
    return starting_at(tuple(typed), -rules.variant.side_of(seat))


def _check_count(played: list[str], said: Word | None) -> None:
    """A card that doesn't fit begins the next count, so the running count needs no gos."""
    if said is None or said.kind != "number":
        raise unreadable("nothing-follows", 'no number follows "count"', "count")
    pile: list[str] = []
    count = 0
    for card in played:
        value = VALUE.get(card[0] + "C", 10)
        pile, count = ([*pile, card], count + value) if count + value <= MAX_COUNT else ([card], value)
    if count != (claimed := _whole(said, "the count", 999)):
        made = f"{', '.join(pile[:-1])} and {pile[-1]} make" if pile[1:] else f"{''.join(pile) or 'no card'} makes"
        message = f"{made} {count}, not {claimed}"
        raise impossible("wrong-count", message, cards=" ".join(pile), total=count, said=claimed)


def _read_play(words: list[Word]) -> tuple[list[str], tuple[int, ...]]:
    """The cards, and for each go the number of cards before it."""
    cards: list[str] = []
    gos: list[int] = []
    pending: list[Word] = []
    for word in (rest := iter(words)):
        if word.kind != "keyword":
            pending.append(word)
            continue
        cards, pending = cards + cards_in(pending), []
        if word.meaning == "go":
            gos.append(len(cards))
        else:
            _check_count(cards, next(rest, None))
    return cards + cards_in(pending), tuple(gos)


@dataclass(frozen=True)
class _TypedCards:
    by_keyword: dict[str, Cards]  # for each of `_LISTS`
    gos: tuple[int, ...]  # for each go, the number of cards played before it
    assumed: Assumed


def _hand_words(words: Parts) -> list[Word]:
    if words[LOOSE] and "hand" in words:
        stray = next((word for word in words[LOOSE] if word.kind != "number"), words[LOOSE][0]).typed
        raise unreadable("stray-card", f'"{stray}" is not a score, and stands apart from the hand', stray)
    return words[LOOSE] or words.get("hand", [])


def _without_the_throw(hand: list[str], thrown: list[str], dealt: int) -> list[str]:
    """People often list all the cards dealt, and then say which of them they threw."""
    kept = list(hand)
    for card in thrown:
        matches = [held for held in kept if held == card] or [held for held in kept if card == held[0]]
        if len(hand) != dealt or not matches:
            return hand
        kept.remove(matches[0])
    return kept


def _read_cards(words: Parts, rules: Rules) -> _TypedCards:
    lists = words | {"hand": _hand_words(words)}
    for word in (word for key in _LISTS for word in lists.get(key, ()) if word.after.startswith("*")):
        raise unreadable("stray-star", f'a star marks the dealer\'s score, but "{word.typed}" is a card', word.typed)
    # In a set order, so that the same cards are always given the same suits.
    typed = {
        key: sorted(cards_in(lists.get(key, [])), key=lambda card: ((RANKS + "X").index(card[0]), card))
        for key in _LISTS[:-1]
    }
    if len(typed["starter"]) > 1:
        raise impossible("starters", "there is only one starter")
    typed["hand"] = _without_the_throw(typed["hand"], typed["threw"], rules.variant.dealt)
    typed["played"], gos = _read_play(words.get("played", []))
    everything = [card for cards in typed.values() for card in cards]
    ranked = give_ranks(everything, own=len(typed["starter"] + typed["hand"]))
    suited = give_suits(ranked, has_starter=bool(typed["starter"]))
    in_turn = iter(suited)
    by_keyword = {key: tuple(next(in_turn) for _ in cards) for key, cards in typed.items()}
    return _TypedCards(by_keyword, gos, what_was_assumed(suited, everything))


def _after_the_throws(opening: State, seat: int, words: Parts, cards: dict[str, Cards]) -> State:
    """Deal, and throw for those who have. Cards that the seat has played are unknown until the play is read."""
    variant, hand, thrown = opening.rules.variant, cards["hand"], cards["threw"]
    has_thrown = bool(thrown or cards["starter"])
    wanted = variant.kept if has_thrown else variant.dealt
    if len(hand) > wanted or (len(hand) < wanted and not cards["played"]):
        raise impossible("hand-size", f"the hand must have {wanted} cards, not {len(hand)}", count=wanted)
    if thrown and len(thrown) != variant.thrown:
        message = f"the throw is {variant.thrown} in {variant.name}, not {len(thrown)}"
        raise impossible("throw-size", message, count=variant.thrown)
    to_throw = usually_to_throw(opening.rules, seat, has_thrown)
    if "to-throw" in words:
        to_throw = [_whole(word, "to-throw", variant.seats - 1) for word in words["to-throw"]]
        if (seat in to_throw) == has_thrown or cards["starter"]:
            raise impossible("to-throw", '"to-throw" disagrees with the cards given')
    face_down = (UNKNOWN,) * variant.dealt
    hands = [face_down] * variant.seats
    hands[seat] = (hand + thrown + face_down)[: variant.dealt]
    position = after(opening, DealCards(hands, face_down[: variant.crib_from_deck]))
    for each in range(variant.seats):
        if each not in to_throw:
            throw = thrown if each == seat and thrown else face_down[: variant.thrown]
            position = after(position, Throw(throw, each))
    return position


def _between_deals(opening: State, scores: tuple[int, ...], words: Parts) -> State:
    """A position without cards: before a deal, or at the end of the game."""
    target = opening.rules.target
    if scores.count(target) > 1:
        raise impossible("two-winners", f"only one side can reach {target}")
    if target in scores:
        return opening.changed(scores=scores, winner=scores.index(target), turn=Turn("over", opening.dealer))
    is_due = "head-start" in words and opening.rules.variant.head_start > 0
    return opening.changed(scores=scores, head_start_due=is_due)


def _with_scores(position: State, scores: tuple[int, ...], words: Parts) -> State:
    """Scores that are left out are just what this deal has pegged."""
    if position.turn.kind != "play":
        return position.changed(scores=scores, scores_at_deal=scores)
    pegged = points_pegged(position)
    if "score" not in words:
        return position.changed(scores=tuple(pegged))
    for score, points in zip(scores, pegged, strict=True):
        if score < points:
            message = f"a side has pegged {points} in this deal, so its score can't be {score}"
            raise impossible("score-too-low", message, points=points, score=score)
    return position.changed(scores=scores, scores_at_deal=tuple(map(sub, scores, pegged)))


def _played_so_far(words: Parts, typed: _TypedCards, seats: int) -> PlayedSoFar:
    as_assumed = [card for card, _ in typed.assumed]
    shown: list[str] = []
    for card in cards_in(words.get("shown", [])):
        same = (each for each in as_assumed if each not in shown and dict(typed.assumed)[each] == card)
        shown.append(next(same, card))
    asking, claimed = _number(words, "asking", seats - 1), _number(words, "claimed", MAX_CLAIM)
    waits_for = "go" if asking is not None else "call" if claimed is not None else "claim" if "claim" in words else None
    return PlayedSoFar(typed.by_keyword["played"], typed.gos, distinct(shown), waits_for, asking, claimed or 0)


def _position(words: Parts, rules: Rules) -> State:
    seats = rules.variant.seats
    seat = _number(words, "seat", seats - 1) or 0
    scores, typed, role = scores_in(words, rules, seat), _read_cards(words, rules), role_in(words, rules)
    opening = State.opening(rules, (seat - 1 - roles_in(rules).index(role)) % seats, [0] * len(scores))
    cards, needs_starter = typed.by_keyword, {"played", "shown", "asking", "claim", "claimed"} & words.keys()
    if needs_starter and not cards["starter"]:
        raise impossible("no-starter", "the play can't begin until there is a starter")
    if not any(cards.values()):
        position = _between_deals(opening, scores, words)
    elif rules.target in scores:
        raise impossible("game-over", f"the game is over once a side has {rules.target}", target=rules.target)
    else:
        position = _after_the_throws(opening.changed(seat=seat), seat, words, cards)
        if cards["starter"]:
            position = after(position, TurnStarter(cards["starter"][0]))
            position = read_play(position, _played_so_far(words, typed, seats))
        position = _with_scores(position, scores, words)
    return position.changed(seat=seat, back_pegs=position.scores, assumed=typed.assumed)


def _oddness(words: Parts, rules: Rules) -> tuple[int, bool]:
    """A sort key: how far a reading's lists are from their usual lengths."""
    variant = rules.variant
    loose, hand, threw, starter = (how_many_cards(words.get(key, [])) for key in (LOOSE, "hand", "threw", "starter"))
    hand += loose
    wanted = variant.kept if threw or starter else variant.dealt
    off = max(hand - wanted, 0) if "played" in words else abs(hand - wanted)
    return off + max(starter - 1, 0) + max(threw - variant.thrown, 0), "score" not in words


def read_position(text: str) -> State:
    """Numbers can be scores or ranks. Exactly one way of reading them must give a position that can arise."""
    if not isinstance(text, str):
        raise CribbageError("not-a-position", f"a position must be text, not {quote(text)}")
    parts = sort_into_parts(split_words(text, "a position"))
    rules = rules_in(parts)
    ways = sorted(readings(parts, rules.variant.sides), key=lambda words: _oddness(words, rules))
    return the_one_reading(ways, lambda words: _position(words, rules))
