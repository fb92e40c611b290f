"""Getting the site, from the installed wheel or by building the checkout, and writing it to a folder."""

import gzip
import re
from pathlib import Path

from cribbage.engine.errors import CribbageError, quote
from cribbage.friend.invitation import read_relays

from .licences import INTRODUCTION
from .origins import read_origin
from .page import ASSETS, RELEASE_TAG, Site, build_site
from .tools import digest

CARRIED = Path(__file__).with_name("built")

# For each file outside `ASSETS`: a text that every release has put in it, and that another site's file would lack.
_SIGNS_OF_OURS = {
    "index.html": RELEASE_TAG,
    "cribbage.html": RELEASE_TAG,
    "manifest.json": f'"{ASSETS}/icon',
    "service-worker.js": f'"{ASSETS}/worker.',
    "licences.txt": INTRODUCTION,
}


def get_site() -> Site:
    if not CARRIED.exists():
        return build_site()
    files = (path for path in sorted(CARRIED.rglob("*")) if path.is_file())
    return {path.relative_to(CARRIED).as_posix(): path.read_bytes() for path in files}


def with_storage_name(site: Site, name: str) -> Site:
    """The site, with players' saves kept under this name instead of under its folder."""
    if not re.fullmatch(r"[\w./%~-]{1,200}", name, re.ASCII):
        message = f'a storage name is 1 to 200 of A-Z, a-z, 0-9 and _ . / % ~ -, not "{quote(name)}"'
        raise CribbageError("bad-storage-name", message)
    return _with_setting(site, "storage", name)


def with_relays(site: Site, relays: list[str]) -> Site:
    """The site, with these relays for new invitations in place of the default ones."""
    return _with_setting(site, "relays", " ".join(read_relays(relays)))


def with_embedders(site: Site, origins: list[str]) -> Site:
    """The site, which tells players' names to a page of these origins that embeds it."""
    return _with_setting(site, "embedders", " ".join(map(read_origin, origins)))


def without_friends(site: Site) -> Site:
    """The site, with no way to play a friend, and without the script that talks to relays."""
    (script,) = (path for path, data in site.items() if path.endswith(".js") and b"cribbage-relays" in data)
    # The service worker must not ask for it either.
    entry = rb'\{path:"' + re.escape(script.encode()) + rb'"[^{}]*\},?'
    rest = {path: data for path, data in site.items() if path != script}
    return _with_setting(
        rest | {"service-worker.js": re.sub(entry, b"", site["service-worker.js"])}, "no-friends", "true"
    )


def _with_setting(site: Site, name: str, value: str) -> Site:
    """A setting is a tag in the page, so that an installed package can add it to the built site that it carries."""
    page = site["index.html"].decode()
    release = page.partition(f'{RELEASE_TAG} content="')[2].partition('"')[0]
    page = page.replace(RELEASE_TAG, f'<meta name="cribbage-{name}" content="{value}">\n{RELEASE_TAG}')
    # It counts as another release, or players would go on getting the page that their browser has cached.
    pages = {"index.html": page.encode(), "service-worker.js": site["service-worker.js"]}
    renamed = digest(release, name, value)
    return site | {path: data.replace(release.encode(), renamed.encode()) for path, data in pages.items()}


def transfer_sizes(site: Site) -> dict[str, int]:
    """Each file's bytes from a host that gzips."""
    return {path: len(data if path.endswith(".gz") else gzip.compress(data, 6)) for path, data in site.items()}


def write_whole(path: Path, data: bytes) -> None:
    """A server that is reading the folder never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)


def refuse_to_overwrite(path: Path, data: bytes) -> None:
    """Refuse unless the file is missing, the same, or from an earlier build."""
    if path.exists() and (old := path.read_bytes()) != data:
        sign = _SIGNS_OF_OURS.get(path.name)
        if sign is None or sign.encode() not in old:
            raise CribbageError("not-ours", f"{path} belongs to another site: choose another folder")


def write_site(site: Site, folder: Path) -> None:
    """Replace an earlier build, and leave every other file in the folder alone. If it refuses, it wrote nothing."""
    for name in sorted(site):
        if not name.startswith(f"{ASSETS}/"):
            refuse_to_overwrite(folder / name, site[name])
    # The two files that lead to the others come last.
    for name in sorted(site, key=lambda name: (name == "service-worker.js", name == "index.html")):
        write_whole(folder / name, site[name])
    for path in (folder / ASSETS).iterdir():
        if path.is_file() and f"{ASSETS}/{path.name}" not in site:
            path.unlink()
