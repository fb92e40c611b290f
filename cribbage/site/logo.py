"""A site's logo. An SVG is only ever served inside another, as a picture, where no browser runs its scripts."""

import base64
import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from cribbage.engine.errors import CribbageError

from .server import media_type

LARGEST_LOGO = 1_000_000
# How each kind of file begins, and what it holds only if it is whole.
_SIGNS = {
    "png": (rb"\x89PNG\r\n\x1a\n....IHDR", b"IEND\xaeB`\x82"),
    "jpg": (rb"\xff\xd8\xff", b"\xff\xd9"),
    "gif": (rb"GIF8[79]a", b"\0;"),
    "webp": (rb"RIFF....WEBP", b"VP8"),
}


@dataclass(frozen=True)
class Logo:
    kind: str
    data: bytes
    shape: tuple[float, float] = (1, 1)  # an SVG's width and height

    def _inside_svg(self, width: float, height: float, margin: float = 0, behind: str = "") -> bytes:
        picture = f"data:{media_type(self.kind)};base64,{base64.b64encode(self.data).decode()}"
        place = f'x="{margin:g}" y="{margin:g}" width="{width - 2 * margin:g}" height="{height - 2 * margin:g}"'
        size = f'width="{width:g}" height="{height:g}" viewBox="0 0 {width:g} {height:g}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{behind}<image {place} href="{picture}"/></svg>'.encode()
        )

    def as_picture(self) -> bytes:
        return self._inside_svg(*self.shape) if self.kind == "svg" else self.data

    def as_icon(self) -> bytes:
        """A square SVG, on white so that it shows against any launcher or tab."""
        return self._inside_svg(512, 512, 32, '<rect width="512" height="512" rx="96" fill="#fff"/>')


def _shape_of(svg: ElementTree.Element) -> tuple[float, float]:
    for text in (svg.get("viewBox", ""), f"{svg.get('width')} {svg.get('height')}"):
        numbers = [float(number) for number in re.findall(r"\d*\.?\d+", text)][-2:]
        if len(numbers) == 2 and all(numbers) and "%" not in text:
            return numbers[0], numbers[1]
    return 512, 512


def read_logo(path: Path) -> Logo:
    """By what the file holds, whatever its name."""
    with path.open("rb") as file:
        data = file.read(LARGEST_LOGO + 1)
    if len(data) > LARGEST_LOGO:
        raise CribbageError("bad-logo", f"{path} is too large for a logo: the limit is {LARGEST_LOGO // 10**6} MB")
    for kind, (start, sign_of_whole) in _SIGNS.items():
        if re.match(start, data, re.DOTALL):
            if sign_of_whole not in data or (kind == "webp" and len(data) < int.from_bytes(data[4:8], "little") + 8):
                raise CribbageError("bad-logo", f"{path} is damaged: the picture stops short")
            return Logo(kind, data)
    try:
        svg = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        cause = f"is a damaged SVG: {error}" if b"<svg" in data else "is not a PNG, JPEG, GIF, WebP or SVG picture"
        raise CribbageError("bad-logo", f"{path} {cause}") from None
    if svg.tag == "svg":
        raise CribbageError("bad-logo", f'browsers can\'t draw {path}: it lacks xmlns="http://www.w3.org/2000/svg"')
    if svg.tag != "{http://www.w3.org/2000/svg}svg":
        raise CribbageError("bad-logo", f"{path} is not a PNG, JPEG, GIF, WebP or SVG picture")
    return Logo("svg", data, _shape_of(svg))
