"""The chapters that the player has finished."""

from cribbage.app.application import App

_STORED_AS = "lesson", "chapters"


def _names_in(stored: object) -> set[str]:
    """Those from a newer release are kept too."""
    return {name for name in stored if isinstance(name, str)} if isinstance(stored, list) else set()


def finished_chapters(app: App) -> set[str]:
    return _names_in(app.features.get(*_STORED_AS))


def mark_finished(app: App, chapter: str) -> None:
    app.features.update(*_STORED_AS, lambda stored: sorted({*_names_in(stored), chapter}))
