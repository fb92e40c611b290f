"""What each throw is worth: the best and the worst, one card with each partner, and the whole table where it fits."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Screen
from cribbage.app.presses import on_input, press
from cribbage.app.tasks import Task
from cribbage.app.widgets.caching import cached_html
from cribbage.app.widgets.charts import bar
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.frame import page, panel
from cribbage.app.widgets.switch import switch
from cribbage.coach.throw_table import RANK_PAIRS, TABLE_VARIANTS, pair_worth, suited_bonus
from cribbage.engine.cards import RANKS
from cribbage.words import number, t
from cribbage.words.cards import rank_label
from cribbage.words.game import VARIANT_NAMES

_AT_EACH_END = 5
_FULL_BAR = 10  # points
_SHADES = 5


def _pair(first: str, second: str) -> str:
    return "".join(sorted((first, second), key=RANKS.index))


def _ranks(ranks: str) -> h.Element:
    return h.span(".chips")[[[h.span(".chip")[rank_label(rank)], " "] for rank in ranks]]


def _crib_name(is_own: bool) -> str:
    return t("Your crib") if is_own else t("Their crib")


@cached_html
def _grid(variant: str, is_own: bool) -> h.Node:
    """The darker a cell, the larger the crib."""
    worths = {pair: pair_worth(variant, pair, is_own) for pair in RANK_PAIRS}
    least, most = min(worths.values()), max(worths.values())

    def cell(worth: float) -> h.Element:
        return h.td(data_shade=min(_SHADES - 1, int(_SHADES * (worth - least) / (most - least))))[number(worth, 1)]

    return h.table(".throw-grid", data_crib="own" if is_own else "their")[
        h.caption[_crib_name(is_own), " · ", t(VARIANT_NAMES[variant])],
        h.tr[h.td, [h.th(scope="col")[rank_label(rank)] for rank in RANKS]],
        [h.tr[h.th(scope="row")[rank_label(row)], [cell(worths[_pair(row, rank)]) for rank in RANKS]] for row in RANKS],
    ]


class ThrowTableScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._chosen = {"variant": TABLE_VARIANTS[0], "crib": "own", "card": "5"}
        for name, choices in (("variant", TABLE_VARIANTS), ("crib", ("own", "their")), ("card", tuple(RANKS))):
            if parameters.get(name) in choices:
                self._chosen[name] = parameters[name]
        self._worths: dict[tuple[str, bool, str], float] = {}  # by variant, whether it is the player's crib, and pair
        self._work: Task[None] = self.start(self._work_out())

    def title(self) -> str:
        return t("What each throw is worth")

    def is_waiting(self) -> bool:
        return self._work.is_done

    @property
    def _is_own(self) -> bool:
        return self._chosen["crib"] == "own"

    @property
    def _is_whole(self) -> bool:
        return sum(variant == self._chosen["variant"] for variant, _, _ in self._worths) == 2 * len(RANK_PAIRS)

    def choose(self, name: str, value: str) -> None:
        self._chosen[name] = value
        self.app.set_address(address("throw-table", **self._chosen))
        self._work.cancel()
        self._work = self.start(self._work_out())

    def choose_crib(self, crib: str) -> None:
        self.choose("crib", crib)

    def print_out(self) -> None:
        self.app.ports.tell("page.print")

    async def _work_out(self) -> None:
        """The chosen card first, since the whole table takes an old phone a few seconds."""
        variant, card = self._chosen["variant"], self._chosen["card"]
        for is_own in (self._is_own, not self._is_own):
            for pair in sorted(RANK_PAIRS, key=lambda pair: card not in pair):
                self._worths[variant, is_own, pair] = pair_worth(variant, pair, is_own)
                await self.app.tasks.breathe()

    def _best_first(self, pairs: list[str]) -> list[tuple[str, float]]:
        """Empty until they have all been worked out."""
        keys = [(self._chosen["variant"], self._is_own, _pair(*pair)) for pair in pairs]
        worths = [self._worths[key] for key in keys] if self._worths.keys() >= set(keys) else []
        return sorted(zip(pairs, worths, strict=False), key=lambda each: each[1], reverse=self._is_own)

    def _ends(self) -> h.Element:
        ranked = self._best_first([*RANK_PAIRS])

        def end(name: str, caption: str, throws: list[tuple[str, float]]) -> h.Element:
            rows = [h.tr[h.th(scope="row")[_ranks(pair)], h.td[number(worth, 1)]] for pair, worth in throws]
            return h.table(".games-table", data_throws=name)[
                h.caption[caption], rows or [h.tr[h.td["…"]]] * _AT_EACH_END
            ]

        return h.div(".throw-ends")[
            end("best", t("Best throws"), ranked[:_AT_EACH_END]),
            end("worst", t("Worst throws"), ranked[::-1][:_AT_EACH_END]),
        ]

    def _partners(self) -> h.Node:
        card, tone = self._chosen["card"], "good" if self._is_own else "bad"
        keys = [
            h.button(
                press(self.choose, "card", rank), type="button", data_pad=rank, aria_pressed=str(rank == card).lower()
            )[rank_label(rank)]
            for rank in RANKS
        ]
        rows = [
            h.tr[h.th(scope="row")[_ranks(pair)], h.td[bar(0, worth / _FULL_BAR, tone)], h.td[number(worth, 1)]]
            for pair, worth in self._best_first([card + rank for rank in RANKS])
        ]
        return [
            h.div(".keypad", role="group", aria_label=t("Cards"))[keys],
            h.table(".games-table", data_throws="partners")[
                h.caption[_crib_name(self._is_own), " · ", t("best first")], rows or [h.tr[h.td["…"]]] * len(RANKS)
            ],
        ]

    def _notes(self) -> h.Node:
        variant = self._chosen["variant"]
        options = [h.option(value=name, selected=name == variant)[t(VARIANT_NAMES[name])] for name in TABLE_VARIANTS]
        suited = t(
            "Two cards of one suit add only about {points}, since a flush in the crib needs all five cards.",
            points=number(suited_bonus(variant), 2),
        )
        caution = t("Count the cards that you keep as well: the best throw for the crib may spoil your hand.")
        return [
            h.p(data_suited=True)[suited],
            h.p[caution],
            h.label(".field")[t("Game"), h.select(on_input(self.choose, "variant"), name="variant")[options]],
            button(t("Print the whole table"), press(self.print_out), disabled=not self._is_whole),
        ]

    def view(self) -> h.Node:
        about = (
            t("What the crib scores on average with these two cards in it. It is yours, so more is better.")
            if self._is_own
            else t("What the crib scores on average with these two cards in it. It is theirs, so less is better.")
        )
        cribs = {"own": _crib_name(True), "their": _crib_name(False)}
        grids = self._is_whole and [_grid(self._chosen["variant"], is_own) for is_own in (True, False)]
        return page(
            self.app,
            self.title(),
            panel(None, switch(cribs, self._chosen["crib"], self.choose_crib, "data-crib"), h.p[about], self._ends()),
            panel(t("Choose one card"), self._partners()),
            panel(None, self._notes(), id="throw-notes"),
            grids and panel(None, grids, id="throw-grids"),
            name="throw-table",
            up=(t("Learn"), address("learn", section="strategy")),
        )
