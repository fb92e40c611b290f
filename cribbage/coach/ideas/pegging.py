"""Why one card is better than another over the next three cards: ours, the reply, and our answer to it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from cribbage.ai.analysis import rank_chances, replies
from cribbage.ai.evaluate import PlayValue
from cribbage.ai.odds import needs
from cribbage.ai.ranks import unseen_cards
from cribbage.coach.reason import Reason
from cribbage.engine.cards import RANKS, VALUE, Card, count_of, in_order, without
from cribbage.engine.rules import MAX_COUNT
from cribbage.engine.scoring import Combination, score_play, total
from cribbage.engine.view import View, playable

from .sharing import sharing


def _kind(combination: Combination) -> str:
    return "three" if combination.kind.endswith("of-a-kind") else combination.kind


def rank_list(ranks: Iterable[str]) -> str:
    return "".join(sorted(set(ranks), key=RANKS.index))


def is_visibly_less(chance: float, other: float) -> bool:
    """A sentence gives chances in whole percents."""
    return round(100 * chance) < round(100 * other)


@dataclass
class _Chances:
    """The mean points from one kind of combination, and the ways that they come: a reply, our card and its points."""

    mean: float = 0.0
    ways: list[tuple[str, Card, int, float]] = field(default_factory=list)

    def add(self, reply: str, card: Card, points: int, chance: float) -> None:
        self.mean += points * chance
        self.ways.append((reply, card, points, chance))

    def main_way(self, kind: str, gain: float) -> Reason:
        """Our card that pegs most of these points, and the replies that let it."""
        by_card: defaultdict[tuple[Card, int], float] = defaultdict(float)
        for _, card, points, chance in self.ways:
            by_card[card, points] += points * chance
        main = max(by_card, key=by_card.__getitem__)
        ranks = rank_list(reply for reply, card, points, _ in self.ways if (card, points) == main)
        return Reason(kind, gain, "attack", cards=main[:1], points=main[1], ranks=ranks)


class Outlook:
    """What may follow one card, as mean points by kind of combination."""

    def __init__(self, view: View, play: PlayValue, against: str | None) -> None:
        assert view.seat is not None
        variant = view.rules.variant
        self.against, self.play, self.card, self.pile = against, play, play.card, (*view.pile, play.card)
        self.count, self.left = count_of(self.pile), in_order(without(view.hand, (play.card,)))
        found_replies = replies(view, play.card, against) if self.count < MAX_COUNT else []
        self.replies = {reply.rank: reply for reply in found_replies if reply.rank}
        their_need = needs(view)[variant.side_of(variant.after(view.seat))]
        self.winning = rank_list(rank for rank, reply in self.replies.items() if reply.points >= their_need)
        self.given: defaultdict[str, _Chances] = defaultdict(_Chances)
        self.answered: defaultdict[str, _Chances] = defaultdict(_Chances)
        self.go = 0.0  # the chance that the opponent can't reply
        self.stuck = 0.0  # the chance that they can, and that we then have to say go
        self.after_go = _Chances()
        for reply in found_replies:
            if reply.rank is None:
                self.go = reply.chance
                if reply.answer:
                    self.after_go.add("", reply.answer, reply.answer_points, reply.chance)
                continue
            pile = (*self.pile, Card(reply.rank + "S"))  # any suit will do: none counts in the play
            for found in score_play(pile) if reply.points else ():
                self.given[_kind(found)].add(reply.rank, play.card, found.points, reply.chance)
            if reply.answer:
                for found in score_play((*pile, reply.answer)):
                    self.answered[_kind(found)].add(reply.rank, reply.answer, found.points, reply.chance)
            elif reply.rank not in self.winning and count_of(pile) < MAX_COUNT:
                self.stuck += reply.chance * (not playable(self.left, count_of(pile)))

    @property
    def mean_given(self) -> float:
        return sum(chances.mean for chances in self.given.values())

    @property
    def mean_answered(self) -> float:
        return sum(chances.mean for chances in self.answered.values())

    @property
    def mean_net(self) -> float:
        """Ours less theirs over these three cards, leaving aside the point for the go."""
        return self.play.points - self.mean_given + self.mean_answered + self.after_go.mean

    def chance_of(self, ranks: str) -> float:
        return sum(self.replies[rank].chance for rank in ranks if rank in self.replies)

    def giving(self, kind: str) -> str:
        """The ranks that would make this kind of combination in reply."""
        return rank_list(reply for reply, *_ in self.given[kind].ways)


def what_it_pegs(view: View, card: Card) -> Reason:
    """For a card that pegs. It may make 15 or 31 as well as a pair or a run, and then the kind names both."""
    found = score_play((*view.pile, card))
    kind = f"peg-{_kind(found[-1])}" + "-and-count" * (len(found) > 1)
    count = count_of((*view.pile, card))
    return Reason(kind, total(found), "attack", cards=in_order(found[-1].cards), points=total(found), total=count)


def points_now(view: View, best: PlayValue, other: PlayValue) -> Iterator[Reason]:
    if best.points > other.points:
        yield replace(what_it_pegs(view, best.card), gain=best.points - other.points)


def _why_fewer_fifteens(view: View, best: Outlook, other: Outlook) -> str:
    if other.count == 5:
        return "avoid-five" if view.pile else "lead-not-five"
    if best.count < 5 and not view.pile:
        return "lead-low"
    return "pass-fifteen" if best.count > 15 else "avoid-fifteen"


def _fewer_pairs(view: View, best: Outlook, other: Outlook, gain: float) -> Iterator[Reason]:
    if best.count + VALUE[best.card] > MAX_COUNT:
        yield Reason("pair-cannot-fit", gain, "defend", total=best.count)
        return
    rank, other_rank, held = best.card[0], other.card[0], rank_chances(view, best.against)
    chance, other_chance = best.chance_of(rank), other.chance_of(other_rank)
    if not is_visibly_less(chance, other_chance):
        return
    unseen = [card[0] for card in unseen_cards(view)]
    times, other_times = unseen.count(rank), unseen.count(other_rank)
    # Fewer cards unseen are a reason only if the opponent is also less likely to hold one.
    if times < other_times and held[rank] < held[other_rank]:
        yield Reason("pair-seen", gain, "defend", times=times, other_times=other_times)
    else:
        yield Reason("pair-unlikely", gain, "defend", chance=chance, other_chance=other_chance)


def _safer_replies(view: View, best: Outlook, other: Outlook) -> Iterator[Reason]:
    for combination, chances in list(other.given.items()):
        gain, ranks = chances.mean - best.given[combination].mean, other.giving(combination)
        if gain <= 0:
            continue
        if combination == "pair":
            yield from _fewer_pairs(view, best, other, gain)
        elif combination in ("run", "three"):
            points = min(other.replies[rank].points for rank in ranks)
            yield Reason(f"avoid-{combination}", gain, "defend", ranks=ranks, points=points)
        elif best.count != other.count:
            to_thirty_one = "avoid-twenty-one" if other.count == 21 else "avoid-thirty-one"
            kind = _why_fewer_fifteens(view, best, other) if combination == "fifteen" else to_thirty_one
            yield Reason(kind, gain, "defend", total=other.count, ranks=ranks)


def reply_ideas(view: View, best: Outlook, other: Outlook) -> Iterator[Reason]:
    """A card is called safer only if the table of choices agrees, and it doesn't let them peg out more often."""
    if best.play.reply < other.play.reply and best.chance_of(best.winning) <= other.chance_of(other.winning):
        yield from sharing(other.mean_given - best.mean_given, _safer_replies(view, best, other))


def _better_answers(view: View, best: Outlook, other: Outlook) -> Iterator[Reason]:
    for combination, chances in list(best.answered.items()):
        if (gain := chances.mean - other.answered[combination].mean) <= 0:
            continue
        if combination == "three":
            idea = chances.main_way("play-from-pair" if view.pile else "lead-from-pair", gain)
            yield replace(idea, points=best.replies[idea.ranks].answer_points)  # with any 15 or 31 that it makes
        else:
            yield chances.main_way(f"answer-{combination}", gain)


def answer_ideas(view: View, best: Outlook, other: Outlook) -> Iterator[Reason]:
    return sharing(best.mean_answered - other.mean_answered, _better_answers(view, best, other))


def go_ideas(best: Outlook, other: Outlook) -> Iterator[Reason]:
    if best.after_go.mean > other.after_go.mean:
        idea = best.after_go.main_way("after-go", best.after_go.mean - other.after_go.mean)
        yield replace(idea, kind="after-go-thirty-one") if best.count + count_of(idea.cards) == MAX_COUNT else idea
    if MAX_COUNT in (best.count, other.count):
        return
    if is_visibly_less(other.go, best.go):
        # Where we would have been the one to say go, the point changes hands and so counts twice.
        gain = best.go - other.go + max(0.0, min(best.go - other.go, other.stuck - best.stuck))
        yield Reason("force-go", gain, "attack", total=best.count, chance=best.go, other_chance=other.go)
    elif is_visibly_less(best.stuck, other.stuck) and (fitting := playable(best.left, best.count)):
        yield Reason("stay-in", other.stuck - best.stuck, "defend", cards=fitting[:1])
