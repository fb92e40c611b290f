// node bundle.js JOB: runs esbuild. JOB is a JSON file: {entry, out, alias, modules}.
// `modules` gives the value of each "virtual:" module.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { OLDEST_BROWSERS, TARGET } from "./browsers.js";

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const modules = { ...job.modules, "oldest-browsers": OLDEST_BROWSERS };

/** @type {import("esbuild").Plugin} */
const virtualModules = {
  name: "virtual",
  setup(bundler) {
    bundler.onResolve({ filter: /^virtual:/ }, ({ path }) => ({ namespace: "virtual", path: path.split(":")[1] }));
    bundler.onLoad({ filter: /./, namespace: "virtual" }, ({ path }) => ({
      contents: JSON.stringify(modules[path]),
      loader: "json",
    }));
  },
};

await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: [job.entry],
  outdir: job.out,
  alias: job.alias,
  assetNames: "[name]-[hash]",
  bundle: true,
  // Unlike a module, a classic script runs from disk, in a sandboxed frame, and whatever type the host gives it.
  format: "iife",
  define: { "import.meta.url": "location.href", HAS_FRIENDS: String(modules["has-friends"] ?? true) },
  minify: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "error",
  target: job.entry === "boot.js" ? "es5" : TARGET,
  loader: { ".svg": "file", ".png": "file", ".webp": "file", ".woff2": "file" },
  // Pyodide imports these only under Node.
  external: ["node:*", "ws"],
  plugins: [virtualModules],
}).catch((error) => {
  if (!error.errors) console.error(error); // esbuild prints its own errors.
  process.exitCode = 1;
});
