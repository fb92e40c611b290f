// An export made without Python, for a page that can't start. It says that it is unchecked, so an import sets aside
// whatever is faulty in it and takes the rest. ES5, because boot.js uses it.

/**
 * @typedef {object} Contents what is stored, as it is stored
 * @property {Record<string, string | null>} local localStorage, by key without the prefix
 * @property {unknown[]} games the history's saves
 * @property {{feature: string, key: string, value: unknown}[]} items features' data
 */

export var ITEM_START = "feature:";
/** Where the drills' progress has always been stored. */
export var DRILLS_KEY = "coach.practice";

/**
 * The JSON object in a text, or null.
 * @param {unknown} text
 * @returns {any}
 */
export function parseObject(text) {
  var value = null;
  try {
    value = JSON.parse(String(text));
  } catch (_) {}
  return value && typeof value === "object" && !Array.isArray(value) ? value : null;
}

/** @param {unknown} value */
export var asText = (value) => (typeof value === "string" ? value : String(JSON.stringify(value)));

/** @param {Contents} contents */
export function uncheckedExport(contents) {
  var now = new Date().toISOString();
  var features = contents.items.slice();
  /** @type {(feature: string, value: object) => null} */
  function keep(feature, value) {
    features.push({ feature: feature, key: String(features.length), value: value });
    return null;
  }
  /** @type {(text: unknown) => null} */
  var setAside = (text) => (text ? keep("unreadable", { text: asText(text), when: now, cause: "damaged" }) : null);
  /** @type {(text: unknown) => object | null} */
  var record = (text) => parseObject(text) || setAside(text);
  var game = parseObject(contents.local.game);
  var settings = parseObject(contents.local.settings);

  Object.keys(contents.local).forEach((key) => {
    var replaced = key.indexOf("replaced:") === 0 && parseObject(contents.local[key]);
    if (replaced) keep("unfinished", { save: replaced.save, when: replaced.when, abandoned: true });
    else if (/^(aside|replaced):/.test(key)) setAside(contents.local[key]);
  });
  return JSON.stringify({
    format: "cribbage-archive",
    version: 1,
    unchecked: true,
    settings: settings?.settings || setAside(contents.local.settings),
    current: game?.save ? record(game.save) : setAside(contents.local.game),
    games: contents.games.map(record).filter(Boolean),
    features: features,
  });
}

/** @param {string} prefix */
function readLocal(prefix) {
  /** @type {Contents["local"]} */
  var local = {};
  Object.keys(localStorage).forEach((key) => {
    if (key.indexOf(prefix) === 0) local[key.slice(prefix.length)] = localStorage.getItem(key);
  });
  return local;
}

/** @type {(table: IDBObjectStore, visit: (key: string, value: any) => void) => void} */
function forEachIn(table, visit) {
  var request = table.openCursor();
  request.onsuccess = () => {
    if (!request.result) return;
    visit(String(request.result.key), request.result.value);
    request.result.continue();
  };
}

/**
 * Reads what is stored under a prefix, without opening a store there.
 * @param {string} prefix
 * @param {(contents: Contents, isWhole: boolean) => void} onRead called once
 */
export function readContents(prefix, onRead) {
  /** @type {Contents} */
  var contents = { local: {}, games: [], items: [] };
  var isDone = false;
  var request;
  /** @param {boolean} isWhole */
  function finish(isWhole) {
    if (!isDone) onRead(contents, isWhole);
    isDone = true;
  }
  /** @param {IDBDatabase} database */
  function readTables(database) {
    var transaction = database.transaction(["games", "notes"]);
    forEachIn(transaction.objectStore("games"), (_, entry) => contents.games.push(entry.save));
    forEachIn(transaction.objectStore("notes"), (key, value) => {
      var parts = (key === DRILLS_KEY ? `${ITEM_START}practice:drills` : key).split(":");
      if (value === null || `${parts[0]}:` !== ITEM_START) return;
      contents.items.push({ feature: parts[1], key: parts.slice(2).join(":"), value: value });
    });
    transaction.oncomplete = () => finish(true);
    transaction.onabort = () => finish(false);
    database.close();
  }
  var timer = setTimeout(() => finish(false), 10000);
  try {
    contents.local = readLocal(prefix);
    request = indexedDB.open(`${prefix}history`);
  } catch (_) {
    return finish(false);
  }
  request.onerror = () => finish(false);
  request.onupgradeneeded = function () {
    this.transaction?.abort(); // There is no database, and an empty one would lack its tables.
    finish(true);
  };
  request.onsuccess = function () {
    clearTimeout(timer);
    try {
      readTables(this.result);
    } catch (_) {
      finish(false);
    }
  };
}
