"""What a site's owner may choose, and the checks on it."""

import re
import unicodedata
from dataclasses import dataclass
from urllib.parse import SplitResult, urlsplit

from cribbage.engine.errors import CribbageError, quote

from .logo import Logo

LONGEST_TITLE = 60
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Owner:
    title: str = ""
    accent: str = ""  # as #rrggbb
    logo: Logo | None = None
    public_url: str = ""
    embedders: tuple[str, ...] = ()
    relays: tuple[str, ...] = ()
    has_friends: bool = True
    storage_name: str = ""


def read_title(text: str) -> str:
    title = " ".join(text.split())
    if not 0 < len(title) <= LONGEST_TITLE:
        raise CribbageError("bad-title", f"a title has 1 to {LONGEST_TITLE} characters, and this has {len(title)}")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in title):
        raise CribbageError("bad-title", "the title has a control character, or bytes that aren't text")
    return title


def read_storage_name(name: str) -> str:
    if not re.fullmatch(r"[\w./%~-]{1,200}", name, re.ASCII):
        message = f'a storage name is 1 to 200 of A-Z, a-z, 0-9 and _ . / % ~ -, not "{quote(name)}"'
        raise CribbageError("bad-storage-name", message)
    return name


def _read_address(text: str, option: str) -> SplitResult:
    """With its host as a browser writes it in an origin."""
    try:
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        is_plain = text.strip().isprintable() and " " not in text.strip() and "@" not in parts.netloc
        if parts.scheme in _USUAL_PORTS and re.fullmatch(r"[\w.:-]+", host) and is_plain:
            host = f"[{host}]" if ":" in host else host
            return parts._replace(netloc=host if port in (None, _USUAL_PORTS[parts.scheme]) else f"{host}:{port}")
    except ValueError:
        pass
    raise CribbageError("bad-address", f'{option} takes an address such as https://example.org, not "{quote(text)}"')


def read_public_url(text: str) -> str:
    parts = _read_address(text, "--public-url")
    if parts.query or parts.fragment:
        raise CribbageError("bad-address", '--public-url can have no "?" or "#" part, since links add their own')
    return parts._replace(path=parts.path or "/").geturl()


def read_embedder(text: str) -> str:
    """An origin. A path is refused, not dropped, since names would then go to more pages than the owner meant."""
    parts = _read_address(text, "--embedder")
    origin = f"{parts.scheme}://{parts.netloc}"
    if parts.path.strip("/") or parts.query or parts.fragment:
        message = (
            f'--embedder can\'t name one page, "{quote(text)}": a browser tells sites apart, but not their pages. '
            f"If every page of the site may have players' names, write {origin}"
        )
        raise CribbageError("bad-address", message)
    return origin
