"""The game in the frame that docs/hosting.md gives, on another site. Mark a test `in_frame` to have it as `page`."""

import html
import re

from driver import Host, Page

from cribbage.site.tools import ROOT

_DOCUMENTED_FRAME = re.search(r"<iframe.*?</iframe>", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[0]
_CATCH_DOWNLOAD = """
    URL.createObjectURL = (blob) => { window.offered = blob; return "blob:caught"; };
    HTMLAnchorElement.prototype.click = () => {};
    window.offered = null;"""


class FramedPage(Page):
    """Every command goes to the frame. Its size is exact in every browser, which a window's is not."""

    def __init__(self, driver, host):
        super().__init__(driver, host)
        self.blog = Host({})
        self.blog.policy = None
        host.files[host.folder + "beside.html"] = b"<!doctype html><title>Beside</title>"
        frame = re.sub(r'src=".*?"', f'src="{html.escape(host.url)}beside.html"', _DOCUMENTED_FRAME)
        style = "<style>body { margin: 0 } iframe { display: block; border: 0 }</style>"
        self.blog.publish(
            {"index.html": f'<!doctype html><meta name="viewport" content="width=device-width">{style}{frame}'.encode()}
        )
        # To a browser, localhost and 127.0.0.1 are different sites.
        driver.get(self.blog.url.replace("127.0.0.1", "localhost"))
        driver.switch_to.frame(0)

    def _in_parent(self, script, *arguments):
        self.driver.switch_to.default_content()
        self.run(f"const frame = document.querySelector('iframe'); {script}", *arguments)
        self.driver.switch_to.frame(0)

    def _go(self, address):
        script = "return new Promise((done) => { frame.onload = () => done(frame.focus()); frame.src = arguments[0]; })"
        self._in_parent(script, address)

    def open(self, query="pace=instant", wait=True):
        self._go(f"{self.host.url}?{query}")
        return self.wait() if wait else None

    def open_beside(self):
        self._go(self.host.url + "beside.html")

    def reload(self, wait=True):
        self._go(self.run("return location.href"))
        return self.wait() if wait else None

    def resize(self, width, height, touch=False):
        self.driver.switch_to.default_content()
        if self.is_chromium:
            super().resize(width, height, touch)
        else:
            self.driver.set_window_size(max(width, 600), height + 150)
        self._in_parent("[frame.width, frame.height] = arguments", width, height)
        self.until(lambda: self.run("return [innerWidth, innerHeight]") == [width, height], "the frame has its size")

    def download(self, selector, folder):
        """Outside Chromium, the file is taken from the page instead of from the disk."""
        if self.is_chromium:
            return super().download(selector, folder)
        self.run(_CATCH_DOWNLOAD)
        self.click(selector)
        (file := folder / "download.json").write_text(self.until("offered?.text()"), "utf-8")
        return file

    def close(self):
        super().close()
        self.blog.stop()
