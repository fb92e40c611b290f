"""Beginning a game as the settings and the page's link ask."""

from cribbage.engine.match import FORMATS
from cribbage.table import setup
from cribbage.table.setup import LinkedDeals
from cribbage.words import t

from .address import HOME
from .application import App
from .saved_game import GAME, SavedGame
from .settings import GAMES, settings_in_link
from .widgets.dialogs import confirm

_LONGEST_SEED = 2000


def linked_deals(app: App) -> LinkedDeals | None:
    given = app.query
    if not 0 < len(seed := given.get("seed", "")) <= _LONGEST_SEED:
        return None
    seat, dealer = (int(given[name]) if given.get(name) in tuple("0123") else None for name in ("seat", "dealer"))
    return LinkedDeals(seed, seat, dealer, GAMES.get(settings_in_link(app.query).get("game", "")))


def forget_linked_deals(app: App) -> None:
    """A link's deals are for one game."""
    app.forget_parameters("seed", "seat", "dealer")


def _begin(app: App) -> None:
    chosen, deals = app.settings, linked_deals(app)
    names = (chosen.first_name, chosen.second_name) if chosen.pass_and_play else (chosen.player_name,)
    players = setup.seat_players(chosen.rules, names, chosen.level, chosen.partner)
    save = setup.first_game(chosen.rules, players, FORMATS[chosen.match], deals)
    forget_linked_deals(app)
    app.part(SavedGame).begin(save, with_cut=not deals or deals.dealer is None)


async def start_game(app: App) -> None:
    if await app.part(SavedGame).may_replace():
        _begin(app)


async def _offer_linked_game(app: App) -> None:
    text = t("You have a game in progress. The link's game would replace it.")
    if await confirm(app, t("Play the deals in this link?"), text, yes=t("Play the link's game"), no=t("Keep my game")):
        _begin(app)


def open_saved_game(app: App) -> None:
    """For a page that was opened at no screen in particular: the game that was being played, or else Home."""
    session, deals = app.part(SavedGame).open(), linked_deals(app)
    has_more = session and (session.save.is_unfinished or session.is_paused)
    if session and has_more and deals and setup.is_dealt_by(session.save, deals):
        forget_linked_deals(app)
        deals = None
    if not session or not (has_more or (not deals and app.local.get("left") != session.save.id)):
        app.go(HOME, replace=True)
        return
    # So that Back leads Home, as it does when the game was begun there.
    app.set_address(HOME)
    app.go(GAME)
    if deals:
        app.screen.start(_offer_linked_game(app))
