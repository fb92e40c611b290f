"""Import a large file in Chromium, pressing a button all the while; then open the page of games on a return visit."""

from argparse import ArgumentParser
from contextlib import closing
from dataclasses import replace

from cribbage.engine.fields import as_whole
from cribbage.site.export import get_site
from cribbage.storage.archive import MAX_GAMES
from cribbage.storage.export import write_export
from cribbage.table.save import write_save

from ._browser import Visitor, served
from ._games import played

_DIFFERENT_GAMES = 50
_UNTIL = """const until = (selector) => new Promise((done) => {
    const check = () => document.querySelector(selector) && done(performance.now());
    new MutationObserver(check).observe(document.body, {subtree: true, childList: true, attributes: true});
    check();
  });"""
# Goes to Settings and back again and again, until the import has ended.
_IMPORT = f"""{{
  {_UNTIL}
  const press = async (name, selector) => {{
    const began = performance.now();
    document.querySelector(`[data-open=${{name}}]`).click();
    const time = await until(selector) - began;
    await new Promise((done) => setTimeout(done, 150));
    return time;
  }};
  await press("statistics", "#import-file");
  const [field, files] = [document.querySelector("#import-file"), new DataTransfer()];
  files.items.add(new File([await (await fetch("games.json")).blob()], "games.json"));
  field.files = files.files;
  const [began, presses] = [performance.now(), []];
  field.dispatchEvent(new Event("change", {{bubbles: true}}));
  const ended = until("[data-notice=transfer]");
  while (!document.querySelector("[data-notice=transfer]")) {{
    presses.push(await press("home", ".home"), await press("settings", ".page.settings"));
  }}
  return [await ended - began, presses];
}}"""
_OPEN = f"""{{
  {_UNTIL}
  const began = performance.now();
  document.querySelector("[data-open=statistics]").click();
  return [await until("[data-figure=wins]") - began, document.querySelector("[data-stored-games]").dataset.storedGames];
}}"""


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks importing", description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="in the file (default 5000)")
    count = as_whole(parser.parse_args(args).games, "--games", 200, MAX_GAMES)
    saves = [played("normal", "easy", f"stored/{number}") for number in range(_DIFFERENT_GAMES)]
    games = [write_save(replace(saves[number % len(saves)], id=str(number))) for number in range(count)]
    site = {**get_site(), "games.json": write_export(games, None, {}, [], "").text.encode()}
    with closing(Visitor()) as visitor, served(site) as url:
        visitor.visit(url + "?lang=en")
        milliseconds, presses = visitor.value(_IMPORT)
        visitor.visit(url + "?lang=en")
        opening, counted = visitor.value(_OPEN)
    assert counted == str(count)
    presses.sort()
    print(f"Importing and adding up {count:,} games, with presses all the while: {milliseconds / 1000:.1f} s")
    middle, high = (presses[int(share * len(presses))] for share in (0.5, 0.95))
    print(f"{len(presses)} presses: median {middle:.0f} ms, 95% within {high:.0f} ms, longest {presses[-1]:.0f} ms")
    print(f"Opening your games on a return visit: {opening:.0f} ms")
