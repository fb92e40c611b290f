"""Two players in two browsers, each of which can reach no host but loopback."""

import pytest
from driver import END_GUARD, Host, Page, start_test_browser
from loopback_relay import Relay

from cribbage.site.server import STRICT_POLICY

POLICY = f"{STRICT_POLICY}; connect-src 'self' ws://127.0.0.1:*"

# Makes the next press of a move, if the table waits for one.
PRESS = f"""{END_GUARD}
const {{ prompt, waiting }} = document.body.dataset;
const card = "[data-hand] [data-card]:not([aria-disabled=true], [aria-pressed=true])";
const control = {{ throw: document.querySelector("[data-action=discard]:enabled") ? "[data-action=discard]" : card,
  play: card, continue: "[data-action=continue]" }}[prompt];
if (waiting === "true" && control) document.querySelector(control)?.click();"""


class Player(Page):
    def __init__(self, driver, host):
        super().__init__(driver, host)
        self.expected_errors = ["ERR_CONNECTION_REFUSED"]
        self.console_errors()
        self.resize(320, 568)

    def join(self, link, name):
        """On this player's own copy of the site."""
        self.driver.get(f"{self.host.url}?pace=instant#{link.partition('#')[2]}")
        self.find("[data-friend=join] [name=name]").send_keys(name)
        self.click("[data-action=join]")

    def wait_for(self, prompt):
        self.until(f"document.body.dataset.prompt === '{prompt}'")

    def play_on(self):
        """Let the page make every move for itself."""
        self.run(f"setInterval(() => {{ {PRESS} }}, 100)")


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
def players(browser, second_browser, friends_host):
    friends_host.policy = POLICY
    pages = [Player(driver, friends_host) for driver in (browser, second_browser)]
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
