"""Two players in two browsers, each of which can reach no host but loopback."""

import json
from urllib.parse import urlencode

import pytest
from driver import Host, Page, start_test_browser
from loopback_relay import Relay
from nostr_sdk import EventBuilder, Keys, Kind, Nip44Version, PublicKey, Tag, nip44_decrypt, nip44_encrypt

from cribbage.site.server import STRICT_POLICY

POLICY = f"{STRICT_POLICY}; connect-src 'self' ws://127.0.0.1:*"

# Lists the page's sockets and what relays say to them.
WATCH_SOCKETS = """
window.sockets = [];
window.heard = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", ({ data }) => heard.push(data));
  }
};"""

# Makes one move if the table waits for one, and gives its kind.
MOVE = """
const { prompt, waiting } = document.body.dataset;
const press = (selector, index = 0) => document.querySelectorAll(selector)[index].click();
if (waiting !== "true" || !["throw", "play", "claim", "call", "continue"].includes(prompt)) return null;
if (prompt === "throw") for (const index of [0, 1]) press("[data-hand] [data-card]:not([aria-pressed=true])", index);
if (prompt === "claim") dispatchEvent(new KeyboardEvent("keydown", { key: "2" }));
const action = { throw: "discard", claim: "claim" }[prompt] ?? "continue";
press(prompt === "play" ? "[data-hand] [data-card]:not([aria-disabled=true])" : `[data-action=${action}]`);
return prompt;"""


class Player(Page):
    def __init__(self, driver, host):
        super().__init__(driver, host)
        self.expected_errors = ["ERR_CONNECTION_REFUSED"]
        self.console_errors()
        self.prepare_tab()

    def prepare_tab(self):
        self.resize(1280, 720)
        self.preload(WATCH_SOCKETS)

    def open_start(self, *relays, **settings):
        self.open_beside()
        self.store("settings", json.dumps({"version": 1, "settings": {"pace": "instant", **settings}}))
        self.open(urlencode([("relay", relay.url) for relay in relays]))

    def invite(self, name=""):
        self.click("[data-action=invite]")
        if name:
            self.find("[data-friend=invited] [name=name]").send_keys(name)
            self.until(lambda: f"name={name}&" in self.find("[data-invite]").get_attribute("value"))
        return self.find("[data-invite]").get_attribute("value")

    def open_link(self, link):
        """On this player's own copy of the site."""
        self.driver.get("about:blank")
        self.driver.get(f"{self.host.url}?pace=instant#{link.partition('#')[2]}")

    def join(self, link, name=""):
        self.open_link(link)
        self.find("[data-friend=join] [name=name]").send_keys(name)
        self.click("[data-action=join]")

    def come_back(self):
        self.open(wait=False)
        self.until("document.body.dataset.phase !== 'loading' && document.body.dataset.prompt")

    def go_away(self):
        self.driver.get("about:blank")

    @property
    def prompt(self):
        return self.run("return document.body.dataset.prompt")

    def wait_for(self, prompt):
        self.until(f"document.body.dataset.prompt === '{prompt}'")
        if prompt != "friend":
            self.wait()

    def move(self):
        self.end_guard()
        return self.run(MOVE)

    def play_on(self, is_on=True):
        """Let the page make every move for itself."""
        self.end_guard()
        start = f"window.playing = setInterval(() => {{ {MOVE} }}, 20);" if is_on else ""
        self.run(f"clearInterval(window.playing); {start}")

    def choose(self, entry):
        self.click("[data-tool=menu]")
        self.click(f"[data-dialog=menu] [data-open={entry}]")

    def pile(self):
        return self.run("return [...document.querySelectorAll('[data-pile] [data-card]')].map(c => c.dataset.card)")

    def database(self):
        """Every value in the page's database, by table."""
        script = """
            const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
            const database = await done(indexedDB.open(arguments[0]));
            const all = (name) => done(database.transaction(name).objectStore(name).getAll());
            const tables = [];
            for (const name of database.objectStoreNames) tables.push([name, await all(name)]);
            database.close();
            return Object.fromEntries(tables);"""
        return self.run(f"return (async () => {{{script}}})()", self.storage_key("history"))

    def stored_game(self):
        return next(value for value in self.database()["notes"] if isinstance(value, dict) and "signingKey" in value)


def messages_of(player):
    """The game's messages on this device, decrypted with its own key, each with its sender."""
    game = player.stored_game()
    secret, friend = Keys.parse(game["signingKey"]).secret_key(), PublicKey.parse(game["contact"]["friend"])
    in_game = (event for event in game["events"] if event["tags"][0][1] != game["contact"]["rooms"][0])
    return [(event["pubkey"], nip44_decrypt(secret, friend, event["content"])) for event in in_game]


def sealed_by(player, text, signer=None):
    """An event for the game's room, encrypted with this player's key."""
    game = player.stored_game()
    keys, contact = Keys.parse(game["signingKey"]), game["contact"]
    content = nip44_encrypt(keys.secret_key(), PublicKey.parse(contact["friend"]), text, Nip44Version.V2)
    builder = EventBuilder(Kind(7078), content).tags([Tag.parse(["d", contact["rooms"][-1]])])
    return json.loads(builder.finalize(signer or keys).as_json())


def seat_both(ann, bob, *relays, names=("Ann", "Bob"), **settings):
    """Gives the link, once both have their cards."""
    ann.open_start(*relays, **settings)
    bob.join(link := ann.invite(names[0]), names[1])
    ann.wait_for("throw")
    bob.wait_for("throw")
    return link


def throw_both(*players):
    """Gives the pone, who is to lead, and the dealer."""
    for player in players:
        assert player.move() == "throw"
    pone = players[0].until(lambda: next((player for player in players if player.prompt == "play"), None))
    pone.wait()
    return pone, players[pone is players[0]]


@pytest.fixture(scope="session")
def second_browser():
    driver = start_test_browser("chromium")
    yield driver
    driver.quit()


@pytest.fixture(scope="session")
def friends_host(site):
    server = Host(site)
    yield server
    server.stop()


@pytest.fixture
def players(browser, second_browser, request):
    """As with `page`, the browsers have Python already unless the test is marked `first_visit`."""
    host = request.getfixturevalue("host" if request.node.get_closest_marker("first_visit") else "friends_host")
    host.policy = POLICY
    pages = [Player(driver, host) for driver in (browser, second_browser)]
    for page in pages:
        page.forget_the_player()
    yield pages
    errors = [error for page in pages for error in page.console_errors()]
    for page in pages:
        page.close()
    assert not errors, errors


@pytest.fixture
def new_relay():
    """Makes relays that have yet to be started, and stops them afterwards."""
    made = []
    yield lambda *limit: made.append(Relay(*limit)) or made[-1]
    for relay in made:
        relay.stop()
