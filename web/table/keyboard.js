import { isDialogOpen } from "../ui/dialog.js";
import { isPadOpen } from "./controls.js";

/** @import { Preferences } from "../panels/preferences.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Stage } from "./stage.js" */

const handButtons = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-hand] button")]);

/** @param {number} step */
function moveAlongHand(step) {
  const cards = handButtons();
  const index = cards.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  cards.at(index < 0 ? Math.min(step, 0) : (index + step) % cards.length)?.focus();
}

/**
 * @param {object} parts
 * @param {Stage} parts.stage
 * @param {Controls} parts.controls
 * @param {Preferences} parts.preferences
 * @param {() => void} parts.start what Enter does away from the table
 * @param {Record<string, () => void>} parts.letters shortcuts by `KeyboardEvent.key`
 */
export function listenToKeys({ stage, controls, preferences, start, letters }) {
  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function command({ key, code, target }) {
    const scene = stage.scene();
    const focused = target instanceof HTMLElement && target !== document.body ? target : null;
    if (key === "Enter" || key === " ") {
      if (focused?.matches("button, a, input, select, summary, [tabindex]")) return undefined;
      return scene ? (scene.waiting ? controls.goAhead : stage.skip) : start;
    }
    if (key === "Escape") return () => (scene?.calling ? controls.setCalling(false) : focused?.blur());
    if (focused?.matches('input[type="text"], select')) return undefined;
    if (scene && isPadOpen(scene)) {
      if (/^\d$/.test(key)) return () => controls.typeDigit(key);
      if (key === "Backspace") return controls.erase;
    }
    if (scene && (key === "ArrowLeft" || key === "ArrowRight"))
      return () => moveAlongHand(key === "ArrowLeft" ? -1 : 1);
    if (!preferences.get().shortcuts) return undefined;
    const card = /^[1-6]$/.test(key) ? scene?.view.kept[Number(key) - 1] : undefined;
    if (card && scene?.view.hand.includes(card)) return () => controls.touch(card);
    // A Russian or kana layout types other letters, so there the key's position counts.
    return letters[/^[ -~]$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase()];
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || isDialogOpen()) return;
    // A held Enter would press each card in turn as the focus moves on.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    const act = command(event);
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}

/**
 * Draw, and if that takes away the card that the keyboard was on, go to its neighbour. Otherwise the next Enter
 * would hand the player's choice to the computer.
 * @param {() => void} draw
 */
export function drawKeepingFocus(draw) {
  const index = handButtons().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  draw();
  if (index < 0 || document.activeElement !== document.body) return;
  const cards = handButtons();
  cards[Math.min(index, cards.length - 1)]?.focus();
}
