"""A site's accent colour, and shades of it that keep text readable."""

import re
from pathlib import Path

from cribbage.engine.errors import CribbageError, quote

# WCAG asks for 4.5. The rest is for the slight tints that some panels have.
_LEAST_CONTRAST = 5
# By theme: the background on which accented text is hardest to read (`--raised`), and the way to shade it.
_THEMES = {":root:root": ("#efe7d3", "#000000"), ':root:root[data-theme="dark"]': ("#29322e", "#ffffff")}


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def read_colour(text: str) -> str:
    """As #rrggbb, from that, #rgb, rgb(r, g, b) or a CSS name."""
    plain = " ".join(text.lower().split())
    names = dict(line.split() for line in Path(__file__).with_name("css-colours.txt").read_text().splitlines())
    if named := names.get(plain.replace(" ", "")):
        return named
    if found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", plain):
        return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])
    found = re.fullmatch(r"rgb ?\( ?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3}) ?\)", plain)
    if found and max(channels := [int(part) for part in found.groups()]) <= 255:
        return "#" + bytes(channels).hex()
    raise CribbageError(
        "bad-colour", f'"{quote(text)}" is not a colour: write it like #b22222, rgb(178, 34, 34) or navy'
    )


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable_shade(colour: str, background: str, towards: str) -> str:
    pairs = list(zip(_channels(colour), _channels(towards), strict=True))
    shades = ("#" + bytes(own + (end - own) * step // 100 for own, end in pairs).hex() for step in range(101))
    return next(shade for shade in shades if contrast(shade, background) >= _LEAST_CONTRAST)


def accent_styles(accent: str) -> str:
    """Buttons and the board's plate take the colour itself, and text the nearest shade that can be read."""
    on_accent = max("#000000", "#ffffff", key=lambda ink: contrast(ink, accent))
    rules = [f"{root}{{--accent:{_readable_shade(accent, *shading)}}}" for root, shading in _THEMES.items()]
    return "".join(rules) + (
        f":root:root{{--brand:{accent};--on-brand:{on_accent};--plate:{accent};--on-plate:{on_accent}}}"
        ".button.primary{background:var(--brand);color:var(--on-brand);border-color:var(--on-brand);"
        "box-shadow:0 2px 0 #0006}"
    )
