/** Python can't be had. cribbage/site/built_pages.py words each kind; `detail` is for a bug report. */
export class LoadFailure extends Error {
  /**
   * @param {"network" | "missing" | "damaged" | "stalled" | "unsupported" | "on-disk" | "sandboxed" | "wasm" | "worker"
   *   | "crashed"} kind
   * @param {unknown} detail
   */
  constructor(kind, detail) {
    super(`${kind}: ${detail}`);
    this.kind = kind;
    this.detail = String(detail);
  }
}
