// node bundle.js JOB: runs esbuild. JOB is a JSON file: {entry, kind, out, alias, modules}.
// `modules` gives the value of each "virtual:" module but those made here.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { OLDEST_BROWSERS, TARGET } from "./browsers.js";
import { readBootWords, readHelp, readLocales, WEB, wordsModule } from "./locales.js";
import { bundleSplit } from "./split.js";

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));

/** @type {Record<string, (() => object) | undefined>} */
const MADE_HERE = {
  locales: readLocales,
  help: readHelp,
  "boot-words": readBootWords,
  "oldest-browsers": () => OLDEST_BROWSERS,
};

/** @type {import("esbuild").Plugin} */
const virtualModules = {
  name: "virtual",
  setup(bundler) {
    bundler.onResolve({ filter: /^(virtual|words):/ }, ({ path }) => {
      const [namespace, name] = path.split(":");
      return { namespace, path: name };
    });
    bundler.onLoad({ filter: /./, namespace: "virtual" }, ({ path }) => ({
      contents: JSON.stringify(MADE_HERE[path]?.() ?? job.modules[path]),
      loader: "json",
    }));
    bundler.onLoad({ filter: /./, namespace: "words" }, ({ path }) => ({ contents: wordsModule(path) }));
  },
};

/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: WEB,
  alias: job.alias ?? {},
  outdir: "out",
  assetNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "error",
  target: TARGET,
  loader: { ".svg": "file", ".png": "file", ".webp": "file", ".woff2": "file" },
  // Pyodide imports these only under Node.
  external: ["node:*", "ws"],
  plugins: [virtualModules],
};

/** @param {import("esbuild").BuildOptions} changes */
const bundleWhole = (changes) => build({ ...options, entryPoints: [job.entry], outdir: job.out, ...changes });

/** @type {Record<string, () => Promise<unknown>>} */
const KINDS = {
  script: () => bundleWhole({ format: "iife", define: { "import.meta.url": "location.href" } }),
  async page() {
    mkdirSync(job.out, { recursive: true });
    for (const [name, contents] of Object.entries(await bundleSplit(options, job.entry)))
      writeFileSync(join(job.out, name), contents);
    await bundleWhole({ entryPoints: ["boot.js"], format: "iife", target: "es5" });
  },
};

await KINDS[job.kind]().catch((error) => {
  if (!error.errors) console.error(error); // esbuild prints its own errors.
  process.exitCode = 1;
});
