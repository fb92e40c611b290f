// IndexedDB: a table of notes by key, and one of numbered rows that each have an id of their own.

import { promisifyRequest } from "idb-keyval";
import { openDatabase } from "./database-connection.js";
import { PREFIX } from "./prefix.js";

/** @import { Signal } from "./index.js" */

const database = openDatabase(PREFIX);

/** @param {{start?: string}} details */
export const readNotes = ({ start = "" }) =>
  database.read(
    "notes",
    async (table) => {
      const range = IDBKeyRange.bound(start, `${start}\uffff`);
      const [keys, values] = await Promise.all([table.getAllKeys(range), table.getAll(range)].map(promisifyRequest));
      return Object.fromEntries(keys.map((key, index) => [String(key), values[index]]));
    },
    {},
  );

/** @param {Signal} signal */
export function databasePort(signal) {
  const otherTabs = new BroadcastChannel(`${PREFIX}database`);
  otherTabs.onmessage = ({ data }) => signal("database.changed", data);

  return {
    notes: readNotes,

    /** @param {{after?: number, most?: number}} details oldest first */
    rows: ({ after = 0, most }) =>
      database.read("games", (table) => table.getAll(IDBKeyRange.lowerBound(after, true), most), []),

    rowNumbers: () => database.read("games", (table) => table.getAllKeys(), []),

    /** @param {{start: string}} details */
    rowsById: ({ start }) =>
      database.read("games", (table) => table.index("id").getAll(IDBKeyRange.bound(start, `${start}\uffff`)), []),

    /**
     * All of it or none. If a note in `expect` holds something else, nothing is written, and `found` has what it holds.
     * A row whose id is taken is passed over.
     * @param {{notes?: object, expect?: object, rows?: {id: string}[], remove?: string[]}} details
     */
    async write({ notes = {}, expect = {}, rows = [], remove = [] }) {
      const answer = await database.transact(["games", "notes"], "readwrite", async (rowTable, noteTable) => {
        /** @param {string} key */
        const entry = async (key) => [key, (await promisifyRequest(noteTable.get(key))) ?? null];
        const found = Object.fromEntries(await Promise.all(Object.keys(expect).map(entry)));
        if (JSON.stringify(found) !== JSON.stringify(expect)) return { found };
        for (const [key, value] of Object.entries(notes))
          value === null ? noteTable.delete(key) : noteTable.put(value, key);
        /** @param {string} id */
        const numberOf = (id) => promisifyRequest(rowTable.index("id").getKey(id));
        for (const number of await Promise.all(remove.map(numberOf))) if (number) rowTable.delete(number);
        const taken = await Promise.all(rows.map(({ id }) => numberOf(id)));
        const added = rows.filter((_, index) => !taken[index]);
        for (const row of added) rowTable.add(row);
        return { added: added.map(({ id }) => id) };
      });
      if (answer.added) otherTabs.postMessage({ notes, hasOtherRows: answer.added.length + remove.length > 0 });
      return answer;
    },
  };
}
