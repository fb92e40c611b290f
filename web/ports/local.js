// localStorage. What it won't take is kept in memory for as long as the page is open, and so outlives Python.

import { PREFIX } from "./prefix.js";

/** @import { Signal } from "./index.js" */

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** What is really stored under a prefix, as other tabs see it. @returns {Record<string, string>} */
export function readStored(prefix = PREFIX) {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(prefix.length), text]));
  } catch {
    return {};
  }
}

export const readLocal = () =>
  Object.fromEntries([...new Map([...Object.entries(readStored()), ...unsaved])].filter(([, text]) => text !== null));

/** @param {Signal} signal */
export function localPort(signal) {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX)) return;
    unsaved.delete(key.slice(PREFIX.length));
    signal("local.changed", { [key.slice(PREFIX.length)]: newValue });
  });
  // A page that was in the background, or behind another, may not have heard of every change.
  document.addEventListener("visibilitychange", () => document.hidden || signal("local.holds", readLocal()));

  return {
    /** @param {{changes: [string, string | null][], expect: Record<string, string>}} details */
    write({ changes, expect }) {
      const keep = () => {
        for (const [key] of changes) unsaved.delete(key);
        for (const [key, text] of changes) unsaved.set(key, text);
      };
      try {
        /** @param {string} key */
        const stored = (key) => localStorage.getItem(PREFIX + key);
        if (Object.entries(expect).some(([key, text]) => !unsaved.has(key) && (stored(key) ?? text) !== text)) {
          const keys = [...Object.keys(expect), ...changes.map(([key]) => key)];
          signal("local.changed", Object.fromEntries(keys.map((key) => [key, stored(key)])));
          return false;
        }
        keep();
        // What was refused before goes first, so that a copy is safe before its original is written over.
        for (const [key, text] of unsaved) {
          if (text === null) localStorage.removeItem(PREFIX + key);
          else localStorage.setItem(PREFIX + key, text);
          unsaved.delete(key);
        }
        return true;
      } catch (error) {
        keep();
        signal("local.refused", error instanceof Error ? error.name : "");
        return false;
      }
    },
  };
}
