"""What the club's screens share."""

from collections.abc import Callable, Iterator, Mapping

from cribbage.app.address import address
from cribbage.app.application import App, Redirect, Screen
from cribbage.app.club_store import ClubStore
from cribbage.club.night import NIGHT, Night
from cribbage.club.stored import changed_at

CLUB = address("club")


def nights(app: App) -> Iterator[tuple[str, Night]]:
    """Newest first. Each is read only when it is reached."""
    stored = {key: value for key, value in app.features.all(NIGHT.feature).items() if isinstance(value, dict)}
    for key in sorted(stored, key=lambda key: (str(stored[key].get("day")), changed_at(stored[key])), reverse=True):
        if night := app.part(ClubStore).get(NIGHT, key):
            yield key, night


def download_csv(app: App, name: str, text: str) -> None:
    app.ports.tell("files.save", name=f"cribbage-{name}", text=text, kind="csv")


class NightReader(Screen):
    """A screen about the night that its address names."""

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.store, self.id = app.part(ClubStore), parameters.get("night", "")
        if not (night := self.store.get(NIGHT, self.id)):
            raise Redirect(CLUB)
        self._last_seen = night

    @property
    def night(self) -> Night:
        """If another tab removes it, it stays on this screen."""
        self._last_seen = self.store.get(NIGHT, self.id) or self._last_seen
        return self._last_seen

    def change(self, change: Callable[[Night], Night], *, is_dated: bool = True) -> None:
        """A refusal is raised before anything is stored."""
        night = self.night
        changed = change(night)

        def change_stored(stored: Night | None) -> Night:
            return changed if stored in (None, night) else change(stored or night)

        self.store.change(NIGHT, self.id, change_stored, is_dated=is_dated)
