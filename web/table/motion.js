// Cards glide from wherever they were last drawn. `data-key` names a card or a place; `data-from` names the place
// that a new card comes from.

/** Milliseconds at the normal pace. */
const GLIDE = 300;
/** @type {Record<string, number>} cribbage/app/table/playback.py times its pauses by the same factors */
const TIME_FACTOR = { slow: 1.7, normal: 1, fast: 0.5 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How long a movement takes at the player's pace: 0 for none at all. @param {number} milliseconds */
export const paced = (milliseconds) =>
  reducedMotion.matches ? 0 : milliseconds * (TIME_FACTOR[document.documentElement.dataset.pace ?? ""] ?? 0);

/** @param {HTMLElement} table */
const keyed = (table) => /** @type {HTMLElement[]} */ ([...table.querySelectorAll("[data-key]")]);

/** @param {DOMRect} box */
const centre = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });

/** @typedef {Map<string | undefined, DOMRect>} Places by key */
/** @type {WeakMap<HTMLElement, Places>} where the cards were, on a table whose new places have yet to be shown */
const movingFrom = new WeakMap();

/** @param {HTMLElement} table */
export function finishMotion(table) {
  movingFrom.delete(table);
  for (const animation of table.getAnimations({ subtree: true })) {
    // Only what scripts started: a CSS animation is of a subclass.
    if (animation.constructor === Animation) animation.finish();
  }
}

/** @type {(table: HTMLElement, draw: () => void) => void} */
export function glideCards(table, draw) {
  const duration = paced(GLIDE);
  if (!duration) return draw();
  // Measured first, so that a card which was dragged goes on from where it was dropped.
  const before =
    movingFrom.get(table) ??
    new Map(keyed(table).map((element) => [element.dataset.key, element.getBoundingClientRect()]));
  for (const card of keyed(table)) for (const animation of card.getAnimations()) animation.finish();
  draw();
  movingFrom.set(table, before);
  // The browser lays the table out for its next frame. Measuring before that would make this task twice as long.
  requestAnimationFrame(() => {
    if (movingFrom.get(table) !== before) return;
    movingFrom.delete(table);
    glide(table, before, duration);
  });
}

/** @type {(table: HTMLElement, before: Places, duration: number) => void} */
function glide(table, before, duration) {
  const after = keyed(table).map((element) => ({ element, box: element.getBoundingClientRect() }));
  let newCards = 0;
  for (const { element, box } of after) {
    if (!("from" in element.dataset) || !box.width) continue;
    const last = before.get(element.dataset.key);
    // If the place that a new card comes from is no longer drawn, the card turns face up without moving.
    const origin = last ?? before.get(element.dataset.from) ?? box;
    const [x, y] = [centre(origin).x - centre(box).x, centre(origin).y - centre(box).y];
    if (last && Math.abs(x) + Math.abs(y) < 1) continue;
    const turn = !last && element.querySelector("[data-face]") ? 90 : 0;
    const start = `translate(${x}px, ${y}px) scale(${last ? last.width / box.width : 0.8}) rotateY(${turn}deg)`;
    element.animate(
      { transform: [start, "none"] },
      { duration, delay: last ? 0 : (newCards++ * duration) / 8, easing: "ease-out", fill: "backwards" },
    );
  }
}
