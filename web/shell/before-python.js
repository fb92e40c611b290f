// What shows while Python starts: the screen that the last visit ended on, or one written when the site was built.
// Presses on it wait their turn, and Python obeys those that still apply.

import { PREFIX } from "../ports/prefix.js";
import { RELEASE } from "../runtime/source.js";
import { chooseLanguage, readBuiltPages } from "./built-pages.js";
import { patch } from "./patch.js";

/** @import { Page } from "./patch.js" */

const HOME = "#/";
// Outside the prefix, since it is no part of what a player has stored.
const KEY = `last-screen:${PREFIX}`;
const bar = /** @type {HTMLElement} */ (document.querySelector(".loading"));

/** A kept screen is true only of the release and the game that it was drawn from. */
const circumstances = () => [RELEASE, localStorage.getItem(`${PREFIX}game`)].join();

/** It is stored only while the page is away, so it never takes room from a save, or fails to draw twice. */
function takeLastScreen() {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "null");
    localStorage.removeItem(KEY);
    return kept && { ...kept, isTrue: kept.circumstances === circumstances() };
  } catch {
    return null;
  }
}

/** @param {() => Page | null} latest the page on the screen, if Python drew it */
export function keepLastScreen(latest) {
  function keep() {
    const page = latest();
    if (!page) return;
    const kept = { ...page, html: page.isPrivate ? "" : page.html };
    try {
      localStorage.setItem(KEY, JSON.stringify({ page: kept, address: location.hash, circumstances: circumstances() }));
    } catch {} // The next visit then begins with a built page.
  }
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => (document.hidden ? keep() : takeLastScreen()));
}

/** @param {number | null} fraction null once Python has started, or failed to */
export function showProgress(fraction) {
  bar.hidden = fraction === null;
  if (fraction === null) bar.querySelector("progress")?.remove();
  else (bar.querySelector("progress") ?? bar.appendChild(document.createElement("progress"))).value = fraction;
}

/** @returns {(event: import("./input.js").AppEvent) => void} follows the player to another built page or language */
export function showFirstScreen() {
  const [pages, last, query] = [readBuiltPages(), takeLastScreen(), new URLSearchParams(location.search)];
  const isLink = query.has("position") || query.has("daily");
  let language = chooseLanguage(pages, last?.page?.lang);
  let address = location.hash || (isLink ? "" : HOME);
  let screen = 1;

  /** @param {Page} [page] */
  function show(page) {
    const { screens, waiting, loading } = pages[language];
    const built = screens[address] ?? { ...screens[HOME], html: waiting };
    const root = { ...(last?.page?.root ?? built.root) };
    if (["light", "dark"].includes(query.get("theme") ?? "")) root.theme = query.get("theme");
    patch({ ...(page ?? built), screen, root, body: { phase: "loading", prompt: "", offline: "not-yet" } });
    bar.replaceChildren(loading, ...bar.querySelectorAll("progress"));
  }

  const isReturning = location.hash ? last?.address === address : !isLink && [HOME, "#/game"].includes(last?.address);
  try {
    show(isReturning && last.isTrue && last.page.html && last.page.lang === language ? last.page : undefined);
  } catch {} // Python draws the screen in a moment anyway.

  return (event) => {
    if (event.type === "go") [address, screen] = [String(event.address || HOME), screen + 1];
    else if (String(event.name).endsWith(" lang")) language = String(event.value);
    else return;
    show();
  };
}
