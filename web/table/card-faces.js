// The faces of whole cards, and of the small ones that sit in a line of text.

import { pipShape, suitShape } from "./suits.js";
import { drawing, isOutOfDate, path, svg } from "./svg.js";

// Pip centres on a 100 × 140 card.
const [LEFT, MIDDLE, RIGHT] = [36, 50, 64];
/** @param {number[]} rows */
const sides = (...rows) => rows.flatMap((y) => [LEFT, RIGHT].map((x) => [x, y]));
/** @param {number[]} rows */
const centre = (...rows) => rows.map((y) => [MIDDLE, y]);

/** @type {Record<string, number[][]>} */
const PIPS = {
  A: centre(70),
  2: centre(24, 116),
  3: centre(24, 70, 116),
  4: sides(24, 116),
  5: [...sides(24, 116), ...centre(70)],
  6: sides(24, 70, 116),
  7: [...sides(24, 70, 116), ...centre(47)],
  8: [...sides(24, 70, 116), ...centre(47, 93)],
  9: [...sides(21, 53, 87, 119), ...centre(70)],
  T: [...sides(20, 55, 85, 120), ...centre(37.5, 102.5)],
};

/** The pips of the middle and of both corners. @param {string} card */
function pips(card) {
  const [rank, suit] = [card.charAt(0), card.charAt(1)];
  const centres = PIPS[rank] ?? [];
  // The more pips, the smaller, so that no two touch.
  const size = rank === "A" ? 44 : centres.length > 8 ? 16 : centres.length > 6 ? 17.5 : 19;
  const middle = centres.map(([x = 0, y = 0]) => pipShape(suit, x, y, y > 70 ? -size : size));
  return [...middle, pipShape(suit, 14.5, 41, 17.5), pipShape(suit, 85.5, 99, -17.5)].join("");
}

/** A court's picture is a background image; this frames it and clears room for the indices. */
const courtFrame = () => [
  path("index-room", "M10 8h17v46H10zM73 86h17v46H73z"),
  path("court-frame", "M27 12h58v74H73v42H15V54h12z"),
];

/** @type {(card: string, rank: string) => SVGElement[]} */
function ink(card, rank) {
  const [suit, isTen] = [card.charAt(1), card[0] === "T"];
  const narrowed = `scale(${isTen ? 0.78 : 0.94} 1)`;
  /** @param {number} turn */
  const index = (turn) =>
    svg(
      "text",
      { class: isTen ? "ten" : "", y: 27, transform: `rotate(${turn} 50 70) translate(14.5) ${narrowed}` },
      rank,
    );
  const frame = "JQK".includes(card.charAt(0)) ? courtFrame() : [];
  const largeIndex = svg("text", { y: 46, transform: `translate(${isTen ? 26 : 25}) ${narrowed}` }, rank);
  return [
    svg("g", { class: "standard-face" }, ...frame, path("", pips(card)), index(0), index(180)),
    svg("g", { class: "large-face" }, largeIndex, path("", pipShape(suit, 21, 68, 30) + pipShape(suit, 65, 105, 52))),
  ];
}

/** @param {HTMLElement} picture */
export function drawCard(picture) {
  const { face = "", rank = "" } = picture.dataset;
  if (!isOutOfDate(picture, `card ${face} ${rank}`)) return;
  const paper = svg("rect", { width: 100, height: 140, rx: 7.5 });
  picture.replaceChildren(drawing("paper", "0 0 100 140", paper), drawing("ink", "0 0 100 140", ...ink(face, rank)));
}

/** @param {HTMLElement} picture */
export function drawChip(picture) {
  const { face = "", rank = "" } = picture.dataset;
  if (!isOutOfDate(picture, `chip ${face} ${rank}`)) return;
  picture.replaceChildren(rank, drawing("", "-50 -50 100 100", path("", suitShape(face.charAt(1)))));
}
