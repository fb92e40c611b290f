"""Makes a release from the built parts and the owner's choices. It needs no Node, so an installed package can do it."""

import json
from dataclasses import asdict

import htpy as h
from markupsafe import Markup

from cribbage.app import surroundings

from .built_pages import built_pages
from .colours import accent_styles
from .owner import Owner
from .parts import DESCRIPTIONS, WITHOUT_FRIENDS, Site, add_asset, describe, find_asset
from .tools import digest

_FELT = "#0d4731"
_ABOUT = "Cribbage with a strong, honest opponent and a coach. It plays offline."


def _add_icons(site: Site, owner: Owner) -> tuple[str, str, list[dict[str, str]]]:
    """The tab's icon, the one for an iPhone's Home Screen, which takes no SVG, and the manifest's."""
    tab, for_iphone = find_asset(site, "icon.svg"), find_asset(site, "icon-180.png")
    pictures = {find_asset(site, f"icon-{size}.png"): f"{size}x{size}" for size in (192, 512)}
    if logo := owner.logo:
        tab, pictures = add_asset(site, "icon-logo.svg", logo.as_icon()), {}
        if logo.kind != "svg":
            for_iphone = add_asset(site, f"logo.{logo.kind}", logo.data)
    listed = [{"src": path, "sizes": sizes, "type": "image/png"} for path, sizes in pictures.items()]
    return tab, for_iphone, [*listed, {"src": tab, "sizes": "any", "type": "image/svg+xml"}]


def _manifest(owner: Owner, icons: list[dict[str, str]]) -> bytes:
    manifest = {
        "name": owner.title or "Cribbage",
        "description": _ABOUT,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": owner.accent or _FELT,
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(manifest, indent=1, ensure_ascii=False).encode()


def _json_in_script(value: object) -> Markup:
    """Without a "<" in it, nothing can end the element early."""
    return Markup(json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"))


def _index(site: Site, owner: Owner, facts: surroundings.Site, links: list[tuple[str, str]], release: str) -> bytes:
    needs_script = [
        "Cribbage needs JavaScript. ",
        h.span(lang="ja")["クリベッジには JavaScript が必要です。"],
        h.span(lang="ru")[" Для игры нужен JavaScript."],
    ]
    return str(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1, viewport-fit=cover"),
                h.meta(name="description", content=_ABOUT),
                h.meta(name="theme-color", content=owner.accent or _FELT),
                h.meta(name="cribbage-release", content=release),
                h.meta(name="cribbage-site", content=json.dumps(asdict(facts) | {"release": release})),
                owner.storage_name and h.meta(name="cribbage-storage", content=owner.storage_name),
                h.title[owner.title or "Cribbage"],
                [h.link(rel=relation, href=path) for relation, path in links],
            ],
            h.body(data_phase="loading")[
                h.div("#app"),
                h.aside[h.label(".loading", hidden=True)],
                h.div("#announcer.unseen", role="log", aria_live="polite"),
                h.noscript[h.p(".sheet")[needs_script]],
                h.script("#built-pages", type="application/json")[_json_in_script(built_pages(facts))],
                [h.script(src=find_asset(site, name)) for name in ("boot.js", "main.js")],
            ],
        ]
    ).encode()


def make_release(parts: Site, owner: Owner) -> Site:
    site = dict(parts)
    packed, service_worker = json.loads(site.pop(DESCRIPTIONS)), site.pop("service-worker.js")
    without_friends = site.pop(WITHOUT_FRIENDS)
    if not owner.has_friends:
        del site[find_asset(site, "main.js")]
        add_asset(site, "main.js", without_friends)
    tab, for_iphone, icons = _add_icons(site, owner)
    site["manifest.json"] = _manifest(owner, icons)
    links = [("icon", tab), ("apple-touch-icon", for_iphone), ("manifest", "manifest.json")]
    links.append(("stylesheet", find_asset(site, "main.css")))
    logo = add_asset(site, f"logo.{owner.logo.kind}", owner.logo.as_picture()) if owner.logo else ""
    # The styles name the logo too, so that the single file holds it only once.
    styles = f':root{{--logo:url("./{logo.partition("/")[2]}")}}.logo{{content:var(--logo)}}' * bool(logo)
    if styles := styles + (accent_styles(owner.accent) if owner.accent else ""):
        links.append(("stylesheet", add_asset(site, "owner.css", styles.encode())))
    facts = surroundings.Site(
        title=owner.title,
        logo=logo,
        public_url=owner.public_url,
        embedders=list(owner.embedders),
        relays=list(owner.relays),
        has_friends=owner.has_friends,
    )
    # Any other choice makes another release, or players would go on getting the page that their browser has kept.
    unnamed = _index(site, owner, facts, links, "@release@")
    name = digest(unnamed, service_worker, *(site[path] for path in sorted(site)))
    files = [packed.get(path) or describe(path, site[path]) for path in sorted(site)]
    return site | {
        "index.html": unnamed.replace(b"@release@", name.encode()),
        "service-worker.js": f"const RELEASE = {json.dumps({'id': name, 'files': files})};\n".encode() + service_worker,
    }
