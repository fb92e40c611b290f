import random
from collections import Counter
from itertools import chain
from math import ceil
from statistics import fmean, stdev

import pytest
from coached_games import bare, random_game
from staging import EVERY_RULES, as_save, play_out, random_steps, staged, win_chance

from cribbage.arena.players import move
from cribbage.coach.advice import advise, unit_of
from cribbage.coach.luck import swing
from cribbage.coach.review import review, story_of
from cribbage.coach.study import Study, study_of
from cribbage.coach.what_if import DealWhatIf, prospects
from cribbage.engine.cards import DECK, without
from cribbage.engine.game import Game
from cribbage.engine.moves import Call, Claim, DealCards, Play, Throw, TurnStarter
from cribbage.engine.position import Position
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.engine.shuffle import lay_out
from cribbage.table.save import read_save

HANDS = "5C 5D JH KS", "2C 4D 8H QS"


def reviewed(save, seat=0):
    return review(study_of(save), seat)


def easy_against_hard(seed, start, deals):
    game = Game(Rules(), seed % 2, start)
    while game.turn.kind != "over" and (game.turn.kind != "deal" or len(game.deals) < deals):
        if game.turn.kind == "deal":
            layout = lay_out(game.rules.variant, str(seed), len(game.deals) + 1)
            game.push(DealCards(layout.hands))
        elif game.turn.kind == "starter":
            game.push(TurnStarter(layout.starter))
        else:
            move(game, ("easy", "hard")[game.turn.seat], str(seed))
    return game


def margin(values):
    """Three standard errors, so that retraining the computer's tables is most unlikely to fail a sound review."""
    return 3 * stdev(values) / len(values) ** 0.5


def replayed(deal, rules, before, starter):
    """The scores after the same cards and plays with another starter, from the engine itself."""
    game = Game(rules, deal.dealer, before)
    game.push(DealCards(deal.hands, deal.crib))
    for cards in deal.discards:
        game.push(Throw(cards))
    game.push(TurnStarter(starter))
    for card in deal.plays:
        game.push(Play(card))
    return game.scores


def test_each_part_of_the_split_is_what_it_is_said_to_be():
    """What the others held is the remainder, so the parts always add up. Each of the rest is worked out afresh."""
    game = random_game(Rules(), 1, deals=2)
    report, scores = reviewed(as_save(game, people=2), seat=0), (0, 0)
    costs, dealt = Counter(), {}
    for step in game.steps:
        if (turn := step.before.turn).kind in ("throw", "play"):
            advice = advise(step.before.seen_by(turn.seat).view())
            chosen = advice.find(step.move.cards if turn.kind == "throw" else (step.move.card,))
            costs[step.before.deal, turn.seat] += advice.cost(chosen)
            if (turn.kind, turn.seat) == ("throw", 0):
                dealt[step.before.deal] = advice.best.win
    expected = []
    for number, deal in enumerate(game.deals, 1):
        starters = without(DECK, tuple(chain(*deal.hands)))
        ends = {card: replayed(deal, game.rules, scores, card) for card in starters}
        chances = {card: win_chance(*end, deal.dealer == 1) for card, end in ends.items()}
        start, end, scores = win_chance(*scores, deal.dealer == 0), chances[deal.starter], ends[deal.starter]
        parts = [dealt[number] - start, end - fmean(chances.values()), -costs[number, 0], costs[number, 1]]
        expected.append([end - start, *parts, end - start - sum(parts)])
    expected.append([sum(column) for column in zip(*expected, strict=True)])
    for split, figures in zip([*report.deal_splits, report.split], expected, strict=True):
        found = [split.end - split.start, split.deals, split.starters, *split.choices, split.held]
        assert found == pytest.approx(figures, abs=0.002)
        assert (split.luck, split.skill) == pytest.approx((sum(found[1:3]) + found[-1], sum(found[3:5])))
    assert min(map(abs, expected[-1][1:5])) > 0.004, "every part is large enough for an error in it to show"


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_split_ends_at_the_result_and_charges_each_seat_for_its_own_choices(variant):
    rules, rng = Rules(variant), random.Random(1)
    game = Game.from_position(Position.opening(rules, 0, [rules.target - 16] * variant.sides), "split")
    while not game.is_over:
        game.push(rng.choice(game.legal_moves()))
    save, lost = as_save(game, "hard", people=2), [0.0, 0.0]
    for decision in study_of(save).decisions:
        best, chosen = decision.evaluate().best, decision.evaluate().find(decision.cards)
        lost[decision.seat] += best.value - chosen.value if best.win is None else best.win - chosen.win
    for seat in (0, 1):
        report = reviewed(save, seat=seat)
        own, *others = report.from_our_side(game.scores)
        result = float(game.winner == seat) if report.study.unit == "win" else own - fmean(others)
        assert report.study.unit == unit_of(game.rules)
        assert report.split.end == report.graph[-1].value == result
        effects = [report.split.choices[each] for each in (seat, 1 - seat)]
        assert effects == pytest.approx(
            [-lost[seat], lost[1 - seat] / len(others)], abs=0.001 if report.study.unit == "win" else 0.1
        )
        assert min(lost) > 0
        costs = [decision.cost for decision in report.decisions]
        assert costs == sorted(costs, reverse=True)
        assert costs[-1] >= 0


def test_over_whole_games_luck_averages_zero_and_easy_loses_more_by_its_choices_than_hard():
    # A small sample: `python -m tests.benchmarks luck` measures it closely.
    # As bare records, so that the review has to judge hard's choices like anyone's.
    splits = [reviewed(bare(easy_against_hard(n, [104, 104], 9))).split for n in range(12)]
    luck = [split.luck for split in splits]
    assert abs(fmean(luck)) < margin(luck)
    easy, hard = ([abs(split.choices[seat]) for split in splits] for seat in (0, 1))
    assert fmean(easy) > 0.02 > fmean(hard) == 0


@pytest.mark.parametrize("start", [[0, 0], [108, 112]])
def test_the_luck_of_the_starter_is_exactly_zero_over_all_starters(start):
    hands, crib, lucks = ("5H 6H 7H JH", "2C 4D 8S QS"), "AD 3D 9D KD", []
    for starter in without(DECK, tuple(" ".join((*hands, crib)).split())):
        study = Study(read_save(bare(play_out(staged(*hands, crib=crib, starter=starter, start=start)))))
        study.decisions = []
        lucks.append(swing(study, study.deals[0], 0).starters)
    assert fmean(lucks) == pytest.approx(0, abs=1e-9)
    assert min(lucks) < -0.01 < 0.01 < max(lucks)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=lambda r: f"{r.variant.name}-{r.target}-{r.counting}-{r.muggins}")
def test_the_deal_with_every_miscount_put_in_reaches_the_real_score(rules):
    for seed in range(3):
        study = Study(read_save(bare(random_game(rules, seed))))
        for chapter in study.deals:
            what_if = DealWhatIf(rules, chapter)
            counted_right = what_if.outcome(0, what_if.awards(chapter.deal.starter))
            effects = sum(what_if.effect(0, miscount) for miscount in what_if.miscounts())
            real = prospects(rules, 0, chapter.after, rules.variant.after(chapter.deal.dealer))
            assert counted_right + effects == pytest.approx(real)


def test_a_short_claim_and_a_missed_call_are_choices_with_a_cost():
    game = play_out(staged(*HANDS, starter="9S", counting="show", muggins=True))
    game.push(Claim(6))
    game.push(Call(1))
    claim, call = (
        next(made for made in reviewed(bare(game)).decisions if made.kind == kind) for kind in ("claim", "call")
    )
    assert (claim.seat, claim.claimed, claim.worth, call.seat, call.called) == (0, 6, 10, 1, 1)
    assert claim.cost > call.cost > 0
    assert claim.hand.hand == ("5C", "5D", "JH", "KS")


@pytest.mark.parametrize("variant", ["six-card", "three-player"])
def test_a_record_that_stops_anywhere_can_be_reviewed(variant):
    rules = Rules(VARIANTS[variant], counting="show", muggins=True)
    for game in random_steps(rules, random.Random(4)):
        report = reviewed(as_save(game, "hard"))
        assert (report.result, report.story, len(report.deal_splits)) == ("unfinished", None, len(game.deals))
        assert report.split.end == pytest.approx(report.graph[-1].value, abs=0.05)
        if len(game.deals) == 2:
            break


def test_the_graph_starts_at_the_tables_chance_and_runs_left_to_right():
    game = random_game(Rules(), 2, deals=2)
    report = reviewed(as_save(game))
    assert report.graph[0].value == win_chance(0, 0, game.first_dealer == 0)
    across = [moment.x for moment in report.graph]
    assert across == sorted(set(across))


@pytest.mark.parametrize(
    ("luck", "skill", "result", "story"),
    [
        (0.5, -0.1, "won", "cards"),
        (-0.1, 0.5, "won", "choices"),
        (-0.3, -0.2, "lost", "both"),
        (0.1, -0.6, "lost", "choices"),
        (-0.08, -0.48, "lost", "choices"),
        (-0.48, -0.08, "lost", "cards"),
        (0.5, 4.5, "lost", None),
        (-0.5, 0.1, "unfinished", None),
    ],
)
def test_the_story_names_what_decided_the_game_or_says_nothing(luck, skill, result, story):
    assert story_of(luck, skill, result) == story


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_choices_in_the_split_come_to_the_costs_that_are_listed(variant):
    rules = Rules(variant, counting="show", muggins=True)
    report = reviewed(as_save(random_game(rules, 3, deals=3), people=rules.variant.seats), seat=0)
    listed = sum(made.cost for made in report.decisions if made.seat == 0)
    assert -report.split.choices[0] == round(listed, 3 if report.study.unit == "win" else 1) > 0


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_graph_marks_each_deal_that_had_a_costly_choice_or_count(variant):
    rules = Rules(variant, counting="show", muggins=True)
    report = reviewed(as_save(random_game(rules, 3, deals=3), people=rules.variant.seats), seat=0)
    costly = {made.deal for made in report.lapses if made.grade == "costly"}
    assert {ceil(point.x) for point in report.graph if point.grade == "costly"} == costly != set()
