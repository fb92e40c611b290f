"""A host that gzips, behind a slow connection that all its answers share."""

import gzip
import io
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler
from typing import Any

from cribbage.site.parts import Site
from cribbage.site.server import SiteServer

_PIECE_BYTES = 8192
# A thread that wakes this late makes up for it, so that a busy machine doesn't slow the connection.
_MOST_CATCH_UP_SECONDS = 0.02


@cache
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class SlowHost(SiteServer):
    def __init__(self, site: Site, bits_a_second: float, delay_seconds: float) -> None:
        super().__init__({path: data if path.endswith(".gz") else _gzipped(data) for path, data in site.items()})
        self._bytes_a_second, self._delay_seconds = bits_a_second / 8, delay_seconds
        self._lock, self._free_at = threading.Lock(), 0.0
        self._sent: list[tuple[float, int]] = []

    def answer(self, path: str, request: BaseHTTPRequestHandler) -> tuple[int, dict[str, str], bytes]:
        status, headers, body = super().answer(path, request)
        if path in self.files and not path.endswith(".gz"):
            headers["Content-Encoding"] = "gzip"
        time.sleep(self._delay_seconds)
        request.wfile = _SlowWriter(self, request.wfile)
        return status, headers | {"Cache-Control": "max-age=600"}, body

    def wait_to_send(self, size: int) -> None:
        with self._lock:
            start = max(self._free_at, time.time() - _MOST_CATCH_UP_SECONDS)
            self._free_at = done = start + size / self._bytes_a_second
            self._sent.append((done, size))
        time.sleep(max(0, done - time.time()))

    def bytes_sent_by(self, moment: float) -> int:
        """Headers included. `moment` is as `time.time` gives it."""
        return sum(size for done, size in self._sent if done <= moment)


class _SlowWriter(io.BufferedIOBase):
    def __init__(self, host: SlowHost, connection: io.BufferedIOBase) -> None:
        self._host, self._connection = host, connection

    def write(self, data: Any) -> int:
        for start in range(0, len(data), _PIECE_BYTES):
            piece = data[start : start + _PIECE_BYTES]
            self._host.wait_to_send(len(piece))
            self._connection.write(piece)
        return len(data)
