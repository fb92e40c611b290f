"""The models of the play, and the search and play-outs that use them, against the engine."""

import random
from collections import Counter, defaultdict
from functools import partial
from types import SimpleNamespace

import pytest
from ai_positions import dealt, pegged
from staging import staged

from cribbage.ai import pegging, play_outs
from cribbage.ai.chooser import NO_NOISE, NOISE_COUNT, noises
from cribbage.ai.endings import Payoffs
from cribbage.ai.exact_search import ExactSearch
from cribbage.ai.kind_belief import KindBelief
from cribbage.ai.kinds import EXPERT, KINDS
from cribbage.ai.odds import needs
from cribbage.ai.opponent import choosers_of
from cribbage.ai.pile import EMPTY, pile_of
from cribbage.ai.policy import EVEN_AIM, policy_for
from cribbage.ai.policy_features import stage_of
from cribbage.ai.ranks import hand_of, rank_of, rank_points, ranks_of
from cribbage.ai.ranks import holdings as holdings_of
from cribbage.engine.cards import DECK, parse_cards
from cribbage.engine.moves import Play
from cribbage.engine.rules import SIX_CARD, VARIANTS, Rules

MY_SHOW = 4  # with the opponent's true show, it sets the aims
NEEDS = [(50, 50), (7, 6), (4, 3), (2, 4)]
KIND = {kind.name: number for number, kind in enumerate(KINDS)}


def worth(need, mine, theirs):
    mine, theirs = min(mine, need[0]), min(theirs, need[1])
    return 1000 + 7 * mine - 9 * theirs + mine * theirs


def show_of(view):
    return rank_points(*ranks_of((*view.kept, view.starter)))


def endings_in(game, need):
    """Payoffs that tell every ending apart. They count from the lead."""
    mine, theirs = pegged(game)
    payoffs = Payoffs(lambda more, others: worth(need, mine + more, theirs + others), show_of(game.view(1)))
    return SimpleNamespace(my_show=MY_SHOW, payoffs=lambda _: payoffs)


def chooser_in(game, kind):
    """The model for the seat in turn, found from that seat's own view. Seat 1 is the opponent."""
    view = game.view(game.turn.seat)
    seat, other, variant = view.seat, 1 - view.seat, view.rules.variant
    stage = stage_of(max(2, len(view.hand)), view.held[other], other in view.gone)
    aims = policy_for(variant).aims_by_show(seat == 1, needs(view)[seat], needs(view)[other])
    chooser = choosers_of(variant, kind if seat else EXPERT)[aims[show_of(view) if seat else MY_SHOW]][stage]
    return chooser, pile_of(view.pile), hand_of(ranks_of(view.hand)), needs(view)[seat]


def card_of(game, rank):
    return next(card for card in game.view(game.turn.seat).playable if rank_of(card) == rank)


def chances(chooser, pile, hand, need):
    ranks = [rank for rank in hand.choices if rank <= pile.highest]
    return dict(zip(ranks, chooser.chances(pile, need, [(hand, rank) for rank in ranks]), strict=True))


def after(game, card):
    game = game.copy()
    game.push(Play(card))
    return game


def best_by_the_engine(games):
    """The slow way: seat 0's best total over these weighed games, with one choice for all that look alike to it."""
    alike, total = defaultdict(list), 0
    for game, kind, weight in games:
        if game.turn.kind != "play":
            total += weight * worth([61 - score for score in game.start], *pegged(game))
        elif game.turn.seat == 1:
            replies = chances(*chooser_in(game, kind)).items()
            games += ((after(game, card_of(game, rank)), kind, weight * chance) for rank, chance in replies)
        else:
            alike[game.view(0).history].append((game, kind, weight))
    for group in alike.values():
        cards = group[0][0].view(0).playable
        total += max(best_by_the_engine([(after(game, card), *rest) for game, *rest in group]) for card in cards)
    return total


@pytest.mark.parametrize(
    ("variant", "mine", "theirs", "plays"),
    [
        ("six-card", "AC 3C 6C 9C", "7H QH", "AC 7H 3C QH"),
        ("six-card", "KC 8C 4C 5C", "2H 3H", "KC 2H 8C 3H"),
        ("five-card", "9C 4C 6C", "3H", "9C 3H"),
    ],
)
@pytest.mark.parametrize("need", NEEDS)
def test_the_search_equals_trying_everything_in_the_engine(variant, mine, theirs, plays, need):
    rules, start, rng = Rules(VARIANTS[variant], 61), [61 - each for each in need], random.Random(f"{plays}{need}")
    mine, theirs, plays = map(parse_cards, (mine, theirs, plays))
    # One suit, so that the engine's histories differ only where the ranks do; shared cards, so that they meet.
    shared = rng.sample([card for card in DECK if card[1] == "D"][:10], 4)
    holdings = [shared[:2], shared[1:3], shared[2:]]
    games = [dealt(rules, [mine, (*theirs, *held)], plays, start) for held in holdings]
    belief = KindBelief(view := games[0].view(0), None)
    by_kind = {kind: [rng.random() for _ in holdings] for kind in (KIND["careless"], KIND["careful"], EXPERT)}
    places = [holdings_of(2)[ranks_of(held)] for held in holdings]
    belief._by_kind = {kind: dict(zip(places, weights, strict=True)) for kind, weights in by_kind.items()}
    belief._total = {place: sum(weights[place] for weights in belief._by_kind.values()) for place in places}
    belief._weights = [belief._total.get(place, 0) for place in holdings_of(2).values()]
    search = ExactSearch(view, belief, endings_in(games[0], need))
    for card in view.playable:
        found, _ = search.try_card(rank_of(card), pile_of(view.pile), hand_of(ranks_of(view.hand)))
        tried = [
            (after(game, card), kind, weight / sum(belief._weights))
            for kind, weights in by_kind.items()
            for game, weight in zip(games, weights, strict=True)
        ]
        assert found / search.weight == pytest.approx(best_by_the_engine(tried), abs=0.005)


def played_out(game, kind, noise, need):
    while game.turn.kind == "play":
        chooser, *position = chooser_in(game, kind)
        game.push(Play(card_of(game, chooser.choose(*position, noise if game.turn.seat else NO_NOISE))))
    return worth(need, *pegged(game))


@pytest.mark.parametrize("variant", ["six-card", "five-card"])
@pytest.mark.parametrize("need", NEEDS)
def test_a_play_out_pegs_what_the_models_do_in_the_engine(variant, need, monkeypatch):
    noise = noises(9)[sum(need)]
    monkeypatch.setattr(play_outs, "noises", lambda _: [noise] * NOISE_COUNT)
    rules, rng = Rules(VARIANTS[variant], 61), random.Random(f"{variant}{need}")
    for kind in [*range(len(KINDS))] * 4:
        cards = rng.sample(DECK, 2 * rules.variant.kept)
        mine, theirs = cards[::2], cards[1::2]
        game = dealt(rules, [mine, theirs], (), [61 - each for each in need])
        method = play_outs.PlayOuts(game.view(0), endings_in(game, need), [(ranks_of(theirs), kind)], earlier=1)
        payoffs, _ = method.try_card(rank_of(mine[0]), EMPTY, hand_of(ranks_of(mine)))
        assert payoffs == [played_out(after(game, mine[0]), kind, noise, need)], cards


def test_against_a_late_lead_an_expert_now_and_then_finds_the_reply_that_turns_out_best(monkeypatch):
    noise, need, rng, better = noises(5)[1], (7, 6), random.Random(3), 0
    monkeypatch.setattr(play_outs, "noises", lambda _: [noise] * NOISE_COUNT)
    finish = partial(played_out, kind=EXPERT, noise=noise, need=need)
    for _ in range(10):
        cards = rng.sample(DECK, 8)
        game = dealt(Rules(SIX_CARD, 61), [cards[:4], cards[4:]], (), [61 - each for each in need])
        led = after(game, cards[0])
        best, usual = min(finish(after(led, card)) for card in cards[4:]), finish(led)
        guesses = [(ranks_of(cards[4:]), EXPERT)] * play_outs.BEST_REPLY_EVERY[0]
        method = play_outs.PlayOuts(game.view(0), endings_in(game, need), guesses)
        payoffs, _ = method.try_card(rank_of(cards[0]), EMPTY, hand_of(ranks_of(cards[:4])))
        assert payoffs == [best] + [usual] * (len(guesses) - 1)
        better += best < usual
    assert better


@pytest.mark.parametrize(("against", "expected"), [("hard", [True, True, False]), ("strong", [False] * 3)])
def test_a_best_reply_is_feared_only_from_an_expert_after_a_first_card(monkeypatch, against, expected):
    game, fears = staged("4C 7D 9H QS", "3D 6S 8C KH", start=[112, 110]), []
    for card in "4C", "8C", "QS":
        monkeypatch.setattr(play_outs, "BEST_REPLY_EVERY", dict.fromkeys(play_outs.BEST_REPLY_EVERY, 1))
        always = pegging.evaluate_plays(view := game.view(game.turn.seat), against=against)
        monkeypatch.undo()
        fears.append(always[0].value < pegging.evaluate_plays(view, against=against)[0].value)
        game.push(Play(card))
    assert fears == expected


@pytest.mark.parametrize("kind", KIND.values(), ids=KIND)
@pytest.mark.parametrize(("pile", "hand"), [("", "2C 3D 4H KS"), ("4C", "8D 9H QS KC"), ("4C KD", "2H 7S 9C")])
def test_the_play_outs_vary_as_much_as_the_search_expects(pile, hand, kind):
    pile, hand = pile_of(parse_cards(pile)), hand_of(ranks_of(parse_cards(hand)))
    chooser = choosers_of(SIX_CARD, kind)[EVEN_AIM][stage_of(hand.size, 3 + (pile is EMPTY), False)]
    played = Counter(chooser.choose(pile, hand, 50, noise) for noise in noises(chooser.temperature))
    shares = {rank: played[rank] / NOISE_COUNT for rank in hand.choices}
    assert shares == pytest.approx(chances(chooser, pile, hand, 50), abs=0.06)


def test_the_model_pegs_by_the_score():
    def chance_of_pairing(shown, need, other_need):
        policy = policy_for(SIX_CARD)
        chooser = policy.choosers[policy.aims_by_show(False, need, other_need)[shown]][stage_of(3, 3, False)]
        return chances(chooser, pile_of(("2C", "7D")), hand_of(ranks_of(("7C", "QH", "KS"))), need)[rank_of("7C")]

    assert chance_of_pairing(6, 8, 8) > 0.9  # it is two short of going out
    assert chance_of_pairing(12, 8, 6) < 0.1  # it has enough, unless the dealer pegs out


def test_a_careful_player_leads_from_a_pair_to_answer_with_a_third():
    hand = hand_of(ranks_of(parse_cards("3C 3D 4H KS")))
    choosers = (choosers_of(SIX_CARD, KIND[name])[EVEN_AIM][0] for name in ("steady", "careful"))
    steady, careful = (chances(chooser, EMPTY, hand, 50)[rank_of("3C")] for chooser in choosers)
    assert steady < 0.5 < careful
