// Browsers ignore a style sheet or an SVG picture that a host sends with the wrong type. This applies them anyway.

import { readText } from "./source.js";

const PICTURE_OR_FONT = /url\("(\.\/[^"]+)"\)/g;

/** @param {HTMLLinkElement} link */
function wasApplied(link) {
  try {
    return Boolean(link.sheet?.cssRules.length);
  } catch (error) {
    // A sandboxed frame may not read its own sheets, and Chromium says the same of one that it refused.
    return window.origin === "null" && error instanceof DOMException;
  }
}

/** @param {string} address */
function canDraw(address) {
  return new Promise((resolve) => {
    Object.assign(new Image(), { onload: () => resolve(true), onerror: () => resolve(false), src: address });
  });
}

/** @param {string} address */
async function adopt(address) {
  const rules = await readText(address);
  const paths = new Set(Array.from(rules.matchAll(PICTURE_OR_FONT), (found) => found[1]));
  const addresses = new Map([...paths].map((path) => [path, new URL(path, address).href]));
  const sheet = new CSSStyleSheet();
  const apply = () => sheet.replaceSync(rules.replace(PICTURE_OR_FONT, (_, path) => `url("${addresses.get(path)}")`));
  apply();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const pictures = [...addresses].filter(([path]) => path.endsWith(".svg"));
  await Promise.all(
    pictures.map(async ([path, picture]) => {
      addresses.set(path, `data:image/svg+xml,${encodeURIComponent(await readText(picture))}`);
    }),
  );
  apply();
}

export async function applyRefusedStyles() {
  /** @type {(relation: string) => HTMLLinkElement[]} */
  const links = (relation) => [...document.querySelectorAll("link")].filter((link) => link.rel === relation);
  const sheets = links("stylesheet");
  if (!sheets.length || (sheets.every(wasApplied) && (await canDraw(links("icon")[0].href)))) return;
  // Offline before the first visit has finished, there is nothing to fetch them from.
  for (const { href } of sheets) await adopt(href).catch(() => {});
}
