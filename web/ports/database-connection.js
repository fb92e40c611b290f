// The connection to IndexedDB. One that fails to open, or is lost, is opened again when it is next needed.

import { promisifyRequest } from "idb-keyval";

/** @typedef {"games" | "notes"} TableName */
/** @typedef {ReturnType<typeof openDatabase>} Database */

const OPEN_TIMEOUT_MS = 10_000;

/** @type {(name: string) => Promise<IDBDatabase>} */
const open = (name) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      const games = request.result.createObjectStore("games", { keyPath: "number", autoIncrement: true });
      games.createIndex("id", "id", { unique: true });
      request.result.createObjectStore("notes");
    };
    promisifyRequest(request).then(resolve, reject);
    setTimeout(() => reject(new DOMException("IndexedDB does not answer", "TimeoutError")), OPEN_TIMEOUT_MS);
  });

/** @param {string} prefix */
export function openDatabase(prefix) {
  /** @type {Promise<IDBDatabase> | null} */
  let connection = null;
  let hasOpened = false;
  let hangsUntil = 0;

  async function connect() {
    // Or each of several reads in a row would wait for the whole timeout.
    if (performance.now() < hangsUntil) throw new Error("IndexedDB does not answer");
    connection ??= open(`${prefix}history`);
    try {
      const opened = await connection;
      hasOpened = true;
      // Browsers drop the connections of pages in the background, and a newer release may need this one gone.
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        connection = null;
      };
      return opened;
    } catch (error) {
      connection = null;
      if (error instanceof Error && error.name === "TimeoutError") hangsUntil = performance.now() + OPEN_TIMEOUT_MS;
      throw error;
    }
  }

  /** @type {(names: TableName[], mode: IDBTransactionMode) => Promise<IDBTransaction>} */
  async function begin(names, mode) {
    const opened = await connect();
    try {
      return opened.transaction(names, mode);
    } catch {
      connection = null; // Safari can lose a connection without a `close` event.
      return (await connect()).transaction(names, mode);
    }
  }

  /**
   * One transaction: all of it is written, or none.
   * @template T
   * @param {TableName[]} names
   * @param {IDBTransactionMode} mode
   * @param {(...tables: IDBObjectStore[]) => T | Promise<T>} work
   * @returns {Promise<T>}
   */
  async function transact(names, mode, work) {
    const transaction = await begin(names, mode);
    const attempt = async () => work(...names.map((name) => transaction.objectStore(name)));
    const worked = attempt().catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, promisifyRequest(transaction)]))[0];
  }

  return {
    transact,

    /**
     * Rejects if the database can't be read. Where the browser forbids storage there is nothing to read, and the
     * answer is `empty`.
     * @template T
     * @param {TableName} name
     * @param {(table: IDBObjectStore) => IDBRequest<T> | Promise<T>} query
     * @param {T} empty
     * @returns {Promise<T>}
     */
    read: (name, query, empty) =>
      transact([name], "readonly", (table) => {
        const asked = query(table);
        return asked instanceof IDBRequest ? promisifyRequest(asked) : asked;
      }).catch((error) => {
        if (!hasOpened && error?.name === "SecurityError") return empty;
        throw error;
      }),
  };
}
