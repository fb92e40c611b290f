"""Home: whatever waits for the player, a game against the computer in one tap, and the ways to everything else."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Screen
from cribbage.app.daily_days import todays_mark
from cribbage.app.friends.rows import home_list
from cribbage.app.keeping import advise_on_storage
from cribbage.app.new_game import forget_linked_deals, linked_deals, start_game
from cribbage.app.opponent_records import stored_records
from cribbage.app.presses import Attributes, on_input, press
from cribbage.app.saved_game import GAME, SavedGame
from cribbage.app.table.seats import Seats
from cribbage.app.widgets.cards import card_face, portrait
from cribbage.app.widgets.controls import ON_ENTER, button, icon, link
from cribbage.app.widgets.fields import choice_field, language_field, name_field, switch_field
from cribbage.app.widgets.frame import fold, notices
from cribbage.app.widgets.rules_fields import counting_fields, game_fields, unusual_rules
from cribbage.table.session import Session
from cribbage.words import later, number, t
from cribbage.words.game import LEVEL_NAMES, MATCH_NAMES, character_name, name_and_level

_BEST_HAND = ("5C", "5D", "JH", "5S", "5H")
_ABOUT = {
    "easy": later("A beginner who looks only at the points in sight."),
    "casual": later("Thinks of the crib, but plays by feel."),
    "normal": later("A steady player who can misjudge a close choice."),
    "strong": later("Throws and pegs well, whatever the score."),
    "hard": later("Weighs every starter, reply and the score."),
}


def _tile(picture: str, name: h.Node, note: str, attributes: Attributes, news: str = "") -> h.Element:
    """`news` takes the place of the note, and shows on the smallest screen too."""
    element = h.a if "href" in attributes else h.button
    return element(".tile", attributes)[
        icon(picture), h.span[h.strong[name], " ", h.small(data_news=bool(news))[news or note]]
    ]


def _record_badge(level: str, record: tuple[int, int] | None) -> h.Node:
    return record and h.span(".opponent-record", data_record=level, aria_hidden="true")["–".join(map(number, record))]


def _record_text(record: tuple[int, int] | None) -> h.Node:
    text = record and t("You have won {wins} and lost {losses}.", wins=record[0], losses=record[1])
    return text and h.span(".opponent-record-text")[" ", text]


class HomeScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.start(advise_on_storage(app))

    def phase(self) -> str:
        return "menu"

    def view(self) -> h.Node:
        app = self.app
        session = app.part(SavedGame).open()
        waiting = session if session and (session.save.is_unfinished or session.is_paused) else None
        return h.main(".home.felt")[
            self._masthead(),
            h.div(".home-play")[
                self._resume(waiting) if waiting else None, home_list(app), self._new_game(is_main=not waiting)
            ],
            h.nav(".tiles")[self._tiles()],
            notices(app, is_at_home=True),
            app.is_ready_offline and h.p(".quiet-news", data_offline_ready=True)["✓ ", t("Ready to play offline")],
        ]

    def _masthead(self) -> h.Element:
        app = self.app
        fan = h.div(".best-hand", aria_hidden="true")[[card_face(card) for card in _BEST_HAND]]
        return h.header(".masthead")[
            h.img(".logo", src=app.site.logo, alt="") if app.site.logo else fan,
            h.h1(tabindex="-1", data_long=len(app.title) > 12)[app.title],
            language_field(app, has_label=False),
        ]

    def _resume(self, session: Session) -> h.Element:
        save = session.save
        seats = Seats(save.game.rules, save.players, save.people[0] if len(save.people) == 1 else None, True)
        by_side = enumerate(save.game.view(None, session.events_shown).scores)
        scores = " · ".join(f"{seats.side_name(side)}\u00a0{score}" for side, score in by_side)
        return h.section(".sheet.waiting-game")[
            h.p[h.strong[t("Your game")], h.span[scores]], link(t("Resume"), GAME, "primary", data_action="resume")
        ]

    def _new_game(self, *, is_main: bool) -> h.Element:
        app = self.app
        label, look = (t("Play"), "primary") if is_main else (t("New game"), "")
        deals = linked_deals(app)
        return h.section(".sheet.new-game", data_enter_from_fields=True)[
            self._opponents(),
            deals
            and h.p(".linked")[
                h.span[t("Deals from a link:"), " ", h.code[deals.seed]],
                button(t("Shuffle afresh"), press(forget_linked_deals, app)),
            ],
            button(label, press(start_game, app) | ON_ENTER, look, data_action="start"),
            self._other_rules(),
        ]

    def _opponents(self) -> h.Element:
        """Every opponent's line is laid out in one cell and only the chosen one shows, so choosing moves nothing."""
        chosen, choose = self.app.settings.level, on_input(self.app.choose, "level")
        records = stored_records(self.app.local)
        options = [
            h.label[
                h.span(".opponent-face")[portrait(level), _record_badge(level, records.get(level))],
                h.span(".opponent-level")[t(name)],
                h.span(".strength", aria_hidden="true")["●" * rank, h.span["●" * (len(LEVEL_NAMES) - rank)]],
                h.input(
                    choose,
                    type="radio",
                    name="level",
                    value=level,
                    checked=level == chosen,
                    aria_label=name_and_level(level),
                    aria_describedby=f"about-{level}",
                ),
            ]
            for rank, (level, name) in enumerate(LEVEL_NAMES.items(), 1)
        ]
        lines = [
            h.p(data_chosen=level == chosen)[
                h.strong[character_name(level)],
                " · ",
                h.span(id=f"about-{level}")[t(about), _record_text(records.get(level))],
            ]
            for level, about in _ABOUT.items()
        ]
        has_none = self.app.settings.pass_and_play and self.app.settings.rules.variant.seats == 2
        return h.fieldset(".opponent-choice", disabled=has_none)[
            h.legend[t("Choose an opponent. None sees your cards.")],
            h.div(".opponent-options")[options],
            h.div(".opponent-about")[lines],
        ]

    def _other_rules(self) -> h.Element:
        app, settings = self.app, self.app.settings
        unusual = unusual_rules(settings) + [t("Two people")] * settings.pass_and_play
        unusual += [t(MATCH_NAMES[settings.match])] * (settings.match != "single")
        two_names = enumerate(("first_name", "second_name"), 1)
        has_partner = settings.rules.variant.name == "four-player" and not settings.pass_and_play
        return fold(
            [t("Other rules, or two players"), " ", h.span(".muted")[" · ".join(unusual)]],
            game_fields(app),
            has_partner and choice_field(app, "partner", t("Partner's level"), LEVEL_NAMES),
            choice_field(app, "match", t("Match"), MATCH_NAMES),
            switch_field(app, "pass_and_play", t("Two people on this device")),
            [name_field(app, name, t("Player {number}", number=number)) for number, name in two_names]
            if settings.pass_and_play
            else name_field(app, "player_name", t("Your name")),
            counting_fields(app),
            name="rules",
        )

    def _tiles(self) -> h.Node:
        app = self.app
        is_new = "" if app.settings.lesson_offered else t("New here?")
        learn: Attributes = {"href": address("learn"), "data-action": "lesson", "data-open": "help"}
        return [
            app.site.has_friends
            and _tile(
                "friend", t("Play a friend"), t("Send a link"), {"href": address("invite"), "data-action": "invite"}
            ),
            _tile(
                "daily",
                t("Daily deal"),
                t("One for everyone"),
                {"href": address("daily"), "data-open": "daily"},
                todays_mark(app),
            ),
            _tile(
                "board",
                t("Real cards"),
                t("A board, tallies, a club"),
                {"href": address("board"), "data-open": "board"},
            ),
            _tile("learn", h.span(data_open="practice")[t("Learn")], t("Lessons, rules and drills"), learn, is_new),
            _tile(
                "analyse",
                t("Analyse"),
                t("Count or weigh a hand"),
                {"href": address("analyse"), "data-open": "analysis"},
            ),
            _tile(
                "games", t("Your games"), t("How you are doing"), {"href": address("games"), "data-open": "statistics"}
            ),
            _tile(
                "settings",
                t("Settings"),
                t("Size, sound and pace"),
                {"href": address("settings"), "data-open": "settings"},
            ),
        ]
