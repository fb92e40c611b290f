// Finished games, and the notes that the coach works out from them. A game that can't be written stays in memory and
// is tried again with the next. Meanwhile notes stay in memory too, so that no stored note counts an unstored game.

import { promisifyRequest } from "idb-keyval";

/** @typedef {{id: string, save: string}} Game */
/** @typedef {Game & {number: number}} Entry */

/**
 * @param {IDBObjectStore} table
 * @param {Game[]} games each with an id of its own
 */
async function addMissing(table, games) {
  const found = await Promise.all(games.map(({ id }) => promisifyRequest(table.index("id").count(id))));
  const missing = games.filter((_, index) => !found[index]);
  for (const { id, save } of missing) table.add({ id, save });
  return missing;
}

/** @type {<T extends Game>(games: T[]) => T[]} Oldest first, by when each began, wherever it was played. */
export const inOrderPlayed = (games) =>
  games
    .map((game) => ({ game, time: Date.parse(/"began":"([^"]*)"/.exec(game.save)?.[1] ?? "") || 0 }))
    .sort((one, other) => one.time - other.time)
    .map(({ game }) => game);

/**
 * @param {import("./database.js").Database} database
 * @param {import("./store.js").Listeners} listeners
 */
export function openHistory(database, { onReadError, onWriteError, onGamesAdded }) {
  /** @type {Entry[]} */
  let unsavedGames = [];
  const unsavedNotes = new Map();

  /** @type {typeof database.read} A failure is reported to the player, and reads as empty. */
  const read = (name, query, empty) =>
    database.read(name, query, empty).catch((error) => {
      onReadError(error);
      return empty;
    });

  /**
   * Stores the games that aren't there yet, and says how many those were. If it rejects, it stored nothing.
   * @param {Game[]} games
   * @param {(notes: IDBObjectStore) => unknown} [alsoWrite] more work for the same transaction
   */
  async function addAll(games, alsoWrite) {
    const pending = [...unsavedGames];
    const distinct = new Map([...pending, ...games].map((game) => [game.id, game]));
    const added = await database.transact(["games", "notes"], "readwrite", async (table, notes) => {
      await alsoWrite?.(notes);
      return addMissing(table, [...distinct.values()]);
    });
    unsavedGames = unsavedGames.filter((game) => !pending.includes(game));
    if (added.length) onGamesAdded();
    return added.filter(({ id }) => !pending.some((game) => game.id === id)).length;
  }

  /** @type {Entry[]} */
  let played = [];

  /** Every game, numbered from 1 in the order played. */
  async function allPlayed() {
    if ((await history.count()) !== played.length) {
      const games = [...(await read("games", (table) => table.getAll(), [])), ...unsavedGames];
      played = inOrderPlayed(games).map((game, index) => ({ ...game, number: index + 1 }));
    }
    return played;
  }

  const history = {
    addAll,
    /** @type {(game: Game) => Promise<boolean>} false if it was there already */
    async add(game) {
      try {
        return (await addAll([game])) > 0;
      } catch (error) {
        onWriteError(error);
        const known = await history.has(game.id);
        if (known || unsavedGames.some(({ id }) => id === game.id)) return false;
        unsavedGames.push({ number: 0, id: game.id, save: game.save });
        return true;
      }
    },
    /** @param {string} id */
    has: async (id) =>
      (await read("games", (table) => table.index("id").count(id), 0)) > 0 ||
      unsavedGames.some((game) => game.id === id),
    count: async () => (await read("games", (table) => table.count(), 0)) + unsavedGames.length,
    countOrFail: async () => (await database.read("games", (table) => table.count(), 0)) + unsavedGames.length,
    /** @type {(number: number, limit: number) => Promise<Entry[]>} oldest first */
    after: async (number, limit) => (await allPlayed()).slice(number, number + limit),
    /** @type {(number: number, limit: number) => Promise<Entry[]>} newest first */
    before: async (number, limit) =>
      (await allPlayed())
        .filter((game) => game.number < number)
        .slice(-limit)
        .reverse(),
    /** @type {(idStart?: string) => Promise<Entry[]>} Rejects if the database fails. */
    async readAll(idStart) {
      /** @param {IDBObjectStore} table */
      const query = (table) =>
        idStart ? table.index("id").getAll(IDBKeyRange.bound(idStart, `${idStart}\uffff`)) : table.getAll();
      return [...(await database.read("games", query, [])), ...history.unsaved(idStart)];
    },
    unsaved: (idStart = "") => unsavedGames.filter(({ id }) => id.startsWith(idStart)),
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
        await database.transact(["notes"], "readwrite", (table) => table.put(value, key));
        if (unsavedNotes.get(key) === value) unsavedNotes.delete(key);
      } catch (error) {
        onWriteError(error);
      }
    },
  };

  return { history, notes };
}
