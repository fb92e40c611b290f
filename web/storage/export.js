// Exporting everything. Python checks it and lays out the file; the stored games go into it as they are.

import { listItems } from "./features.js";
import { inOrderPlayed } from "./history.js";
import { asText, parseObject, uncheckedExport } from "./unchecked-export.js";

/** @import { Services } from "./storage.js" */
/** @import { Store } from "./store.js" */

const GAMES_A_BATCH = 50;
// The checksum of each game that Python has found sound, by id. It spares replaying them all at every export.
const CHECKSUMS = "storage.checksums";

/** The database couldn't be read, so an export would lack the history. */
export class HistoryUnreadable extends Error {}

/** @type {(store: Store) => Promise<Map<string, number | null>>} */
async function readChecksums(store) {
  const note = await store.notes.get(CHECKSUMS);
  return note instanceof Map ? note : new Map();
}

/** @type {(store: Store, games: {id: string}[], checksums: (number | null)[]) => Promise<void>} */
export async function rememberChecksums(store, games, checksums) {
  const known = await readChecksums(store);
  for (const [index, { id }] of games.entries()) known.set(id, checksums[index]);
  await store.notes.set(CHECKSUMS, known);
}

/**
 * @param {Store} store
 * @param {boolean} mayLackHistory whether to go on with what is in memory if the database can't be read
 */
async function gather(store, mayLackHistory) {
  const readAll = () => Promise.all([store.history.readAll(), store.features.readAll()]);
  try {
    const [games, features] = await readAll().catch(readAll);
    return { games: inOrderPlayed(games), items: listItems(features) };
  } catch (cause) {
    if (!mayLackHistory) throw new HistoryUnreadable("the history can't be read", { cause });
    return { games: store.history.unsaved(), items: listItems(store.features.unsaved()) };
  }
}

/** @type {(store: Store, mayLackHistory: boolean) => Promise<string>} */
export async function exportWithoutPython(store, mayLackHistory) {
  const { games, items } = await gather(store, mayLackHistory);
  const local = Object.fromEntries(store.local.entries());
  return uncheckedExport({ local, games: games.map(({ save }) => save), items });
}

/**
 * @param {Services} services
 * @param {{mayLackHistory: boolean, onProgress(fraction: number): void}} options
 */
export async function exportEverything({ store, engine }, { mayLackHistory, onProgress }) {
  const { games, items } = await gather(store, mayLackHistory);
  const known = await readChecksums(store);
  const saves = games.map(({ save }) => asText(save));
  /** @type {(number | null)[]} */
  const checksums = [];
  for (let done = 0; done < games.length; done += GAMES_A_BATCH) {
    onProgress(done / games.length);
    const batch = games.slice(done, done + GAMES_A_BATCH);
    const toVerify = batch.map(({ id }, index) => ({ save: saves[done + index], checksum: known.get(id) ?? null }));
    checksums.push(...(await engine.ask({ op: "storage.verify", saves: toVerify })));
  }
  if (games.some(({ id }, index) => known.get(id) !== checksums[index]))
    await rememberChecksums(store, games, checksums);

  const now = new Date().toISOString();
  const stillToPutAway = store.local.entries("replaced:").map(([key, text]) => {
    const { save = text, when = now } = parseObject(text) ?? {};
    return { feature: "unfinished", key, value: { save, when, abandoned: true } };
  });
  const { head, separator, tail, unreadable, leftOut } = await engine.ask({
    op: "storage.export",
    now,
    settings: store.readSettings(),
    current: store.readGame()?.save ?? null,
    data: [...items, ...stillToPutAway],
    setAside: [
      ...store.listSetAside().map(({ text, when, cause }) => ({ text, when: when.toJSON() ?? now, cause })),
      ...saves.filter((_, index) => checksums[index] === null).map((text) => ({ text, when: now, cause: "damaged" })),
    ],
  });
  const sound = saves.filter((_, index) => checksums[index] !== null);
  return { text: head + sound.join(separator) + tail, games: sound.length, unreadable, leftOut };
}
