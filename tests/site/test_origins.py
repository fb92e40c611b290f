import pytest

from cribbage.engine.errors import CribbageError
from cribbage.site.origins import read_origin


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Example.org:443/ ", "https://example.org"),
        ("http://localhost:8000", "http://localhost:8000"),
        ("http://[::1]:81", "http://[::1]:81"),
        ("https://пример.example", "https://xn--e1afmkfd.example"),
    ],
)
def test_an_origin_is_written_as_a_browser_writes_it(typed, origin):
    assert read_origin(typed) == origin


@pytest.mark.parametrize(
    "typed",
    ["", "*", "null", "example.org", "https://*.example.org", "https://example.org/club", 'https://a"b', "https://a:b"],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(CribbageError, match="a scheme and a host"):
        read_origin(typed)
