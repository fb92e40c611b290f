"""Checks the coach's claims by playing and counting with the engine, which the coach's faster arithmetic doesn't use.

Chances come from the evaluator's model of the opponent, and the engine says what each reply then does. A claim about
the later play is replayed against the coach's own sample of hands, with both sides following its rule of thumb.
"""

import random
import re
from functools import cache, lru_cache
from math import isclose
from statistics import fmean

from cribbage.ai.analysis import rank_chances, replies
from cribbage.ai.evaluate import point_worths
from cribbage.ai.levels import choose_play, choose_throw
from cribbage.ai.ranks import rank_of, ranks_of
from cribbage.coach.advice import advise, is_mistake
from cribbage.coach.claims import claims_of
from cribbage.coach.claims.claim import Chance, Count, Exceeds, Line
from cribbage.coach.ideas.playouts import choose, sample_holdings
from cribbage.coach.point_cost import HARDLY_MATTERS, point_cost
from cribbage.coach.reasons import distinct_rivals, reason, reason_against_the_obvious
from cribbage.coach.standing import standing_of
from cribbage.coach.tips import tip_from
from cribbage.engine import events
from cribbage.engine.cards import RANK, RANKS, UNKNOWN, VALUE, count_of, in_order, without
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.moves import Go, Play, Throw, TurnStarter
from cribbage.engine.position import Position
from cribbage.engine.scoring import score_held, score_play, score_show, total

PAIRS = ("pair", "three-of-a-kind", "four-of-a-kind")
KINDS = {
    "fifteens": ("fifteen",),
    "pairs": PAIRS,
    "runs": ("run",),
    "runs and pairs": ("run", *PAIRS),
    "flush": ("flush",),
    "nobs": ("nobs",),
    "three": PAIRS[1:],
}
SHAPES = {
    "five": lambda cards: {card[0] for card in cards} == {"5"},
    "jack": lambda cards: {card[0] for card in cards} == {"J"},
    "king": lambda cards: {card[0] for card in cards} == {"K"},
    "middle": lambda cards: {card[0] for card in cards} <= set("678"),
    "low": lambda cards: max(map(VALUE.get, cards)) < 5,
    "five or less": lambda cards: max(map(VALUE.get, cards)) <= 5,
    "pair": lambda cards: len(cards) == 2 and cards[0][0] == cards[1][0],
    "alike": lambda cards: len(cards) > 1 == len({card[0] for card in cards}),
    "fifteen": lambda cards: len(cards) == 2 and count_of(cards) == 15,
    "sum-five": lambda cards: len(cards) == 2 and count_of(cards) == 5,
    "close": lambda cards: all(any(0 < abs(RANK[one] - RANK[two]) <= 2 for two in cards) for one in cards),
    "double-run": lambda cards: (points_among(cards, "runs"), points_among(cards, "pairs")) == (6, 2),
}
ATTACKING, DEFENDING = ("must-", "sure-", "likely-", "near-", "keep-to-peg"), ("stop-", "hold-", "keep-to-stop")
# By the deadline and whether the side deals, the points that come before it.
IN_TIME = {
    ("next-deal", False): {"pegging", "hand"},
    ("this-deal", False): {"pegging", "hand"},
    ("play", True): {"pegging"},
    ("this-deal", True): {"pegging", "hand", "crib"},
    ("next-deal", True): {"pegging", "hand", "crib", "as-pone"},
}
show = lru_cache(maxsize=2048)(score_show)


class FalseClaim(Exception):
    pass


def points_in(found, scoring):
    return total(each for each in found if each.kind in KINDS.get(scoring, (scoring,)))


def points_among(cards, scoring):
    return points_in(score_held(cards), scoring)


def pegged(happened):
    return [each for each in happened if isinstance(each, events.Scored) and each.reason == "play"]


class FactChecker:
    """For one position in which its seat is to throw or play."""

    def __init__(self, position, against=None):
        self.position, self.view, self.seat = position, position.view(), position.seat
        self.variant, self.advice = position.rules.variant, advise(self.view, against=against)
        self.next_seat, self.unseen = self.variant.after(self.seat), position.unseen
        self.own, self.theirs = (position.scores[self.variant.side_of(seat)] for seat in (self.seat, self.next_seat))
        self.measure, self.replies, self.playouts = cache(self._measure), cache(self._replies), cache(self._playouts)

    def all_that_is_said(self):
        """The hint, the tip, and the reason against each other choice."""
        advice = self.advice
        hint = reason(advice)
        said = [hint, reason_against_the_obvious(advice, hint), tip_from(advice)]
        return [*filter(None, said), *(reason(advice, rival) for rival in distinct_rivals(advice))]

    def false_claims(self, given):
        return [claim for claim in claims_of(given) if not self.holds(claim)]

    def false_about_the_score(self):
        """What is wrong with the holes to reach, and with the advice to play on or off."""
        if not (standing := standing_of(self.advice)):
            return []
        stance, hint, said = standing.stance, reason(self.advice), " ".join(standing.sentences())
        contrary = {"on": DEFENDING, "off": ATTACKING}.get(stance, ())
        checks = {
            "the ranking follows the stance": not stance or self._stance_holds(stance),
            "the hint agrees with the stance": not hint.kind.startswith(contrary),
            "the hint's aim is the stance": hint.aim in (None, {"on": "attack", "off": "defend"}.get(stance)),
        }
        if own := standing.own:
            target, deals, starter = self.position.rules.target, self.seat == self.view.dealer, self.view.starter
            sides = (own, self.own, deals), (standing.theirs, self.theirs, not deals)
            hands = [show(self.view.kept, starter)] if starter else self._shows(self.advice.best.cards)
            in_hand = [*map(total, hands)]
            checks |= {
                "a need is the hole less the score": all(goal.need == goal.hole - score for goal, score, _ in sides),
                "each hole is on the board": all(0 < goal.hole <= target for goal, *_ in sides),
                "only the target has another deadline": all(g.by == "next-deal" or g.hole == target for g, *_ in sides),
                "the points come in time": all({*goal.sources} == IN_TIME[goal.by, role] for goal, _, role in sides),
                "no average is below zero": all(min(goal.sources.values()) >= 0 for goal, *_ in sides),
                "the hand is counted rightly": own.by == "play" or abs(own.sources["hand"] - fmean(in_hand)) < 1,
                "a sure hand is sure": ("sure to be" in said) == (not deals and self.own + min(in_hand) >= target),
                "one hole is given": len(re.findall("Reach |You have already|sure to be", said)) == 1,
                "playing off is explained": stance != "off" or "They need" in said,
                "playing on is explained": stance != "on" or own.need > 0,
            }
        return [name for name, is_so in checks.items() if not is_so]

    def _stance_holds(self, stance):
        """That side's points are worth more, and no worse choice follows the stance further at no cost in points."""
        ours, theirs = point_worths(self.view, self.advice.best, None, self.advice.against)

        def lead(option):
            if self.view.starter:
                return option.pegs if stance == "on" else -option.gives
            is_our_crib = self.seat == self.view.dealer
            takes = option.hand_mean + option.pegs + option.crib_mean * is_our_crib
            return takes if stance == "on" else option.net - takes

        best = self.advice.best
        worse = [option for option in self.advice.options if self.advice.grade(option) != "best"]
        tempting = [option for option in worse if lead(option) > lead(best) + 0.051 and option.net > best.net + 1e-6]
        return (ours > theirs if stance == "on" else theirs > ours) and not tempting

    def holds(self, claim):
        try:
            match claim:
                case Line():
                    return self._line_holds(claim)
                case Count(measure, value, choice, about):
                    return self.measure(measure, choice, about) == value
                case Chance(reply, value, choice):
                    return isclose(self._chance(choice, reply), value, abs_tol=1e-9)
                case Exceeds(measure, choice, other, by, about):
                    more = self.measure(measure, choice, about) - self.measure(measure, other, about)
                    return more > 1e-12 if by is None else isclose(more, by, abs_tol=1e-3) and round(by, 1) > 0
        except (CribbageError, FalseClaim):
            return False

    def _after_the_throws(self, thrown):
        now, _ = self.position.apply(Throw(thrown, self.seat))
        while now.turn.kind == "throw":
            now, _ = now.apply(Throw((UNKNOWN,) * self.variant.thrown))
        return now.apply(TurnStarter(next(card for card in now.unseen if card[0] in "6789")))[0]

    def play_line(self, choice, then=()):
        """The position at the end, and the last pile."""
        now, steps = (self.position, (*choice, *then)) if self.view.starter else (self._after_the_throws(choice), then)
        pile = now.pile
        for step in steps:
            if now.pile != pile:
                raise FalseClaim  # the count or the game ended on the way
            if step == "go":
                now = now.apply(Go())[0] if now.turn.seat == self.next_seat else now
                continue
            is_ours = len(step) == 2
            cards = [step] if is_ours else [card for card in now.might_hold(self.next_seat) if card[0] == step]
            if not cards or now.turn.seat != (self.seat if is_ours else self.next_seat):
                raise FalseClaim
            pile, (now, _) = (*pile, cards[0]), now.apply(Play(cards[0]))
        return now, pile

    def _line_holds(self, line):
        end, pile = self.play_line(line.choice, line.then)
        found, player = score_play(pile), self.next_seat if line.then and len(line.then[-1]) == 1 else self.seat
        return (
            (line.makes is None or points_in(found, line.makes) > 0)
            and line.points in (None, total(found))
            and total(found) >= line.at_least
            and line.count in (None, count_of(pile))
            and (not line.wins or end.winner == self.variant.side_of(player))
        )

    def _replies(self, choice):
        """By rank or "go": its chance, and for a rank, the position and the pile that it leads to."""
        if self.view.count + VALUE[choice[0]] == 31:
            return {}
        return {
            each.rank or "go": (each.chance, *(self.play_line(choice, (each.rank,)) if each.rank else (None, ())))
            for each in replies(self.view, choice[0], self.advice.against)
        }

    def _chance_that(self, choice, test):
        return sum(chance for chance, end, pile in self.replies(choice).values() if end and test(end, pile))

    def _chance(self, choice, reply):
        if reply == "out":
            need = self.position.rules.target - self.theirs
            return self._chance_that(
                choice, lambda end, pile: end.winner is not None and total(score_play(pile)) >= need
            )
        return sum(self.replies(choice).get(rank, (0,))[0] for rank in (["go"] if reply == "go" else reply))

    def _playouts(self, choice):
        """For each sampled hand, its chance and each (seat, pile, seat of the card before, combination) pegged."""
        played = []
        for ranks, chance in sample_holdings(self.view, self.advice.against):
            held = []
            for rank in ranks:
                held.append(next(card for card in self.unseen if rank_of(card) == rank and card not in held))
            hands = (self.position.hand, tuple(held))
            now, card, pegs = self.position.changed(hands=hands[::-1] if self.seat else hands), choice[0], []
            while True:
                pile, before, (now, happened) = (*now.pile, card), now.last_player, now.apply(Play(card))
                pegs += [(each.seat, pile, before, found) for each in pegged(happened) for found in each.combinations]
                if now.turn.kind != "play":
                    break
                hand = now.hands[now.turn.seat]
                rank = choose(tuple(map(rank_of, now.pile)), now.count, ranks_of(hand))
                card = next(card for card in hand if rank_of(card) == rank)
            played.append((chance, pegs))
        return played

    def _later(self, choice, seat, test):
        return sum(
            chance * found.points
            for chance, pegs in self.playouts(choice)
            for scorer, pile, before, found in pegs
            if scorer == seat and test(pile, before, found.kind)
        )

    def _shows(self, choice, rank=""):
        kept = without(self.view.hand, choice)
        return [show(kept, starter) for starter in self.unseen if starter.startswith(rank)]

    def _measure(self, measure, choice, about):
        for measures in (self._of_the_position, self._of_the_hand, self._of_the_play, self._by_the_evaluator):
            if (value := measures(measure, choice, about)) is not None:
                return value
        raise KeyError(measure)

    def _of_the_position(self, measure, choice, about):
        view, rules = self.view, self.position.rules
        is_own_crib = self.variant.side_of(view.dealer) == self.variant.side_of(self.seat)
        match measure.split(" ", 1):
            case ["are", shape] if shape in SHAPES:
                return bool(about) and SHAPES[shape](about)
            case ["need", line]:
                return (rules.target if line == "for out" else rules.skunk_lines[0]) - self.own
        match measure:
            case "own crib":
                return is_own_crib
            case "their need":
                return rules.target - self.theirs
            case "in hand":
                return bool(about) and set(about) <= set(without(view.hand, choice))
            case "thrown":
                return set(about) <= set(choice)
            case "still ours":
                return bool(about) and is_own_crib and set(about) <= set(choice)
            case "leads":
                return not view.pile
            case "ranks that fit":
                return len({move.card[0] for move in self.position.legal_moves()})
            case "cards that fit":
                return len(self.position.legal_moves())
            case "unseen":
                return sum(card[0] == choice[0][0] for card in self.unseen)
            case "hand with starter":
                return total(show(view.kept, view.starter))
            case "hand is enough":
                return self.own + total(show(view.kept, view.starter)) >= rules.target
            case "the score says attack" | "the score says defend":
                return self._stance_holds("on" if "attack" in measure else "off")

    def _of_the_hand(self, measure, choice, about):
        match measure.split():
            case [*scoring, "among"]:
                return points_among(about, " ".join(scoring))
            case [scoring, "held"]:
                return points_among(without(self.view.hand, choice), scoring)
            case ["mean", scoring]:
                return fmean(points_in(found, scoring) for found in self._shows(choice))
            case [scoring, "with", "starter"]:
                return min((points_in(found, scoring) for found in self._shows(choice, about)), default=0)
        match measure:
            case "are all that make a run":
                making = (any(points_in(found, "runs") for found in self._shows(choice, rank)) for rank in RANKS)
                return about == "".join(rank for rank, makes in zip(RANKS, making, strict=True) if makes) != ""
            case "hand":
                return fmean(map(total, self._shows(choice)))
            case "least in hand":
                return min(map(total, self._shows(choice)))
            case "may score":
                return any(self._shows(choice))
            case "starters":
                return sum(total(found) >= about for found in self._shows(choice))
            case "points at once":
                is_play = self.view.starter
                return total(score_play((*self.view.pile, *choice))) if is_play else self.measure("hand", choice, None)

    def _of_the_play(self, measure, choice, about):
        pile, last_kinds = (*self.view.pile, *choice), ("go", "last-card", "thirty-one")
        match measure:
            case "count":
                return count_of(pile)
            case "past fifteen":
                return count_of(pile) > 15
            case "room to match":
                return count_of((*pile, *choice)) <= 31
            case "combinations":
                return len(score_play(pile))
            case "end the pile":
                return in_order(pile[-len(about) :]) == about
            case "run in answer":
                return points_in(score_play(self.play_line(choice, about)[1]), "run")
            case "replies making":
                return sum(points_in(score_play((*pile, rank + "S")), about) > 0 for rank in RANKS)
            case "chance of a reply making":
                return self._chance_that(choice, lambda _, pile: points_in(score_play(pile), about))
            case "chance of being matched":
                return self._chance(choice, choice[0][0])
            case "chance that its rank is held":
                return rank_chances(self.view, self.advice.against)[choice[0][0]]
            case "chance of their go":
                return self._chance(choice, "go")
            case "chance that they peg out":
                return self._chance(choice, "out")
            case "more often pegged out on":
                return self._chance(choice, "out") > self._chance(about, "out") + 1e-9
            case "chance of saying go":
                left, need = without(self.view.hand, choice), self.position.rules.target - self.theirs
                least = min(map(VALUE.get, left))
                return self._chance_that(
                    choice, lambda _, pile: 31 - least < count_of(pile) < 31 and total(score_play(pile)) < need
                )
            case "points for playing last":
                return self._later(choice, self.seat, lambda pile, before, kind: kind in last_kinds)
            case "later pair by" | "later fifteen by" | "later run by":
                kinds = PAIRS if "pair" in measure else measure.split()[1:2]
                return self._later(
                    choice, self.seat, lambda at, _, kind: at != pile and at[-1][0] == about and kind in kinds
                )
            case "their points on":
                return self._later(
                    choice,
                    self.next_seat,
                    lambda at, before, kind: kind not in last_kinds and before == self.seat and at[-2][0] == about,
                )
            case "chance of pegging":
                ours = (
                    (chance, [peg[-1] for peg in pegs if peg[0] == self.seat]) for chance, pegs in self.playouts(choice)
                )
                return sum(chance for chance, found in ours if total(found) >= about)

    def _by_the_evaluator(self, measure, choice, _):
        advice = self.advice
        option = advice.find(choice)
        match measure:
            case "pegging" | "net" | "win" | "reply":
                return getattr(option, measure)
            case "crib":
                return option.crib_mean
            case "richer crib than usual":
                return option.crib_mean > fmean(each.crib_mean for each in advice.options)
            case "finish":
                return option.value - option.net if option.win is None else option.win
            case "skunks":
                return option.skunk - option.skunked
            case "escape from a skunk":
                return -option.skunked
            case "ranking":
                return -advice.options.index(option)
            case "hardly worse":
                grade = advice.grade(option)
                return grade == "best" or (not is_mistake(grade) and point_cost(advice, option) < HARDLY_MATTERS)


def is_late(position):
    return position.rules.target - max(position.scores) <= 10


def positions(rules, seed):
    """Without end, what a seat knows at each choice. Half of the time, a side is in the last ten holes."""
    rng, sides, lead_of_late = random.Random(f"{rules}{seed}"), range(rules.variant.sides), 0
    while True:
        top = rng.randrange(rules.target - 10) if lead_of_late > 0 else rules.target - rng.randint(1, 10)
        scores = [max(0, top - rng.randrange(rng.choice((8, 40)))) for _ in sides]
        scores[rng.choice(sides)] = top
        opening = Position.opening(rules, rng.randrange(rules.variant.seats), scores)
        for position in _choices_in_a_deal(Game.from_position(opening, str(rng.random())), rng):
            lead_of_late += 1 if is_late(position) else -1
            yield position


def _choices_in_a_deal(game, rng):
    while len(game.deals) == 1 and not game.is_over:
        position = game.position()
        yield position
        pick = choose_play if position.starter else choose_throw
        game.push(rng.choice(game.legal_moves()) if rng.random() < 0.5 else pick(position.view(), "easy", "seed"))
