"""A date's deal and score. They come from the date and the rules alone, so every release gives the same ones."""

from contextlib import suppress
from datetime import date
from hashlib import sha256
from itertools import combinations, count

from cribbage.engine.cards import DECK, RANK, Cards, without
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.rules import Rules
from cribbage.engine.scoring import score_show, total
from cribbage.engine.shuffle import lay_out
from cribbage.table.save import Player, Save, read_save
from cribbage.table.session import Session

DAILY_LEVEL = "hard"
_RULES = Rules()
_PLAYERS = (Player(), Player(level=DAILY_LEVEL))
# From the third street, where the score begins to matter, to a hole from which a game seldom ends before the show.
_LOWEST_SCORE, _HIGHEST_SCORE = 60, 112
_WIDEST_LEAD = 8
# A hand is passed over if one throw keeps more than this many points more than any other, on average.
_OBVIOUS_MARGIN = 1


class OneDealSession(Session):
    """Stops after the first deal, as the one-deal lesson does."""

    @property
    def is_lesson_over(self) -> bool:
        return self.game.turn.kind == "deal" and bool(self.game.deals)

    @property
    def is_over(self) -> bool:
        return self.awaits in ("over", "lesson-over")


def _has_obvious_throw(hand: Cards) -> bool:
    starters = without(DECK, hand)
    points_by_ranks: dict[tuple[int, ...], int] = {}
    for kept in combinations(hand, _RULES.variant.kept):
        points = sum(total(score_show(kept, starter, crib=False)) for starter in starters)
        ranks = tuple(sorted(RANK[card] for card in kept))
        points_by_ranks[ranks] = max(points, points_by_ranks.get(ranks, 0))
    best, second = sorted(points_by_ranks.values(), reverse=True)[:2]
    return best - second > _OBVIOUS_MARGIN * len(starters)


def _name(day: date) -> str:
    return f"daily:{day.isoformat()}"


def _seed(day: date) -> str:
    seeds = (f"{_name(day)}:{attempt}" for attempt in count())
    return next(seed for seed in seeds if not _has_obvious_throw(lay_out(_RULES.variant, seed, 1).hands[0]))


def dealer_and_scores(day: date) -> tuple[int, tuple[int, int]]:
    digest = sha256(_name(day).encode()).digest()
    leading = _HIGHEST_SCORE - digest[0] % (_HIGHEST_SCORE - _LOWEST_SCORE - _WIDEST_LEAD + 1)
    trailing = leading - digest[1] % (_WIDEST_LEAD + 1)
    return digest[2] % 2, (leading, trailing) if digest[3] % 2 else (trailing, leading)


def new_deal(day: date) -> Save:
    return Save(Game(_RULES, *dealer_and_scores(day)), _PLAYERS, _seed(day), id=_name(day))


def resume_deal(text: str, day: date) -> OneDealSession | None:
    """None unless the stored save can be played on as this date's deal."""
    with suppress(CribbageError):
        save = read_save(text)
        if (save.id, save.game.rules, save.players, len(save.game.deals)) == (_name(day), _RULES, _PLAYERS, 1):
            return OneDealSession(save)
    return None
