// Sends the player's moves to Python, saves each reply before it is shown, and keeps the computers moving.

import { tellParent } from "../runtime/embed.js";
import { Refusal } from "../runtime/engine.js";
import { announce } from "../ui/announcer.js";
import { isDialogOpen } from "../ui/dialog.js";
import { explain } from "../ui/i18n.js";

/** @import { Preferences } from "../panels/preferences.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Reply, Scene } from "./types.js" */

// Milliseconds at the normal pace.
const BEFORE_FORCED_CARD = 350;
const BEFORE_MOVING_ON = 2200;

/**
 * @param {object} parts
 * @param {{ask(request: object): Promise<any>}} parts.engine
 * @param {Store} parts.store
 * @param {Stage} parts.stage
 * @param {Preferences} parts.preferences
 * @param {() => void} parts.draw
 * @param {() => void} parts.onStored a finished game has gone into the history
 * @param {(error: unknown) => void} parts.onFailure
 */
export function createDirector({ engine, store, stage, preferences, draw, onStored, onFailure }) {
  let save = "";
  /** @type {Promise<unknown>} a change to the save that the next move must wait for */
  let marking = Promise.resolve();

  /** @type {(op: string, details?: object) => Promise<Reply>} */
  const ask = (op, details) => engine.ask({ op: `game.${op}`, save, ...details });

  /**
   * @param {Reply} reply
   * @returns {boolean} false if another tab has the game now
   */
  function keep(reply) {
    const { table, view, prompt } = reply.covered ?? reply;
    save = reply.save;
    return store.writeGame({ save, still: { table, view, prompt } });
  }

  /** @param {Reply} reply */
  async function addToHistory({ table, prompt, save: finished }) {
    if (!prompt.result || !(await store.history.add({ id: table.id, save: finished }))) return;
    const { id, variant, target, players } = table;
    const { scores, winner, skunk } = prompt.result;
    tellParent({ id, variant, target, scores, winner, skunk, players });
    onStored();
  }

  /**
   * @param {Scene} scene
   * @param {Reply} first
   */
  async function follow(scene, first) {
    for (let reply = first; scene === stage.scene() && keep(reply); ) {
      // The computer thinks while the last move is still being shown.
      const next = reply.prompt.kind === "computer" ? ask("auto") : null;
      const [following] = await Promise.all([next, stage.show(reply), addToHistory(reply)]);
      if (!following) return awaitPlayer(scene);
      reply = following;
    }
  }

  /** @param {Scene} scene */
  async function awaitPlayer(scene) {
    if (scene !== stage.scene()) return;
    const { playForced, moveOn } = preferences.get();
    const { prompt, view, table } = scene;
    if (playForced && !table.lesson && prompt?.kind === "play" && view.playable.length === 1) {
      draw();
      await stage.pause(BEFORE_FORCED_CARD);
      return run(scene, "play", { card: view.playable[0] });
    }
    scene.waiting = true;
    draw();
    if (moveOn && !table.lesson && prompt?.kind === "continue") {
      await stage.pause(BEFORE_MOVING_ON);
      if (scene === stage.scene() && scene.prompt === prompt && !isDialogOpen()) move("continue");
    }
  }

  /** @type {(scene: Scene, op: string, details?: object) => Promise<void>} */
  async function run(scene, op, details) {
    await marking;
    if (scene !== stage.scene()) return;
    try {
      // A failure later on is the computer's, which the player can't put right by choosing again.
      follow(scene, await ask(op, details)).catch(onFailure);
    } catch (error) {
      if (!(error instanceof Refusal)) return onFailure(error);
      Object.assign(scene, { refusal: error, entry: "", waiting: true });
      announce(explain(error));
      draw();
    }
  }

  /**
   * Take input only while waiting for it, so that a second tap is never a second move.
   * @returns {Scene | null}
   */
  function takeTurn() {
    const scene = stage.scene();
    if (!scene?.waiting) return null;
    scene.waiting = false;
    if (scene.popup) scene.popup.stale = true;
    draw();
    return scene;
  }

  /** @type {(op: string, details?: object) => void} */
  function move(op, details) {
    const scene = takeTurn();
    if (scene) void run(scene, op, details);
  }

  /** @param {Reply} reply a game that was just opened or begun */
  function play(reply) {
    const view = reply.frames[0]?.view ?? reply.view;
    stage.set({ ...reply, view }, reply.log);
    const scene = stage.scene();
    if (scene) follow(scene, reply).catch(onFailure);
  }

  return {
    move,
    play,
    save: () => save,

    /** @param {"next" | "swap"} op */
    followOn(op) {
      if (takeTurn()) ask(op, { began: new Date().toISOString() }).then(play, onFailure);
    },

    /**
     * Hold the table while the player is asked something, then make the move if they agree.
     * @type {(approval: () => Promise<boolean>, op: string, details: object) => Promise<void>}
     */
    async moveIf(approval, op, details) {
      const scene = takeTurn();
      if (scene) await ((await approval()) ? run(scene, op, details) : awaitPlayer(scene));
    },

    markHinted() {
      const [scene, before] = [stage.scene(), save];
      marking = ask("hinted").then((reply) => scene === stage.scene() && save === before && keep(reply), onFailure);
    },
  };
}

/** @typedef {ReturnType<typeof createDirector>} Director */
