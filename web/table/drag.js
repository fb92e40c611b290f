// Dragging a card from the hand onto the felt. A tap or a key does all that a drag can.

import { paced } from "./motion.js";

/** Pixels. A finger that moves less than this is tapping, however unsteadily. */
const LONGEST_TAP = 16;
/** How far up a card must go to be dropped, as a share of its height. */
const DROP_DISTANCE = 0.5;
// Milliseconds.
const GLIDE_BACK = 180;
const WAIT_FOR_MOVE = 900;

/**
 * @param {HTMLElement} element
 * @param {(name: string) => void} press called with a dropped card's `data-drop`
 */
export function listenToDrags(element, press) {
  /** @type {{slot: HTMLElement, mover: HTMLElement, start: PointerEvent} | null} */
  let held = null;
  let isClickFromDrag = false;

  /** @param {PointerEvent} start */
  function takeHold(start) {
    if (!start.isPrimary) return;
    letGo();
    isClickFromDrag = false;
    const slot = /** @type {Element} */ (start.target).closest("[data-drop]:not([aria-disabled])");
    const mover = slot?.firstElementChild;
    if (start.button) return;
    if (slot instanceof HTMLElement && mover instanceof HTMLElement) held = { slot, mover, start };
  }

  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX, clientY }) {
    if (held?.start.pointerId !== pointerId) return;
    const { slot, mover, start } = held;
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    if (!slot.dataset.dragged && Math.hypot(x, y) < LONGEST_TAP) return;
    slot.dataset.dragged = -y > slot.offsetHeight * DROP_DISTANCE ? "far" : "near";
    element.dataset.dragging = slot.dataset.dragged;
    mover.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {boolean} [isPlayed] a played card stays where it fell, until the move takes it to the pile */
  function letGo(isPlayed = false) {
    if (!held) return;
    const { slot, mover } = held;
    const { transform } = mover.style;
    held = null;
    delete slot.dataset.dragged;
    delete element.dataset.dragging;
    mover.style.transform = "";
    if (!transform || !paced(1)) return;
    const delay = isPlayed ? WAIT_FOR_MOVE : 0;
    mover.animate({ transform: [transform, "none"] }, { duration: GLIDE_BACK, delay, fill: "backwards" });
  }

  /** @param {PointerEvent} event */
  function drop({ pointerId }) {
    if (held?.start.pointerId !== pointerId) return;
    const { dragged, drop: name = "" } = held.slot.dataset;
    isClickFromDrag = Boolean(dragged);
    letGo(dragged === "far" && "playable" in held.slot.dataset);
    if (dragged === "far") press(name);
  }

  /** A mouse clicks at the end of a drag. A click with no count came from a key. @param {MouseEvent} event */
  function ignoreClickFromDrag(event) {
    if (isClickFromDrag && event.detail) event.stopImmediatePropagation();
    isClickFromDrag = false;
  }

  element.addEventListener("pointerdown", takeHold);
  element.addEventListener("click", ignoreClickFromDrag, true);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", () => letGo());
}
