"""An invitation: what its link holds, and the names and keys that both players derive from it."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import quote as escape
from urllib.parse import urlencode

from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import Fields, as_text
from cribbage.engine.match import FORMATS, Format
from cribbage.engine.record import read_rules
from cribbage.engine.rules import LINK_VERSION, Rules

from .dealing import digest
from .messages import clean_name

MOST_RELAYS = 8
DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://nostr.oxtr.dev",
    "wss://relay.nostr.net",
    "wss://nostr.data.haus",
    "wss://nostr-01.yakihonne.com",
    "wss://nos.lol",
)
# A link with exactly these was made by a player who had chosen none.
FORMER_DEFAULT_RELAYS = ["wss://nos.lol", "wss://relay.primal.net", "wss://nostr.mom", "wss://relay.snort.social"]

_TABLE_LINK_VERSION = 3
_SECRET_LENGTH = 32  # hexadecimal digits
_LABEL = "[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
_RELAY = re.compile(
    rf"(wss?)://({_LABEL}(?:\.{_LABEL})*|\[::1\])(?::([0-9]{{1,5}}))?(/[\w./~-]*)?", re.ASCII | re.IGNORECASE
)
_LOOPBACK = re.compile(r"localhost|127(?:\.[0-9]{1,3}){3}|\[::1\]")


def read_relay(text: str) -> str:
    """A relay's address in one spelling. A bare host means `wss:`, and `ws:` is allowed only on loopback.

    >>> read_relay(" Relay.Example.org/ "), read_relay("ws://127.0.0.1:7777")
    ('wss://relay.example.org', 'ws://127.0.0.1:7777')
    """
    address = text.strip()
    is_bare = "://" not in address and "." in address
    if len(address) <= 200 and (found := _RELAY.fullmatch(f"wss://{address}" if is_bare else address)):
        scheme, host, port, path = found[1].lower(), found[2].lower(), found[3], found[4] or ""
        if (scheme == "wss" or _LOOPBACK.fullmatch(host)) and 0 < int(port or 1) < 65536:
            return f"{scheme}://{host}{f':{port}' if port else ''}{path.rstrip('/')}"
    message = f'"{quote(text)}" is not a relay\'s address: it must be wss://HOST, or ws:// on loopback'
    raise CribbageError("bad-relay", message, text=quote(text))


def read_relays(texts: Iterable[object]) -> tuple[str, ...]:
    relays = tuple(dict.fromkeys(read_relay(as_text(text, "a relay")) for text in texts))
    if not 1 <= len(relays) <= MOST_RELAYS:
        raise CribbageError("relay-count", f"there must be from 1 to {MOST_RELAYS} relays", most=MOST_RELAYS)
    return relays


def link_secret(cut: str) -> str:
    """The link's secret is also the host's commitment to its half of the cut for the first deal."""
    return digest("link", cut)[:_SECRET_LENGTH]


def _link_version(rules: Rules) -> int:
    """A link has the earliest version that can hold it, so that only a release that must is asked to update."""
    return _TABLE_LINK_VERSION if rules.variant.seats > 2 else rules.link_version


def read_terms(fields: Fields) -> tuple[Rules, Format]:
    return read_rules(fields), FORMATS[fields.choice("match", FORMATS, "single")]


@dataclass(frozen=True)
class Invitation:
    secret: str
    host: str  # the public key of the player who invites
    rules: Rules
    match: Format
    name: str  # the host's
    relays: tuple[str, ...]

    @property
    def terms(self) -> str:
        rules = self.rules
        return f"{rules.variant.name}.{rules.target}.{rules.counting}.{int(rules.muggins)}.{self.match.name}"

    def derive(self, purpose: str, *parts: object) -> str:
        """A value that only those with the link can work out. Altering the link's rules alters them all."""
        return digest(purpose, self.secret, self.host, self.terms, *parts)

    @property
    def id(self) -> str:
        return self.derive("id")[:24]

    def parameters(self) -> list[tuple[str, str]]:
        """The link's fragment. The version is last, so that a link that was cut short is noticed."""
        return [
            ("join", urlsafe_b64encode(bytes.fromhex(self.secret + self.host)).decode()),
            ("game", self.terms),
            *([("name", self.name)] if self.name else []),
            *(("relay", relay.removeprefix("wss://") if "." in relay else relay) for relay in self.relays),
            ("v", str(_link_version(self.rules))),
        ]

    @property
    def fragment(self) -> str:
        """All that the link says is in its fragment, which no server is sent."""
        return "#" + urlencode(self.parameters(), safe=":/", quote_via=escape)


def read_invitation(parameters: Iterable[object]) -> Invitation:
    pairs = [pair for pair in parameters if isinstance(pair, list | tuple) and len(pair) == 2]
    values = {key: value for key, value in pairs if isinstance(key, str) and isinstance(value, str)}
    # A messaging app may count the full stop after a link as part of it.
    version = re.match("[1-9][0-9]{0,8}", values.get("v", ""))
    is_for_table = values.get("game", "").startswith(("three-player", "four-player"))
    if version and int(version[0]) > (_TABLE_LINK_VERSION if is_for_table else LINK_VERSION):
        raise CribbageError("newer-protocol", f"version {version[0]} needs a newer release", version=int(version[0]))
    terms = re.fullmatch(r"([a-z-]+)\.([0-9]{1,3})\.([a-z]+)\.([01])\.([a-z0-9-]+)", values.get("game", ""))
    damaged = CribbageError("bad-invitation", "the invitation's link is incomplete or damaged")
    if not (version and terms and re.fullmatch("[A-Za-z0-9_-]{64}", values.get("join", ""))):
        raise damaged
    keys = urlsafe_b64decode(values["join"]).hex()
    chosen = {"variant": terms[1], "target": int(terms[2]), "counting": terms[3], "muggins": terms[4] == "1"}
    try:
        rules, match = read_terms(Fields(chosen | {"match": terms[5]}, "the game"))
        relays = read_relays(value for key, value in pairs if key == "relay")
    except CribbageError:
        raise damaged from None
    if is_for_table and int(version[0]) != _TABLE_LINK_VERSION:
        raise damaged
    name = clean_name(values.get("name", "")[:200])
    return Invitation(keys[:_SECRET_LENGTH], keys[_SECRET_LENGTH:], rules, match, name, relays)
