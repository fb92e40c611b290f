"""Open the game in a browser. This is what `cribbage` alone does."""

import errno
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_whole
from cribbage.site.export import CARRIED, get_site, write_site
from cribbage.site.server import SiteServer
from cribbage.site.tools import ROOT, say

# A browser keeps each address's saved games apart, so the port must be the same every time.
USUAL_PORT = 8121


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help=f"default {USUAL_PORT}; 0 takes any free port")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _listen(port: int | None) -> SiteServer:
    wanted = USUAL_PORT if port is None else as_whole(port, "--port", 0, 65535)
    try:
        return SiteServer({}, wanted)
    except OSError as error:
        # Windows answers EACCES for a port that it has reserved, or that another program holds exclusively.
        if port is not None or error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise CribbageError("no-port", f"can't use port {wanted}: {error.strerror}") from None
    say(f"Port {wanted} is in use, so a free one was taken. Games saved at the usual address won't appear at this one.")
    return SiteServer({})


def run(args: Namespace) -> None:
    with _listen(args.port) as server:
        server.files = site = get_site()
        if not CARRIED.exists():
            write_site(site, ROOT / "dist")
        print(f"Cribbage is at {server.url} (Ctrl+C stops it)", flush=True)
        if not args.no_browser:
            # In a thread, because some browsers' commands don't return until their window closes.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
