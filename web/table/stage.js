// Shows what Python says happened, one event at a time, at the player's pace.

import { announce, forgetAnnouncements } from "../ui/announcer.js";
import { leapfrog } from "./board.js";
import { celebrate, drawMoving, finishMotion, prefersStillness } from "./motion.js";
import { sideOf } from "./names.js";
import { sounds } from "./sound.js";
import { handSentence, instruction, sentence, tipText } from "./words.js";

/** @import { Preferences } from "../panels/preferences.js" */
/** @import { Frame, GameEvent, Reply, Scene, Still } from "./types.js" */

const SLOWNESS = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

// Milliseconds at the normal pace.
const GLIDE = 300;
const LINE = 420;
const HOLE = 70;
const LAST_CARD = 1100;
/** @type {Partial<Record<GameEvent["kind"], number>>} */
const HOLD = {
  cut: 1600,
  "deal-began": 350,
  received: 500,
  threw: 350,
  "starter-turned": 700,
  played: 550,
  "said-go": 750,
  shown: 500,
  claimed: 700,
  scored: 750,
};
const WITH_CARD_SOUND = ["cut", "deal-began", "threw", "starter-turned", "played", "shown"];
const POPS_UP = ["cut", "said-go", "claimed", "called", "scored"];
const CLEARS_POPUP = ["deal-began", "shown"];
const LOGGED = ["deal-began", "scored", "counted", "said-go", "deal-ended"];

/** What the player's last move leaves behind. */
const cleared = () => ({ picked: [], entry: "", calling: false, refusal: null });

/**
 * @param {Preferences} preferences
 * @param {() => void} draw
 */
export function createStage(preferences, draw) {
  /** @type {Scene | null} */
  let current = null;
  /** @type {(() => void) | null} */
  let endPause = null;

  /** @param {number} milliseconds */
  const paced = (milliseconds) => milliseconds * SLOWNESS[preferences.get().pace];
  const sound = () => (preferences.get().sound ? sounds : null);

  /**
   * @param {number} milliseconds at the normal pace
   * @returns {Promise<boolean>} whether it was cut short
   */
  function pause(milliseconds) {
    endPause?.();
    if (!paced(milliseconds)) return Promise.resolve(!!milliseconds);
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(false), paced(milliseconds));
      endPause = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  /**
   * @param {Scene} scene
   * @param {Frame} frame
   */
  function take(scene, { event, view }) {
    Object.assign(scene, cleared(), { view, prompt: null, near: view.seat ?? scene.near });
    scene.cut = event.kind === "cut" ? event.cards : [];
    scene.lit = event.kind === "scored" && !view.shown ? event.cards : [];
    scene.linesRead = event.kind === "counted" && view.shown ? 0 : Number.POSITIVE_INFINITY;
    if (LOGGED.includes(event.kind)) scene.log.push(event);
    if (POPS_UP.includes(event.kind) && sentence(scene.table, event)) scene.popup = { event, stale: false };
    else if (CLEARS_POPUP.includes(event.kind)) scene.popup = null;
    else if (event.kind === "played" && scene.popup) scene.popup.stale = true;
  }

  /**
   * List a count a line at a time, lighting each line's cards.
   * @param {Scene} scene
   */
  async function readOut(scene) {
    for (const line of scene.view.counted?.lines ?? []) {
      scene.linesRead += 1;
      scene.lit = line.cards;
      draw();
      if ((await pause(LINE)) || scene !== current) break;
    }
    Object.assign(scene, { linesRead: Number.POSITIVE_INFINITY, lit: [] });
    if (scene.view.counted?.perfect) cheer();
  }

  function cheer() {
    sound()?.win();
    if (paced(1)) celebrate();
  }

  /**
   * @param {Scene} scene
   * @param {Frame} frame
   */
  async function perform(scene, frame) {
    const { event } = frame;
    if (event.kind === "count-ended") await pause(scene.popup?.stale === false ? LAST_CARD / 2 : LAST_CARD);
    const oldBackPegs = scene.view.backPegs;
    take(scene, frame);
    // The cards about to leave for the crib are shown leaving with the throw that follows.
    if (event.kind === "chose" || scene !== current) return;
    drawMoving(draw, paced(GLIDE));
    announce(sentence(scene.table, event, scene.view));
    if (WITH_CARD_SOUND.includes(event.kind)) sound()?.card();
    let hold = HOLD[event.kind] ?? 0;
    if (scene.linesRead === 0) await readOut(scene);
    if (event.kind === "scored") {
      const side = sideOf(scene.table, event.seat);
      const travel = HOLE * (event.points + 2);
      if (paced(travel) && !prefersStillness()) leapfrog(scene, side, oldBackPegs[side] ?? 0, paced(travel));
      sound()?.peg(event.points, paced(travel) / 1000);
      hold = scene.view.shown ? travel : Math.max(travel, hold + 250 * event.combinations.length);
    }
    await pause(hold);
  }

  return {
    scene: () => current,
    pause,

    /**
     * Put a position on the table at once.
     * @param {Still} still
     * @param {GameEvent[]} [log]
     */
    set({ table, view, prompt }, log = []) {
      endPause?.();
      const near = view.seat ?? (prompt.kind === "cover" ? prompt.seat : 0);
      const last = log.findLast((event) => event.kind !== "deal-ended");
      const popup = last?.kind === "scored" && prompt.kind !== "claim" ? { event: last, stale: true } : null;
      const quiet = { cut: [], popup, lit: [], linesRead: Number.POSITIVE_INFINITY };
      current = { table, view, prompt, near, log, waiting: false, ...quiet, ...cleared() };
    },

    clear() {
      endPause?.();
      current = null;
    },

    /** @param {Reply} reply */
    async show(reply) {
      const scene = current;
      if (!scene) return;
      // What was read out to one player mustn't be left for the next to find.
      if (scene.view.seat !== null && reply.view.seat === null) forgetAnnouncements();
      for (const frame of reply.frames) {
        await perform(scene, frame);
        if (scene !== current) return;
      }
      const { table, view, prompt } = reply;
      Object.assign(scene, { table, view, prompt });
      scene.near = view.seat ?? (prompt.kind === "cover" ? prompt.seat : scene.near);
      if (prompt.result && reply.frames.length) {
        const won = table.players.some(({ level, side }) => !level && side === prompt.result?.winner);
        if (won) cheer();
        else sound()?.loss();
      }
      if (prompt.kind === "throw" || (prompt.kind === "play" && !reply.frames.length)) announce(handSentence(view));
      announce(prompt.tip ? tipText(prompt.tip) : instruction(scene));
    },

    /** A tap while events are being shown ends the current pause. */
    skip() {
      endPause?.();
      finishMotion();
    },
  };
}

/** @typedef {ReturnType<typeof createStage>} Stage */
