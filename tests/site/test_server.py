"""The local server's port."""

import socket
import sys

import pytest

from cribbage.cli.commands import serve
from cribbage.engine.errors import CribbageError
from cribbage.site.server import SiteServer


def test_a_port_in_use_is_refused_if_asked_for_and_otherwise_exchanged(capsys, monkeypatch):
    with SiteServer({}) as first:
        with pytest.raises(CribbageError, match=f"can't use port {first.server_port}"):
            serve._listen(first.server_port)
        monkeypatch.setattr(serve, "USUAL_PORT", first.server_port)
        with serve._listen(None) as second:
            assert second.server_port != first.server_port
    assert "is in use" in capsys.readouterr().err


def test_on_windows_the_port_is_held_exclusively(monkeypatch):
    if sys.platform != "win32":
        monkeypatch.setattr(sys, "platform", "win32")
        monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)  # any harmless option
    with SiteServer({}) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
        assert server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE)
