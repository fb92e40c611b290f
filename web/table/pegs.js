// The pegs that stand in the board. Each is a small picture of its own, so moving one repaints nothing.

import { paced } from "./motion.js";
import { drawing, path, svg } from "./svg.js";

/** @import { Track } from "./track.js" */

/** Milliseconds at the normal pace. cribbage/app/table/playback.py waits as long. */
const PER_HOLE = 70;
/** The side of a peg's picture, in the track's units. Its hole is in the middle. */
const PICTURE = 5;

/** By side, as its token is: a ball, a diamond and a block. Each is an outline, a shaded part and a lit part. */
const HEADS = [
  [
    "M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0",
    "M.6-.53A.8 .8 0 0 1-.53 .6A.95 .95 0 0 0 .6-.53",
    "M-.5-.25a.26 .18-35 1 0 .42-.3a.26 .18-35 1 0-.42 .3",
  ],
  ["M0-1L.9 0L0 .9L-.9 0z", "M.9 0L0 .9L-.9 0L0 .15z", "M0-1L0 .15L-.9 0z"],
  ["M-.7-.75h1.4v1.45h-1.4z", "M.4-.35L.7-.75V.7H.4z", "M-.7-.75H.7L.4-.35H-.7z"],
];

/** @type {(board: HTMLElement, kind: string, side: number) => HTMLElement} */
function addPeg(board, kind, side) {
  const [outline, shade, light] = HEADS[side] ?? [];
  const peg = board.appendChild(Object.assign(document.createElement("span"), { className: "peg" }));
  Object.assign(peg.dataset, { peg: kind, side });
  const head = [path("peg-body", outline), path("peg-shade", shade), path("peg-light", light)];
  const parts = [
    path("peg-shadow", "M-.2 .1L.9 .62a.72 .42 15 1 0 .3-.6L.2-.2z"),
    path("peg-body", "M-.36-1L-.24 .05a.24 .16 0 0 0 .48 0L.36-1z"),
    path("peg-shade", "M-.36-1L-.3-.4H.05V.2L.24 .05L.36-1z"),
    svg("g", { transform: "translate(0 -1.4)" }, ...head),
  ];
  peg.append(drawing("", "-2.5 -2.5 5 5", ...parts));
  return peg;
}

/** @type {(board: HTMLElement, track: Track, pegs: [back: number, front: number][]) => void} */
export function placePegs(board, track, pegs) {
  /** @type {(kind: string, side: number, hole: number, drawnAt?: number) => {peg: HTMLElement, was: number}} */
  function place(kind, side, hole, drawnAt = hole) {
    const found = board.querySelector(`[data-peg="${kind}"][data-side="${side}"]`);
    const peg = found instanceof HTMLElement ? found : addPeg(board, kind, side);
    const [[x, y], was] = [track.hole(drawnAt, side), Number(peg.dataset.hole)];
    peg.dataset.hole = String(hole);
    Object.assign(peg.style, {
      left: `${(100 * x) / track.width}%`,
      top: `${(100 * y) / track.height}%`,
      width: `${(100 * PICTURE) / track.width}%`,
      // A peg lower on the screen is nearer, and no back peg hides a front one.
      zIndex: Math.round(y) + (kind === "front" ? 100 : 0),
    });
    return { peg, was };
  }
  for (const [side, [over, to]] of pegs.entries()) {
    const from = place("back", side, over, to ? over : -1).was;
    const { peg, was } = place("front", side, to);
    if (was === over && to > over) leapfrog(peg, track, { side, from, over, to });
  }
}

/**
 * The back peg is lifted over the front one, then hops along a hole at a time.
 * @type {(peg: HTMLElement, track: Track, leap: {side: number, from: number, over: number, to: number}) => void}
 */
function leapfrog(peg, track, { side, from, over, to }) {
  const duration = paced(PER_HOLE * (to - over + 4));
  if (!duration) return;
  const percent = 100 / PICTURE;
  const [endX, endY] = track.hole(to, side);
  /** @type {(hole: number, lift: number) => Keyframe} */
  function pegAt(hole, lift) {
    const [x, y] = track.hole(hole, side);
    return { transform: `translate(${(x - endX) * percent}%, ${(y - endY - lift) * percent}%) scale(${1 + lift / 7})` };
  }
  const hops = Array.from({ length: to - over }, (_, step) => [pegAt(over + step + 1, 1), pegAt(over + step + 1, 0)]);
  peg.animate([pegAt(over ? from : -1, 0), pegAt(from, 1.8), pegAt(over, 2.8), ...hops.flat()], duration);
}
