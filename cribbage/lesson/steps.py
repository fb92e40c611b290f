"""What a chapter is made of."""

from dataclasses import dataclass

from .scenes import Scene
from .tasks import Task


@dataclass(frozen=True)
class Step:
    """Its words put a term in **stars** where they explain it."""

    name: str
    scene: Scene
    says: str
    task: Task | None = None
    asks: str = ""
    if_right: str = ""  # it may quote the verdict's facts
    explains: tuple[str, ...] = ()  # the terms that its words define


@dataclass(frozen=True)
class Chapter:
    title: str
    about: str  # in words that need no explaining
    introductions: tuple[Step, ...]  # to the terms that it borrows from other chapters
    steps: tuple[Step, ...]
