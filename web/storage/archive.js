// Export and import. The stored games are records already, so an export only joins them; Python checks an import.

import { Refusal } from "../runtime/failure.js";
import { dataUrlOf } from "../runtime/source.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {{added: number, known: number, settings: boolean, current: "resumed" | "kept" | null}} Imported */

// As in cribbage/table/archive.py. Checked here too, so that a huge file is refused without being read.
export const MAX_FILE_SIZE = 100_000_000;
const GAMES_A_BATCH = 50;

/** An import that the browser, not the file, made fail. The message is a locale key. */
export class ImportFailure extends Error {}

/** @param {Store} store */
export async function exportEverything(store) {
  const games = (await store.history.after(0, Infinity)).map((entry) => entry.save);
  const settings = JSON.stringify(store.readSettings());
  const current = store.readGame()?.save ?? "null";
  const head = `{"format":"cribbage-archive","version":1,\n"settings":${settings},\n"current":${current},`;
  return `${head}\n"games":[\n${games.join(",\n")}\n]}\n`;
}

/**
 * @param {Store} store
 * @param {string} save
 * @param {string | undefined} replaceable the saved game, which Python has found to be over
 */
async function resume(store, save, replaceable) {
  if (store.readGame()?.save !== replaceable) return false; // Another tab has begun a game meanwhile.
  await store.claimGame();
  return store.writeGame({ save, still: null });
}

/**
 * Stores all of a file, or none of it.
 * @param {File} file
 * @param {{store: Store, engine: import("../runtime/engine.js").Engine, onProgress(fraction: number): void}} context
 * @returns {Promise<Imported>}
 */
export async function importFile(file, { store, engine, onProgress }) {
  if (file.size > MAX_FILE_SIZE) throw new Refusal({ kind: "too-large", message: "too large", limit: MAX_FILE_SIZE });
  const url = await dataUrlOf(file).catch(() => {
    throw new ImportFailure("data.unreadable");
  });
  const base64 = file.size ? url.slice(url.indexOf(",") + 1) : "";
  const saved = store.readGame()?.save;
  const { games, current, settings, occupant } = await engine.ask({ op: "archive.read", base64, saved });
  const isNewGame = current && current.id !== occupant && !(await store.history.has(current.id));
  const checked = [];
  for (let done = 0; done < games.length; done += GAMES_A_BATCH) {
    onProgress(done / games.length);
    const batch = games.slice(done, done + GAMES_A_BATCH);
    checked.push(...(await engine.ask({ op: "archive.check", games: batch, first: done + 1 })));
  }
  const stored = checked.length ? store.history.addAll(checked) : Promise.resolve(0);
  const added = await stored.catch(() => {
    throw new ImportFailure("data.no-room");
  });
  if (settings) store.writeSettings(settings);
  const isResumed = isNewGame && occupant === null && (await resume(store, current.save, saved));
  const fate = isResumed ? "resumed" : "kept";
  return { added, known: checked.length - added, settings: Boolean(settings), current: isNewGame ? fate : null };
}
