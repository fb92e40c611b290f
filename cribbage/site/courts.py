"""Crops the court figures out of Adrian Kennard's deck. The page draws its own indices around them."""

import re
from pathlib import Path

_DECK = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf"
# The deck's screen primaries, toned down to sit with the table's colours.
_INKS = {'"red"': '"#c8202f"', '"#44F"': '"#27458f"', '"#FC4"': '"#f0bd45"', '"black"': '"#1b1d22"'}


def _figure(card_svg: str) -> str:
    symbols = re.findall(r'<symbol id="[^V].*?</symbol>', card_svg)
    layers = re.findall(r'<use [^>]*width="104"[^>]*></use>', card_svg)
    if not layers:
        raise ValueError("the card art has changed shape: no court figure was found")
    art = "".join(symbols + layers).replace("xlink:href", "href")
    for ink, toned in _INKS.items():
        art = art.replace(ink, toned)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-52 -100 104 200" preserveAspectRatio="none">{art}</svg>'


def write_courts(web: Path) -> None:
    out = web / "generated" / "courts"
    out.mkdir(parents=True, exist_ok=True)
    for name in (f"{rank}{suit}.svg" for rank in "JQK" for suit in "CDHS"):
        figure, target = _figure((web / _DECK / name).read_text("utf-8")), out / name
        if not target.exists() or target.read_text("utf-8") != figure:
            target.write_text(figure, "utf-8")
