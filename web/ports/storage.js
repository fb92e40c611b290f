// The browser's storage as a whole: whether it will be kept, and what other copies of the game have stored.

import { PREFIX, prefixOf } from "./prefix.js";
import { readContents, uncheckedExport } from "./unchecked-export.js";

export const storagePort = {
  isPersistent: () => navigator.storage.persisted(),
  persist: async () => (await navigator.storage.persisted()) || navigator.storage.persist(),

  /** Their folders or storage names. When a site moves the game, that is where the player's games are. */
  otherCopies() {
    const names = Object.keys(localStorage).flatMap(
      (key) => /^cribbage:(.+):(?:game|settings|owner)$/.exec(key)?.[1] ?? [],
    );
    return [...new Set(names)].filter((name) => prefixOf(name) !== PREFIX).sort();
  },

  /** All that one of them has, as the bytes of an export. @param {{name: string}} details */
  readCopy: ({ name }) =>
    new Promise((resolve, reject) =>
      readContents(prefixOf(name), (contents, isWhole) =>
        isWhole ? resolve(new TextEncoder().encode(uncheckedExport(contents))) : reject(new Error("unreadable")),
      ),
    ),
};
