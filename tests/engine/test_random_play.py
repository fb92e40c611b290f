"""What must hold at every step of any game, in every variant and with every option."""

import json
import random

import pytest
from staging import EVERY_RULES, of_kind, random_steps

from cribbage.engine import events
from cribbage.engine.cards import DECK, RANKS, without
from cribbage.engine.record import parse_record, replay, write_record
from cribbage.engine.scoring import total

pytestmark = pytest.mark.parametrize(
    "rules", EVERY_RULES, ids=lambda rules: f"{rules.variant.name}-{rules.target}-{rules.counting}-{rules.muggins}"
)


def games(rules, count):
    return [random_steps(rules, random.Random(f"{rules}/{number}")) for number in range(count)]


def reread(record):
    return replay(parse_record(json.dumps(record)))


def test_no_card_is_lost_and_scores_only_rise(rules):
    variant = rules.variant
    for steps in games(rules, 4):
        scores = [0] * variant.sides
        for game in steps:
            assert all(before <= now <= rules.target for before, now in zip(scores, game.scores, strict=True))
            scores = list(game.scores)
            views = [game.view(seat) for seat in range(variant.seats)]
            assert all(list(view.scores) == scores for view in views)
            for seat, view in enumerate(views if game.deals else []):
                assert sorted(view.hand + view.thrown + view.played_by(seat)) == sorted(game.deals[-1].hands[seat])
                assert view.held == tuple(len(other.hand) for other in views)
                assert view.count <= 31
        assert scores.count(rules.target) == 1
        assert scores[game.winner] == rules.target
        assert all(len(shown.cards) == 4 for shown in of_kind(game, events.Shown) if shown.source == "crib")


def test_every_award_has_its_cards_and_the_table_shows_what_a_claim_is_worth(rules):
    for steps in games(rules, 2):
        *_, game = steps
        for award in of_kind(game, events.Scored):
            assert award.cards or award.reason == "head-start"
            assert total(award.combinations) in (0, award.points)
        for index, event in enumerate(game.events):
            if isinstance(event, events.Counted):
                assert game.view(None, index).at_stake() == event.combinations


def test_a_save_replays_to_the_same_state(rules):
    for step, game in enumerate(games(rules, 1)[0]):
        if game.deals and (step % 7 == 0 or game.turn.kind == "over"):
            again = reread(write_record(game))
            assert (again.events, again.turn, again.deals) == (game.events, game.turn, game.deals)


def redealt(game, seat, rng):
    """The record with the cards that this seat hasn't seen swapped for others."""
    record = write_record(game)
    deal = record["deals"][-1]
    unseen = without(DECK, (*deal["hands"][seat], *deal.get("plays", ()), deal.get("starter")))
    # A go, or a turn that wasn't skipped, tells what fits under 31. Past 21, only suits can change unnoticed.
    has_told = any(game.view(None, upto).count > 21 for upto in range(deal_began(game), len(game.events) + 1))
    swap = {}
    for group in [[card for card in unseen if card[0] == rank] for rank in RANKS] if has_told else [unseen]:
        swap |= zip(group, rng.sample(group, len(group)), strict=True)
    for key in ("hands", "discards"):
        deal[key] = [[swap.get(card, card) for card in cards] for cards in deal[key]]
    deal["crib"] = [swap[card] for card in deal.get("crib", [])]
    return record


def deal_began(game):
    return game.events.index(of_kind(game, events.DealBegan)[-1])


def test_redealing_the_unseen_cards_leaves_a_view_unchanged(rules):
    rng, changed = random.Random(0), 0
    for game in games(rules, 1)[0]:
        if len(game.deals) > 3:
            break
        if game.turn.kind in ("throw", "play"):
            seat = rng.randrange(rules.variant.seats)
            other = reread(redealt(game, seat, rng))
            changed += other.deals[-1].hands != game.deals[-1].hands
            assert other.view(seat) == game.view(seat)
    assert changed > 10
