// Two habits of the page for mouse and touch.

const DOUBLE_TAP_MS = 300;

/** A click leaves no focus behind, so Enter and Space still speak to the game afterwards. */
export function dropFocusAfterClicks() {
  let byPointer = false;
  /** @param {Event} event */
  const drop = (event) => {
    const focused = document.activeElement;
    if (!byPointer || !(focused instanceof HTMLElement) || focused.closest("dialog")) return;
    const isInUse = focused.matches('input[type="text"]') || (focused.matches("select") && event.type !== "change");
    if (!isInUse) focused.blur();
  };
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  for (const type of ["pointerup", "click", "change"]) addEventListener(type, drop, true);
}

/** At the instant pace the next button is ready before the second tap of a double tap lands on it. */
export function ignoreDoubleTaps() {
  let last = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
  let byTouch = false;
  addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);
  addEventListener(
    "click",
    (event) => {
      if (!(event.target instanceof Element) || !event.target.closest("[data-action]")) return;
      const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 24;
      if ((byTouch || event.detail === 2) && isNear && event.timeStamp - last.time < DOUBLE_TAP_MS) {
        event.stopPropagation();
      } else {
        last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
      }
    },
    true,
  );
}
