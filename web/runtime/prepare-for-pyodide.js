// Pyodide looks around and compiles a module as it is imported, so this must be imported before it.
//
// It has two tiny modules that use wasm-gc, and JavaScript to use instead if they fail to compile. Where wasm-gc is
// faulty, this makes them fail.

import { hasFaultyWasmGc } from "./webkit.js";

const EXPORTS = ["JsvError_Check", "trampoline_call"];
const LARGEST = 2000;

/** An export's name for each module that was refused. The tests check that a new Pyodide still has just these. */
export const refusedModules = /** @type {string[]} */ ([]);

/** @param {AllowSharedBufferSource} bytes */
function refuseIfUsesGc(bytes) {
  const text = bytes.byteLength <= LARGEST ? new TextDecoder().decode(bytes) : "";
  const name = EXPORTS.find((each) => text.includes(each));
  if (!name) return;
  refusedModules.push(name);
  throw new WebAssembly.CompileError("wasm-gc is faulty in this browser");
}

// Pyodide refuses a classic worker, which it knows by this function, because it couldn't import its script there. Here
// the script is bundled, and only a classic worker starts from disk.
Object.assign(self, { importScripts: undefined });

if (hasFaultyWasmGc(navigator.userAgent)) {
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseIfUsesGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      refuseIfUsesGc(bytes);
      return new Module(bytes);
    },
  });
}
