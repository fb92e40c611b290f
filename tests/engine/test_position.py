"""Positions as values, and games in which some hands can't be seen."""

import random
from dataclasses import replace
from itertools import takewhile

import pytest
from staging import EVERY_RULES, random_steps

from cribbage.engine import events
from cribbage.engine.cards import DECK, UNKNOWN, in_order
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.moves import CanPlay, DealCards, Go, Play, Reveal, Throw, Turn
from cribbage.engine.position import Position
from cribbage.engine.record import write_record
from cribbage.engine.rules import Rules
from cribbage.engine.view import playable

every_rules = pytest.mark.parametrize("rules", EVERY_RULES, ids=repr)


def finished_game(rules, seed=0):
    *_, game = random_steps(rules, random.Random(f"{rules}/{seed}"))
    return game


def hide(move, turn, seat):
    """A move as it looks from a seat."""
    if isinstance(move, DealCards):
        hands = [hand if owner == seat else [UNKNOWN] * len(hand) for owner, hand in enumerate(move.hands)]
        return DealCards(hands, [UNKNOWN] * len(move.crib))
    return Throw([UNKNOWN] * len(move.cards)) if isinstance(move, Throw) and turn.seat != seat else move


def honest_declaration(position, deal):
    """What the holder of unknown cards would say now, if anything is theirs to say."""
    turn = position.turn
    if turn.kind == "reveal":
        is_crib = position.show_item(position.shown).source == "crib"
        return Reveal(sum(deal.discards, deal.crib) if is_crib else deal.kept(turn.seat))
    if turn.kind in ("play", "go"):
        played = [card for _, card in position.history]
        if not playable([card for card in deal.kept(turn.seat) if card not in played], position.count):
            return Go()
    return CanPlay() if turn.kind == "go" else None


def play_unseen(game, seat):
    """Play a finished game again from one seat, yielding that copy after each move."""
    unseen = Game(game.rules, game.first_dealer)
    for step in game.steps:
        assert unseen.turn == step.before.turn
        unseen.push(hide(step.move, step.before.turn, seat))
        yield unseen
        while move := honest_declaration(unseen.whole_position, game.deals[len(unseen.deals) - 1]):
            assert isinstance(move, Reveal) or move in unseen.legal_moves()
            unseen.push(move)
            yield unseen


def seen(game, seat):
    return [each for each in game.events if events.is_seen_by(each, seat) and not isinstance(each, events.DealEnded)]


@every_rules
@pytest.mark.parametrize("seat", [1, None])
def test_hidden_hands_give_the_same_events(rules, seat):
    game = finished_game(rules)
    *_, unseen = play_unseen(game, seat)
    assert seen(unseen, seat) == seen(game, seat)
    assert unseen.whole_position == game.whole_position


def test_two_players_learn_every_card_by_the_end_of_a_deal():
    game = finished_game(Rules())
    *_, unseen = play_unseen(game, 0)
    told, true = (next(each for each in one.events if isinstance(each, events.DealEnded)) for one in (unseen, game))
    assert [*map(in_order, told.hands + told.discards)] == [*map(in_order, true.hands + true.discards)]
    with pytest.raises(CribbageError, match="unknown cards can't be recorded"):
        write_record(unseen)


@every_rules
def test_a_seats_position_holds_its_view_and_no_other_card(rules):
    for game in random_steps(rules, random.Random(1)):
        if len(game.deals) > 2:
            break
        if game.turn.kind in ("throw", "play", "claim", "call"):
            for seat in range(rules.variant.seats):
                position, view = game.position(seat), game.view(seat)
                # A view also remembers the last settled count, for the screen.
                assert position.view() == replace(
                    view, counted=None, claim=view.claim if position.view().claim else None
                )
                began = max(index for index, each in enumerate(game.events) if isinstance(each, events.DealBegan))
                shown = repr([each for each in game.events[began:] if events.is_seen_by(each, seat)])
                held = repr(vars(position) | {"remembered": None})
                assert {card for card in DECK if f"'{card}'" in held} == {card for card in DECK if f"'{card}'" in shown}


@every_rules
def test_a_seat_remembers_what_was_shown_in_each_finished_deal_and_no_other_card(rules):
    game = finished_game(rules)
    began = [at for at, each in enumerate(game.events) if isinstance(each, events.DealBegan)]
    for seat in range(rules.variant.seats):
        earlier = game.view(seat).earlier
        assert len(earlier) == len(began) - 1  # The deal that ends a game may leave cards face down.
        assert game.position(seat).view().earlier == earlier
        assert [bool(deals) for deals in game.position(seat).remembered] == [
            each == seat for each in range(rules.variant.seats)
        ]
        for deal, first, last in zip(earlier, began, began[1:], strict=False):
            told = [each for each in game.events[first:last] if events.is_seen_by(each, seat)]
            shown = [each for each in told if isinstance(each, events.Shown)]
            assert deal.hands == tuple(each.cards for each in sorted(shown[:-1], key=lambda each: each.seat))
            assert (deal.crib, deal.dealer) == (shown[-1].cards, shown[-1].seat)
            assert [deal.thrown] == [in_order(each.cards) for each in told if isinstance(each, events.Chose)]
            ending = game.view(seat, last - 1)
            assert (deal.starter, deal.history) == (ending.starter, ending.history)
            assert deal.scores == game.view(None, first + 1).scores
    assert game.view(None).earlier == game.whole_position.seen_by(None).view().earlier == ()


@every_rules
def test_a_seat_remembers_the_same_when_its_game_never_held_the_other_hands(rules):
    game = finished_game(rules)
    *_, unseen = play_unseen(game, 1)
    assert unseen.view(1).earlier == unseen.position(1).view().earlier == game.view(1).earlier != ()


def test_a_deal_that_is_taken_back_is_forgotten():
    game = finished_game(Rules())
    while game.whole_position.deal > 1 or game.turn.kind != "play":
        game.pop()
    assert game.view(0).earlier == game.position(0).view().earlier == ()


def test_a_typed_position_remembers_nothing_until_its_own_deal_ends():
    position = Position.parse("dealer 50-40 hand 7s 8s 9s 9h threw 2c kc starter jd played 9d")
    game = Game.from_position(position, "seed")
    assert position.view().earlier == game.view(0).earlier == ()
    while game.whole_position.deal == 1:
        game.push(game.legal_moves()[0])
    assert [deal.scores for deal in game.view(0).earlier] == [position.scores_at_deal] == [(48, 40)]


@every_rules
def test_the_text_form_reads_back_at_every_step(rules):
    game, rng = finished_game(rules), random.Random(2)
    seat = rng.randrange(rules.variant.seats)
    with_all_known = [step.before for step in game.steps if step.before.deal < 2] + [game.whole_position]
    two_deals = takewhile(lambda each: len(each.deals) <= 2, play_unseen(game, seat))
    with_hidden = [each.whole_position for each in two_deals if len(each.deals) == 2]
    for position in (each.seen_by(seat) for each in with_all_known + with_hidden):
        assert Position.parse(str(position)) == position


@pytest.mark.parametrize("rules", [Rules(), Rules("five-card", counting="all", muggins=True)], ids=repr)
def test_exactly_the_listed_moves_are_legal(rules):
    for index, game in enumerate(play_unseen(finished_game(rules), 0)):
        position = game.whole_position
        if position.turn.kind in ("play", "go") and index < 80:
            legal = position.legal_moves()
            for move in (Go(), CanPlay(), *map(Play, DECK)):
                try:
                    position.apply(move)
                except CribbageError:
                    assert move not in legal
                else:
                    assert move in legal


def test_a_position_is_a_value():
    position = Position.parse("dealer 10-20 hand 5H 6H JC KD starter 2S played TC")
    before = dict(vars(position))
    after, happened = position.apply(Play("5h"))
    assert (vars(position), after.scores, happened[0]) == (before, (12, 20), events.Played(0, "5H"))
    assert {position: 1}[Position.parse(str(position))] == 1
    with pytest.raises(AttributeError):
        position.scores = (0, 0)


def test_either_seat_may_throw_first_but_only_once():
    position, _ = Position.opening(Rules(), 0).apply(DealCards([DECK[:6], DECK[6:12]]))
    early, _ = position.apply(Throw(DECK[6:8], seat=1))
    assert early.turn == Turn("throw", 0)
    assert [Position.parse(str(early.seen_by(seat))) for seat in (0, 1)] == [early.seen_by(0), early.seen_by(1)]
    in_turn = position.apply(Throw(DECK[:2]))[0].apply(Throw(DECK[6:8]))[0]
    assert early.apply(Throw(DECK[:2]))[0] == in_turn
    with pytest.raises(CribbageError, match="seat 1 has already thrown"):
        early.apply(Throw(DECK[8:10], seat=1))


@pytest.mark.parametrize(
    ("text", "move", "cause"),
    [
        ("pone hand 5H 6H 7H starter 2S played KC", Go(), "can't say go at 10"),
        ("pone hand 5H 6H 7H starter 2S played KC", Play("6H"), "6H appears twice"),
        ("pone hand 5H 6H 7H starter 2S played KC", Play("2S"), "2S appears twice"),
        ("pone hand 9H 9D starter 2S played KC 8D 7H go", Play("6C"), "said go at 25, so it can't hold 6C"),
        ("five-card dealer hand 9H 9D starter 2S played KC 8D 7H go go", Reveal("KC 7H 3D"), "said go at 25"),
        ("five-card dealer hand 9H 9D starter 2S played KC 8D 7H go go", Reveal("KC QD QH"), "must include 7H"),
        ("five-card dealer hand 9H 9D starter 2S played KC 8D 7H go go", Reveal("KC 7H"), "has 3 cards, not 2"),
        ("five-card dealer hand 9H 9D starter 2S played KC 8D 7H go go", Reveal("KC 7H 9H"), "9H appears twice"),
    ],
)
def test_a_hidden_hand_cannot_do_the_impossible(text, move, cause):
    with pytest.raises(CribbageError, match=cause):
        Position.parse(text).apply(move)


def test_a_go_that_must_come_is_not_taken_for_a_card_that_fits():
    text = (
        "four-player counting all second 16-15 hand 6H threw AH starter TC played QD 4D QC 3H go 3S AS KS JC 5H 4C go"
    )
    assert str(Position.parse(text)) == text
