// What the player can do at the table, whether by tap or by key.

import { html } from "lit-html";
import { openDeals } from "../panels/deals.js";
import { announce } from "../ui/announcer.js";
import { openDialog } from "../ui/dialog.js";
import { cardName, t } from "../ui/i18n.js";
import { stateSentences } from "./words.js";

/** @import { Coach } from "../coach/index.js" */
/** @import { Preferences } from "../panels/preferences.js" */
/** @import { Director } from "./director.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export const isPadOpen = ({ prompt, calling }) => prompt?.kind === "claim" || (prompt?.kind === "call" && calling);

/** @param {Scene} scene */
export const canHint = ({ prompt, waiting }) => waiting && (prompt?.kind === "throw" || prompt?.kind === "play");

/**
 * @param {object} parts
 * @param {Stage} parts.stage
 * @param {Director} parts.director
 * @param {Coach} parts.coach
 * @param {Preferences} parts.preferences
 * @param {() => void} parts.draw
 * @param {() => void} parts.leave goes to the start screen
 */
export function createControls({ stage, director, coach, preferences, draw, leave }) {
  /** @param {(scene: Scene) => void} change made only while the page waits for the player */
  function whenWaiting(change) {
    const scene = stage.scene();
    if (!scene?.waiting) return;
    change(scene);
    draw();
  }

  /** @param {Scene} scene */
  function throwPicked({ picked: cards, table }) {
    if (!preferences.get().warn || table.lesson) return director.move("throw", { cards });
    const approval = () => coach.approveThrow({ save: director.save(), cards, onUsed: director.markHinted });
    void director.moveIf(approval, "throw", { cards });
  }

  /** @param {Scene} scene */
  const submitEntry = ({ prompt, entry }) => prompt && director.move(prompt.kind, { points: entry });

  /** @param {Scene} scene */
  function goAhead(scene) {
    const { prompt, picked, entry, calling } = scene;
    if (prompt?.kind === "over") director.followOn("next");
    else if (prompt?.kind === "lesson-over") leave();
    else if (prompt?.kind === "cover") director.move("uncover");
    else if (picked.length === prompt?.count) throwPicked(scene);
    else if (entry || calling) submitEntry(scene);
    else director.move("auto");
  }

  /** @type {(scene: Scene, card: string) => void} */
  function touch(scene, card) {
    const { prompt, picked, view } = scene;
    if (prompt?.kind === "throw") {
      // One pick too many takes the place of the oldest.
      const room = -(prompt.count ?? 0);
      scene.picked = picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card].slice(room);
    } else if (prompt?.kind === "play") {
      if (view.playable.includes(card)) director.move("play", { card });
      else announce(t("hand.too-high", { card: cardName(card) }));
    }
  }

  return {
    /** Enter, Space or the main button. */
    goAhead: () => whenWaiting(goAhead),
    /** @param {string} card */
    touch: (card) => whenWaiting((scene) => touch(scene, card)),
    submitEntry: () => whenWaiting(submitEntry),
    /** @param {string} entry */
    setEntry: (entry) => whenWaiting((scene) => Object.assign(scene, { entry })),
    /** @param {string} digit a third one starts the number again */
    typeDigit: (digit) =>
      whenWaiting((scene) => Object.assign(scene, { entry: (scene.entry.length < 2 ? scene.entry : "") + digit })),
    erase: () => whenWaiting((scene) => Object.assign(scene, { entry: scene.entry.slice(0, -1) })),
    /** @param {boolean} calling */
    setCalling: (calling) => whenWaiting((scene) => Object.assign(scene, { calling, entry: "", refusal: null })),
    letStand: () => director.move("call", { points: 0 }),
    /** @param {string[]} lit */
    light: (lit) => whenWaiting((scene) => Object.assign(scene, { lit })),

    hint() {
      const scene = stage.scene();
      if (!scene || !canHint(scene)) return;
      const isThrow = scene.prompt?.kind === "throw";
      coach.showHint({
        save: director.save(),
        onUsed: director.markHinted,
        onChoose: (cards) => (isThrow ? director.move("throw", { cards }) : director.move("play", { card: cards[0] })),
      });
    },

    sayState() {
      const scene = stage.scene();
      if (scene) announce(stateSentences(scene).join(" "));
    },

    showState() {
      const scene = stage.scene();
      const body = () => (scene ? stateSentences(scene).map((text) => html`<p>${text}</p>`) : null);
      openDialog({ name: "state", title: () => t("menu.state"), body });
    },

    showDeals() {
      const scene = stage.scene();
      if (scene) openDeals(scene, () => director.followOn("swap"));
    },

    review: () => coach.openReview(director.save()),
    leave,
  };
}

/** @typedef {ReturnType<typeof createControls>} Controls */
