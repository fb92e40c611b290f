// Runs before the page's own script, and says so if that never starts.

import words from "virtual:boot-words";
import { mendStyles } from "./runtime/styles.js";

const PATIENCE_MS = 60_000;

function reportUnlessBooted() {
  const notice = document.getElementById("boot-failure");
  if (!notice || document.documentElement.dataset.booted) return;
  const asked = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const language = asked.map((tag) => tag.slice(0, 2)).find((tag) => tag in words) ?? "en";
  const [cause, again] = words[language];
  const retry = Object.assign(document.createElement("button"), { textContent: again, className: "button primary" });
  retry.addEventListener("click", () => location.reload());
  notice.replaceChildren(`${cause} `, retry);
  Object.assign(notice, { lang: language, hidden: false });
  document.body.dataset.phase = "error";
  // A slow connection may still deliver.
  new MutationObserver(() => {
    notice.hidden = true;
  }).observe(document.documentElement, { attributeFilter: ["data-booted"] });
}

document.addEventListener("DOMContentLoaded", reportUnlessBooted);
setTimeout(reportUnlessBooted, PATIENCE_MS);
mendStyles().catch(() => {}); // Offline before the first visit has finished, there is nothing to mend them with.
