"""Two people's devices, and the relays between them."""

from device import Device
from memory_relays import Network

_AT_A_TABLE = "[data-variant=three-player], [data-variant=four-player]"
MOVES = ("throw", "play", "claim", "call", "continue")


class World:
    def __init__(self, *relays, seed=0):
        self.network, self.devices = Network(*relays or ["one"], seed=seed), []
        self.relay, *_ = self.relays = list(self.network.relays.values())

    def device(self, settings=None, **more):
        site = {"relays": list(self.network.relays), **more.pop("site", {})}
        self.devices.append(Device(settings, site=site, ports=self.network.ports, **more))
        return self.devices[-1]

    def settle(self):
        while any(tab.queue for device in self.devices for tab in device.tabs):
            for device in self.devices:
                device.settle()

    def wait(self, seconds):
        for _ in range(seconds):
            self.settle()
            for device in self.devices:
                device.wait(1000)
        self.settle()

    def press(self, tab, *labels):
        for label in labels:
            tab.press(label)
            self.settle()

    def open(self, device, address=""):
        tab = device.open(address)
        self.settle()
        return tab

    def close(self, tab):
        self.network.hang_up(tab)
        tab.close()

    def reload(self, tab):
        self.network.hang_up(tab)
        tab.reload()
        self.settle()

    def invite(self, settings=None, name="Ann"):
        """The host's tab, and the link."""
        tab = self.device(settings).open()
        self.press(tab, "[data-action=invite]")
        tab.fill("[name=name]", name)
        return tab, tab.text("[data-invite]")

    def join(self, link, name="Bob", device=None):
        tab = self.open(device or self.device(), link)
        tab.fill("[name=name]", name)
        self.press(tab, "[data-action=join]")
        return tab

    def seat_both(self, settings=None):
        ann, link = self.invite(settings)
        return ann, self.join(link)

    def at_the_lead(self):
        """The pone, who is to lead, and the dealer."""
        tabs = self.seat_both()
        for tab in tabs:
            self.move(tab)
        return tabs if tabs[0].prompt == "play" else tabs[::-1]

    def move(self, tab):
        """Makes the move that is asked for, if any, and gives its kind."""
        if (prompt := tab.prompt) not in MOVES:
            return None
        if prompt == "play":
            tab.press("[data-hand] [data-card]:not([aria-disabled=true])")
        else:
            for card in tab.hand[: 1 if tab.all(_AT_A_TABLE) else 2] if prompt == "throw" else ():
                tab.press(f"[data-hand] [data-card='{card}']")
            if prompt == "claim":
                tab.key("2")
            tab.key("Enter")
        self.settle()
        return prompt

    def play(self, *tabs, until=lambda: False):
        while not until() and any(self.move(tab) for tab in tabs):
            pass

    def choose(self, tab, entry):
        self.press(tab, "[data-tool=menu]", f"[data-dialog=menu] [data-open={entry}]")


def pile(tab):
    return [card["data-card"] for card in tab.all("[data-pile] [data-card]")]


def scores(tab):
    return [int(tab.text(f"[data-score='{side}']")) for side in (0, 1)]


def delivery(tab):
    return tab.find("[data-delivery]")["data-delivery"]


def statuses(tab):
    return [row["data-status"] for row in tab.all("[data-friend-game]")]


def stored_games(tab):
    return [value for note, value in tab.device.notes.items() if note.startswith("feature:friend:")]
