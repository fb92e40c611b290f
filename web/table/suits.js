// The suits' shapes, as path data. A card's pips are joined into one path, which a slow phone styles and lays out far
// sooner than an element for each.

/** About 100 across, round the origin. Every command is relative and takes only lengths, so that all can be scaled. */
const SHAPES = /** @type {Record<string, string>} */ ({
  H:
    "m0 48c-9 -18 -47 -41 -47 -69c0 -16 11 -26 24 -26c11 0 20 7 23 19" +
    "c3 -12 12 -19 23 -19c13 0 24 10 24 26c0 28 -38 51 -47 69z",
  D: "m0 -50q17 28 40 50q-23 22 -40 50q-17 -28 -40 -50q23 -22 40 -50z",
  S:
    "m0 -50c10 19 45 38 45 62c0 13 -9 21 -20 21c-9 0 -17 -5 -21 -13c1 14 5 22 13 29h-34" +
    "c8 -7 12 -15 13 -29c-4 8 -12 13 -21 13c-11 0 -20 -8 -20 -21c0 -24 35 -43 45 -62z",
  C:
    "m-13 -8c-10.5 -7.7 -12.1 -22.8 -3.3 -32.5c8.7 -9.7 23.9 -9.7 32.6 0c8.8 9.7 7.2 24.8 -3.3 32.5" +
    "c10.8 -6.8 25.1 -3 31.1 8.3c6.1 11.3 1.2 25.3 -10.5 30.4c-11.7 5.2 -25.3 -0.7 -29.6 -12.7" +
    "c1 15 5 24 13 31h-34c8 -7 12 -16 13 -31" +
    "c-4.3 12 -17.9 17.9 -29.6 12.7c-11.7 -5.1 -16.6 -19.1 -10.5 -30.4c6 -11.3 20.3 -15.1 31.1 -8.3z",
});

/** @param {string} suit */
export const suitShape = (suit) => SHAPES[suit] ?? "";

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size negative for a pip that is upside down
 */
export const pipShape = (suit, x, y, size) =>
  `M${x} ${y}${suitShape(suit).replace(/-?[\d.]+/g, (length) => ` ${Math.round(Number(length) * size) / 100}`)}`;
