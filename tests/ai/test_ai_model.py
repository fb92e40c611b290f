"""The trained model of the play, and the two ways of valuing a card with it, against the engine."""

import random
from collections import Counter, defaultdict
from functools import partial

import pytest
from ai_positions import dealt, pegged
from staging import staged

from cribbage.ai import pegging, play_outs
from cribbage.ai.endings import Opponent, Payoffs
from cribbage.ai.exact_search import ExactSearch
from cribbage.ai.lookahead import lookahead_choice
from cribbage.ai.multiplayer import by_rule_of_thumb
from cribbage.ai.odds import needs
from cribbage.ai.pile import EMPTY, pile_of
from cribbage.ai.policy import EVEN_AIM, NOISE_COUNT, noises, policy_for
from cribbage.ai.policy_features import stage_of
from cribbage.ai.ranks import hand_of, rank_of, ranks_of
from cribbage.engine.cards import DECK, parse_cards
from cribbage.engine.moves import Play
from cribbage.engine.rules import SIX_CARD, VARIANTS, Rules

SHOWS = (4, 2)  # what each seat is supposed to show, which sets its aims
NEEDS = [(50, 50), (7, 6), (4, 3), (2, 4)]
WEIGHT = 1 << 30


def worth(need, mine, theirs):
    mine, theirs = min(mine, need[0]), min(theirs, need[1])
    return 1000 + 7 * mine - 9 * theirs + mine * theirs


def chooser_in(game):
    """The model for the seat in turn, found from that seat's own view. Seat 1 is the opponent."""
    view = game.view(game.turn.seat)
    seat, other = view.seat, 1 - view.seat
    stage = stage_of(max(2, len(view.hand)), view.held[other], other in view.gone)
    policy = policy_for(view.rules.variant)
    aim = policy.aim(seat == 1, SHOWS[seat], needs(view)[seat], needs(view)[other])
    chooser = (policy.opponent_choosers if seat else policy.choosers)[aim][stage]
    return chooser, (pile_of(view.pile), hand_of(ranks_of(view.hand)), needs(view)[seat])


def card_of(game, rank):
    return next(card for card in game.view(game.turn.seat).playable if rank_of(card) == rank)


def model_chances(game):
    chooser, position = chooser_in(game)
    return {card_of(game, rank): chance for rank, chance in chooser.chances(*position).items()}


def after(game, card):
    game = game.copy()
    game.push(Play(card))
    return game


def best_by_the_engine(games):
    """The slow way: seat 0's best total over these weighed games, with one choice for all that look alike to it."""
    alike, total = defaultdict(list), 0
    for game, weight in games:
        if game.turn.kind != "play":
            total += weight * worth([61 - score for score in game.start], *pegged(game))
        elif game.turn.seat == 1:
            games += ((after(game, card), weight * chance) for card, chance in model_chances(game).items())
        else:
            alike[game.view(0).history].append((game, weight))
    for group in alike.values():
        cards = group[0][0].view(0).playable
        total += max(best_by_the_engine([(after(game, card), weight) for game, weight in group]) for card in cards)
    return total


@pytest.mark.parametrize("variant", ["six-card", "five-card"])
@pytest.mark.parametrize("need", NEEDS)
def test_the_search_equals_trying_everything_in_the_engine(variant, need):
    rules, rng = Rules(VARIANTS[variant], 61), random.Random(f"{variant}{need}")
    kept, start = rules.variant.kept, [61 - each for each in need]
    opponent = Opponent(policy_for(rules.variant).aims(True, SHOWS[1]), Payoffs(partial(worth, need)))
    mine = rng.sample(DECK[:26], kept)
    # One suit, so that the engine's histories differ only where the ranks do; shared cards, so that they meet.
    shared = rng.sample(DECK[26:39], kept + 1)
    holdings = [rng.sample(shared, kept) for _ in range(3)]
    search = ExactSearch(rules.variant, *need, [(hand_of(ranks_of(held)), opponent, WEIGHT) for held in holdings])
    for card in mine[:2]:
        found, _ = search.try_card(rank_of(card), EMPTY, hand_of(ranks_of(mine)))
        games = [(dealt(rules, [mine, held], [card], start), 1.0) for held in holdings]
        assert found / WEIGHT == pytest.approx(best_by_the_engine(games), abs=1e-4)


@pytest.mark.parametrize("variant", ["six-card", "five-card"])
@pytest.mark.parametrize("need", NEEDS)
def test_a_play_out_pegs_what_the_model_does_in_the_engine(variant, need, monkeypatch):
    noise = noises()[sum(need)]
    monkeypatch.setattr(play_outs, "noises", lambda: [noise] * NOISE_COUNT)
    rules, rng = Rules(VARIANTS[variant], 61), random.Random(f"{variant}{need}")
    policy, kept = policy_for(rules.variant), rules.variant.kept
    opponent = Opponent(policy.aims(True, SHOWS[1]), Payoffs(partial(worth, need)))
    for _ in range(25):
        cards = rng.sample(DECK, 2 * kept)
        game = dealt(rules, [cards[:kept], cards[kept:]], cards[:1], [61 - each for each in need])
        while game.turn.kind == "play":
            chooser, position = chooser_in(game)
            game.push(Play(card_of(game, chooser.choose(*position, noise))))
        guesses = [(hand_of(ranks_of(cards[kept:])), opponent)]
        method = play_outs.PlayOuts(rules.variant, *need, policy.aims(False, SHOWS[0]), guesses)
        total, _ = method.try_card(rank_of(cards[0]), EMPTY, hand_of(ranks_of(cards[:kept])))
        assert total == worth(need, *pegged(game)), cards


def test_against_a_late_lead_the_dealer_now_and_then_finds_the_reply_that_turns_out_best(monkeypatch):
    noise, need, rng = noises()[1], (7, 6), random.Random(3)
    monkeypatch.setattr(play_outs, "noises", lambda: [noise] * NOISE_COUNT)
    policy, better = policy_for(SIX_CARD), 0
    opponent = Opponent(policy.aims(True, SHOWS[1]), Payoffs(partial(worth, need)))

    def played_out(game):
        while game.turn.kind == "play":
            chooser, position = chooser_in(game)
            game.push(Play(card_of(game, chooser.choose(*position, noise))))
        return worth(need, *pegged(game))

    for _ in range(10):
        cards = rng.sample(DECK, 8)
        game = dealt(Rules(SIX_CARD, 61), [cards[:4], cards[4:]], cards[:1], [61 - each for each in need])
        best, usual = min(played_out(after(game, card)) for card in cards[4:]), played_out(game)
        guesses = [(hand_of(ranks_of(cards[4:])), opponent)] * play_outs.BEST_REPLY_EVERY
        method = play_outs.PlayOuts(SIX_CARD, *need, policy.aims(False, SHOWS[0]), guesses, is_late_first_card=True)
        total, _ = method.try_card(rank_of(cards[0]), EMPTY, hand_of(ranks_of(cards[:4])))
        assert total == best + usual * (len(guesses) - 1)
        better += best < usual
    assert better


@pytest.mark.parametrize(("start", "expected"), [([112, 110], [True, True, False]), ([50, 50], [False] * 3)])
def test_a_best_reply_is_feared_only_after_each_seats_first_card_and_only_late(monkeypatch, start, expected):
    game, fears = staged("4C 7D 9H QS", "3D 6S 8C KH", start=start), []
    for card in "4C", "8C", "QS":
        monkeypatch.setattr(play_outs, "BEST_REPLY_EVERY", 1)
        always = pegging.evaluate_plays(view := game.view(game.turn.seat))
        monkeypatch.undo()
        fears.append(always[0].value < pegging.evaluate_plays(view)[0].value)
        game.push(Play(card))
    assert fears == expected


@pytest.mark.parametrize(("pile", "hand"), [("", "2C 3D 4H KS"), ("4C", "8D 9H QS KC"), ("4C KD", "2H 7S 9C")])
def test_the_play_outs_vary_as_much_as_the_search_expects(pile, hand):
    pile, hand = pile_of(parse_cards(pile)), hand_of(ranks_of(parse_cards(hand)))
    chooser = policy_for(SIX_CARD).opponent_choosers[EVEN_AIM][stage_of(hand.size, 3 + (pile is EMPTY), False)]
    played, chances = (
        Counter(chooser.choose(pile, hand, 50, noise) for noise in noises()),
        chooser.chances(pile, hand, 50),
    )
    assert {rank: times / NOISE_COUNT for rank, times in played.items()} == pytest.approx(chances, abs=0.05)


def test_the_model_pegs_by_the_score():
    def chance_of_pairing(shown, need, other_need):
        policy = policy_for(SIX_CARD)
        chooser = policy.choosers[policy.aim(False, shown, need, other_need)][stage_of(3, 3, False)]
        return chooser.chances(pile_of(("2C", "7D")), hand_of(ranks_of(("7C", "QH", "KS"))), need)[rank_of("7C")]

    assert chance_of_pairing(6, 8, 8) > 0.9  # it is two short of going out
    assert chance_of_pairing(12, 8, 6) < 0.1  # it has enough, unless the dealer pegs out


def test_a_player_who_looks_ahead_leads_from_a_pair_to_answer_with_a_third():
    hand = hand_of(ranks_of(parse_cards("3C 3D 4H KS")))
    assert (by_rule_of_thumb(EMPTY, hand), lookahead_choice(EMPTY, hand)) == (rank_of("4H"), rank_of("3C"))
