"""Hatchling's build hook: the project's wheel carries the built site, so that only building needs Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from cribbage.engine.errors import CribbageError
        from cribbage.site.export import CARRIED, write_site
        from cribbage.site.parts import build_parts
        from cribbage.site.tools import ROOT

        self._scratch = tempfile.TemporaryDirectory()
        try:
            write_site(build_parts(), Path(self._scratch.name))
        except CribbageError as error:
            raise SystemExit(f"cribbage: {error}") from None
        build_data["force_include"][self._scratch.name] = CARRIED.relative_to(ROOT).as_posix()
