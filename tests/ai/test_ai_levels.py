"""What holds for every level: honesty, sense, claims, and playing the same as ever."""

import hashlib
import random
import subprocess
import sys
from dataclasses import replace

import pytest
from ai_positions import EVERY_TABLE, playing, throwing, views_of

from cribbage.ai.discard import evaluate_throws
from cribbage.ai.levels import LEVELS, choose_call, choose_claim, choose_play, choose_throw
from cribbage.arena.match import play_game
from cribbage.arena.players import move
from cribbage.engine import events
from cribbage.engine.cards import DECK, VALUE, without
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.moves import Call, Claim, DealCards, Play, Throw, TurnStarter
from cribbage.engine.rules import Rules
from cribbage.engine.scoring import total
from cribbage.engine.shuffle import lay_out

# These change with any change to the tables or the play. Measure the new strength in the arena, renew them, and
# raise EVALUATOR_VERSION.
SIGNATURES = {
    "six-card to 121": "d99d8f95d0c5",
    "five-card to 61": "5d48f9f9e0a8",
    "three-player to 121": "cc39541611d4",
    "four-player to 121": "f9da894f53e0",
    "six-card to 61": "159c68cf37c9",
    "six-card to 91": "513cec6bbcc9",
    "five-card to 121": "faafdeac0109",
    "four-player to 61": "e1e6c7092d05",
}


def choice(view, level, seed="seed"):
    return (choose_play if view.starter else choose_throw)(view, level, seed)


@pytest.mark.parametrize("table", EVERY_TABLE)
def test_fixed_games_are_played_as_ever(table):
    def every_level(game):
        move(game, LEVELS[(len(game.deals) + game.turn.seat) % len(LEVELS)], "signature")

    game = play_game(EVERY_TABLE[table], "signature", None, every_level)
    moves = repr([(deal.discards, deal.plays) for deal in game.deals])
    assert hashlib.sha256(moves.encode()).hexdigest()[:12] == SIGNATURES[table]


def redealt(game, rng):
    """The same deal so far for the seat in turn, with other cards wherever it can't see."""
    deal, view, variant = game.deals[-1], game.view(game.turn.seat), game.rules.variant
    unseen = list(without(DECK, (*deal.hands[view.seat], *deal.plays, deal.starter)))
    rng.shuffle(unseen)
    hands = list(deal.hands)
    others = [seat for seat in range(variant.seats) if seat != view.seat]
    for seat in others:
        # A seat that has been passed over can't be given a lower card than it had.
        passed = (seat, None) in view.history
        lowest = min((VALUE[card] for card in without(deal.kept(seat), deal.plays)), default=0) if passed else 0
        fitting = [card for card in unseen if VALUE[card] >= lowest]
        hands[seat] = (*view.played_by(seat), *fitting)[: variant.kept]
        unseen = list(without(unseen, hands[seat]))
    for seat in others:
        hands[seat] += tuple(unseen.pop() for _ in range(variant.thrown))
    twin = Game(game.rules, deal.dealer, game.start)
    twin.push(DealCards(hands, tuple(unseen[: variant.crib_from_deck])))
    for seat in range(variant.seats):
        if deal.discards[seat]:
            twin.push(Throw(deal.discards[seat] if seat == view.seat else hands[seat][variant.kept :]))
    if deal.starter:
        twin.push(TurnStarter(deal.starter))
    for card in deal.plays:
        twin.push(Play(card))
    return twin


@pytest.mark.parametrize("rules", EVERY_TABLE.values(), ids=EVERY_TABLE)
@pytest.mark.parametrize("need", [60, 9])
def test_redealing_the_unseen_cards_never_changes_a_choice(rules, need):
    rng, variant = random.Random(need), rules.variant
    game, layout = Game(rules, 0, [rules.target - need] * variant.sides), lay_out(variant, "honest", need)
    game.push(DealCards(layout.hands, layout.crib))
    while game.turn.kind in ("throw", "starter", "play"):
        if game.turn.kind == "starter":
            game.push(TurnStarter(layout.starter))
            continue
        twin, seat = redealt(game, rng), game.turn.seat
        assert twin.deals[0].hands != game.deals[0].hands and twin.turn == game.turn
        for level in LEVELS:
            assert choice(twin.view(seat), level) == choice(game.view(seat), level)
        move(game, "easy", "")


def test_the_seed_varies_easy_and_normal_but_not_hard():
    view = throwing("2H 3C 6D 8S QH KC", dealer=False)
    easy, _, normal, _, hard = (
        len({choose_throw(view, level, seed) for seed in "abcdefghij\ud800"}) for level in LEVELS
    )
    assert min(easy, normal) > hard == 1


def test_lower_levels_throw_worse_but_never_absurdly():
    rng, losses = random.Random(5), {"easy": [], "normal": []}
    for number in range(80):
        view = throwing(" ".join(rng.sample(DECK, 6)), dealer=number % 2)
        nets = {value.cards: value.net for value in evaluate_throws(view)}
        for level, lost in losses.items():
            lost.append(max(nets.values()) - nets[choose_throw(view, level, "")])
    assert sum(losses["easy"]) > 2 * sum(losses["normal"]) > 0
    assert max(losses["easy"]) < 6 and max(losses["normal"]) < 3


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_no_level_breaks_up_a_great_hand_or_passes_up_a_great_peg(level):
    for seed in map(str, range(30)):
        assert choose_throw(throwing("5H 5C 5D JS 2H 9C", dealer=False), level, seed) == ("2H", "9C")
        assert choose_play(playing("7H 7C 2S KC", "7H 7D", dealer=False), level, seed) == "7C"


def test_an_unknown_level_is_refused():
    with pytest.raises(CribbageError, match='"expert" is not a level'):
        choose_throw(throwing("2H 3C 6D 8S QH KC", dealer=False), "expert", "")


def claims_in(rules, games):
    """The view at each claim, and at each call on a claim that was up to 3 short."""
    claims, calls, rng = [], [], random.Random(6)

    def choose(game):
        view = game.view(game.turn.seat)
        if game.turn.kind == "claim":
            claims.append(view)
            game.push(Claim(max(0, total(view.at_stake()) - rng.randrange(4))))
        elif game.turn.kind == "call":
            game.push(Call(0))
            counted = next(event for event in reversed(game.events) if isinstance(event, events.Counted))
            calls.append((view, total(counted.combinations) - counted.claimed))
        elif game.turn.kind == "throw":
            game.push(Throw(view.hand[: rules.variant.thrown]))
        else:
            game.push(Play(view.playable[0]))

    for number in range(games):
        play_game(rules, f"claims {number}", None, choose)
    return claims, calls


@pytest.mark.parametrize("rules", EVERY_TABLE.values(), ids=EVERY_TABLE)
def test_every_level_calls_exactly_what_was_missed(rules):
    _, calls = claims_in(replace(rules, counting="all", muggins=True), 1)
    assert {missed for _, missed in calls} == {0, 1, 2, 3}
    assert all(choose_call(view, level, "") == missed for view, missed in calls for level in LEVELS)


def test_only_the_lower_levels_count_short_and_only_under_muggins():
    claims, _ = claims_in(Rules(counting="all", muggins=True), 4)

    def shortfalls(level, views):
        return [total(view.at_stake()) - choose_claim(view, level, "seed") for view in views]

    easy, _, normal, _, hard = (shortfalls(level, claims) for level in LEVELS)
    assert set(easy + normal) <= {0, 1, 2, 3}
    assert len(claims) / 5 > sum(map(bool, easy)) > sum(map(bool, normal)) > sum(map(bool, hard)) == 0
    assert not any(shortfalls("easy", [replace(view, rules=Rules(counting="all")) for view in claims]))
    assert not any(shortfalls("easy", [replace(view, scores=(120, 120)) for view in claims]))


def test_a_game_to_61_is_played_as_the_second_half_of_one_to_121():
    for view in views_of(EVERY_TABLE["six-card to 61"], "pegs", 35)[-12:]:
        earlier = tuple(deal._replace(scores=tuple(score + 60 for score in deal.scores)) for deal in view.earlier)
        longer = replace(view, rules=Rules(), scores=tuple(score + 60 for score in view.scores), earlier=earlier)
        assert choice(view, "hard") == choice(longer, "hard")


def test_importing_the_levels_reads_no_table():
    watch = "sys.addaudithook(lambda event, args: event == 'open' and str(args[0]).endswith('.bin') and print('read'))"
    use = "cribbage.ai.odds.dealer_chances(cribbage.engine.rules.SIX_CARD, 121, 0, 0)"
    script = f"import sys; {watch}; import cribbage.ai.levels; print('imported'); {use}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["imported", "read", "read"]
