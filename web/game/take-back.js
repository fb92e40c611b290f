// The take-back button's state. Python decides what can be taken back.

import { html } from "lit-html";
import { announce } from "../ui/announcer.js";
import { t } from "../ui/i18n.js";

/** @import { Prompt } from "../generated/protocol/game.js" */
/** @import { Scene } from "../table/scene.js" */

// Milliseconds. The button looks the same after a take-back, so the page's guard lets a second tap through.
const DOUBLE_TAP = 600;

/**
 * @param {import("../table/table.js").CardTable} cardTable
 * @param {(scene: Scene) => Promise<void>} undo asks Python, and shows the game afresh or the refusal
 */
export function createTakeBack(cardTable, undo) {
  /** @type {string | null} the game's id, if the latest prompt offered it */
  let offeredIn = null;
  /** @type {Scene | null} where it was pressed while the computer was moving */
  let wantedIn = null;
  /** @type {Prompt | null | undefined} the prompt that the latest take-back returned to */
  let returnedTo = null;
  let isAsking = false;
  let lastTap = -Infinity;

  async function request() {
    const scene = cardTable.scene();
    if (!scene || scene.table.id !== offeredIn || isAsking) return;
    wantedIn = scene.waiting ? null : scene;
    if (wantedIn) return;
    isAsking = true;
    void cardTable.show({ waiting: false });
    await undo(scene);
    isAsking = false;
    if (scene === cardTable.scene() || scene.table.id !== cardTable.scene()?.table.id) return;
    returnedTo = cardTable.scene()?.prompt;
    cardTable.redraw();
    announce(t("take-back.done"));
  }

  function onTap() {
    if (performance.now() - lastTap < DOUBLE_TAP) return;
    lastTap = performance.now();
    void request();
  }

  return {
    request,

    /** @param {import("../generated/protocol/game.js").Reply} reply */
    onReply({ prompt, table }) {
      offeredIn = prompt.canTakeBack ? table.id : null;
    },

    /**
     * Call when the player's turn comes.
     * @param {Scene} scene
     * @returns {boolean} whether a take-back was asked for in the meantime, and is now being made
     */
    onPlayersTurn(scene) {
      const isDue = wantedIn === scene && offeredIn !== null;
      wantedIn = null;
      if (isDue) void cardTable.show({ waiting: true }).then(request);
      return isDue;
    },

    button: () => (offeredIn === cardTable.scene()?.table.id ? onTap : undefined),

    /** Says what has happened, unless the line is needed for a muggins question or a refusal. */
    message() {
      const scene = cardTable.scene();
      if (!returnedTo || scene?.prompt !== returnedTo || returnedTo.kind === "call" || scene.refusal) return undefined;
      return html`<p data-taken-back>${t("take-back.done")}</p>`;
    },
  };
}
