"""Every game, finished or not, newest first and a page at a time."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from typing import Any

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import Screen
from cribbage.app.friends.rows import unfinished_rows
from cribbage.app.grades import Grades
from cribbage.app.history import History, id_in
from cribbage.app.presses import press
from cribbage.app.saved_game import GAME, SavedGame
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.frame import panel
from cribbage.coach.game_summary import GameSummary, summarise
from cribbage.coach.rating import plain_rating
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import Rules
from cribbage.storage.archive import is_under_way
from cribbage.storage.items import UNFINISHED
from cribbage.table.save import played_at, read_save
from cribbage.words import listed, t
from cribbage.words.game import game_text, marks_text, result_text

from .parts import date_text, opponent_name

_PAGE_SIZE = 10


@dataclass(frozen=True)
class _Listed:
    id: str
    game: GameSummary | None  # None if it can't be read
    has_more: bool = False  # to play, in it or in its match
    is_at_table: bool = False


def _result(game: GameSummary) -> str:
    score, friend = "–".join(map(str, game.scores)), listed(filter(None, game.names)) if game.is_remote else ""
    match game.ending, game.won:
        case "unfinished", _:
            return t("Unfinished at {score}", score=score)
        case "resigned", True:
            return t("Won: {name} resigned", name=friend or t("Your friend"))
        case "forfeited", True:
            return t("Won: {name} forfeited", name=friend or t("Your friend"))
        case "resigned", False:
            return t("Lost: you resigned")
        case "forfeited", False:
            return t("Lost by forfeit")
    return result_text(game.scores, won=game.won, skunk=game.skunk)


def _opponent(game: GameSummary) -> str:
    if game.opponent != "people":
        return opponent_name(game.opponent)
    return (
        listed(game.names)
        if game.names and all(game.names)
        else t("Your friend")
        if game.is_remote
        else t("Two people")
    )


class GameList:
    def __init__(self, screen: Screen, page: str, on_page: Callable[[int], None]) -> None:
        self._app, self._history, self._on_page = screen.app, screen.app.part(History), on_page
        self._page = int(page) if page.isascii() and page.isdecimal() and len(page) < 6 else 1
        self._rows: list[_Listed] = []
        self._summaries: dict[str, GameSummary] = {}  # of unfinished games, by their records
        self._opened = ""  # the game whose other buttons show
        self._removed: dict[str, tuple[_Listed, tuple[str | None, Any]]] = {}  # each with what undoes its removal
        self.abandoned: list[GameSummary] = []
        self.finished_count: int | None = None

    @property
    def is_empty(self) -> bool:
        return not (self._rows or unfinished_rows(self._app))

    async def load(self) -> None:
        entries = await self._history.entries()
        rows = {entry.id: _Listed(entry.id, entry.summary) for entry in entries}
        abandoned: dict[str, GameSummary] = {}
        for game_id, entry in self._history.unfinished().items():
            await self._app.tasks.breathe()
            with suppress(CribbageError):
                game = self._summaries.get(entry["save"]) or summarise(read_save(entry["save"]))
                self._summaries[entry["save"]], rows[game_id] = game, _Listed(game_id, game, has_more=True)
                abandoned |= {game_id: game} if entry["abandoned"] else {}
        if (session := self._app.part(SavedGame).open()) and is_under_way(save := session.save):
            game = summarise(save)
            if save.winner is None or session.is_paused:  # Counts that are still to be read aren't given away.
                scores = save.game.view(None, session.events_shown).scores
                side = save.game.rules.variant.side_of(save.people[0])
                game = game._replace(ending="unfinished", scores=[*scores[side:], *scores[:side]])
            rows[save.id] = _Listed(save.id, game, has_more=True, is_at_table=True)
            abandoned.pop(save.id, None)
        self._removed = {game_id: kept for game_id, kept in self._removed.items() if game_id not in rows}
        everything = [*rows.values(), *(row for row, _ in self._removed.values())]
        await self._app.tasks.breathe()
        self._rows = sorted(everything, key=lambda row: played_at(row.game and row.game.began))[::-1]
        self.abandoned = list(abandoned.values())
        self.finished_count = len(entries) if self._history.is_whole else None

    @property
    def _pages(self) -> int:
        return ceil(len(self._rows) / _PAGE_SIZE)

    def _shown(self) -> tuple[int, list[_Listed]]:
        page = max(1, min(self._page, self._pages))
        return page, self._rows[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]

    def shown_ids(self) -> list[str]:
        return [row.id for row in self._shown()[1]]

    def turn_to(self, page: int) -> None:
        self._page = page
        self._on_page(page)
        self._app.focus("#games h2")

    def toggle(self, game_id: str) -> None:
        self._opened = "" if self._opened == game_id else game_id

    async def export(self, game_id: str) -> None:
        at_table = self._app.part(SavedGame).text
        if text := await self._history.text_of(game_id) if not at_table or id_in(at_table) != game_id else at_table:
            self._app.ports.tell("files.save", name="cribbage-game", text=text + "\n")

    def play_on(self, game_id: str) -> None:
        if entry := self._history.unfinished().get(game_id):
            self._app.tasks.start(self._move_to_table(game_id, entry["save"]))

    async def _move_to_table(self, game_id: str, text: str) -> None:
        app = self._app
        is_stored = app.part(SavedGame).replace(text)
        app.go(GAME)
        if await is_stored:
            app.features.set(UNFINISHED, game_id, None)

    def remove(self, row: _Listed, game_id: str) -> None:
        self._app.tasks.start(self._remove(row, game_id))

    async def _remove(self, row: _Listed, game_id: str) -> None:
        saved = self._app.part(SavedGame)
        if undoing := await self._history.remove(game_id):
            self._removed[game_id], self._opened = (row, undoing), ""
            if saved.text and id_in(saved.text) == game_id:
                saved.replace(None, keep_old=False)
            self._app.announce(t("The game was removed."))
            self._app.focus(f"#game-{self._place(game_id)} button")

    def undo(self, game_id: str) -> None:
        self._app.tasks.start(self._history.restore(game_id, *self._removed[game_id][1]))
        self._app.focus("#games h2")

    def _place(self, game_id: str) -> int:
        return next((place for place, shown in enumerate(self.shown_ids()) if shown == game_id), 0)

    def view(self) -> h.Node:
        friends = unfinished_rows(self._app)
        if not (self._rows or friends):
            return None
        page, rows = self._shown()
        pager = (
            self._pages > 1
            and h.div(".row.pager")[
                button(t("Newer"), press(self.turn_to, page - 1), disabled=page == 1, data_action="newer"),
                h.span(role="status")[t("Page {page} of {pages}", page=page, pages=self._pages)],
                button(t("Older"), press(self.turn_to, page + 1), disabled=page == self._pages, data_action="older"),
            ]
        )
        return panel(
            t("Games"),
            h.ol(".game-rows")[page == 1 and friends, [self._row(*each) for each in enumerate(rows)]],
            pager,
            id="games",
        )

    def _row(self, place: int, row: _Listed) -> h.Element:
        if row.id in self._removed:
            undo = button(t("Undo"), press(self.undo, row.id), data_action="undo-removal")
            return h.li(id=f"game-{place}", data_removed=row.id)[h.p(".muted")[t("The game was removed.")], undo]
        game, is_open = row.game, self._opened == row.id
        result = (
            "unreadable" if not game else "unfinished" if game.ending == "unfinished" else "won" if game.won else "lost"
        )
        review = game and link(t("Review"), address("review", game=row.id), data_action="review")
        main: h.Node = review
        if row.is_at_table:
            main = link(t("Resume"), GAME, data_action="resume")
        elif row.has_more:
            main = button(t("Resume"), press(self.play_on, row.id), data_action="resume-unfinished")
        others = (
            is_open
            and h.div(".row.other-actions")[
                row.has_more and result != "unfinished" and review,
                button(t("Export"), press(self.export, row.id), data_action="export-game"),
                not row.is_at_table and button(t("Remove"), press(self.remove, row, row.id), data_action="remove"),
            ]
        )
        more = button(t("More"), press(self.toggle, row.id), aria_expanded=str(is_open).lower(), data_action="more")
        facts = self._facts(row, game) if game else h.strong[t("This game can't be read")]
        return h.li(id=f"game-{place}", data_game=row.id, data_result=result)[
            h.p[facts], h.div(".row")[main, more], others
        ]

    def _facts(self, row: _Listed, game: GameSummary) -> h.Node:
        grades = self._app.part(Grades).of(row.id) if game.ending != "unfinished" else None
        rating = plain_rating([grades.errors]) if grades else None
        notes = [date_text(self._app, game.began)]
        notes += [game_text(rules)] if (rules := Rules(game.variant, game.target)) != Rules() else []
        notes += [t("The match goes on")] * (row.has_more and game.ending != "unfinished")
        notes += [marks_text(game.marks)] * bool(game.marks)
        rated = grades and (t("Not rated") if rating is None else t("Rating {rating}", rating=str(rating)))
        return [
            h.strong[_result(game)],
            h.span[h.bdi[_opponent(game)], rated and [" · ", h.span(data_rating=str(rating or ""))[rated]]],
            h.small[" · ".join(notes)],
        ]
