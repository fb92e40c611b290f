// Importing a file. Python checks it and decides what changes; this carries out the changes, all or none.

import { Refusal } from "../runtime/failure.js";
import { rememberChecksums } from "./export.js";
import { Conflict, listItems } from "./features.js";
import { forPython, originalId, originalIdIn } from "./replaced-games.js";
import { parseObject } from "./unchecked-export.js";

/** @import { Game } from "./history.js" */
/** @import { Services } from "./storage.js" */
/** @import { MessageKey } from "../ui/i18n.js" */
/** @typedef {Awaited<ReturnType<typeof importFile>>} Imported */
/** @typedef {{games: Game[], current: string | null, items: string[], unreadable: string[]}} Incoming */

// As in cribbage/table/archive.py. Checked here too, so that a huge file is refused without being read.
export const MAX_FILE_SIZE = 100_000_000;
const GAMES_A_BATCH = 50;
const MOST_ATTEMPTS = 5;

/** An import that the browser, not the file, made fail. */
export class ImportFailure extends Error {
  /**
   * @param {MessageKey} key
   * @param {ErrorOptions} [options]
   */
  constructor(key, options) {
    super(key, options);
    this.key = key;
  }
}

/** @type {(key: MessageKey) => (cause: unknown) => never} */
const failAs = (key) => (cause) => {
  throw cause instanceof Conflict ? cause : new ImportFailure(key, { cause });
};

/** @type {(file: Blob, engine: Services["engine"], skipFaults: boolean) => Promise<any>} */
async function read(file, engine, skipFaults) {
  if (file.size > MAX_FILE_SIZE) throw new Refusal({ kind: "too-large", message: "too large", limit: MAX_FILE_SIZE });
  const bytes = await file.arrayBuffer().catch(failAs("data.unreadable"));
  return engine.ask({ op: "storage.read", file: new Uint8Array(bytes), skipFaults });
}

/**
 * Sorts the file's finished games, so that Python compares only those that may be copies of another game.
 * @param {Game[]} games
 * @param {Game[]} history
 * @param {string[]} underWay the original ids of the games that aren't finished, here or in the file
 */
function sortOut(games, history, underWay) {
  const stored = new Map(history.map(({ id, save }) => [id, save]));
  const unknown = games.filter(({ id, save }) => stored.get(id) !== save);
  const taken = new Set(history.map(({ id }) => originalId(String(id))));
  const related = new Set(underWay);
  for (const id of unknown.map((game) => originalId(game.id))) (taken.has(id) ? related : taken).add(id);
  const isRelated = (/** @type {Game} */ { id }) => related.has(originalId(String(id)));
  return { unknown, toCompare: unknown.filter(isRelated), relatedHistory: history.filter(isRelated) };
}

const isOfAMatch = (/** @type {Game} */ { save }) => (parseObject(save)?.table?.match?.format ?? "single") !== "single";

/**
 * Throws `Conflict` if what is stored changes meanwhile. Merging again is harmless.
 * @param {Incoming} incoming
 * @param {Services} services
 */
async function merge({ games, current, items, unreadable }, { store, engine }) {
  const [history, features] = await Promise.all([store.history.readAll(), store.features.readAll()]).catch(
    failAs("trouble.unreadable"),
  );
  const table = store.readGame()?.save ?? null;
  const ours = Object.values(features.unfinished ?? {});
  const theirs = items.map(parseObject).flatMap((item) => (item?.feature === "unfinished" ? [item.value] : []));
  const underWay = [table, current, ...[...ours, ...theirs].map((value) => value?.save)].filter(Boolean);
  const { unknown, toCompare, relatedHistory } = sortOut(games, history, underWay.map(originalIdIn));
  const changes = await engine.ask({
    op: "storage.merge",
    now: new Date().toISOString(),
    history: forPython(relatedHistory),
    matchGames: underWay.length ? [...history, ...unknown].filter(isOfAMatch).map(({ save }) => save) : [],
    stored: listItems(features),
    games: toCompare.map(({ save }) => save),
    ...{ table, current, items, unreadable },
  });
  const hasTableMoved = () => (store.readGame()?.save ?? null) !== table;
  if (hasTableMoved()) throw new Conflict();

  // The history keeps the file's order. What is left in `decided` then came from the games under way.
  const places = new Map(toCompare.map((game, index) => [game, changes.places[index]]));
  const decided = new Map(changes.games.map((game) => [game.id, game]));
  const inOrder = unknown.flatMap((game) => (places.has(game) ? (decided.get(places.get(game) ?? "") ?? []) : game));
  const toAdd = [...inOrder, ...decided.values()];
  /** @param {IDBObjectStore} notes */
  const writeItems = (notes) => store.features.writeIn(notes, changes.items, features);
  if (toAdd.length || changes.items.length) await store.history.addAll(toAdd, writeItems).catch(failAs("data.no-room"));

  if (changes.table !== table) {
    await store.claimGame();
    if (hasTableMoved()) throw new Conflict();
    if (changes.table === null) store.clearGame({ isOldGameKept: true });
    else store.writeGame({ save: changes.table, snapshot: null }, { isOldGameKept: true });
  }
  const { outcome, unfinished, restored } = changes;
  const added = new Set(toAdd.map(({ id }) => id)).size;
  const known = games.length - new Set(inOrder.map(({ id }) => id)).size;
  return { added, known, outcome, unfinished, restored, unreadable: changes.unreadable };
}

/**
 * @param {Blob} file
 * @param {Services} services
 * @param {{skipFaults?: boolean, onProgress(fraction: number): void}} options a faulty game refuses the whole file,
 *   unless faults are skipped: then it is set aside
 */
export async function importFile(file, services, { skipFaults = false, onProgress }) {
  const { engine, store } = services;
  const found = await read(file, engine, skipFaults);
  /** @type {Incoming} */
  const incoming = { games: [], current: found.current, items: found.items, unreadable: [...found.unreadable] };
  const checksums = [];
  for (let done = 0; done < found.games.length; done += GAMES_A_BATCH) {
    onProgress(done / found.games.length);
    const games = found.games.slice(done, done + GAMES_A_BATCH);
    const checked = await engine.ask({ op: "storage.check", games, first: done + 1, skipFaults: found.skipFaults });
    incoming.games.push(...checked.games);
    incoming.unreadable.push(...checked.unreadable);
    checksums.push(...checked.checksums);
  }
  for (let attempt = 1; ; attempt++) {
    try {
      const merged = await merge(incoming, services);
      if (found.settings) store.writeSettings({ ...store.readSettings(), ...found.settings });
      if (merged.added) await rememberChecksums(store, incoming.games, checksums);
      return { ...merged, settings: Object.keys(found.settings ?? {}).length > 0 };
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      if (attempt === MOST_ATTEMPTS) throw new ImportFailure("data.busy");
    }
  }
}
