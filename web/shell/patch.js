// Puts Python's page on the screen, keeping the focus, typed text, open folds and scrolling.

import { Idiomorph } from "idiomorph";
import { drawMoving, drawPictures } from "../table/index.js";

/**
 * @typedef {object} Page
 * @property {string} html
 * @property {number} screen changes when the player goes to another screen
 * @property {string} title
 * @property {string} lang
 * @property {Record<string, string>} root data attributes
 * @property {Record<string, string>} body data attributes
 * @property {boolean} isWaiting
 * @property {boolean} isPrivate
 */

export const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const darkness = matchMedia("(prefers-color-scheme: dark)");

let theme = "system";
/** @type {number | undefined} */
let screen;

function applyTheme() {
  document.documentElement.dataset.theme = theme === "system" ? (darkness.matches ? "dark" : "light") : theme;
}
darkness.addEventListener("change", applyTheme);

/** A picture's inside is drawn here, not by Python. @type {(old: Node, fresh: Node) => boolean} */
function beforeNodeMorphed(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement && old.dataset.draw)) return true;
  if (old.dataset.draw !== fresh.dataset.draw) return true;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  return false;
}

/** @type {(name: string, element: Element) => boolean} */
const beforeAttributeUpdated = (name, element) =>
  // Whether a fold is open is the player's business, and so is a word that is still being composed.
  name !== "open" && !(name === "value" && element.matches("[data-composing]")) && name !== "data-composing";

/** @type {(html: string, isNewScreen: boolean) => void} */
function morph(html, isNewScreen) {
  const openDialog = app.querySelector("dialog");
  const dialogId = openDialog?.id;
  // Closed before it is removed, so that the browser gives the focus back.
  if (isNewScreen || !html.includes(`<dialog id="${dialogId}"`)) openDialog?.close();
  if (isNewScreen) app.innerHTML = html;
  else
    Idiomorph.morph(app, html, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed, beforeAttributeUpdated } });
  // A strict security policy refuses a `style` attribute, but allows this.
  for (const element of app.querySelectorAll("[data-style]")) {
    if (element instanceof HTMLElement || element instanceof SVGElement) {
      element.style.cssText = element.dataset.style ?? "";
    }
  }
  drawPictures(app);
  app.querySelector("dialog:not([open])") && app.querySelector("dialog")?.showModal();
}

/**
 * @param {Page} page
 * @returns {boolean} whether it is another screen than the last
 */
export function patch(page) {
  const root = document.documentElement;
  const isNewScreen = screen !== undefined && screen > 0 && page.screen !== screen;
  screen = page.screen;
  theme = page.root.theme ?? "system";
  for (const [element, data] of /** @type {const} */ ([
    [root, { ...page.root, theme: root.dataset.theme ?? "" }],
    [document.body, page.body],
  ])) {
    for (const [name, value] of Object.entries(data))
      if (element.dataset[name] !== value) element.dataset[name] = value;
  }
  applyTheme();
  if (root.lang !== page.lang) root.lang = page.lang;
  document.title = page.title;
  drawMoving(app, () => morph(page.html, isNewScreen));
  return isNewScreen;
}

/** The next page belongs to a Python that has started afresh, and is patched over this one. */
export function forgetScreen() {
  screen = undefined;
}
