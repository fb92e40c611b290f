/** A click leaves no focus behind, so Enter and Space still act on the game afterwards. */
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
