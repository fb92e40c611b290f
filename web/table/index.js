// The table's part of the shell. Python writes the whole table; this draws the inside of each `data-draw` from its
// attributes, moves cards and pegs, and takes the gestures that can't wait for Python.

import { drawBoard, watchBoardShape } from "./board.js";
import { drawCard, drawChip } from "./card-faces.js";
import { celebrate, drawLaurel } from "./celebration.js";
import { listenToDrags } from "./drag.js";
import { keepingFocus, listenToHand } from "./hand.js";
import { finishMotion, glideCards, paced } from "./motion.js";
import { sounds } from "./sound.js";

/** @type {Record<string, (picture: HTMLElement) => void>} each does nothing if its picture is up to date */
const PAINTERS = { card: drawCard, chip: drawChip, board: drawBoard, laurel: drawLaurel };

/** @param {HTMLElement} root */
export function drawPictures(root) {
  for (const picture of root.querySelectorAll("[data-draw]")) {
    if (picture instanceof HTMLElement) PAINTERS[picture.dataset.draw ?? ""]?.(picture);
  }
}

/** @type {(root: HTMLElement, draw: () => void) => void} */
export const drawMoving = (root, draw) => glideCards(root, () => keepingFocus(root, draw));

/** @type {(root: HTMLElement, send: (event: {type: string, name?: string}) => void) => void} */
export function listenToTable(root, send) {
  listenToDrags(root, (name) => send({ type: "press", name }));
  listenToHand(root);
  watchBoardShape(() => drawPictures(root));
}

export const tablePort = {
  finishMotion: () => finishMotion(document.body),
  /** @param {{occasion: Parameters<typeof celebrate>[0]}} details */
  celebrate({ occasion }) {
    // After the frame that shows the result, which is work enough for a slow phone.
    if (paced(1)) requestAnimationFrame(() => setTimeout(() => celebrate(occasion)));
  },
};

export const soundPort = {
  /** @param {{name: keyof typeof sounds, holes?: number, milliseconds?: number}} details */
  play: ({ name, holes = 1, milliseconds = 0 }) => sounds[name](holes, milliseconds / 1000),
};
