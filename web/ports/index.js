// The ports, by the names that Python calls them. They carry bytes, and know nothing of cribbage.

import { soundPort, tablePort } from "../table/index.js";
import { databasePort } from "./database.js";
import { download } from "./download.js";
import { localPort } from "./local.js";
import { pagePort } from "./page.js";
import { parentPort } from "./parent.js";
import { releasePort } from "./release.js";
import { screenPort } from "./screen.js";
import { sharingPort } from "./sharing.js";
import { storagePort } from "./storage.js";

/** @typedef {(name: string, value?: unknown) => void} Signal tells Python something that it didn't ask for */

/** @type {File | undefined} */
let chosenFile;

/** Python is told of a file, and reads it if it isn't too large. @param {File} file */
export function describeFile(file) {
  chosenFile = file;
  return { name: file.name, size: file.size };
}

/** @param {Signal} signal */
export function openPorts(signal) {
  /** @type {Record<string, Record<string, (details: any) => unknown>>} */
  const ports = {
    database: databasePort(signal),
    files: {
      read: async () => chosenFile && new Uint8Array(await chosenFile.arrayBuffer()),
      save: ({ name, text, kind }) => download(name, text, kind),
    },
    local: localPort(signal),
    page: pagePort,
    release: releasePort,
    parent: parentPort,
    sharing: sharingPort,
    screen: screenPort,
    sound: soundPort,
    storage: storagePort,
    table: tablePort,
    timer: { wait: ({ milliseconds }) => new Promise((resolve) => setTimeout(resolve, milliseconds)) },
  };
  /** @type {Promise<unknown> | undefined} */
  let network;
  /** @type {(port: string, details: object) => Promise<unknown>} */
  return async (port, details) => {
    const [group = "", name = ""] = port.split(".");
    if (HAS_FRIENDS && ["socket", "crypto", "qr"].includes(group)) {
      network ??= import("./network.js").then((code) => Object.assign(ports, code.networkPorts(signal)));
      await network;
    }
    const method = ports[group]?.[name];
    if (!method) console.error(`There is no port "${port}"`);
    return method?.(details);
  };
}
