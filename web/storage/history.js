// Finished games and the coach's notes, in IndexedDB. Once a write has failed, later ones stay in memory, so that
// no stored note ever counts a game that isn't stored.

import { promisifyRequest } from "idb-keyval";
import { PREFIX } from "../runtime/files.js";
import { troubleOf } from "./shelf.js";

/** @typedef {{id: string, save: string}} Game */
/** @typedef {Game & {number: number}} Entry */

const OPEN_PATIENCE_MS = 10_000;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`${PREFIX}history`, 1);
    request.onupgradeneeded = () => {
      const games = request.result.createObjectStore("games", { keyPath: "number", autoIncrement: true });
      games.createIndex("id", "id", { unique: true });
      request.result.createObjectStore("notes");
    };
    promisifyRequest(request).then(resolve, reject);
    setTimeout(() => reject(new Error("IndexedDB does not answer")), OPEN_PATIENCE_MS);
  });
}

/**
 * @param {IDBObjectStore} table
 * @param {Game[]} games each with an id of its own
 */
async function addMissing(table, games) {
  const found = await Promise.all(games.map(({ id }) => promisifyRequest(table.index("id").count(id))));
  const missing = games.filter((_, index) => !found[index]);
  for (const { id, save } of missing) table.add({ id, save });
  return missing.length;
}

/**
 * @param {IDBObjectStore} table
 * @param {number} below
 * @param {number} limit
 * @returns {Promise<Entry[]>}
 */
function newestFirst(table, below, limit) {
  /** @type {Entry[]} */
  const entries = [];
  const request = table.openCursor(IDBKeyRange.upperBound(below, true), "prev");
  return new Promise((resolve, reject) => {
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      if (!request.result || entries.length >= limit) return resolve(entries);
      entries.push(request.result.value);
      request.result.continue();
    };
  });
}

/** @param {(kind: import("./shelf.js").Trouble) => void} onTrouble */
export function openHistory(onTrouble) {
  /** @type {Promise<IDBDatabase> | null} */
  let database = null;
  /** @type {Entry[]} */
  const unsavedGames = [];
  const unsavedNotes = new Map();
  let askedToPersist = false;

  function connect() {
    database ??= openDatabase().then((opened) => {
      // Browsers drop the connections of pages in the background, and a newer release may need this one gone.
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        database = null;
      };
      return opened;
    });
    return database;
  }

  /**
   * One transaction: all of it is written, or none.
   * @template T
   * @param {"games" | "notes"} name
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => T | Promise<T>} work
   * @returns {Promise<T>}
   */
  async function transact(name, mode, work) {
    const transaction = (await connect()).transaction(name, mode);
    const attempt = async () => work(transaction.objectStore(name));
    const worked = attempt().catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, promisifyRequest(transaction)]))[0];
  }

  /**
   * @template T
   * @param {"games" | "notes"} name
   * @param {(table: IDBObjectStore) => IDBRequest<T> | Promise<T>} query
   * @param {T} otherwise
   */
  function read(name, query, otherwise) {
    const work = (/** @type {IDBObjectStore} */ table) => {
      const asked = query(table);
      return asked instanceof IDBRequest ? promisifyRequest(asked) : asked;
    };
    return transact(name, "readonly", work).catch((error) => {
      onTrouble(troubleOf(error));
      return otherwise;
    });
  }

  async function askToPersist() {
    if (askedToPersist) return;
    askedToPersist = true;
    if (!(await navigator.storage.persisted())) await navigator.storage.persist();
  }

  /**
   * Stores the games that aren't there yet, and says how many those were. If it rejects, it stored none.
   * @param {Game[]} games
   */
  async function addAll(games) {
    const distinct = new Map(games.map((game) => [game.id, game]));
    const pending = unsavedGames.filter(({ id }) => !distinct.has(id));
    const added = await transact("games", "readwrite", (table) =>
      addMissing(table, [...pending, ...distinct.values()]),
    );
    const known = unsavedGames.splice(0).length;
    if (added) askToPersist().catch(() => {});
    return Math.max(0, added - known);
  }

  const history = {
    addAll,
    /** @param {Game} game */
    async add(game) {
      try {
        return (await addAll([game])) > 0;
      } catch (error) {
        onTrouble(troubleOf(error));
        const [known, [newest]] = await Promise.all([history.has(game.id), history.before(Infinity, 1)]);
        if (known || unsavedGames.some(({ id }) => id === game.id)) return false;
        unsavedGames.push({ number: (newest?.number ?? 0) + 1, id: game.id, save: game.save });
        return true;
      }
    },
    /** @param {string} id */
    has: async (id) =>
      (await read("games", (table) => table.index("id").count(id), 0)) > 0 ||
      unsavedGames.some((game) => game.id === id),
    count: async () => (await read("games", (table) => table.count(), 0)) + unsavedGames.length,
    /**
     * @param {number} number
     * @param {number} limit
     * @returns {Promise<Entry[]>}
     */
    async after(number, limit) {
      const most = Number.isFinite(limit) ? limit : undefined;
      const stored = await read("games", (table) => table.getAll(IDBKeyRange.lowerBound(number, true), most), []);
      return [...stored, ...unsavedGames.filter((entry) => entry.number > number)].slice(0, limit);
    },
    /**
     * @param {number} number
     * @param {number} limit
     * @returns {Promise<Entry[]>}
     */
    async before(number, limit) {
      const stored = await read("games", (table) => newestFirst(table, number, limit), []);
      return [...unsavedGames.filter((entry) => entry.number < number).reverse(), ...stored].slice(0, limit);
    },
  };

  const notes = {
    /** @type {(key: string) => Promise<any>} */
    get: async (key) =>
      unsavedNotes.has(key) ? unsavedNotes.get(key) : read("notes", (table) => table.get(key), undefined),
    /** @type {(key: string, value: unknown) => Promise<void>} */
    async set(key, value) {
      unsavedNotes.set(key, value);
      if (unsavedGames.length) return;
      try {
        await transact("notes", "readwrite", (table) => table.put(value, key));
        if (unsavedNotes.get(key) === value) unsavedNotes.delete(key);
      } catch (error) {
        onTrouble(troubleOf(error));
      }
    },
  };

  return { history, notes };
}
