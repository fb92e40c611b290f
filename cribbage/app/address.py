"""Addresses. The fragment names the screen, as in `#/review?game=ID`; the query holds what a link asked for."""

from urllib.parse import parse_qsl, urlencode

HOME = "#/"


def address(screen: str, **parameters: str | int | None) -> str:
    """A screen's address. It must never hold a card that somebody at this device may not see."""
    query = urlencode({name: value for name, value in parameters.items() if value is not None})
    return f"#/{screen}" + f"?{query}" * bool(query)


def read_address(fragment: str) -> tuple[str, dict[str, str]]:
    """The screen's name and its parameters."""
    screen, _, query = fragment.removeprefix(HOME).partition("?")
    return screen, dict(parse_qsl(query))
