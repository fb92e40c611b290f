"""Every request that the page can make, and its reply, declared once.

Each group of requests has a module or package here, named for the group, which holds:

- a TypedDict for each request and each reply;
- `Operations`, which pairs them under the name that follows the dot in `op`;
- optionally `CONSTANTS`, the lists and limits that the page needs before Python has loaded.

mypy checks the handlers against `Operations`, and `python -m cribbage.protocol` writes the same types for the page.
`Annotated[str, NAMES]` declares text that is one of `NAMES`, where a `Literal` would repeat a list kept elsewhere.
"""

from typing import Protocol, TypeVar

from cribbage.engine.fields import Fields

# For each group, the module whose `OPERATIONS` answer it. It is imported when first needed, so that a game starts
# without loading the coach.
GROUPS = {
    "game": "cribbage.table.requests",
    "coach": "cribbage.coach.requests",
    "archive": "cribbage.table.archive",
    "storage": "cribbage.storage.requests",
}

_Request_co = TypeVar("_Request_co", covariant=True)
_Reply_co = TypeVar("_Reply_co", covariant=True)


class Operation(Protocol[_Request_co, _Reply_co]):
    """A handler. It takes `Fields`, not the declared request, because what arrives is untrusted."""

    def __call__(self, request: Fields, /) -> _Reply_co: ...
