// The page's first script. When the game can't go on, this says why, and offers the export.
// It must run in browsers far too old for the game, so the build holds it to ES5, and it uses only old DOM methods.

import oldest from "virtual:oldest-browsers";
import { download } from "./ports/download.js";
import { PREFIX } from "./ports/prefix.js";
import { readContents, uncheckedExport } from "./ports/unchecked-export.js";
import { chooseLanguage, readBuiltPages } from "./shell/built-pages.js";

var root = document.documentElement;
var hasThrown = false;

/** Each test stands for one of the oldest browsers that run the game. */
function isTooOld() {
  try {
    return !(
      "DecompressionStream" in window && // Safari 16.4
      CSS.supports("selector(:has(a))") && // Firefox 121
      "toSorted" in Array.prototype && // Chrome 110
      !(Number((/Chrome\/(\d+)/.exec(navigator.userAgent) || [])[1]) < Number(oldest.chrome))
    );
  } catch (_) {
    return true;
  }
}

/** @type {(selector: string) => HTMLElement} */
var find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {(action: string, onClick: (() => void) | undefined) => void} */
function offer(action, onClick) {
  var button = find(`[data-action=${action}]`);
  if (onClick) button.onclick = onClick;
  else button.parentNode?.removeChild(button);
}

window.showFailure = (cause, given) => {
  var rescue = given || {};
  var pages = readBuiltPages();
  var reload = () => location.reload();
  var message;
  root.lang = chooseLanguage(pages, root.getAttribute("data-started") ? root.lang : "");
  find("#app").innerHTML = pages[root.lang].failure;
  message = find(`[data-cause=${cause}]`);
  message.textContent = String(message.textContent).replace(/\{(\w+)\}/g, (_, name) => oldest[name]);
  message.removeAttribute("hidden");
  find("[data-detail]").textContent = rescue.detail || "";
  offer("retry", cause === "too-old" ? undefined : rescue.retry || reload);
  offer("set-aside", rescue.setAside);
  offer("export-all", () =>
    readContents(PREFIX, (contents, isWhole) => {
      contents.local = rescue.local || contents.local;
      find("[data-partial]").hidden = isWhole;
      download("cribbage", uncheckedExport(contents));
    }),
  );
  document.body.setAttribute("data-phase", "error");
};

// The main script reads this, and doesn't try to start.
if (isTooOld()) root.setAttribute("data-too-old", "true");
addEventListener("error", () => {
  hasThrown = true;
});
document.addEventListener("DOMContentLoaded", () => {
  if (!root.getAttribute("data-started")) showFailure(isTooOld() ? "too-old" : hasThrown ? "stopped" : "network");
});
