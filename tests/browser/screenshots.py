"""Takes the README's pictures: `.venv/bin/python tests/browser/screenshots.py`."""

import base64
from pathlib import Path

from driver import Host, Page
from tabletop import resize, step_by_mouse

from cribbage.site.export import get_site
from tests.browsers import start_browser

OUT = Path(__file__).parents[2] / "docs/screenshots"
LATER_DEAL = "document.querySelectorAll('.log .new-deal').length > 1"


def shoot(page, name, width, height):
    resize(page, width, height)
    page.run("return document.fonts.ready.then(() => null)")
    picture = page.driver.execute_cdp_cmd("Page.captureScreenshot", {"format": "webp", "quality": 88})
    (OUT / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))


def play_until(page, condition):
    while not page.run(f"return {condition}"):
        assert page.enter() != "over", f"this seed's game never has {condition}"


def main():
    OUT.mkdir(exist_ok=True)
    page = Page(start_browser(), Host(get_site()))
    try:
        page.open("pace=instant&level=hard&seed=readme")
        resize(page, 1280, 720)  # The log is drawn only where it has room.
        play_until(
            page,
            f"{LATER_DEAL} && document.querySelector('.middle .pile > :nth-child(3)')"
            " && document.querySelectorAll('[data-hand] button').length > 2 && document.querySelector('[data-said]')",
        )
        shoot(page, "desktop", 1280, 720)
        play_until(page, "document.querySelectorAll('.count li').length > 3")
        shoot(page, "phone-show", 390, 844)
        page.enter_until("discard")
        page.click("[data-hand] [data-card]")
        shoot(page, "phone-throw", 390, 844)
        while page.phase != "over":
            step_by_mouse(page)  # The review has something to say only of the player's own choices.
        page.click("[data-open=review]")
        page.find("[data-verdict]")
        shoot(page, "phone-review", 390, 844)
    finally:
        page.driver.quit()


if __name__ == "__main__":
    main()
