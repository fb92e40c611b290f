// Forwards presses, typing and keys. The views say what each control is, by attribute:
//   data-press               the name that Python knows a button by; a link has an address that begins with "#/"
//   data-input               likewise for a field, whose value goes with it
//   data-port, data-text     a port to call during the press itself
//   data-keys                the keys that press it, parted by spaces; only a letter, digit or "?" is a shortcut
//   data-enter               Enter presses it while no control has the focus
//   data-enter-from-fields   round fields in which Enter presses it too

import { describeFile } from "../ports/index.js";
import { topDialog } from "./dialog.js";

/** @typedef {{type: string} & Record<string, unknown>} AppEvent */

// Safari ends a Japanese word's composition before it sends the Enter that confirmed the word, with this key code.
const CONFIRMING_A_WORD = 229;
const TAKES_ENTER = "button, a[href], input, select, textarea, summary, [tabindex='0']";

/** @type {(selector: string) => HTMLElement | null} */
const inView = (selector) => (topDialog() ?? document).querySelector(selector);

/**
 * The Latin letter or sign of a key. A Russian or kana layout types other letters, so there its position counts.
 * @param {KeyboardEvent} event
 */
const nameOf = ({ key, code }) =>
  key.length > 1 ? key : (/^[ -~]$/.test(key) ? key : code.replace(/^(Key|Digit)/, "")).toLowerCase();

/** @param {KeyboardEvent} event */
function controlFor(event) {
  const target = /** @type {Element} */ (event.target);
  const key = nameOf(event);
  if (key === "Enter" && event.keyCode !== CONFIRMING_A_WORD && target.matches("input, select")) {
    return target.closest("[data-enter-from-fields]")?.querySelector("[data-enter]");
  }
  if (key === "Enter" || key === " ") return target.matches(TAKES_ENTER) ? null : inView("[data-enter]");
  if (target.matches("input:not([type=radio], [type=checkbox]), select, textarea") && key !== "Escape") return null;
  const control = inView(`[data-keys~="${CSS.escape(key)}"]`);
  const isOff = key.length === 1 && document.body.dataset.shortcuts === "false" && !control?.matches("[data-digit]");
  return isOff ? null : control;
}

/** @param {HTMLInputElement} field */
function valueIn(field) {
  if (field.type === "checkbox") return field.checked;
  return field.files?.[0] ? describeFile(field.files[0]) : field.value;
}

/**
 * @param {(event: AppEvent) => void} send
 * @param {(port: string, details: object) => Promise<unknown>} callPort
 */
export function forwardInput(send, callPort) {
  addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-press], a[href^='#/'], label, summary, input");
    if (!(control instanceof HTMLElement || control instanceof SVGElement)) return;
    const { press: name, port, text } = control.dataset;
    if (port) {
      const worked = callPort(port, { text }).then(
        () => true,
        () => false,
      );
      void worked.then((value) => send({ type: "press", name, value }));
    } else if (name) send({ type: "press", name });
    else if (control.matches("a") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      send({ type: "go", address: control.getAttribute("href") });
    }
  });

  for (const type of ["input", "change"]) {
    addEventListener(type, ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      const isTyped = field.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])");
      if (!field.dataset.input || isTyped !== (type === "input")) return;
      send({ type: "press", name: field.dataset.input, value: valueIn(field) });
      if (field.type === "file") field.value = ""; // So that the same file can be chosen again.
    });
  }
  for (const type of ["compositionstart", "compositionend"]) {
    addEventListener(type, ({ target }) => {
      /** @type {Element} */ (target).toggleAttribute("data-composing", type === "compositionstart");
    });
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    const control = controlFor(event);
    if (control instanceof HTMLElement) {
      event.preventDefault();
      if (!event.repeat) control.click();
    } else if (event.key === "Escape" && !topDialog() && event.target instanceof HTMLElement) event.target.blur();
  });
}
