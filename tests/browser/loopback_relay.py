"""A real Nostr relay on loopback, in its own process: `python loopback_relay.py PORT [proof-of-work|forgetful]`."""

import asyncio
import json
import socket
import subprocess
import sys
from contextlib import closing

from websocket import create_connection


class Relay:
    """It keeps events in memory, so it is empty each time that it starts."""

    def __init__(self, *demands):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._demands = demands
        self._process = None

    def start(self):
        command = [sys.executable, __file__, str(self.port), *self._demands]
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


def forgetful_database():
    """With it the relay says OK to every event, and has none to give back."""
    import nostr_sdk as nostr

    class Forgetful(nostr.NostrDatabase):
        async def check_id(self, event_id):
            return nostr.DatabaseEventStatus.NOT_EXISTENT

        async def save_event(self, event):
            return nostr.SaveEventStatus.success()

        async def query(self, wanted):
            return []

    nostr.uniffi_set_event_loop(asyncio.get_running_loop())
    return Forgetful()


async def serve(port, *demands):
    from nostr_sdk import LocalRelayBuilder, RateLimit

    builder = LocalRelayBuilder().addr("127.0.0.1").port(int(port))
    builder = builder.rate_limit(RateLimit(max_reqs=8, notes_per_minute=100_000)).max_connections(4)
    if "proof-of-work" in demands:
        builder = builder.min_pow(40)
    if "forgetful" in demands:
        builder = builder.database(forgetful_database())
    relay = builder.build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # so that it ends with the tests, however they end


if __name__ == "__main__":
    asyncio.run(serve(*sys.argv[1:]))
