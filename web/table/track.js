// Where the board's holes are. The track runs in two or three straight streets joined by half circles, with its holes
// in groups of five. The unit of length is the distance between two holes.

const GROUP = 5;
const GROUP_LENGTH = 5.65;
const END_MARGIN = 1;

/** @typedef {[x: number, y: number]} Point */

/**
 * @param {number} target the last hole
 * @param {number} lanes
 * @param {{upright: boolean, roomy: boolean}} shape a roomy board is broader for its length
 */
export function layTrack(target, lanes, { upright, roomy }) {
  const streets = target > 61 ? 3 : 2;
  const groups = (target - 1) / GROUP;
  // One more group follows each street: a bend, or the run to the finish.
  const groupsPerStreet = groups / streets - 1;
  const laneWidth = roomy ? (lanes > 2 ? 1.45 : 1.7) : 1.25;
  const half = (lanes * laneWidth) / 2;
  /** The strip beside each street that holds its numbers. */
  const gutter = roomy || upright ? 2.7 : 2;
  const radius = half + gutter / 2;
  const streetLength = groupsPerStreet * GROUP_LENGTH;
  /** @param {number} group */
  const streetOf = (group) => Math.max(0, Math.min(streets - 1, Math.floor(group / (groupsPerStreet + 1))));

  /**
   * A point on a board that lies left to right, before margins are added.
   * @type {(group: number, step: number, offset: number) => Point}
   */
  function lyingFlat(group, step, offset) {
    const street = streetOf(group);
    const index = group - street * (groupsPerStreet + 1);
    const [start, direction] = street % 2 ? [streetLength, -1] : [0, 1];
    if (index < groupsPerStreet || street === streets - 1) {
      return [start + direction * ((index + 0.5) * GROUP_LENGTH + step - 2), 2 * radius * street + direction * offset];
    }
    const angle = ((step + 0.5) * Math.PI) / GROUP;
    const laneRadius = radius - direction * offset;
    const x = start + direction * (streetLength + 0.3 + laneRadius * Math.sin(angle));
    return [x, radius * (2 * street + 1) - laneRadius * Math.cos(angle)];
  }

  const ends = [-1, groupsPerStreet, Math.min(groups - 1, 2 * groupsPerStreet + 1), groups].flatMap((group) =>
    [-half, half].map((offset) => lyingFlat(group, group === groups ? 1.6 : 2, offset)[0]),
  );
  const left = Math.min(...ends) - END_MARGIN;
  const length = Math.max(...ends) + END_MARGIN - left;
  const top = half + (roomy ? 1.6 : 0.9);
  const breadth = top + 2 * radius * (streets - 1) + half + gutter + (roomy ? 0.2 : 0);

  /** @type {(point: Point) => Point} */
  const inPicture = ([x, y]) => (upright ? [y + top, length - x + left] : [x - left, y + top]);

  /**
   * A point in the picture. Group -1 ends with the two starting holes. Steps 0 to 4 are a group's holes, and `offset`
   * is across the track from its middle.
   * @type {(group: number, step: number, offset: number) => Point}
   */
  const at = (group, step, offset) => inPicture(lyingFlat(group, step, offset));
  /** @param {number} lane */
  const laneOffset = (lane) => (lane + 0.5) * laneWidth - half;

  return {
    target,
    lanes,
    upright,
    groups,
    width: upright ? breadth : length,
    height: upright ? length : breadth,
    halfWidth: half,
    at,
    laneOffset,

    /** @type {(hole: number, lane: number) => Point} 0 and -1 are the starting holes; all lanes share the last */
    hole(hole, lane) {
      if (hole >= target) return at(groups, 0.5, 0);
      if (hole <= 0) return at(-1, 3.9 + hole * 1.3, laneOffset(lane));
      return at(Math.floor((hole - 1) / GROUP), (hole - 1) % GROUP, laneOffset(lane));
    },

    /** @type {(group: number, step: number) => Point} where a label goes: in the gutter of that point's street */
    beside(group, step) {
      const [x, y] = lyingFlat(group, step, 0);
      return inPicture([x, 2 * radius * Math.round(y / (2 * radius)) + half + (upright ? 1.4 : 1.02)]);
    },
  };
}

/** @typedef {ReturnType<typeof layTrack>} Track */
