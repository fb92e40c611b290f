"""The one door between the page and Python: a JSON request in, a JSON reply out.

Nothing is remembered between requests that a reply depends on, so one can be sent again after a crash.
"""

import json
from importlib import import_module

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_choice, parse_json

MAX_REQUEST_SIZE = 200_000_000

# Imported when first asked for, so that a game starts without loading the coach.
_GROUPS = {"game": "cribbage.table.requests", "coach": "cribbage.coach.requests", "archive": "cribbage.table.archive"}


def handle(request: str) -> str:
    """Answer `{"op": "group.name", ...}`. Bad input gets `{"error": {"kind", "message", ...}}`."""
    try:
        fields = Fields(parse_json(request, MAX_REQUEST_SIZE), "a request")
        group, _, name = fields.text("op").partition(".")
        operations = import_module(_GROUPS[as_choice(group, "op", _GROUPS)]).OPERATIONS
        reply = operations[as_choice(name, "op", operations)](fields)
    except CribbageError as error:
        reply = {"error": {**error.facts, "kind": error.kind, "message": str(error)}}
    return json.dumps(reply, separators=(",", ":"))
