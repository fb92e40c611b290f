"""How each kind of opponent pegs in a two-player game, and which choices it has made in a deal."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from cribbage.engine.rules import Variant
from cribbage.engine.view import View

from .chooser import POINT, Chooser, Pick, PileChooser
from .early_features import LATE, is_early
from .history import past_turns, seat_of
from .kinds import EXPERT, KINDS
from .pile import Pile
from .policy import EVEN_AIM, Choosers, policy_for
from .policy_features import BLOCK_SIZE, KEPT_START, POINTS_START, STAGES, stage_of
from .rules_of_thumb import Rule
from .tables import AIMS

# Hard strays from the model for reasons that the model can't see. This temperature fits its own choices best.
_EXPERT_READING = 11
RANDOM_SHARE = 0.02  # of the cards that we read, which follow no reason: a person may play anything


@cache
def _by_rule(rule: Rule) -> Chooser:
    by_points, by_kept = range(0, POINT * (KEPT_START - POINTS_START), POINT), [0] * (BLOCK_SIZE - KEPT_START)
    return (Chooser if rule.answer else PileChooser)(rule.row, by_points, by_kept, POINT)


@cache
def choosers_of(variant: Variant, kind: int, *, reading: bool = False) -> Choosers:
    """For foreseeing its cards, or for `reading` those that it has played."""
    trained, rule, temperature = policy_for(variant).choosers, KINDS[kind].rule, KINDS[kind].temperature
    if kind == EXPERT:
        return [[each.at(_EXPERT_READING if reading else temperature) for each in by_stage] for by_stage in trained]
    if rule:
        return [[_by_rule(rule).at(temperature)] * STAGES] * AIMS
    return [[each.at(temperature) for each in trained[EVEN_AIM]]] * AIMS


@dataclass(frozen=True)
class Situation:
    """A turn of the opponent's, apart from the cards that it holds."""

    variant: Variant
    is_dealer: bool
    pile: Pile
    need: int
    other_need: int
    cards: int
    other_cards: int
    is_alone: bool = False  # the other seat has said go

    def by_show(self, kind: int, *, reading: bool = False) -> tuple[Chooser, ...]:
        """Its model, by the points that its hand will show. There is only one where those make no difference."""
        choosers = choosers_of(self.variant, kind, reading=reading)
        stage = stage_of(max(2, self.cards), self.other_cards, self.is_alone)
        if kind != EXPERT:
            return (choosers[EVEN_AIM][stage],)
        if is_early(self.variant, self.cards, self.other_cards) and min(self.need, self.other_need) > LATE:
            return (policy_for(self.variant).imitation[stage],)
        aims = policy_for(self.variant).aims_by_show(self.is_dealer, self.need, self.other_need)
        return tuple(choosers[aim][stage] for aim in (aims if len(set(aims)) > 1 else aims[:1]))

    def chances(self, kind: int, picks: Sequence[Pick], show_of: Callable[[int], int]) -> list[float]:
        """Of each pick. `show_of` takes its index, and is seldom needed."""
        by_show = self.by_show(kind)
        if len(by_show) == 1:
            return by_show[0].chances(self.pile, self.need, picks)
        groups: defaultdict[Chooser, list[int]] = defaultdict(list)
        for at in range(len(picks)):
            groups[by_show[show_of(at)]].append(at)
        found: dict[int, float] = {}
        for chooser, group in groups.items():
            found.update(zip(group, chooser.chances(self.pile, self.need, [picks[at] for at in group]), strict=True))
        return [found[at] for at in range(len(picks))]


def choices_made(view: View, needs_at_lead: Sequence[int]) -> Iterator[tuple[Situation, int]]:
    """With the rank that it played. A last card is no choice, and is left out."""
    variant, seat, needs = view.rules.variant, 1 - seat_of(view), list(needs_at_lead)
    cards = [variant.kept] * 2
    for turn in past_turns(view):
        if turn.rank is not None and turn.seat == seat and cards[seat] > 1:
            held = cards[seat], cards[1 - seat], turn.follows_own_card
            need, other_need = max(1, needs[seat]), max(1, needs[1 - seat])
            yield Situation(variant, seat == view.dealer, turn.pile, need, other_need, *held), turn.rank
        needs[turn.seat] -= turn.points
        cards[turn.seat] -= turn.rank is not None
