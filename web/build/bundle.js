// node bundle.js JOB: runs esbuild. JOB is a JSON file: {entries, format, out, modules}.
// `modules` gives the value of each "virtual:" module but those made from the locales.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const web = fileURLToPath(new URL("..", import.meta.url));
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));

/** @param {string} language */
function readLocale(language) {
  const folder = join(web, "locales", language);
  const parts = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const help = join(web, "help", `${language}.html`);
  return {
    messages: Object.assign({}, ...parts.sort().map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")))),
    help: existsSync(help) ? readFileSync(help, "utf8") : "",
  };
}

function readLocales() {
  const folders = readdirSync(join(web, "locales"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const languages = folders.map((entry) => entry.name).sort();
  return Object.fromEntries(languages.map((language) => [language, readLocale(language)]));
}

/** The two messages that the watchdog needs when the page's script, with all the others, hasn't come. */
function readBootWords() {
  const locales = Object.entries(readLocales());
  return Object.fromEntries(
    locales.map(([code, { messages }]) => [code, [messages["load.boot"], messages["action.retry"]]]),
  );
}

/** @type {Record<string, (() => object) | undefined>} */
const FROM_LOCALES = { locales: readLocales, "boot-words": readBootWords };

/** @type {import("esbuild").Plugin} */
const virtualModules = {
  name: "virtual",
  setup(bundler) {
    bundler.onResolve({ filter: /^virtual:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "virtual" }));
    bundler.onLoad({ filter: /./, namespace: "virtual" }, ({ path }) => ({
      contents: JSON.stringify(FROM_LOCALES[path]?.() ?? job.modules[path]),
      loader: "json",
    }));
  },
};

await build({
  absWorkingDir: web,
  entryPoints: job.entries,
  format: job.format,
  outdir: job.out,
  assetNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "error",
  target: ["chrome112", "firefox112", "safari16.4"],
  loader: { ".svg": "file", ".png": "file", ".webp": "file", ".woff2": "file" },
  // Pyodide imports these only under Node.
  external: ["node:*", "ws"],
  plugins: [virtualModules],
}).catch(() => {
  process.exitCode = 1; // esbuild has printed the cause.
});
