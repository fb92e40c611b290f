"""WebKit before 26 crashes on Pyodide's wasm-gc modules, so there Python runs without them."""

import json
import subprocess

import pytest
from expected import SHORT_FIVE_CARD, cards_and_choices, whole_game
from test_loading import WATCH_WORKERS, until_snapshot_is_kept

from cribbage.site.tools import WEB, node_program

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) {}"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) {}"
IPAD_AS_A_MAC = MAC.format("Version/18.5 Safari/605.1.15")
NEEDS_FALLBACK = {
    IPAD_AS_A_MAC: True,
    IPHONE.format("16_4", "Version/16.4 Mobile/15E148 Safari/604.1"): True,
    IPHONE.format("18_3", "CriOS/140.0.7339.39 Mobile/15E148 Safari/604.1"): True,
    IPHONE.format("18_3", "FxiOS/142.0 Mobile/15E148 Safari/605.1.15"): True,
    MAC.format(""): True,
    "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/60.5 Safari/605.1.15": True,
    IPHONE.format("18_6", "Version/26.0 Mobile/15E148 Safari/604.1"): False,
    IPHONE.format("26_0", "CriOS/140.0.7339.39 Mobile/15E148 Safari/604.1"): False,
    MAC.format("Version/26.1 Safari/605.1.15"): False,
    MAC.format("Chrome/140.0.0.0 Safari/537.36"): False,
    "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0": False,
}


def test_every_webkit_that_does_not_say_it_is_26_takes_the_fallback():
    script = f"""import {{ hasFaultyWasmGc }} from "./runtime/webkit.js";
        console.log(JSON.stringify({json.dumps(list(NEEDS_FALLBACK))}.map(hasFaultyWasmGc)));"""
    answers = subprocess.check_output((node_program("node"), "--input-type=module", "-e", script), cwd=WEB)
    assert dict(zip(NEEDS_FALLBACK, json.loads(answers), strict=True)) == NEEDS_FALLBACK


@pytest.mark.first_visit
def test_an_ipad_that_poses_as_a_mac_plays_a_whole_game_without_wasm_gc(page):
    both = ["JsvError_Check", "trampoline_call"]
    page.driver.execute_cdp_cmd("Emulation.setUserAgentOverride", {"userAgent": IPAD_AS_A_MAC})
    page.preload(WATCH_WORKERS)
    page.open(query := f"{SHORT_FIVE_CARD}&level=hard")
    page.enter_until("show")
    assert page.run("return starts[0]") == {"from": "wheel", "refusedModules": both}
    until_snapshot_is_kept(page)
    page.reload()
    page.enter_until("over")
    expected = whole_game(query)[-1]
    assert cards_and_choices(page.stored("game")["save"]) == cards_and_choices(expected)
    page.reload()
    assert page.run("return starts[0]") == {"from": "snapshot", "refusedModules": both}
