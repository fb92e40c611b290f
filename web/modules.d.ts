// Modules that the bundler supplies.

declare module "*.css";

declare module "pyodide/pyodide.asm.mjs";

declare module "virtual:locales" {
  const locales: Record<string, { messages: Record<string, string | Record<string, string>>; help: string }>;
  export default locales;
}

declare module "virtual:boot-words" {
  const words: Record<string, [cause: string, retry: string]>;
  export default words;
}

declare module "virtual:runtime" {
  const runtime: Record<"worker" | "wasm" | "library" | "micropip" | "wheel", import("./runtime/files.js").SiteFile>;
  export default runtime;
}

declare module "virtual:release" {
  const release: { id: string; files: import("./runtime/files.js").SiteFile[] };
  export default release;
}
