"""The site as one HTML file that plays from disk. It is made from the built site, so it needs no Node."""

import base64
import gzip
import re
from urllib.parse import quote

from .parts import ASSETS, Site
from .server import media_type

_NO_PICTURE = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="


def _data_url(path: str, data: bytes) -> str:
    if path.endswith(".svg"):
        return "data:image/svg+xml," + quote(data.replace(b'"', b"'") if b"'" not in data else data, safe=" '=:/,;()")
    return f"data:{media_type(path)};base64,{base64.b64encode(data).decode()}"


def _inline_styles(site: Site, path: str) -> str:
    def inline(found: re.Match[str]) -> str:
        return f'url("{_data_url(found[1], site[f"{ASSETS}/{found[1]}"])}")'

    return "<style>" + re.sub(r'url\("\./([^"]+)"\)', inline, site[path].decode()) + "</style>"


def _inline_script(source: bytes) -> str:
    # esbuild has escaped "</script". After "<!--", a "<script" would still keep the element from closing.
    return "<script>" + source.decode().replace("<!--", r"\x3c!--") + "</script>"


def _embedded(path: str, data: bytes) -> str:
    packed = data if path.endswith(".gz") else gzip.compress(data, mtime=0)
    return f'<script type="application/gzip" id="{path}">{base64.b64encode(packed).decode()}</script>\n'


def single_file(site: Site) -> bytes:
    def replace(found: re.Match[str]) -> str:
        relation, path = found["relation"], found["link"] or found["script"]
        if found["script"]:
            return _inline_script(site[path])
        if relation == "icon":
            return f'<link rel="icon" href="{_data_url(path, site[path])}">'
        return _inline_styles(site, path) if relation == "stylesheet" else ""

    # The styles draw the logo, so its `img` needs no picture.
    index = re.sub(rf"{ASSETS}/logo\.\w+\.\w+", _NO_PICTURE, site["index.html"].decode())
    fetched = (path for path in site if path.endswith((".gz", ".txt")) or path.startswith(f"{ASSETS}/worker."))
    files = "".join(_embedded(path, site[path]) for path in sorted(fetched))
    tags = r'<link rel="(?P<relation>[\w-]+)" href="(?P<link>[^"]+)"[^>]*>|<script src="(?P<script>[^"]+)"></script>'
    return re.sub(tags, replace, index.replace("<script src=", files + "<script src=", 1)).encode()
