"""The notices that must travel with the site, gathered from the packages that it is made of."""

import json
from pathlib import Path

from .python import PYODIDE
from .tools import PACKAGES, ROOT
from .wheels import licence_of

INTRODUCTION = "This game is made with the work of others. Their notices and licences follow."
# Every npm package of which the site carries a part, if it has a licence file.
SHIPPED = {
    "idiomorph": "Idiomorph",
    "idb-keyval": "idb-keyval",
    "nostr-tools": "nostr-tools",
    "uqr": "uqr",
    "@heruka_urgyen/react-playing-cards": "The court cards are by Adrian Kennard (https://www.me.uk/cards/), under CC0"
    " (https://creativecommons.org/publicdomain/zero/1.0/). They come from react-playing-cards",
    "@fontsource-variable/source-sans-3": "The typeface Source Sans 3",
    "@fontsource/roboto-slab": "The typeface Roboto Slab",
}
# These come with no licence file, so python-notices.txt has their notices.
WITHOUT_LICENCE_FILE = ("pyodide", "xz-decompress")
# What those packages bring with them.
INDIRECT = {
    name: f"{name}, for nostr-tools" for name in ("@noble/ciphers", "@noble/curves", "@noble/hashes", "@scure/base")
}


def notices() -> str:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    sections = [
        f"Cribbage\n\n{(ROOT / 'LICENSE').read_text('utf-8')}",
        INTRODUCTION,
        f"Pyodide {version} (minified, less its unused exports), and micropip (compiled to bytecode),"
        "\nare under the Mozilla Public License 2.0."
        "\nTheir source is at https://github.com/pyodide/pyodide and https://github.com/pyodide/micropip"
        f"\n\n{licence_of('micropip')}",
        f"packaging, which micropip includes\n\n{licence_of('micropip', 'LICENSE.BSD')}",
        f"htpy\n\n{licence_of('htpy')}",
        f"MarkupSafe\n\n{licence_of('markupsafe')}",
        Path(__file__).with_name("python-notices.txt").read_text("utf-8"),
    ]
    for package, title in (SHIPPED | INDIRECT).items():
        sections.append(f"{title}\n\n{next((PACKAGES / package).glob('LICEN[CS]E')).read_text('utf-8')}")
    return f"\n\n{'=' * 32}\n\n".join(section.strip() for section in sections) + "\n"
