// Modules that the bundler supplies.

declare module "*.css";

declare module "pyodide/pyodide.asm.mjs";

declare module "virtual:locales" {
  const locales: Record<string, { messages: Record<string, string | Record<string, string>> }>;
  export default locales;
}

declare module "virtual:help" {
  const pages: Record<string, string>;
  export default pages;
}

declare module "virtual:boot-words" {
  const words: Record<string, Record<string, string>>;
  export default words;
}

declare module "virtual:oldest-browsers" {
  const versions: Record<string, string>;
  export default versions;
}

declare module "virtual:first-chapter" {
  const reply: import("./generated/protocol/lesson.js").ChapterReply;
  export default reply;
}

declare module "words:*";

declare module "virtual:runtime" {
  type PackedFile = import("./runtime/download.js").SiteFile & { packedSize: number };
  const runtime: Record<"library" | "wasm" | "micropip" | "wheel", PackedFile>;
  export default runtime;
}

declare module "virtual:worker-path" {
  const path: string;
  export default path;
}

declare module "virtual:release" {
  const release: { id: string; files: import("./runtime/download.js").SiteFile[] };
  export default release;
}

type ModuleBody = (require: (name: string) => unknown, module: { exports: unknown }) => void;
type LazyModules = Record<string, { files: string[]; modules: string[] }>;

/** How the page's scripts find each other: see build/split.js. */
declare const cribbageModules: {
  lazy: LazyModules;
  start(first: string, main: string, lazy: LazyModules): void;
  require(name: string): unknown;
  load(name: string): Promise<unknown>;
  addStyles(rules: string): void;
};
