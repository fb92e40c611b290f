"""Which names mean one person."""

from collections.abc import Iterable, Sequence

from .names import person

OWNER = ""  # the name of whoever this device belongs to


class People:
    def __init__(self, same: Iterable[Sequence[str]] = (), owners_name: str = "") -> None:
        """`same` has pairs of a spelling and the name that it stands for."""
        self._stands_for: dict[str, str] = {}
        self._names: dict[str, str] = {}
        for spelling, name in (*sorted(map(tuple, same)), (OWNER, owners_name)):
            if (merged := self.who(spelling)) != (kept := self.who(name)):
                self._stands_for[merged] = kept

    def who(self, name: str) -> str:
        """One key for all of a person's names."""
        key = person(name)
        self._names.setdefault(key, name)
        while key in self._stands_for:
            key = self._stands_for[key]
        return key

    def name(self, key: str) -> str:
        """As it was first spelt to `who`."""
        return self._names.get(key, key)
