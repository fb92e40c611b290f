"""A link that carries a player's seat to another browser. The game's messages follow from the relays or the friend."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, parse_json

from .messages import as_hex
from .save import LONGEST_SAVE, FriendSave, read_save, write_save


def seat_fragment(save: FriendSave, signing_key: str) -> str:
    """It has an invitation's form and a later version, so that a release that can't open it asks for an update."""
    text = json.dumps({"save": write_save(replace(save, notes={}, acquaintances={})), "signingKey": signing_key})
    return f"#join={urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip('=')}&seat=1&v=2"


def is_seat_link(parameters: dict[str, str]) -> bool:
    return parameters.get("seat") == "1" and parameters.get("v") == "2"


def read_seat(parameters: dict[str, str]) -> tuple[FriendSave, str]:
    """The save, and the signing key."""
    try:
        text = zlib.decompressobj().decompress(urlsafe_b64decode(parameters["join"] + "=="), LONGEST_SAVE).decode()
        seat = Fields(parse_json(text, LONGEST_SAVE), "a seat")
        save = read_save(seat.text("save", longest=LONGEST_SAVE))
        if not all(map(str.isascii, (save.person, save.cut, save.began))):  # they go into addresses and hashes
            raise ValueError
        return save, as_hex(seat.get("signingKey"), "signingKey")
    except (ValueError, zlib.error) as error:
        if isinstance(error, CribbageError) and error.kind == "newer-version":
            raise CribbageError("newer-protocol", str(error)) from None
        raise CribbageError("bad-invitation", "the seat's link is incomplete or damaged") from None
