// The board: wood, an inlay for each group of five holes, numbers and skunk lines. It is painted once; the pegs are
// separate pictures on top of it.

import { grain } from "./grain.js";
import { placePegs } from "./pegs.js";
import { drawing, isOutOfDate, path, svg } from "./svg.js";
import { layTrack } from "./track.js";

/** @import { Point, Track } from "./track.js" */
/**
 * What Python puts in `data-board`.
 * @typedef {object} Face
 * @property {number} target
 * @property {number} lanes
 * @property {[hole: number, label: string, letters: number][]} skunkLines each at the first hole that is safe
 * @property {[hole: number, role: string, label: string][]} parHoles
 * @property {[text: string, letters: number]} title
 */

/** The board stands beside the table when there is width for it; layout.css has the same media query. */
const uprightQuery = matchMedia("(min-aspect-ratio: 11/10)");
const roomyQuery = matchMedia(
  "(max-aspect-ratio: 3/4) and (min-height: 46rem), (min-aspect-ratio: 3/2) and (min-height: 40rem)",
);

/** @param {() => void} redraw */
export function watchBoardShape(redraw) {
  for (const query of [uprightQuery, roomyQuery]) query.addEventListener("change", redraw);
}

/** @param {Point} point */
const coordinates = ([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`;
/** @param {Point[]} points */
const through = (points) => `M${points.map(coordinates).join("L")}`;
/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, index) => index);

/**
 * Points along a group of holes, close enough together to follow a bend.
 * @type {(track: Track, group: number, offset: number, overhang: number) => Point[]}
 */
function along(track, group, offset, overhang) {
  const [first, last] = group < 0 ? [2.6 - overhang, 3.9 + overhang] : [-overhang, 4 + overhang];
  return upTo(13).map((index) => track.at(group, first + ((last - first) * index) / 12, offset));
}

/** @param {Track} track */
function inlays(track) {
  const groups = [-1, ...upTo(track.groups)];
  const edge = track.halfWidth - 0.2;
  /** @param {number} group */
  const outline = (group) =>
    `${through([...along(track, group, -edge, 0.4), ...along(track, group, edge, 0.4).reverse()])}z`;
  const outlines = groups.map(outline).join("");
  /** @param {number} lane */
  const stripes = (lane) => groups.map((group) => through(along(track, group, track.laneOffset(lane), 0))).join("");
  const lanes = upTo(track.lanes).map((lane) => svg("path", { class: "lane", "data-side": lane, d: stripes(lane) }));
  return [path("inlay-edge", outlines), path("inlay", outlines), ...lanes];
}

/** Each hole is a dot three times over: its lit lower lip, its wall and its depth. @param {Track} track */
function holes(track) {
  const dots = upTo(track.lanes)
    .flatMap((lane) => upTo(track.target + 2).map((index) => `M${coordinates(track.hole(index - 1, lane))}h.01`))
    .join("");
  return ["hole-lips", "hole-walls", "holes"].map((name) => path(name, dots));
}

/**
 * Every tenth hole is numbered, unless the finish or a skunk line is next to it and has the number.
 * @type {(track: Track, face: Face) => SVGElement[]}
 */
function numbers(track, { skunkLines }) {
  /** @type {(point: Point, hole: number) => SVGElement} */
  const number = ([x, y], hole) => svg("text", { class: "hole-number", x, y, dy: ".35em" }, String(hole));
  const tens = upTo(track.groups / 2 - 1).map((index) => 10 * (index + 1));
  const numbered = tens.filter((hole) => skunkLines.every(([safe]) => safe !== hole + 1));
  // Upright, a number lies midway between two streets, so a tick joins it to its own.
  const ticks = (track.upright ? numbered.filter((hole) => hole % 40) : []).map((hole) => {
    const [x, y] = track.beside(hole / 5 - 1, 4);
    return `M${coordinates([x - 1.35, y])}h.3`;
  });
  return [
    path("ticks", ticks.join("")),
    ...numbered.map((hole) => number(track.beside(hole / 5 - 1, 4), hole)),
    number(track.beside(track.groups, 0.5), track.target),
  ];
}

/** @type {(track: Track, point: Point) => string} */
const alongStreet = (track, point) => `translate(${coordinates(point)}) rotate(${track.upright ? -90 : 0})`;

/** A line across the street, and a plate that names it. @type {(track: Track, line: Face["skunkLines"][0]) => SVGElement[]} */
function skunkLine(track, [hole, label, letters]) {
  const [group, step] = [(hole - 1) / 5, -0.825];
  const width = letters * 0.49 + 0.9;
  const [plate, reach] = [track.beside(group, step), track.halfWidth + 0.3];
  const d = through([track.at(group, step, -reach), track.at(group, step, reach), plate]);
  return [
    path("skunk-line-edge", d),
    svg("path", { class: "skunk-line", "data-skunk-line": hole, d }),
    svg(
      "g",
      { class: "skunk-plate", transform: alongStreet(track, plate) },
      svg("rect", { x: `${-width / 2}em`, y: "-.58em", width: `${width}em`, height: "1.16em", rx: ".25em" }),
      svg("text", { dy: ".33em" }, label),
    ),
  ];
}

/** A frame across both lanes. @type {(track: Track, par: Face["parHoles"][0]) => SVGElement} */
function parMark(track, [hole, role, label]) {
  const [[fromX, fromY], [toX, toY]] = [track.hole(hole, 0), track.hole(hole, 1)];
  const angle = (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI;
  const frame = { x: -0.75, y: -0.5, width: Math.hypot(toX - fromX, toY - fromY) + 1.5, height: 1, rx: 0.5 };
  const transform = `translate(${fromX} ${fromY}) rotate(${angle})`;
  const mark = { class: "par-mark", "data-par-hole": hole, "data-role": role, transform };
  return svg("rect", { ...frame, ...mark }, svg("title", {}, label));
}

/** A site's own title, between the numbers of the first street. @type {(track: Track, face: Face) => SVGElement} */
function engraving(track, { title: [text, letters] }) {
  const size = `${Math.min(0.85, 10.5 / (letters || 1))}em`;
  const transform = alongStreet(track, track.beside(2, 4));
  return svg("text", { class: "engraving", transform, dy: ".35em", "font-size": size }, text);
}

/** @param {Track} track */
function surface(track) {
  const [cx, cy] = track.hole(track.target, 0);
  return [
    svg("g", { class: "grain" }, ...grain(track)),
    ...inlays(track),
    svg("circle", { class: "finish", cx, cy, r: 1.15 }),
    svg("circle", { class: "finish-ring", cx, cy, r: 0.75 }),
    ...holes(track),
  ];
}

/** @param {HTMLElement} board */
export function drawBoard(board) {
  /** @type {Face} */
  const face = JSON.parse(board.dataset.board ?? "");
  const shape = { upright: uprightQuery.matches, roomy: roomyQuery.matches };
  const track = layTrack(face.target, face.lanes, shape);
  if (isOutOfDate(board, JSON.stringify([face, shape]))) {
    const wood = svg("rect", { class: "wood", width: track.width, height: track.height });
    const marks = [
      ...numbers(track, face),
      ...face.skunkLines.flatMap((line) => skunkLine(track, line)),
      ...face.parHoles.map((par) => parMark(track, par)),
      engraving(track, face),
    ];
    board.replaceChildren(drawing("board-face", `0 0 ${track.width} ${track.height}`, wood, ...marks));
    // The surface takes as long to work out as the rest of the table. Both in one go would hold up a slow phone.
    setTimeout(() => wood.after(...surface(track)));
  }
  // A site's logo is inlaid beside the first holes.
  const [x, y] = track.beside(0, 2);
  const [across, down] = shape.upright ? [1.2, 2.4] : [2.4, 0.95];
  const edges = [y - down, track.width - x - across, track.height - y - down, x - across];
  const inset = edges.map((edge, side) => `${(100 * edge) / (side % 2 ? track.width : track.height)}%`);
  board.style.setProperty("--logo-inset", inset.join(" "));
  placePegs(board, track, JSON.parse(board.dataset.pegs ?? ""));
}
