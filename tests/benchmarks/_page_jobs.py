"""Times the page's long jobs in Chromium, by attributes that every release has."""

from contextlib import closing
from dataclasses import replace
from functools import cache

from cribbage.site.parts import Site
from cribbage.storage.export import write_export
from cribbage.table.save import write_save

from ._browser import Visitor, served
from ._games import played

_DIFFERENT_GAMES = 100
_MILLISECONDS_TO_SETTLE = 15_000  # A first visit goes on to take a snapshot of Python, and to fill its cache.
_IMPORT_AND_ADD_UP = """{
  const find = (selector) => document.querySelector(selector);
  const until = async (check) => {
    while (!check()) await new Promise((done) => setTimeout(done, 20));
  };
  const open = async (name) => {
    await new Promise((done) => setTimeout(done, 50));
    await until(() => find(`[data-open=${name}]`));
    find(`[data-open=${name}]`).click();
  };
  await open("settings");
  await open("data");
  await until(() => find("#import-file"));
  const files = new DataTransfer();
  files.items.add(new File([await (await fetch("games.json")).blob()], "games.json"));
  find("#import-file").files = files.files;
  find("#import-file").dispatchEvent(new Event("change", {bubbles: true}));
  await until(() => !find("progress") && find("[data-importing]")?.textContent.includes(COUNT));
  if (find("dialog[open]")) {
    for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
    await open("statistics");
  }
  const wonAndLost = () => find("[data-figure=wins] dd:last-child")?.textContent.match(/\\d[\\d,]*/g) ?? [];
  const counted = () => wonAndLost().reduce((sum, games) => sum + Number(games.replace(",", "")), 0);
  await until(() => counted().toLocaleString("en") === COUNT);
}"""


@cache
def _export(seed: str, count: int) -> bytes:
    saves = [played("easy", "easy", f"{seed}/{number}") for number in range(_DIFFERENT_GAMES)]
    games = [write_save(replace(saves[number % len(saves)], id=str(number))) for number in range(count)]
    return write_export(games, None, {}, [], "").text.encode()


def page_figures(site: Site, seed: str, count: int) -> dict[str, float]:
    with closing(Visitor()) as visitor, served({**site, "games.json": _export(seed, count)}) as url:
        visitor.visit(url + "?lang=en")
        visitor.value(f"new Promise((done) => setTimeout(done, {_MILLISECONDS_TO_SETTLE}))")
        began = visitor.processor_seconds()
        visitor.value(_IMPORT_AND_ADD_UP.replace("COUNT", f'"{count:,}"'))
        seconds = visitor.processor_seconds() - began
        memory = visitor.value("(await performance.measureUserAgentSpecificMemory()).bytes + await heapSize()")
    return {"import, statistics": seconds / count, "memory after it": memory}
