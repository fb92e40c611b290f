// What `import()` does in the built page: it fetches a feature's scripts, and then runs them.

import { LoadFailure } from "./failure.js";
import { IS_SINGLE_FILE, readText } from "./source.js";

const FOLDER = "cribbage-assets/";
const TIMEOUT_MS = 60_000;

/** @type {Map<string, Promise<void>>} */
const requested = new Map();

/**
 * A script element doesn't say why it failed, so this asks the host again.
 * @param {string} path
 */
async function causeOfFailure(path) {
  const response = await fetch(path, { cache: "reload" }).catch(() => null);
  if (!response || response.ok) return new LoadFailure("network", path);
  return new LoadFailure("missing", `${path}: HTTP ${response.status}`);
}

/** @param {string} path */
async function addScript(path) {
  const script = document.createElement("script");
  if (IS_SINGLE_FILE) {
    script.textContent = await readText(path);
    return document.head.append(script);
  }
  await new Promise((resolve, reject) => {
    Object.assign(script, { src: path, onload: resolve, onerror: () => causeOfFailure(path).then(reject) });
    setTimeout(() => reject(new LoadFailure("stalled", path)), TIMEOUT_MS);
    document.head.append(script);
  });
}

/**
 * A file that failed is asked for again the next time.
 * @param {string} file
 */
function addScriptOnce(file) {
  const adding = requested.get(file) ?? addScript(FOLDER + file);
  requested.set(file, adding);
  adding.catch(() => requested.delete(file));
  return adding;
}

cribbageModules.load = async (name) => {
  const { files, modules } = cribbageModules.lazy[name];
  await Promise.all(files.map(addScriptOnce));
  for (const styles of modules) cribbageModules.require(styles);
  return cribbageModules.require(name);
};

// Unlike a style element, a constructed sheet is allowed by the strict security policy.
cribbageModules.addStyles = (rules) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
};
