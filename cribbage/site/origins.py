"""The sites that may be told players' names, written as a browser writes an origin."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from cribbage.engine.errors import CribbageError, quote

_USUAL_PORTS = {"http": 80, "https": 443}


def read_origin(text: str) -> str:
    """A path is refused rather than dropped, since names would then go to more pages than the owner meant."""
    with suppress(ValueError):
        address = urlsplit(text.strip())
        host = (address.hostname or "").encode("idna").decode()
        has_more = address.path.strip("/") or address.query or address.fragment or "@" in address.netloc
        if address.scheme in _USUAL_PORTS and re.fullmatch(r"[\w.:-]+", host) and not has_more:
            port = "" if address.port in (None, _USUAL_PORTS[address.scheme]) else f":{address.port}"
            return f"{address.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    message = f'an embedder is a scheme and a host with no path, such as https://example.org, not "{quote(text)}"'
    raise CribbageError("bad-embedder", message)
