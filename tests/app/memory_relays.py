"""Relays, sockets and cryptography in memory, as ports for the application's test device."""

import json
from base64 import b64decode, b64encode
from itertools import count

from cribbage.friend.dealing import digest
from cribbage.friend.nostr import RECEIPT_KIND, room_of


class Relay:
    """A NIP-01 relay. Its attributes make it misbehave."""

    def __init__(self, url):
        self.url, self.events, self.sockets = url, {}, {}  # each socket with its subscriptions
        self.is_up = self.keeps = self.answers = True
        self.is_forbidden = False
        self.page_size, self.most_requests, self.most_sockets = 500, 8, 99
        self.refusal = lambda event: ""
        self.posts = 0

    def stop(self):
        self.is_up, self.events = False, {}
        for tab, number in self.sockets:
            tab.signal("socket.closed", {"number": number, "isForbidden": False})
        self.sockets = {}

    def pass_on(self, event):
        """To those who are listening, unchecked."""
        for socket, subscriptions in self.sockets.items():
            for name, wanted in subscriptions.items():
                if _matches(event, wanted):
                    self._say(socket, "EVENT", name, event)

    def hear(self, socket, verb, subject, *wanted):
        if not self.answers:
            return
        if verb == "EVENT":
            self._take(socket, subject)
        elif verb == "REQ" and subject in self.sockets[socket]:
            self._say(socket, "CLOSED", subject, "duplicate: already opened")
        elif verb == "REQ" and len({*self.sockets[socket], subject}) > self.most_requests:
            self._say(socket, "CLOSED", subject, "error: too many subscriptions")
        elif verb == "REQ":
            self.sockets[socket][subject] = wanted
            found = [event for event in self.events.values() if _matches(event, wanted)]
            for event in sorted(found, key=lambda event: event["created_at"])[::-1][
                : wanted[0].get("limit", self.page_size)
            ]:
                self._say(socket, "EVENT", subject, event)
            self._say(socket, "EOSE", subject)
        else:
            self.sockets[socket].pop(subject, None)

    def _take(self, socket, event):
        self.posts += 1
        refusal = self.refusal(event)
        self._say(socket, "OK", event["id"], not refusal, refusal)
        if not refusal:
            if self.keeps:
                is_receipt = event["kind"] == RECEIPT_KIND
                self.events[(event["pubkey"], room_of(event)) if is_receipt else event["id"]] = event
            self.pass_on(event)

    def _say(self, socket, *message):
        socket[0].signal("socket.message", {"number": socket[1], "text": json.dumps(message)})


def _matches(event, filters):
    return any(_matches_one(event, wanted) for wanted in filters)


def _matches_one(event, wanted):
    fields = {"ids": event["id"], "kinds": event["kind"], "authors": event["pubkey"], "#d": room_of(event)}
    is_early_enough = event["created_at"] <= wanted.get("until", event["created_at"])
    return is_early_enough and all(value in wanted[name] for name, value in fields.items() if name in wanted)


def _lock(cipher):
    return digest(*([cipher["key"]] if "key" in cipher else sorted([digest(cipher["secret"]), cipher["with"]])))


def seal(text, cipher, secret, header):
    """It hides nothing, but opens only with the right keys, and shows if it has been altered."""
    content = b64encode(json.dumps([_lock(cipher), text]).encode()).decode()
    event = {**header, "pubkey": digest(secret), "content": content}
    event_id = digest(json.dumps(event, sort_keys=True))
    return event | {"id": event_id, "sig": digest("signed", event_id) * 2}


def text_of(event):
    return json.loads(b64decode(event["content"]))[1]


def _unseal(event, cipher, verify):
    lock, text = json.loads(b64decode(event["content"]))
    is_forged = verify and event["sig"] != digest("signed", event["id"]) * 2
    return text if lock == _lock(cipher) and not is_forged else None


class Network:
    def __init__(self, *names, seed=0):
        self.relays = {url: Relay(url) for url in (f"wss://{name}.example" for name in names)}
        self.contacted, self._numbers, self._seed = [], count(), seed
        self.ports = {
            "socket.open": self._open,
            "socket.send": self._send,
            "socket.close": lambda tab, number: self._drop(lambda socket: socket == (tab, number)),
            "crypto.random": lambda tab: digest("random", self._seed, next(self._numbers)),
            "crypto.publicKey": lambda tab, secret: digest(secret),
            "crypto.seal": lambda tab, **parts: seal(**parts),
            "crypto.unseal": lambda tab, events, cipher, verify: [_unseal(one, cipher, verify) for one in events],
            "qr.draw": lambda tab, text: {"size": len(text), "path": "M0 0h1v1h-1z"},
        }

    def hang_up(self, tab):
        self._drop(lambda socket: socket[0] is tab)

    def _drop(self, is_gone):
        for relay in self.relays.values():
            relay.sockets = {socket: wanted for socket, wanted in relay.sockets.items() if not is_gone(socket)}

    def _open(self, tab, number, url):
        self.contacted.append(url)
        relay = self.relays.get(url)
        if relay and relay.is_up and not relay.is_forbidden and len(relay.sockets) < relay.most_sockets:
            relay.sockets[tab, number] = {}
            tab.signal("socket.opened", {"number": number})
        else:
            tab.signal("socket.closed", {"number": number, "isForbidden": bool(relay and relay.is_forbidden)})

    def _send(self, tab, number, text):
        for relay in self.relays.values():
            if (tab, number) in relay.sockets:
                relay.hear((tab, number), *json.loads(text))
