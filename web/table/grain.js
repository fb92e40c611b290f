// Wood grain as plain lines. A noise filter would look as good, but is slow to paint on an old phone.

import { svg } from "./svg.js";

const KINDS = ["band", "glow", "line", "pore"];
const LINES_PER_UNIT = 5.5;
const POINTS_PER_LINE = 36;

/**
 * A number from 0 to 1 that looks random, but is the same at every drawing.
 * @param {number} index
 */
const scatter = (index) => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

/**
 * How far the grain bends at a point: long waves, and a swell round each of two knots.
 * @param {number} along from 0 to 1
 * @param {number} across from 0 to 1
 */
function bend(along, across) {
  /** @type {(x: number, y: number) => number} */
  const swell = (x, y) => (across - y) * 20 * Math.exp(-(((along - x) * 7) ** 2) - ((across - y) * 7) ** 2);
  const waves = 0.7 * Math.sin(along * 5 + across * 4) + 0.18 * Math.sin(along * 17 - across * 9);
  return waves + swell(0.3, 0.3) + swell(0.82, 0.68);
}

/** @param {import("./track.js").Track} track */
export function grain({ width, height, upright }) {
  const [length, breadth] = upright ? [height, width] : [width, height];
  const count = Math.round(breadth * LINES_PER_UNIT);
  const lines = Array.from({ length: count }, (_, line) => {
    const across = (1.1 * (line + 2 * scatter(line))) / count - 0.06;
    const points = Array.from({ length: POINTS_PER_LINE + 1 }, (_, point) => {
      const along = point / POINTS_PER_LINE;
      const [x, y] = [along * length - 9 * scatter(line) * Number(!point), across * breadth + bend(along, across)];
      return (upright ? [y, x] : [x, y]).map((value) => value.toFixed(2)).join(" ");
    });
    return { kind: KINDS[Math.floor(scatter(line + count) ** 0.7 * KINDS.length)], path: `M${points.join("L")}` };
  });
  return KINDS.map((name) =>
    svg("path", { "data-grain": name, d: lines.flatMap(({ kind, path }) => (kind === name ? path : [])).join("") }),
  );
}
