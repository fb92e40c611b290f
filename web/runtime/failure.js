/** Python can't be had. The locale key `load.<kind>` words it; `detail` is for a bug report. */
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

/** Python's answer to bad input. The locale key `error.<kind>` words it, with the facts. */
export class Refusal extends Error {
  /** @param {{kind: string, message: string} & Record<string, string | number>} error */
  constructor({ kind, message, ...facts }) {
    super(message);
    this.kind = kind;
    this.facts = facts;
  }
}
