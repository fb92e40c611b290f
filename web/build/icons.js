// node icons.js FOLDER SIZE...: draws icon.svg as FOLDER/icon-SIZE.png, for launchers that take no SVG.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [folder, ...sizes] = process.argv.slice(2);
await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
const icon = readFileSync(new URL("../icon.svg", import.meta.url));
for (const size of sizes) {
  const picture = new Resvg(icon, { fitTo: { mode: "width", value: Number(size) } }).render();
  writeFileSync(join(folder, `icon-${size}.png`), picture.asPng());
}
