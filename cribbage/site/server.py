"""A small web server on loopback, for playing on this computer."""

import socket
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

STRICT_POLICY = "default-src 'self'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'"

# Not the `mimetypes` module, which on Windows repeats whatever the registry says.
_MEDIA_TYPES = {
    "html": "text/html; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "mjs": "text/javascript; charset=utf-8",
    "json": "application/json",
    "wasm": "application/wasm",
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpg": "image/jpeg",
    "gif": "image/gif",
    "webp": "image/webp",
    "woff2": "font/woff2",
}


def media_type(path: str) -> str:
    return _MEDIA_TYPES.get(path.rpartition(".")[2], "application/octet-stream")


class SiteServer(ThreadingHTTPServer):
    """Serves the given files, by path, and nothing from the disk."""

    def __init__(self, files: Mapping[str, bytes], port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.files = files
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def server_bind(self) -> None:
        # Elsewhere SO_REUSEADDR only allows a quick restart. On Windows it lets two servers share a port, unawares.
        if sys.platform == "win32":
            self.allow_reuse_address = False
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        super().server_bind()

    def answer(self, path: str, request: BaseHTTPRequestHandler) -> tuple[int, dict[str, str], bytes]:
        """The status, headers and body for a path."""
        if path not in self.files:
            return HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found"
        return HTTPStatus.OK, {"Content-Type": media_type(path), "Cache-Control": "no-cache"}, self.files[path]


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        status, headers, body = self.server.answer(path[1:] + "index.html" * path.endswith("/"), self)
        try:
            self.send_response(status)
            for name, value in ({"Content-Length": str(len(body))} | headers).items():
                self.send_header(name, value)
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)
        except ConnectionError:
            pass  # The tab was closed or reloaded.

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""
