"""The computer characters, and what they say."""

import random
from collections import Counter

import pytest
from sitting import new_session
from staging import play_out, random_steps, staged

from cribbage.ai.levels import LEVELS
from cribbage.app.table.seats import Seats
from cribbage.engine import events
from cribbage.engine.cards import DECK, without
from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards, Throw, TurnStarter
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.table.save import Player, Save
from cribbage.table.talk import remarks_in
from cribbage.words import speaking, t
from cribbage.words.game import character_name
from cribbage.words.talk import TALK


def said_in(game):
    computers = [Player(level="easy")] * (game.rules.variant.seats - 1)
    return remarks_in(Save(game, (Player(), *computers)))


def lines_of(game):
    return [*said_in(game).values()]


def random_game(variant, number):
    *_, game = random_steps(Rules(variant), random.Random(number))
    return game


def with_other_hidden_cards(game, moves, rng):
    """The game after this many moves, with each card of the deal that the whole table hasn't seen replaced."""
    so_far = Game(game.rules, game.first_dealer)
    for move in game.moves[:moves]:
        so_far.push(move)
    deal = so_far.deals[-1]
    hidden = without(DECK, (*deal.plays, deal.starter))
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    began = max(index for index, move in enumerate(so_far.moves) if isinstance(move, DealCards))
    other = Game(game.rules, game.first_dealer)

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    for index, move in enumerate(so_far.moves):
        if index == began:
            other.push(DealCards(tuple(map(swapped, move.hands)), swapped(move.crib)))
        elif index > began and isinstance(move, Throw):
            other.push(Throw(swapped(move.cards)))
        else:
            other.push(move)
    return so_far, other


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_talk_is_the_same_whatever_the_hidden_cards(variant):
    game, rng, compared = random_game(variant, 1), random.Random(2), 0
    # Each deal, before and after the throws and three cards into the play, where no go can have given a card away.
    starters = [index for index, move in enumerate(game.moves) if isinstance(move, TurnStarter)]
    for moves in (at + step for at in starters[:-1] for step in (-variant.seats, 1, 3)):
        real, other = with_other_hidden_cards(game, moves, rng)
        assert real.deals[-1].hands != other.deals[-1].hands
        assert said_in(real) == said_in(other)
        # Nor does a remark depend on anything that comes after it.
        assert said_in(real) == {at: remark for at, remark in said_in(game).items() if at < len(real.events)}
        compared += 1
    assert compared >= 9


def test_the_talk_is_sparing_and_comes_from_opponents():
    for variant in VARIANTS.values():
        for number in range(8):
            game = random_game(variant, number)
            *said, (last, farewell) = said_in(game).items()
            assert set(Counter(game.view(None, index + 1).deal for index, _ in said).values()) == {1}
            assert len({line for _, (_, line) in said}) == len(said)
            assert all(variant.side_of(seat) != 0 for seat, _ in (farewell, *dict(said).values()))
            assert isinstance(game.events[last], events.GameEnded)
            assert farewell[1].startswith("won" if game.winner else "lost")


@pytest.mark.parametrize(
    ("start_scores", "yours", "theirs", "starter", "line"),
    [
        ((0, 0), "5H 5C 5D JS", "2C 4D 8H KC", "5S", "rare-hand"),
        ((0, 0), "7H 8C 8D 9S", "2C 4D QH KC", "AS", "your-big-hand"),
        ((0, 0), "2C 2D QH KC", "7H 8C 8D 9S", "AS", "own-big-hand"),
        ((0, 0), "2C 4D 8H KC", "7H 7C QD 9S", "QS", "your-nothing"),
        ((0, 40), "2C 2D QH KC", "7H 8C 8D 9S", "AS", "ahead"),
        ((40, 0), "2C 2D QH KC", "7H 8C 8D 9S", "AS", "behind"),
    ],
)
def test_a_remark_suits_what_happened(start_scores, yours, theirs, starter, line):
    game = play_out(staged(yours, theirs, starter=starter, start=start_scores))
    # The greeting takes the first deal, so this one is given another number.
    game.events[0] = events.DealBegan(2, 1)
    assert lines_of(game) == [(1, line)]


def test_a_skunk_has_its_own_farewell():
    hands = ("7H 8C 8D 9S", "2C 4D QH KC")
    assert lines_of(play_out(staged(*hands, start=(120, 50))))[-1] == (1, "lost-by-skunk")
    assert lines_of(play_out(staged(*hands, start=(50, 120))))[-1] == (1, "won-by-skunk")


def test_nobody_talks_to_two_people_or_in_the_lesson():
    game, computer = random_game("three-player", 1), Player(level="easy")
    assert remarks_in(Save(game, (Player(), Player(), computer))) == {}
    assert remarks_in(Save(game, (Player(), computer, computer), marks={"lesson"})) == {}


@pytest.mark.parametrize(
    ("setup", "characters"),
    [
        ({}, [None, 0]),
        ({"variant": "three-player"}, [None, 0, 1]),
        ({"variant": "four-player"}, [None, 0, 2, 1]),
        ({"variant": "four-player", "partner": "normal"}, [None, 0, 0, 1]),
        ({"variant": "four-player", "people": 2}, [None, None, 0, 1]),
    ],
)
def test_computers_of_one_level_are_different_characters(setup, characters):
    save = new_session(**setup).save
    seats = Seats(save.game.rules, save.players, None if "people" in setup else 0, has_characters=True)
    assert [(seats.character(seat) or [None])[-1] for seat in range(len(characters))] == characters


@pytest.mark.parametrize("language", ["en", "ja", "ru"])
def test_each_character_has_its_own_name_and_each_level_its_own_words(language):
    used = {line for number in range(8) for _, line in lines_of(random_game("six-card", number))}
    assert all(used <= TALK[level].keys() == TALK["easy"].keys() for level in LEVELS)
    with speaking(language):
        names = [character_name(level, character) for level in LEVELS for character in range(3)]
        talk = [t(line) for level in LEVELS for line in TALK[level].values()]
    assert len({*names, *talk}) == len(names) + len(talk)
