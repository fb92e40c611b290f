"""A real Nostr relay on loopback, in a process of its own: `python loopback_relay.py PORT [POSTS_A_MINUTE]`."""

import asyncio
import json
import socket
import subprocess
import sys
from contextlib import closing

from websocket import create_connection


class Relay:
    """It keeps events in memory, so it is empty each time that it starts."""

    def __init__(self, posts_a_minute=None):
        """With no limit given, it has its library's default."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._limit = [str(posts_a_minute)] if posts_a_minute else []
        self._process = None

    def start(self):
        command = [sys.executable, __file__, str(self.port), *self._limit]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        assert self._process.stdout.readline() == "ready\n"
        return self

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def _connect(self):
        return closing(create_connection(self.url, http_no_proxy=["127.0.0.1"]))

    def events(self):
        """All that the relay holds, and so all that its owner could read."""
        with self._connect() as connection:
            connection.send(json.dumps(["REQ", "all", {"since": 1, "limit": 5000}]))
            answers = iter(lambda: json.loads(connection.recv()), ["EOSE", "all"])
            return [answer[2] for answer in answers]


async def serve(port, posts_a_minute=None):
    from nostr_sdk import LocalRelayBuilder, RateLimit

    builder = LocalRelayBuilder().addr("127.0.0.1").port(port)
    if posts_a_minute:
        builder = builder.rate_limit(RateLimit(max_reqs=500, notes_per_minute=posts_a_minute))
    relay = builder.build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # so that it ends with the tests, however they end


if __name__ == "__main__":
    asyncio.run(serve(*map(int, sys.argv[1:])))
