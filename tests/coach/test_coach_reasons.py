"""A reason is stated only when it is true, and when it accounts for much of the difference between two choices.

The checks count with the engine's own scoring, which the reasons' faster arithmetic doesn't use.
"""

import doctest
import json
import random
import re
from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import get_args

import pytest
from staging import random_steps

from cribbage.ai.analysis import replies
from cribbage.ai.discard import crib_weight
from cribbage.coach.advice import advise
from cribbage.coach.ideas.playouts import play_out, sample_holdings
from cribbage.coach.point_cost import point_cost
from cribbage.coach.reasons import (
    HARDLY_MATTERS,
    LEAST_SHARE,
    LEAST_SHARE_OF_TWO,
    reason,
    reason_against_the_obvious,
    reason_for,
)
from cribbage.engine import events
from cribbage.engine.cards import DECK, RANK, RANKS, VALUE, count_of, without
from cribbage.engine.game import Game
from cribbage.engine.moves import Play
from cribbage.engine.position import Position
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.engine.scoring import score_play, score_show, total
from cribbage.protocol.reason import GeneralKind, IdeaKind

MESSAGES = json.loads((Path(__file__).parents[2] / "web/locales/en/reasons.json").read_text("utf-8"))
IDEAS, GENERAL = get_args(IdeaKind), get_args(GeneralKind)
STARTS = [(0, 0)] * 8 + [(113, 112), (110, 117), (117, 108), (84, 113), (112, 85), (105, 108)] * 2


def view_of(text):
    return Position.parse(text).view()


def one_deal(rules, start, seed):
    """The view at each choice of a deal that is played at random."""
    game, rng = Game.from_position(Position.opening(rules, seed % 2, start), str(seed)), random.Random(seed)
    while game.turn.kind in ("throw", "play") and len(game.deals) == 1:
        yield game.view(game.turn.seat)
        game.push(rng.choice(game.legal_moves()))


@pytest.fixture(scope="module")
def stated():
    """Every idea stated about any choice in many positions, with the advice and the two choices that it compares."""
    found = []
    for seed, start in enumerate(STARTS):
        for advice in map(advise, one_deal(Rules(), start, seed)):
            for given in (reason(advice, option) for option in advice.options):
                if given["other"]:
                    compared = advice, advice.best, advice.find(given["other"])
                    found.append((given, *compared))
                    found += [(given["also"] | {"also": given}, *compared)] if "also" in given else []
    return found


def of_kinds(stated, kinds):
    found = [each for each in stated if each[0]["kind"] in kinds]
    assert len(found) > 3
    return found


def totals(view, thrown, kinds=None):
    """What the hand scores with each starter, or with `kinds`, what it scores in those combinations."""
    kept = without(view.hand, thrown)
    counts = (score_show(kept, starter) for starter in without(DECK, view.hand))
    return [total(each for each in found if kinds is None or each.kind in kinds) for found in counts]


def test_many_ideas_come_up_and_each_has_a_sentence_with_its_facts(stated):
    assert len({given["kind"] for given, *_ in stated} - set(GENERAL)) >= 35
    assert {f"reason.{kind}" for kind in (*IDEAS, *GENERAL, "even", "forced")} <= MESSAGES.keys()
    for given, *_ in stated:
        quoted = set(re.findall(r"\{(\w+)\}", str(MESSAGES[f"reason.{given['kind']}"])))
        assert quoted & {"best", "other", "cards"}, "every reason names cards"
        assert quoted <= given.keys()
        assert all(given[name] for name in quoted & {"cards", "ranks", "points", "needed"}), given


def test_an_idea_accounts_for_much_of_a_difference_that_matters(stated):
    for given, advice, best, other in stated:
        if given["kind"] == "even":
            assert point_cost(advice, other) < HARDLY_MATTERS or advice.grade(other) == "best"
        elif given["kind"] != "play-wins":
            differences = best.net - other.net, max(HARDLY_MATTERS, point_cost(advice, other)), best.win - other.win
            assert given["gap"] in (*differences, (other.skunked or 0) - (best.skunked or 0))
            assert given["gain"] >= (LEAST_SHARE_OF_TWO if "also" in given else LEAST_SHARE) * given["gap"] > 0


PAIRS = ("pair", "three-of-a-kind", "four-of-a-kind")
IN_HAND = {
    "keep-double-run": ("run", *PAIRS),
    "keep-run": ("run",),
    "keep-run-chance": ("run",),
    "keep-flush": ("flush",),
    "keep-three": PAIRS,
    "keep-pair": PAIRS,
    "keep-five": ("fifteen",),
    "keep-fifteens": ("fifteen",),
    "keep-fifteen-chance": ("fifteen",),
    "keep-jack": ("nobs",),
}


def test_an_idea_about_the_hand_is_true_and_gains_what_it_claims(stated):
    for given, advice, best, other in of_kinds(stated, IN_HAND)[::3]:
        view, kinds, cards = advice.view, IN_HAND[given["kind"]], given["cards"]
        ours, theirs = (totals(view, throw.cards, kinds) for throw in (best, other))
        assert given["gain"] <= min(fmean(ours) - fmean(theirs), best.hand_mean - other.hand_mean) + 1e-9
        assert not set(cards) & set(best.cards)
        assert set(cards) & set(other.cards), "the other throw breaks them up"
        assert min(ours) >= given.get("points", 2 * given.get("times", 0))
        for starter, with_best, with_other in zip(without(DECK, view.hand), ours, theirs, strict=True):
            assert starter[0] not in given.get("ranks", "") or with_best > with_other


IN_CRIB = {
    "five": lambda first, second: 5 in (VALUE[first], VALUE[second]),
    "pair": lambda first, second: RANK[first] == RANK[second],
    "fifteen": lambda first, second: VALUE[first] + VALUE[second] == 15,
    "sum-five": lambda first, second: VALUE[first] + VALUE[second] == 5,
    "close": lambda first, second: abs(RANK[first] - RANK[second]) in (1, 2),
    "middle": lambda first, second: bool({first[0], second[0]} & set("678")),
    "jack": lambda first, second: "J" in (first[0], second[0]),
    "king": lambda first, second: "K" in (first[0], second[0]),
}


def test_an_idea_about_the_crib_names_the_right_crib_and_the_right_cards(stated):
    for given, advice, best, other in of_kinds(stated, [kind for kind in IDEAS if "-crib-" in kind]):
        whose, feature = given["kind"].split("-crib-")
        assert (whose == "own") == (advice.view.seat == advice.view.dealer)
        assert IN_CRIB[feature](*(best if (whose == "own") != (feature == "king") else other).cards)
        assert given["gain"] == pytest.approx(crib_weight(advice.view) * (best.crib_mean - other.crib_mean))


def pegged(pile, kinds):
    return total(found for found in score_play(pile) if found.kind in kinds) if count_of(pile) <= 31 else 0


GIVEN_AWAY = {
    **dict.fromkeys(("lead-low", "lead-not-five", "avoid-five", "pass-fifteen", "avoid-fifteen"), ("fifteen",)),
    **dict.fromkeys(("avoid-twenty-one", "avoid-thirty-one"), ("thirty-one",)),
    **dict.fromkeys(("pair-cannot-fit", "pair-seen", "pair-unlikely"), ("pair",)),
    "avoid-run": ("run",),
    "avoid-three": PAIRS[1:],
}


def test_an_idea_about_the_reply_names_replies_that_score_and_saves_what_it_claims(stated):
    for given, advice, best, other in of_kinds(stated, GIVEN_AWAY):
        view, kinds = advice.view, GIVEN_AWAY[given["kind"]]

        def risk(card, view=view, kinds=kinds):
            if view.count + VALUE[card] == 31:
                return 0
            found = (reply for reply in replies(view, card) if reply.rank)
            return sum(reply.chance * pegged((*view.pile, card, reply.rank + "C"), kinds) for reply in found)

        assert given["gain"] <= risk(other.card) - risk(best.card) + 1e-9
        for rank in given.get("ranks", ""):
            assert pegged((*view.pile, other.card, rank + "C"), kinds) >= given.get("points", 2)
        count = view.count + VALUE[other.card]
        assert count == {"lead-not-five": 5, "avoid-five": 5, "avoid-twenty-one": 21}.get(given["kind"], count)
        assert not (given["kind"].startswith("lead-") and view.pile)


ANSWERS = {
    "lead-from-pair": PAIRS[1:],
    "play-from-pair": PAIRS[1:],
    "answer-fifteen": ("fifteen",),
    "answer-thirty-one": ("thirty-one",),
    "answer-pair": ("pair",),
    "answer-run": ("run",),
}


def test_an_idea_about_our_answer_names_a_card_that_we_hold_and_what_it_pegs(stated):
    for given, advice, best, _ in of_kinds(stated, ANSWERS):
        view, (answer,) = advice.view, given["cards"]
        assert answer in without(view.hand, best.cards)
        for rank in given["ranks"]:
            assert pegged((*view.pile, best.card, rank + "C", answer), ANSWERS[given["kind"]]) == given["points"]
        chance = sum(reply.chance for reply in replies(view, best.card) if reply.answer)
        assert given["gain"] <= 12 * chance


def test_points_now_are_really_pegged(stated):
    for given, advice, best, other in of_kinds(stated, [kind for kind in IDEAS if kind.startswith("peg-")]):
        found, lesser = (score_play((*advice.view.pile, play.card)) for play in (best, other))
        assert given["kind"].removeprefix("peg-").replace("three", "of-a-kind") in " ".join(each.kind for each in found)
        assert (given["points"], given["gain"]) == (total(found), total(found) - total(lesser))


def test_a_card_to_save_is_one_that_the_best_play_leaves_in_hand(stated):
    for given, advice, best, _ in of_kinds(
        stated, [kind for kind in IDEAS if kind.startswith(("save-", "after-go", "stay-in"))]
    ):
        assert set(given["cards"]) <= set(without(advice.view.hand, best.cards))


def test_an_idea_about_reaching_a_line_counts_the_starters_rightly(stated):
    kinds = [kind for kind in IDEAS if re.fullmatch("(sure|likely|near)-.*", kind)]
    for given, advice, best, other in of_kinds(stated, kinds):
        view, line = advice.view, 91 if "skunk" in given["kind"] else 121
        assert given["needed"] == line - view.scores[view.seat] >= given["points"]
        enough = [sum(points >= given["points"] for points in totals(view, throw.cards)) for throw in (best, other)]
        assert enough == [given["times"], given["otherTimes"]]
        assert given["gain"] <= (enough[0] - enough[1]) / 46 + 1e-9
        assert given["kind"].startswith("sure") == (enough[0] == 46 and given["points"] == given["needed"])


@pytest.mark.parametrize("variant", ["six-card", "five-card"])
def test_a_playout_pegs_what_the_engine_would(variant):
    """With one card each to follow, nobody has a choice, so the engine must arrive at the same points."""
    checked = 0
    for seed in range(60):
        for game in random_steps(Rules(variant), random.Random(seed)):
            seat, view = game.turn.seat, game.view(game.turn.seat)
            if len(game.deals) > 1:
                break
            if game.turn.kind == "play" and len(view.hand) == 2 and view.held[1 - seat] == 1:
                held = tuple(RANKS.index(card[0]) for card in game.view(1 - seat).hand)
                ((_, pegs),) = play_out(view, view.playable[0], [(held, 1.0)])
                rest, done = game.copy(), len(game.events)
                while rest.turn.kind == "play":
                    rest.push(Play(rest.view(rest.turn.seat).playable[0]))
                scored = [each for each in rest.events[done:] if isinstance(each, events.Scored)]
                for side in (seat, 1 - seat):
                    real = sum(each.points for each in scored if each.seat == side and each.reason == "play")
                    assert sum(peg.points for peg in pegs if peg.is_ours == (side == seat)) == real
                checked += 1
    assert checked > 10


def test_the_sample_of_holdings_adds_up_to_one():
    assert sum(chance for _, chance in sample_holdings(view_of("pone 2 4 9 K threw 6 Q starter 7"))) == pytest.approx(1)


@pytest.mark.parametrize(
    ("position", "choice", "expected"),
    [
        ("pone 4C 4D 5H KS threw 9C QD starter 7S", None, {"kind": "lead-from-pair", "cards": ("4D",), "points": 6}),
        ("pone 8D 4S KC threw 2C 3D starter 6S played 3H TC", "8D", {"kind": "avoid-twenty-one"}),
        ("dealer 6C 7D 7H 8S KC QD", "7H 8S", {"kind": "keep-double-run", "cards": ("6C", "7D", "7H", "8S")}),
        ("dealer 2H 4H 8H QH 9C KD", "2H 9C", {"kind": "keep-flush"}),
        ("pone 115-117 hand 5H 5C JD 2S 8H 9C", "5H 5C", {"kind": "sure-out", "needed": 6}),
        ("dealer 119-110 hand 7H 2C TS 4H threw AC AD starter KS played 8H", "2C", {"kind": "play-wins"}),
        ("pone 115-119 hand 3C 5H 5D KS threw 9C 8D starter QS", "5H", {"kind": "stop-peg-out", "needed": 2}),
        ("pone 0-0 hand QC QD threw 9C 8D starter AS played 3H 4C KH 2S", None, {"kind": "forced"}),
    ],
)
def test_the_idea_that_a_player_would_name(position, choice, expected):
    given = reason_for(view_of(position), choice and tuple(choice.split()))
    assert given.items() >= expected.items()


def test_the_example_in_the_docs_runs():
    results = doctest.testfile(
        str(Path(__file__).parents[2] / "docs/coach.md"), module_relative=False, encoding="utf-8"
    )
    assert (results.failed, results.attempted > 0) == (0, True)


def test_it_says_when_a_choice_hardly_matters():
    advice = advise(view_of("dealer 5H 5C JD 2S 8H 8D"))
    assert reason(advice, advice.find(("2S", "8H")))["kind"] != "even" or reason(advice)["asGood"]
    twins = advise(view_of("pone 4C 5D 6H KS KC 9S"))
    assert twins.best.cards[0][0] == "9"
    assert reason(twins, twins.options[1])["kind"] == "even"
    assert reason(twins)["asGood"][0] == twins.options[1].cards


def test_a_hint_that_passes_up_points_says_why(stated):
    told = 0
    for advice in {id(advice): advice for _, advice, *_ in stated if advice.view.starter}.values():
        greedy, given = max(advice.options, key=lambda option: option.points), reason(advice)
        if greedy.points > advice.best.points and point_cost(advice, greedy) > 0.3 and advice.grade(greedy) != "best":
            assert (reason_against_the_obvious(advice, given) or given)["givesUp"] > 0
            told += 1
    assert told


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_choice_in_every_variant_has_a_reason(variant):
    rules, kinds = Rules(variant), Counter()
    for seed, score in enumerate((0, 0, rules.target - 6)):
        for advice in map(advise, one_deal(rules, (score,) * rules.variant.sides, seed)):
            kinds.update(reason(advice, option)["kind"] for option in advice.options)
    assert sum(kinds[kind] for kind in IDEAS) > 2 * sum(kinds[kind] for kind in GENERAL)
