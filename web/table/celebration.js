// A moment of delight, drawn over the table for a few seconds. It takes no input and holds nothing up.

import { drawing, isOutOfDate, svg } from "./svg.js";

const PIECES = 44;

/** @type {(parent: HTMLElement, className: string, textContent?: string) => HTMLElement} */
const addTo = (parent, className, textContent = "") =>
  parent.appendChild(Object.assign(document.createElement("span"), { className, textContent }));

/** Suits are thrown up from the two lower corners, and flutter down. @param {HTMLElement} layer */
const confetti = (layer) =>
  Array.from({ length: PIECES }, (_, index) => {
    const piece = addTo(layer, "confetti", `${"♣♦♥♠"[index % 4]}\ufe0e`);
    const isLeft = index < PIECES / 2;
    piece.style.left = isLeft ? "0" : "100%";
    const [across, up] = [(isLeft ? 1 : -1) * (10 + Math.random() * 60), 45 + Math.random() * 55];
    const spin = Math.random() * 720 - 360;
    const flight = [
      { transform: "none", easing: "cubic-bezier(.1, .7, .4, 1)" },
      { transform: `translate(${across}vw, ${-up}vh) rotate(${spin}deg)`, offset: 0.35, easing: "ease-in" },
      { transform: `translate(${across * 1.4}vw, 0) rotate(${spin * 2}deg)` },
    ];
    return piece.animate(flight, { duration: 2200 + Math.random() * 900, delay: Math.random() * 400 });
  });

/** @param {HTMLElement} layer */
function medal(layer) {
  const [rays, disc] = [addTo(layer, "rays"), addTo(layer, "medal", "29")];
  const offset = [0, 0.12, 0.2, 0.8, 1];
  const opacity = [0, 1, 1, 1, 0];
  const growing = [0.2, 1.15, 1, 1, 1.2].map((size) => `scale(${size})`);
  const turning = offset.map((time, index) => `${growing[index]} rotate(${50 * time}deg)`);
  return [
    rays.animate({ offset, opacity, transform: turning }, 2200),
    disc.animate({ offset, opacity, transform: growing }, 2200),
  ];
}

/** A skunk waddles across the screen, above the buttons. @param {HTMLElement} layer */
function skunk(layer) {
  const steps = 22;
  const transform = Array.from({ length: steps + 1 }, (_, step) => {
    const isUp = step % 2;
    return `translate(calc(${step / steps} * (100vw + 100%)), ${isUp ? -7 : 0}%) rotate(${isUp ? -4 : 3}deg)`;
  });
  return [addTo(layer, "skunk").animate({ transform }, 3600)];
}

const OCCASIONS = { win: [confetti], skunk: [confetti, skunk], "twenty-nine": [medal, confetti] };

/**
 * The medal goes over the count, which leaves the hand in view.
 * @param {HTMLElement} layer
 */
function placeOnTable({ style }) {
  const [sheet, buttons] = [".lower", ".foot"].map((part) => document.querySelector(part)?.getBoundingClientRect());
  if (!sheet || !buttons) return;
  style.setProperty("--sheet-x", `${sheet.x + sheet.width / 2}px`);
  style.setProperty("--sheet-y", `${sheet.y + sheet.height / 2}px`);
  style.setProperty("--above-buttons", `${innerHeight - buttons.top}px`);
}

/** @param {keyof typeof OCCASIONS} occasion */
export function celebrate(occasion) {
  const layer = Object.assign(document.createElement("div"), { className: "celebration", ariaHidden: "true" });
  layer.dataset.occasion = occasion;
  placeOnTable(layer);
  const animations = OCCASIONS[occasion].flatMap((start) => start(layer));
  document.body.append(layer);
  void Promise.allSettled(animations.map(({ finished }) => finished)).then(() => layer.remove());
}

/** A branch that curves up the left side of a win's headline, its leaves set round a circle. @param {HTMLElement} picture */
export function drawLaurel(picture) {
  if (!isOutOfDate(picture, "laurel")) return;
  /** @type {(turn: number, d: string) => SVGElement} */
  const leaves = (turn, d) => svg("path", { transform: `rotate(${turn})`, d });
  const pairs = [-52, -28, -4, 20].map((turn) => leaves(turn, "M-19 1q-6-2-6-9q6 2 6 9q0-7 6-8q0 7-6 8"));
  picture.replaceChildren(drawing("", "-27 -21 21 42", ...pairs, leaves(38, "M-19 1q-3-6 2-10q3 6-2 10")));
}
