// Modules that the bundler supplies.

declare module "*.css";

declare module "pyodide/pyodide.asm.mjs";

declare module "virtual:oldest-browsers" {
  const versions: Record<string, string>;
  export default versions;
}

declare module "virtual:runtime" {
  type PackedFile = import("./runtime/download.js").SiteFile & { packedSize: number };
  const runtime: Record<"library" | "wasm" | "micropip" | "code" | "data", PackedFile>;
  export default runtime;
}

declare module "virtual:worker-path" {
  const path: string;
  export default path;
}

/** What main.js adds to a failure: more to show, and better ways on than a reload. */
type Rescue = { detail?: string; local?: Record<string, string | null>; retry?(): void; setAside?(): void };

/** From boot.js: shows the page that says why the game can't go on. */
declare var showFailure: (cause: string, rescue?: Rescue) => void;

/** False in the script for a site without friends, from which the bundler then leaves out the network ports. */
declare const HAS_FRIENDS: boolean;

/** The line that cribbage/site/release.py puts before the service worker. */
declare const RELEASE: { id: string; files: import("./runtime/download.js").SiteFile[] };
